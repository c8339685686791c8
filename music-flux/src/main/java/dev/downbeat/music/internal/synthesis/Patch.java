package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.pitch.Key;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a {@code Voice} is made of.
 *
 * @param ownPitch the MIDI number at which its filters and samples are as stated
 * @param followsKey whether a note with no pitch sounds the key's tonic, in the octave of {@code ownPitch}
 * @param laterTurns what plays the second note, the third and so on, before this plays again
 */
public record Patch(Array<Partial> partials, double ownPitch, boolean followsKey, Array<Patch> laterTurns) {
    /** The patch of a voice's nth note, from 0. */
    public Patch turn(long n) {
        int turn = (int) (n % (laterTurns.size() + 1));
        Patch taken = turn == 0 ? this : laterTurns.get(turn - 1);
        return new Patch(taken.partials, taken.ownPitch, taken.followsKey, Array.empty());
    }

    /** Changes every turn. */
    public Patch map(UnaryOperator<Patch> change) {
        Patch first = change.apply(turn(0));
        return new Patch(first.partials, first.ownPitch, first.followsKey, laterTurns.map(change));
    }

    public Patch withPartials(UnaryOperator<Array<Partial>> change) {
        return map(each -> new Patch(change.apply(each.partials), each.ownPitch, each.followsKey, Array.empty()));
    }

    /** This with each of its recordings going round and round. */
    public Patch looped() {
        return withPartials(
                all -> all.map(partial -> partial.with(partial.wave().looped())));
    }

    public Patch withPitch(double pitch, boolean inKey) {
        return map(each -> new Patch(each.partials, pitch, inKey, Array.empty()));
    }

    /** Whether it dies away in its own time, whatever its note's length. */
    public boolean isStruck() {
        return partials.forAll(partial -> partial.envelope().sustain() == 0);
    }

    /** Whether a note's sound depends on the notes before it. */
    public boolean hasMemory() {
        return !laterTurns.isEmpty()
                || partials.exists(partial -> partial.bend().glide() > 0);
    }

    /** Frames from the start of a tone until all is silent. */
    public long frames(Tone tone) {
        return partials.foldLeft(0L, (most, partial) -> Math.max(most, partial.frames(tone)));
    }

    /** What a note with no pitch sounds in a key. */
    public int tonicIn(Key key) {
        return key.inOctave((int) ownPitch / 12 - 1).tonic();
    }

    /** Starts a tone on a frame. Each wave is keyed differently, or the two sides of a wide noise would be the same. */
    public Source[] play(Tone tone, long frame) {
        List<Source> sources = new ArrayList<>();
        for (int i = 0; i < partials.size(); i++) {
            sources.addAll(partials.get(i).wave().play(partials.get(i), tone, frame * 31 + i));
        }
        return sources.toArray(new Source[0]);
    }
}
