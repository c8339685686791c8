package dev.downbeat.music.internal.automation;

/** The planning end of a chain of {@link Ramp}s. It is for the clock's thread. */
public final class Automation {
    /** No note is booked this far behind the horizon, whatever the latency. */
    private static final long MEMORY_NANOS = 3_000_000_000L;

    private Ramp oldest;
    private Ramp newest;

    public Automation(Ramp first) {
        oldest = first;
        newest = first;
    }

    public static Automation at(double value) {
        return new Automation(Ramp.steady(value));
    }

    public double target() {
        return newest.target();
    }

    /** Sets off from wherever the value is at {@code start}. */
    public void moveTo(double target, long start, long end) {
        if (target != target()) {
            plan(new Ramp(newest.at(start), target, start, end, false), start);
        }
    }

    public void plan(Ramp ramp, long start) {
        newest = newest.then(ramp);
        oldest = oldest.current(start - MEMORY_NANOS);
    }

    /** The chain from the last change on. */
    public Ramp newest() {
        return newest;
    }

    /** The chain from long enough ago for any note that is booked now. */
    public Ramp recent() {
        return oldest;
    }
}
