package dev.downbeat.music.internal.score;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Splice;
import dev.downbeat.music.internal.midi.Part;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.Copyable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a layer has that does not depend on the state. */
public final class LayerOptions extends Copyable<LayerOptions> {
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
}
