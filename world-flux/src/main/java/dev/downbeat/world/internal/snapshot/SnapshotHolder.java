package dev.downbeat.world.internal.snapshot;

/** What {@code World} extends, so that the engine can reach a world's parts and yet they are no part of the API. */
public abstract class SnapshotHolder<S> {
    final Snapshot<S> snapshot;

    protected SnapshotHolder(Snapshot<S> snapshot) {
        this.snapshot = snapshot;
    }

    /** Returns a world of other parts. */
    protected abstract SnapshotHolder<S> showing(Snapshot<S> other);
}
