package dev.downbeat.marbles.internal;

import dev.downbeat.world.Happening;
import dev.downbeat.world.World;
import dev.downbeat.world.internal.checksum.Checksum;
import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Finds the rule to blame when two runs of one case differ. */
public final class Disagreement {
    /** Entities that are equal are read in full only this often, in case their data has a lax {@code equals}. */
    private static final int TICKS_BETWEEN_READINGS = 64;

    private Disagreement() {}

    public static <S> Option<String> between(Played<S> one, Played<S> other) {
        Checksum checksum = new Checksum();
        return one.worlds()
                .iterator()
                .zip(other.worlds())
                .flatMap(pair -> between(pair._1, pair._2, checksum))
                .headOption()
                .orElse(() -> one.notes()
                        .iterator()
                        .zipAll(other.notes(), null, null)
                        .find(pair -> !String.valueOf(pair._1).equals(String.valueOf(pair._2)))
                        .map(pair -> "the score gave different notes on two runs of the same input: " + pair._1
                                + " and " + pair._2));
    }

    private static Option<String> between(World<?> one, World<?> other, Checksum checksum) {
        Seq<String> mine = rules(one);
        Seq<String> theirs = rules(other);
        Seq<String> inOneAlone = mine.removeAll(theirs).appendAll(theirs.removeAll(mine));
        Option<String> what = difference(Snapshot.of(one), Snapshot.of(other), checksum)
                .orElse(() -> Option.when(!mine.equals(theirs), "it fired in one and not in the other"))
                .orElse(() ->
                        Option.when(checksum.differ(asked(one), asked(other)), "it asked for other hits or events"));
        Seq<String> suspects = (inOneAlone.isEmpty() ? mine : inOneAlone).distinct();
        return what.map(difference -> (suspects.isEmpty() ? "an update" : suspects.mkString(" or "))
                + " gave different results on two runs of the same input, at "
                + one.tempo().barAndBeatAt(one.time()) + ": " + difference
                + "; does it use the wall clock, Math.random or a mutable field?");
    }

    private static Option<String> difference(Snapshot<?> one, Snapshot<?> other, Checksum checksum) {
        return one.context().tick() % TICKS_BETWEEN_READINGS != 0
                        && one.population().holdsEquals(other.population())
                ? checksum.difference(emptied(one), emptied(other))
                : checksum.difference(one, other);
    }

    private static Snapshot<?> emptied(Snapshot<?> world) {
        return world.with(Population.NOBODY.countingFrom(world.population().nextId()), world.effects());
    }

    private static Seq<String> rules(World<?> world) {
        return world.happenings()
                .filter(happening -> happening.type() == Happening.Type.RULE)
                .map(rule -> "rule \"" + rule.name() + "\"");
    }

    private static Object asked(World<?> world) {
        return Tuple.of(
                world.hits(),
                Snapshot.of(world).effects().of(Effect.Emission.class).map(Effect.Emission::event));
    }
}
