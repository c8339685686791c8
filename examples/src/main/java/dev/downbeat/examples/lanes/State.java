package dev.downbeat.examples.lanes;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.World;
import dev.downbeat.world.kit.Phase;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.UnaryOperator;

/** The song list, and the performance that is under way or was the last. */
record State(Phase phase, Lobby lobby, Option<Attempt> attempt, Tally tally, int best) implements Stage {
    static final State TITLE = new State(Phase.TITLE, Lobby.OWN_SONG, Option.none(), Tally.FRESH, 0);

    State lobby(UnaryOperator<Lobby> change) {
        return new State(phase, change.apply(lobby), attempt, tally, best);
    }

    State playing(Attempt next, int bestSoFar) {
        return new State(Phase.PLAYING, lobby.saying(""), Option.some(next), Tally.FRESH, bestSoFar);
    }

    State tally(UnaryOperator<Tally> change) {
        return new State(phase, lobby, attempt, change.apply(tally), best);
    }

    State in(Phase next) {
        return new State(next, lobby, attempt, tally, best);
    }

    Choice choice() {
        return lobby.choice();
    }

    @Override
    public boolean hasFailed() {
        return tally.groove() == 0 && !choice().isPractice();
    }

    @Override
    public Seq<Lane> lanes() {
        return attempt.map(it -> it.sheet().lanes()).getOrElse(Lane.FOUR);
    }

    /** By time, so that the road keeps its pace through a song's stops and changes of tempo. */
    @Override
    public double away(Fraction position, World<?> world) {
        Duration until = world.tempo().timeOf(position).minus(world.time());
        return Road.LENGTH * (double) until.toNanos() / (double) choice().lead().toNanos();
    }

    @Override
    public double progress(World<?> world) {
        return attempt.map(it -> (world.bar() - (double) it.splice().bar())
                        / (double) (it.finish() - it.splice().bar()))
                .getOrElse(0.0);
    }

    @Override
    public Pattern<String> part(Pattern<String> part) {
        return attempt.filter(it -> it.sheet().chart().isEmpty() || choice().layers())
                .map(it -> it.splice().shift(Song.once(part)))
                .getOrElse(Pattern::silence);
    }
}
