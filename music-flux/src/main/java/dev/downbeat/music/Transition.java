package dev.downbeat.music;

import dev.downbeat.clock.Grid;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.score.Sound;
import dev.downbeat.music.internal.score.TransitionSpec;
import dev.downbeat.streams.internal.StandIn;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** How a score moves into a section: on which line, cut or cross-faded, and with what sounds. It is immutable. */
public final class Transition {
    static {
        StandIn.leftOut(Transition.class);
    }

    private final TransitionSpec spec;

    private Transition(Grid grid, Option<NoteValue> fade, boolean isLinear, List<Sound<Object>> stingers) {
        spec = new TransitionSpec(grid, fade, isLinear, stingers);
    }

    /**
     * Returns a cut on the first line of a grid that is not yet booked: {@code "4n"} for the next beat, {@code "1m"} for
     * the next bar, {@code "4m"} for the next phrase of four bars.
     *
     * <p>A held note is let go on the line, unless it was booked before the change was asked for. The change is called
     * off if the state changes back before the line is booked.
     */
    public static Transition on(String grid) {
        return new Transition(Grid.of(grid), Option.none(), false, List.empty());
    }

    /** Returns this with the old section fading out as the new one fades in, for a note value from the line. */
    public Transition crossFade(String noteValue) {
        return new Transition(spec.grid(), Option.some(NoteValue.of(noteValue)), false, spec.stingers());
    }

    /**
     * As {@link #crossFade}, for sections that share a part, which this keeps at a steady level. The other keeps
     * unrelated sounds steady, and makes a shared one swell by 3 dB.
     */
    public Transition linearCrossFade(String noteValue) {
        return new Transition(spec.grid(), Option.some(NoteValue.of(noteValue)), true, spec.stingers());
    }

    /** Returns this with one more note on the line, or leading up to it if it is {@link Note#endingOnLine}. */
    public Transition stinger(Note note) {
        return with(new Sound.Single<>(data -> note.spec(), false));
    }

    /** Returns this with the first bar of a layer played once from the line. The layer must name its voice. */
    public Transition stinger(Layer<Object> phrase) {
        return with(new Sound.Phrase<>(phrase.spec()));
    }

    TransitionSpec spec() {
        return spec;
    }

    private Transition with(Sound<Object> stinger) {
        return new Transition(
                spec.grid(), spec.fade(), spec.isLinear(), spec.stingers().append(stinger));
    }
}
