package dev.downbeat.music.internal.score;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Splice;
import dev.downbeat.music.internal.midi.Part;
import dev.downbeat.streams.Pattern;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a layer has that does not depend on the state. It is set on a fresh copy, and never afterwards. */
public final class LayerOptions {
    public double gain = 1;
    public double pan;
    public @Nullable Pattern<?> fixed;
    public @Nullable String voice;
    public @Nullable String note;
    public @Nullable Integer octave;
    public @Nullable NoteValue fade;
    public @Nullable NoteValue value;
    public @Nullable Duration length;
    public @Nullable String bus;
    public @Nullable StemPart stem;
    public @Nullable StemPart intro;
    public @Nullable SongPart song;
    public @Nullable Part part;
    public @Nullable Splice splice;
    public Knob.@Nullable Written velocities;
    public boolean fromTop;
    public Knob.Written accents = Knob.FULL;
    public Knob.Written panning = Knob.CENTRE;
    public Knob.Written lowPass = Knob.ALL_HIGHS;
    public Knob.Written highPass = Knob.ALL_LOWS;

    LayerOptions() {}

    LayerOptions(LayerOptions other) {
        gain = other.gain;
        pan = other.pan;
        fixed = other.fixed;
        voice = other.voice;
        note = other.note;
        octave = other.octave;
        fade = other.fade;
        value = other.value;
        length = other.length;
        bus = other.bus;
        stem = other.stem;
        intro = other.intro;
        song = other.song;
        part = other.part;
        splice = other.splice;
        velocities = other.velocities;
        fromTop = other.fromTop;
        accents = other.accents;
        panning = other.panning;
        lowPass = other.lowPass;
        highPass = other.highPass;
    }
}
