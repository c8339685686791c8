package dev.downbeat.world.replay.internal;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.Game;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.List;

/**
 * A stored run. It covers the game time before {@code end}.
 *
 * @param finalHash of the last snapshot; none if the run failed or was killed
 */
public record Recording(
        RunSettings settings, Seq<Input> inputs, Seq<Check> checks, Duration end, Option<String> finalHash) {
    /** The hash of the first snapshot of a bar. */
    public record Check(long bar, Duration time, String hash) {
        public String difference() {
            return differsBy("the start of bar " + bar);
        }
    }

    /** Returns this, or refuses it if it is another game's. The launcher names an unnamed game and a test does not, so no name fits any. */
    public Recording of(Game<?> game) {
        if (!settings.game().isEmpty()
                && !game.name().isEmpty()
                && !settings.game().equals(game.name())) {
            throw new IllegalArgumentException(
                    "this is a replay of \"" + settings.game() + "\", not of \"" + game.name() + "\"");
        }
        return this;
    }

    /** Says where another run of the same input first parts from this one, if it does. */
    public Option<String> firstDifference(Recording again) {
        return checks.iterator()
                .zip(again.checks)
                .find(pair -> !pair._1.equals(pair._2))
                .map(pair -> pair._1.difference())
                .orElse(() -> Option.when(
                        end.equals(again.end)
                                && finalHash.isDefined()
                                && again.finalHash.isDefined()
                                && !finalHash.equals(again.finalHash),
                        () -> differsBy("its end, in bar "
                                + checks.lastOption().map(Check::bar).getOrElse(0L))));
    }

    /** A replay's {@link Contents parts}. */
    public List<?> contents() {
        return parts(parts(
                checks.map(it -> parts(it.bar, it.hash, it.time)),
                end,
                finalHash,
                inputs,
                parts(
                        settings.bpm(),
                        settings.game(),
                        settings.latency(),
                        settings.seed(),
                        settings.song().map(it -> parts(it.beats(), it.file(), it.layers(), it.length(), it.loop())),
                        settings.tickRate())));
    }

    private static String differsBy(String place) {
        return "the run first differs from its recording at " + place;
    }
}
