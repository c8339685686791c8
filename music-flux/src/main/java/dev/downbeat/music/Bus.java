package dev.downbeat.music;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.note.BusEffects;
import dev.downbeat.music.internal.score.BusSpec;
import dev.downbeat.music.internal.score.Knob;
import dev.downbeat.streams.internal.StandIn;
import java.time.Duration;
import java.util.function.ToDoubleFunction;

/**
 * A group of sounds that are treated together: a delay, then a reverb, then filters, then a level. It is immutable. Give
 * it a name with {@link Score#bus}, and send sounds to it with {@link Layer#bus} and {@link Note#bus}.
 *
 * <pre>{@code
 * score.bus("music", Bus.plain()
 *         .reverb(0.3, ofSeconds(2))
 *         .lowPass((State s) -> s.underwater() ? 400 : 20_000, "4n"));
 * }</pre>
 *
 * <p>What follows the state changes from the first moment that is not yet booked, and reaches all that is sounding.
 *
 * <p>Its filters cut by 12 dB an octave. Echoes and reverb are held through a pause. The player's volumes act on each
 * sound before its bus, so hits and layers can share one room.
 *
 * @param <S> the game's state
 */
public final class Bus<S> {
    static {
        StandIn.leftOut(Bus.class);
    }

    private final BusSpec<S> spec;

    private Bus(BusSpec<S> spec) {
        this.spec = spec;
    }

    /** Returns a bus that changes nothing. */
    public static <S> Bus<S> plain() {
        return new Bus<S>(BusSpec.plain());
    }

    /** Returns this at a level from 0 to 100. The default is 1. */
    public Bus<S> gain(double gain) {
        return new Bus<>(spec.withLevel(Checks.gain(gain)));
    }

    /** Returns this with a level that follows the state, fading to each new value over a note value. */
    public <T extends S> Bus<T> gain(ToDoubleFunction<T> gain, String fade) {
        return new Bus<T>(spec.<T>withGain(
                new Knob.Following<T>(state -> Checks.gain(gain.applyAsDouble(state)), NoteValue.of(fade))));
    }

    /** Returns this without what lies above a corner, from 20 to 20,000 Hz. At 20,000, the default, all passes. */
    public Bus<S> lowPass(double hertz) {
        return new Bus<S>(spec.<S>withLowPass(new Knob.Fixed(Knob.corner(hertz))));
    }

    /** Returns this with a {@link #lowPass(double) low-pass} corner that follows the state, moving over a note value. */
    public <T extends S> Bus<T> lowPass(ToDoubleFunction<T> hertz, String fade) {
        return new Bus<T>(spec.<T>withLowPass(corner(hertz, fade)));
    }

    /** Returns this without what lies below a corner, from 20 to 20,000 Hz. At 20, the default, all passes. */
    public Bus<S> highPass(double hertz) {
        return new Bus<S>(spec.<S>withHighPass(new Knob.Fixed(Knob.corner(hertz))));
    }

    /** Returns this with a {@link #highPass(double) high-pass} corner that follows the state, moving over a note value. */
    public <T extends S> Bus<T> highPass(ToDoubleFunction<T> hertz, String fade) {
        return new Bus<T>(spec.<T>withHighPass(corner(hertz, fade)));
    }

    /**
     * Returns this in a stereo room.
     *
     * @param level from 0 to 2: at 1 the room is about as loud as a steady sound in it, and 0.3 is usual
     * @param decay how long it takes to die away by 60 dB, from 0.1 to 30 s
     */
    public Bus<S> reverb(double level, Duration decay) {
        double seconds = Checks.seconds(decay);
        if (seconds < 0.1 || seconds > 30) {
            throw new IllegalArgumentException(decay + " is not a reverb's decay; try 0.1 to 30 s");
        }
        return with(spec.effects().with(new BusEffects.Room(Checks.within(level, 0, 2, "a level"), seconds)));
    }

    /**
     * Returns this with echoes a note value apart, to the left and the right in turn. They follow the tempo. A gap of
     * over 4 s is halved until it fits.
     *
     * @param level that of the first echo, from 0 to 2
     * @param feedback that of each later echo against the one before, from 0 to 0.95
     */
    public Bus<S> delay(String noteValue, double level, double feedback) {
        if (!(feedback >= 0 && feedback <= 0.95)) {
            throw new IllegalArgumentException(feedback + " is not a feedback; try 0 to 0.95");
        }
        return with(spec.effects()
                .with(new BusEffects.Echoes(NoteValue.of(noteValue), Checks.within(level, 0, 2, "a level"), feedback)));
    }

    /**
     * Returns this turned down while another bus sounds: all the way if what is sent there peaks at -20 dB or more.
     *
     * <p>It takes hold in 4 ms, and works for a stem or a recorded voice as well as for notes.
     *
     * @param level what this is turned down to, from 0 to 1
     * @param recovery the note value over which it comes back
     */
    public Bus<S> duckedBy(String bus, double level, String recovery) {
        return with(spec.effects()
                .with(new BusEffects.Ducking(bus, Checks.within(level, 0, 1, "a level"), NoteValue.of(recovery))));
    }

    /** Returns this feeding another bus. By default it goes straight out. */
    public Bus<S> into(String bus) {
        return new Bus<>(spec.feeding(bus));
    }

    BusSpec<S> spec() {
        return spec;
    }

    private Bus<S> with(BusEffects effects) {
        return new Bus<>(spec.with(effects));
    }

    private static <T> Knob<T> corner(ToDoubleFunction<T> hertz, String fade) {
        return new Knob.Following<>(state -> Knob.corner(hertz.applyAsDouble(state)), NoteValue.of(fade));
    }
}
