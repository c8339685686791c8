package dev.downbeat.music;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.pitch.Pitches;
import dev.downbeat.music.internal.synthesis.Filter;
import dev.downbeat.music.internal.synthesis.FrequencySweep;
import dev.downbeat.music.internal.synthesis.Noise;
import dev.downbeat.music.internal.synthesis.Partial;
import dev.downbeat.music.internal.synthesis.Patch;
import dev.downbeat.music.internal.synthesis.Sample;
import dev.downbeat.music.internal.synthesis.Timbre;
import dev.downbeat.music.internal.synthesis.Wavetable;
import dev.downbeat.streams.internal.StandIn;
import io.vavr.collection.Array;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * An instrument: one or more waves, each through a filter and under an envelope. It is immutable. Give it a name with
 * {@link Score#voice}.
 *
 * <pre>{@code
 * Voice bell = Voice.sine().decay(ofMillis(900))
 *         .plus(Voice.sine().transpose(19).decay(ofMillis(300)).gain(0.4));
 * }</pre>
 *
 * <p>A new voice rises in 3 ms, holds for as long as its note, and dies away in 50 ms. Every wave starts out equally
 * strong, at about the level of the built-in voices. A method called after {@link #plus} changes all the waves.
 */
public final class Voice {
    private static final int MIDDLE_C = 60;
    private static final int MOST_WAVES = 16;
    private static final int LONGEST_SAMPLE_SECONDS = 60;

    static {
        StandIn.leftOut(Voice.class);
    }

    private final Patch patch;

    Voice(Patch patch) {
        this.patch = patch;
    }

    /** Makes the samples of one note; see {@link Voice#custom}. */
    @FunctionalInterface
    public interface Generator {
        /**
         * Writes the next samples, 48,000 to the second, into an array of zeros. The built-in waves swing by about 0.2.
         *
         * @param hertz the frequency to sound, with any transposition, sweep, vibrato and glide
         */
        void fill(float[] samples, double hertz);
    }

    /** Returns a square wave: hollow and bright. */
    public static Voice square() {
        return of(Wavetable.SQUARE);
    }

    /** Returns a rectangular wave that is high for a percentage of its cycle, 1 to 99: thinner away from 50. */
    public static Voice rectangle(double percent) {
        return of(Wavetable.rectangle(Checks.within(percent, 1, 99, "a percentage of a cycle") / 100));
    }

    /** Returns a triangle wave: soft and round. */
    public static Voice triangle() {
        return of(Wavetable.TRIANGLE);
    }

    /** Returns a sawtooth wave: full and buzzing. */
    public static Voice saw() {
        return of(Wavetable.SAW);
    }

    /** Returns a sine wave: a pure tone. */
    public static Voice sine() {
        return of(Wavetable.SINE);
    }

    /** Returns white noise. A note's pitch moves only its filter. */
    public static Voice noise() {
        return of(Noise.WHITE).pitch(MIDDLE_C);
    }

    /**
     * Returns a voice that plays a recording to its end, whatever the note's length. It sounds as recorded at its own
     * {@link #pitch}, 60 by default, and faster or slower at any other.
     *
     * @throws IllegalArgumentException if it lasts over a minute
     */
    public static Voice of(Audio audio) {
        if (audio.frames() > LONGEST_SAMPLE_SECONDS * Frames.RATE) {
            throw new IllegalArgumentException(
                    "a sound of " + audio.duration().toSeconds() + " s is too long for a voice; the limit is "
                            + LONGEST_SAMPLE_SECONDS + " s, so play it as a Track");
        }
        return of(Sample.of(audio.frames(), audio::left))
                .pan(-1)
                .plus(of(Sample.of(audio.frames(), audio::right)).pan(1))
                .gain(Math.sqrt(0.5))
                .each(partial -> partial.with(partial.envelope().unending()))
                .pitch(MIDDLE_C);
    }

    /**
     * Returns a voice whose wave is your own code, which takes an envelope, a filter and the rest as any wave does.
     *
     * <pre>{@code
     * Voice buzz = Voice.custom(note -> {
     *     double[] phase = {0};
     *     return (samples, hertz) -> {
     *         for (int i = 0; i < samples.length; i++) {
     *             phase[0] = (phase[0] + hertz / Mixer.RATE) % 1;
     *             samples[i] = (float) (0.4 * phase[0] - 0.2);
     *         }
     *     };
     * });
     * }</pre>
     *
     * <p>Each output starts each note for itself, on its mixer's thread, so the code must be quick and share nothing that
     * changes. If it throws, the score fails and names the voice.
     */
    public static Voice custom(Function<Note, Generator> start) {
        return of(new CustomWave(start));
    }

    /**
     * Returns a voice that plays each note of a layer or a hit with the next of these, round and round, so that a
     * footstep or a shot does not repeat itself. A method called on it changes them all.
     */
    public static Voice inTurn(Voice first, Voice... others) {
        Array<Patch> turns = Array.of(others)
                .prepend(first)
                .flatMap(voice -> voice.patch.laterTurns().prepend(voice.patch.turn(0)));
        Patch head = turns.head();
        return new Voice(new Patch(head.partials(), head.ownPitch(), head.followsKey(), turns.tail()));
    }

    private static Voice of(Timbre wave) {
        return new Voice(new Patch(Array.of(Partial.of(wave)), MIDDLE_C, true, Array.empty()));
    }

    /** Returns both voices sounding together, with this one's own pitch. A voice has at most 16 waves. */
    public Voice plus(Voice other) {
        int turns =
                1 + Math.max(patch.laterTurns().size(), other.patch.laterTurns().size());
        Array<Voice> sums = Array.tabulate(turns, turn -> sum(patch.turn(turn), other.patch.turn(turn)));
        return inTurn(sums.head(), sums.tail().toJavaArray(Voice[]::new));
    }

    /** Returns this with its level multiplied by a factor from 0 to 100. */
    public Voice gain(double factor) {
        Checks.gain(factor);
        return each(partial -> partial.times(factor));
    }

    /** Returns this placed from -1, left, to 1, right. The default is 0. */
    public Voice pan(double pan) {
        double side = Checks.pan(pan);
        return each(partial -> partial.panned(side));
    }

    /** Returns this sounding up to 60 semitones above or below its notes. A tenth or less thickens a second wave. */
    public Voice transpose(double semitones) {
        Checks.within(semitones, -60, 60, "a number of semitones");
        return each(partial -> partial.transposed(semitones));
    }

    /** Returns this with a MIDI pitch of its own, as a drum has, which sounds when a note gives none. */
    public Voice pitch(double midi) {
        return new Voice(patch.withPitch(Checks.pitch(midi), false));
    }

    /** Returns this playing the key's tonic in an octave, 0 to 8, when a note gives no pitch. Waves default to 4. */
    public Voice octave(int octave) {
        return new Voice(patch.withPitch(Pitches.c(Checks.octave(octave)), true));
    }

    /** Returns this taking so long to rise. The shortest is 1.3 ms, so that it never starts with a click. */
    public Voice attack(Duration time) {
        double seconds = Checks.seconds(time);
        return each(partial -> partial.with(partial.envelope().withAttack(seconds)));
    }

    /** Returns this as a struck sound, which dies away in this time after its attack, whatever the note's length. */
    public Voice decay(Duration time) {
        return decay(time, 0);
    }

    /** Returns this falling after its attack to a level, 0 to 1, which it holds until the note ends. */
    public Voice decay(Duration time, double level) {
        double seconds = Checks.seconds(time);
        Checks.within(level, 0, 1, "a level");
        return each(partial -> partial.with(partial.envelope().withDecay(seconds, level)));
    }

    /** Returns this taking so long to die away when a held note ends. */
    public Voice release(Duration time) {
        double seconds = Checks.seconds(time);
        return each(partial -> partial.with(partial.envelope().withRelease(seconds)));
    }

    /** Returns this growing for the whole of each note. Its sweeps then take the whole note too. */
    public Voice swell() {
        return each(partial -> partial.with(partial.envelope().swelling()));
    }

    /** Returns this starting up to 60 semitones above or below each note's pitch, and settling on it in this time. */
    public Voice sweep(double semitones, Duration time) {
        FrequencySweep sweep = sweepOf(semitones, time);
        return each(partial -> partial.with(sweep));
    }

    /** Returns this wavering by up to 12 semitones to either side, up to 100 times a second. A singer's is 0.3 and 5.5. */
    public Voice vibrato(double semitones, double hertz) {
        Checks.within(semitones, 0, 12, "a number of semitones");
        Checks.within(hertz, 0, 100, "a vibrato's rate in hertz");
        return each(partial -> partial.with(partial.bend().withVibrato(semitones, hertz)));
    }

    /** Returns this sliding to each note, in this time, from the one that its layer or hit played before. */
    public Voice glide(Duration time) {
        double seconds = Checks.seconds(time);
        return each(partial -> partial.with(partial.bend().withGlide(seconds)));
    }

    /**
     * Returns this without what lies above a corner, 20 to 20,000 Hz. A wave has one filter, and the last one given
     * counts. The corner is as given at the voice's own pitch, and moves half as far as a note does from there.
     */
    public Voice lowPass(double hertz) {
        return passing(Filter.Response.LOW, hertz);
    }

    /** Returns this without what lies below a corner; see {@link #lowPass}. */
    public Voice highPass(double hertz) {
        return passing(Filter.Response.HIGH, hertz);
    }

    /** Returns this with only what lies near a frequency; see {@link #lowPass}. */
    public Voice bandPass(double hertz) {
        return passing(Filter.Response.BAND, hertz);
    }

    /** Returns this with a filter that rings at its corner: 0, the default, is flat, and 1 whistles. */
    public Voice resonance(double amount) {
        double q = Math.sqrt(0.5) * StrictMath.pow(16, Checks.within(amount, 0, 1, "a resonance"));
        return each(partial -> partial.with(partial.filter().withResonance(q)));
    }

    /** Returns this with its filter starting up to 60 semitones from its corner, and settling there in this time. */
    public Voice filterSweep(double semitones, Duration time) {
        FrequencySweep sweep = sweepOf(semitones, time);
        return each(partial -> partial.with(partial.filter().withSweep(sweep)));
    }

    Patch patch() {
        return patch;
    }

    private Voice passing(Filter.Response response, double hertz) {
        Checks.hertz(hertz);
        return each(partial -> partial.with(partial.filter().passing(response, hertz)));
    }

    private Voice each(UnaryOperator<Partial> change) {
        return new Voice(patch.withPartials(partials -> partials.map(change)));
    }

    private static FrequencySweep sweepOf(double semitones, Duration time) {
        return new FrequencySweep(
                Checks.within(semitones, -60, 60, "a number of semitones") / 12, Checks.seconds(time));
    }

    private static Voice sum(Patch first, Patch second) {
        int waves = first.partials().size() + second.partials().size();
        if (waves > MOST_WAVES) {
            throw new IllegalArgumentException("a voice of " + waves + " waves is over the limit of " + MOST_WAVES);
        }
        return new Voice(first.withPartials(partials -> partials.appendAll(second.partials())));
    }
}
