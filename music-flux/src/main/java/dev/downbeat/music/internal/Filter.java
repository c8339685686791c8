package dev.downbeat.music.internal;

/** A two-pole filter, with its corner in hertz at the voice's own pitch. */
public record Filter(Pass pass, double hertz, double resonance, Sweep sweep) {
    public static final Filter NONE = new Filter(Pass.ALL, 1000, Math.sqrt(0.5), Sweep.NONE);

    /** What gets through. */
    public enum Pass {
        ALL,
        LOW,
        BAND,
        HIGH
    }

    public Filter passing(Pass what, double corner) {
        return new Filter(what, corner, resonance, sweep);
    }

    public Filter withResonance(double q) {
        return new Filter(pass, hertz, q, sweep);
    }

    public Filter withSweep(Sweep moved) {
        return new Filter(pass, hertz, resonance, moved);
    }
}
