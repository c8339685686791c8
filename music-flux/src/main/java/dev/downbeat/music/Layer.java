package dev.downbeat.music;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Splice;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.decoding.Samples;
import dev.downbeat.music.internal.effects.MovingFilter;
import dev.downbeat.music.internal.midi.Part;
import dev.downbeat.music.internal.score.Knob;
import dev.downbeat.music.internal.score.LayerOptions;
import dev.downbeat.music.internal.score.LayerSpec;
import dev.downbeat.music.internal.score.NumberPattern;
import dev.downbeat.music.internal.score.SongPart;
import dev.downbeat.music.internal.score.StemPart;
import dev.downbeat.music.internal.stems.StemSound;
import dev.downbeat.music.internal.synthesis.Tone;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.StandIn;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A pattern or a {@link #stem stem}, and how to play it. It is immutable. One cycle of a pattern is one bar, and each step is one of:
 *
 * <ul>
 *   <li>{@code x}, which strikes the voice;
 *   <li>an integer, a degree of the key, where 0 is the tonic;
 *   <li>a note name, such as {@code eb3};
 *   <li>a chord, such as {@code c:minor} or {@code g2:7};
 *   <li>a voice's name, which strikes that voice, as in {@code kick ~ snare ~}.
 * </ul>
 *
 * @param <S> the game's state
 */
public final class Layer<S> {
    static {
        StandIn.leftOut(Layer.class);
    }

    private final LayerSpec<S> spec;

    private Layer(LayerSpec<S> spec) {
        this.spec = spec;
    }

    /**
     * Makes the note of a step; see {@link Layer#map}.
     *
     * @param <S> the game's state
     */
    @FunctionalInterface
    public interface NoteMaker<S> {
        /** Returns the note for a step's value, given where the step lies, in bars, and the newest state. */
        Note make(String value, Onset<String> onset, S state);
    }

    /** Returns a layer that plays a pattern written in mini-notation. */
    public static <S> Layer<S> of(String pattern) {
        return of(Pattern.parse(pattern));
    }

    /** Returns a layer that plays a pattern. Its values are read as text, so integers are degrees. */
    public static <S> Layer<S> of(Pattern<?> pattern) {
        return new Layer<S>(LayerSpec.of(state -> pattern)).with(o -> o.fixed = pattern);
    }

    /** Returns a layer whose pattern follows the state. {@code "~"} is silence. */
    public static <S> Layer<S> of(Function<? super S, String> pattern) {
        return new Layer<S>(LayerSpec.of(pattern));
    }

    /**
     * Returns a layer that loops a recording by whole bars, locked to the clock. At any other tempo than its own it is
     * stretched, and keeps its pitch. It joins in mid-loop, as if it had been playing since bar 0, unless it is to start
     * {@link #fromTop} or {@link #after} an intro. It takes a level, a pan, filters and a bus; the options for notes do
     * nothing.
     *
     * <p>If the recording's file marks a loop, by tags or in a WAV's sampler chunk, what comes before that plays once, and
     * only the loop need be whole bars.
     *
     * <p>The tags are {@code LOOPSTART} with {@code LOOPLENGTH}, {@code LOOPEND} or neither, in any case, and also as
     * in {@code LOOP_START} or {@code LOOP-START}. Each is a number of frames at the file's own rate, which for Opus is
     * 48 kHz, or a time such as {@code 1:23.5}. A loop that lies outside its file is skipped. A file with no loop may
     * be 3 ms short of its bars, or up to 50 ms long, as encoders leave it.
     *
     * <p>At its own tempo it is played frame for frame, and each time round starts on its own bar line. Stretching puts
     * each attack within 3 ms of its time, but near half or double the tempo, a soft note that is on no sixteenth or
     * triplet may be 25 ms out. A recording that is not at 48 kHz is converted by the first call, into a second
     * temporary file.
     *
     * <p>At a change of section with no cross-fade, it fades in the 2 ms before the line, unless it is in both
     * sections. One that {@link Score#layerFrom} chooses changes on the next bar line.
     *
     * @param audio a whole number of bars; if it is not, the score fails before play starts, and gives the likely tempo
     * @param bpm the tempo at which it was recorded
     */
    public static <S> Layer<S> stem(Audio audio, double bpm) {
        return Layer.<S>silence().with(o -> o.stem = partOf(audio, bpm, 0, true));
    }

    /** As {@link #stem(Audio, double)}, looping after so many bars. The rest is a tail, which rings over the loop point. A loop that the file marks is ignored. */
    public static <S> Layer<S> stem(Audio audio, double bpm, int bars) {
        return Layer.<S>silence().with(o -> o.stem = partOf(audio, bpm, checkedBars(bars), false));
    }

    /**
     * Returns a layer that plays a recording once, from where a game has spliced its tempo map in. At any speed it keeps
     * its pitch. When the state gives another splice, that takes over on its line; when it gives a layer of another
     * kind, the song stops. It takes a level, a bus and any pan but a pattern, and its one note has the voice {@code "track"}.
     *
     * <p>The first call for a long recording takes about a second, so make it where the recording is loaded.
     */
    public static <S> Layer<S> song(Audio audio, Splice splice) {
        return Layer.<S>silence().with(o -> o.song = new SongPart(StemSound.of(Samples.of(audio)), splice));
    }

    static <S> Layer<S> of(Part part, @Nullable Splice splice) {
        return Layer.<S>silence().with(o -> {
            o.part = part;
            o.splice = splice;
        });
    }

    /** Returns a layer that plays nothing. */
    public static <S> Layer<S> silence() {
        return of(Pattern.silence());
    }

    /** Returns this played by a voice. The default is the layer's name in the singular. */
    public Layer<S> voice(String name) {
        return with(o -> o.voice = name);
    }

    /** Returns this at a level from 0 to 100. The default is 1. */
    public Layer<S> gain(double gain) {
        return with(o -> o.gain = Checks.gain(gain));
    }

    /**
     * Returns this with accents: a pattern of factors on its level, such as {@code "1 .5 .7 .5"}. A note takes the last
     * number that starts at or before it, here and for the pan and the filters.
     */
    public Layer<S> gain(String pattern) {
        return with(o -> o.accents = new Knob.Patterned(new NumberPattern(pattern, Checks::gain), 1));
    }

    /** Returns this with a pattern of {@link Note#velocity velocities}, such as {@code "110 60 80 60"}. */
    public Layer<S> velocity(String pattern) {
        return with(o ->
                o.velocities = new Knob.Patterned(new NumberPattern(pattern, Checks::velocity), Tone.USUAL_VELOCITY));
    }

    /** Returns this with a level that follows the state, fading to each new value over a note value. */
    public <T extends S> Layer<T> gain(ToDoubleFunction<T> gain, String fade) {
        return new Layer<T>(spec.withGain(gain)).with(o -> o.fade = NoteValue.of(fade));
    }

    /** Returns this placed from -1, left, to 1, right. The default is 0. */
    public Layer<S> pan(double pan) {
        return with(o -> {
            o.pan = Checks.pan(pan);
            o.panning = Knob.CENTRE;
        });
    }

    /** Returns this placed by a pattern, such as {@code "-.5 .5"}. */
    public Layer<S> pan(String pattern) {
        return pan(0).with(o -> o.panning = new Knob.Patterned(new NumberPattern(pattern, Checks::pan), 0));
    }

    /** Returns this placed by the state as well, moving to each new place over a note value. Notes that are sounding move too. */
    public <T extends S> Layer<T> pan(ToDoubleFunction<T> pan, String fade) {
        return new Layer<T>(spec.withPan(new Knob.Following<>(pan, NoteValue.of(fade))));
    }

    /** Returns this without what lies above a corner, from 20 to 20,000 Hz, after any filter of its voice. */
    public Layer<S> lowPass(double hertz) {
        return with(o -> o.lowPass = new Knob.Fixed(Knob.corner(hertz)));
    }

    /** Returns this with a pattern of {@link #lowPass(double) low-pass} corners, such as {@code "400 800 3200 800"}. */
    public Layer<S> lowPass(String pattern) {
        return with(
                o -> o.lowPass = new Knob.Patterned(new NumberPattern(pattern, Knob::corner), MovingFilter.HIGHEST));
    }

    /** Returns this without what lies below a corner, from 20 to 20,000 Hz, after any filter of its voice. */
    public Layer<S> highPass(double hertz) {
        return with(o -> o.highPass = new Knob.Fixed(Knob.corner(hertz)));
    }

    /** Returns this with a pattern of {@link #highPass(double) high-pass} corners. */
    public Layer<S> highPass(String pattern) {
        return with(
                o -> o.highPass = new Knob.Patterned(new NumberPattern(pattern, Knob::corner), MovingFilter.LOWEST));
    }

    /** Returns this sent to one of the score's {@link Score#bus buses}. */
    public Layer<S> bus(String name) {
        return with(o -> o.bus = name);
    }

    /** Returns this starting from its top whenever its section comes in. By default it counts its bars from bar 0. */
    public Layer<S> fromTop() {
        return with(o -> o.fromTop = true);
    }

    /**
     * Returns this stem with an intro of whole bars at the same tempo, which plays once whenever its section comes in.
     *
     * @throws IllegalArgumentException if this is not a stem
     */
    public Layer<S> after(Audio intro) {
        return afterPart(intro, 0);
    }

    /** As {@link #after(Audio)}, for an intro of so many bars and a tail, which rings over the start of the loop. */
    public Layer<S> after(Audio intro, int bars) {
        return afterPart(intro, checkedBars(bars));
    }

    /**
     * Returns this with its tonic in an octave from 0 to 8, where middle C is in 4. Chords and note names that give no
     * octave follow it too. The default is the key's, which is 3 unless it names one.
     */
    public Layer<S> octave(int octave) {
        return with(o -> o.octave = Checks.octave(octave));
    }

    /** Returns this with a fixed note for {@code x} to play: a note name, a degree or a chord. */
    public Layer<S> note(String step) {
        return with(o -> o.note = step);
    }

    /** Returns this with every note held for a note value. The default is the length of its step. */
    public Layer<S> length(String noteValue) {
        return with(o -> {
            o.value = NoteValue.of(noteValue);
            o.length = null;
        });
    }

    /** Returns this with every note held for a time. */
    public Layer<S> length(Duration length) {
        Checks.seconds(length);
        return with(o -> {
            o.value = null;
            o.length = length;
        });
    }

    /**
     * Returns this with a function that makes each step's note, so the steps can be any words. The layer's gain, pan
     * and octave still apply, and so does its length unless the note has one.
     */
    public <T extends S> Layer<T> map(NoteMaker<T> maker) {
        return new Layer<T>(spec.<T>withMapper((step, state) -> {
            Note note = maker.make(step.value(), step, state);
            if (note == null) {
                throw new IllegalArgumentException("null is not a note; give one with gain(0) for silence");
            }
            return note.spec();
        }));
    }

    LayerSpec<S> spec() {
        return spec;
    }

    private Layer<S> with(Consumer<LayerOptions> change) {
        return new Layer<>(spec.with(change));
    }

    private Layer<S> afterPart(Audio intro, int bars) {
        StemPart stem = spec.options().stem;
        if (stem == null) {
            throw new IllegalArgumentException("only a stem has an intro; start with Layer.stem(audio, bpm)");
        }
        return fromTop().with(o -> o.intro = partOf(intro, stem.bpm(), bars, false));
    }

    private static StemPart partOf(Audio audio, double bpm, int bars, boolean followsLoopTags) {
        Checks.within(bpm, 10, 1000, "a tempo in bpm");
        if (audio.frames() == 0) {
            throw new IllegalArgumentException("a stem of no frames cannot loop; give it a bar of silence");
        }
        StemSound whole = StemSound.of(Samples.of(audio));
        StemSound lead = followsLoopTags ? whole.lead() : null;
        return new StemPart(
                (followsLoopTags ? whole.loop() : whole).recordedAt(bpm),
                bpm,
                bars,
                lead == null ? null : lead.recordedAt(bpm));
    }

    private static int checkedBars(int bars) {
        return (int) Checks.within(bars, 1, 10_000, "a number of bars");
    }
}
