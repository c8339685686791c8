package dev.downbeat.streams.internal.pattern;

/** The part of an event that shows. An event may outlast its slot, so the whole is kept beside the part. */
record Fragment<T>(Span whole, Span part, T value) {
    boolean isOnset() {
        return whole.begin().equals(part.begin());
    }
}
