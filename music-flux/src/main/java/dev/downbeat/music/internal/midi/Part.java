package dev.downbeat.music.internal.midi;

import dev.downbeat.music.internal.synthesis.Patch;
import java.util.List;

/** What one channel of a MIDI file plays. Two parts are equal only if they are the same. */
public final class Part {
    public final int resolution;

    /** The ticks after which it starts again; 0 if it plays once. */
    public final long loop;

    /** In the order in which they start. */
    public final List<Stroke> strokes;

    public final List<Change> changes;

    /** An instrument and the name under which its notes are reported. */
    public record Instrument(String name, Patch patch) {}

    /**
     * A note, which ends when its key and any pedal are both up.
     *
     * @param from the key from which it slides; as a rule, its own
     * @param changes how many of the part's changes come before it
     */
    public record Stroke(long start, long end, int key, int from, int velocity, Instrument instrument, int changes) {}

    /** A new value for one of the {@link Controllers}. */
    public record Change(long tick, int place, int value) {}

    Part(int resolution, long loop, List<Stroke> strokes, List<Change> changes) {
        this.resolution = resolution;
        this.loop = loop;
        this.strokes = strokes;
        this.changes = changes;
    }

    public Part looping(long ticks) {
        return new Part(resolution, ticks, strokes, changes);
    }
}
