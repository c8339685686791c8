package dev.downbeat.music.internal.synthesis;

/** A two-pole filter, with its corner in hertz at the voice's own pitch. */
public record Filter(Response response, double hertz, double resonance, FrequencySweep sweep) {
    public static final Filter NONE = new Filter(Response.ALL, 1000, Math.sqrt(0.5), FrequencySweep.NONE);

    /** What gets through. */
    public enum Response {
        ALL,
        LOW,
        BAND,
        HIGH
    }

    public Filter passing(Response what, double corner) {
        return new Filter(what, corner, resonance, sweep);
    }

    public Filter withResonance(double q) {
        return new Filter(response, hertz, q, sweep);
    }

    public Filter withSweep(FrequencySweep moved) {
        return new Filter(response, hertz, resonance, moved);
    }
}
