package dev.downbeat.music.internal.note;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.effects.MovingFilter;
import dev.downbeat.music.internal.midi.Controls;
import dev.downbeat.music.internal.stems.Lap;
import dev.downbeat.music.internal.synthesis.Clip;
import dev.downbeat.music.internal.synthesis.Patch;
import dev.downbeat.music.internal.synthesis.Tone;
import dev.downbeat.streams.internal.Copyable;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The fields behind a {@code Note}. */
public final class NoteSpec extends Copyable<NoteSpec> {
    private static final Duration USUAL_LENGTH = Duration.ofMillis(250);

    public final String voice;
    public String layer = "";
    public Duration time = Duration.ZERO;
    public double gain = 1;
    public double pan;
    public double size = 1;
    public int velocity = Tone.USUAL_VELOCITY;
    public boolean effect;
    public boolean endsOnLine;
    public List<Ramp> fades = List.empty();
    public @Nullable Double pitch;
    public @Nullable Integer degree;
    public @Nullable Integer octave;
    public @Nullable Duration length;
    public @Nullable NoteValue value;
    public @Nullable Patch patch;
    public @Nullable Clip clip;
    public @Nullable Lap lap;
    public @Nullable String bus;
    public @Nullable Route route;
    public @Nullable Leash leash;
    public @Nullable Controls controls;

    /** All its other times are then those of the reel's own clock, except for its {@link #end}. */
    public @Nullable ReelSpec reel;

    /** The corners of its own filters, in octaves. */
    public double lowPass = MovingFilter.HIGHEST;

    public double highPass = MovingFilter.LOWEST;

    /** Semitones from its pitch to that of the note before, for a voice that glides. */
    public double glide;

    /** How much of it had gone by in silence before its time. */
    public Duration missed = Duration.ZERO;

    /** Told if a game's own voice throws while it sounds. With none, the mixer throws. */
    public @Nullable Consumer<RuntimeException> failures;

    public NoteSpec(String voice) {
        this.voice = voice;
    }

    /** Whether it plays a recording in place of a voice. */
    public boolean isRecording() {
        return clip != null || lap != null;
    }

    public Patch patch() {
        return Objects.requireNonNull(patch, "a note is given its voice before it is played");
    }

    /** The MIDI pitch that sounds. */
    public double soundingPitch() {
        if (pitch != null) {
            return pitch;
        }
        return patch().ownPitch() - (patch().followsKey() ? 0 : 6 * StrictMath.log(size) / StrictMath.log(2));
    }

    public Duration heldFor() {
        if (lap != null) {
            return Duration.ofNanos(lap.closesAt()).minus(time);
        }
        return length == null ? USUAL_LENGTH : length;
    }

    public Tone tone() {
        return new Tone(
                soundingPitch(),
                patch().ownPitch(),
                (double) heldFor().plus(missed).toNanos() / 1e9,
                size,
                pan,
                glide,
                pitch != null ? pitch : patch().ownPitch(),
                velocity,
                controls);
    }

    /** The game time by which it has died away. */
    public Duration end() {
        if (reel == null) {
            return ownEnd();
        }
        long own = ownEnd().toNanos();
        return Duration.ofNanos((isRecording() ? Math.min(own, reel.until()) : own) + reel.shift());
    }

    private Duration ownEnd() {
        if (lap != null) {
            return Duration.ofNanos(lap.endsAt());
        }
        Duration end = time.minus(missed).plus(Frames.timeOf(clip != null ? clip.frames() : patch().frames(tone())));
        return leash == null ? end : Duration.ofNanos(Math.min(end.toNanos(), leash.silentAt()));
    }

    /** Its level with that of its layer and section, and without its buses'. */
    public double gainAt(long nanos) {
        double level = leash == null ? gain : gain * leash.at(nanos);
        for (List<Ramp> left = fades; !left.isEmpty(); left = left.tail()) {
            level *= left.head().at(nanos);
        }
        return level;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NoteSpec note && values().equals(note.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    private java.util.List<?> values() {
        return Arrays.asList(
                voice,
                layer,
                time,
                gain,
                pan,
                size,
                velocity,
                effect,
                endsOnLine,
                fades,
                pitch,
                degree,
                octave,
                length,
                value,
                patch,
                clip,
                lap,
                bus,
                lowPass,
                highPass,
                glide,
                missed);
    }
}
