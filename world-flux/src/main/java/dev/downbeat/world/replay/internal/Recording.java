package dev.downbeat.world.replay.internal;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.Game;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.checksum.Checksum;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.List;

/**
 * A stored run. It covers the game time before {@code end}.
 *
 * @param finalHash the checksum of the last snapshot; none if the run failed or was killed
 */
public record Recording(
        RunSettings settings, Seq<Input> inputs, Seq<Check> checks, Duration end, Option<String> finalHash) {
    /** The checksum of the first snapshot of a bar. */
    public record Check(long bar, Duration time, String hash) {}

    /** Returns this, or refuses it if it is of another game or edition. */
    public Recording of(Game<?> game) {
        ofAnyEdition(game);
        if (settings.edition() != game.edition()) {
            throw new IllegalArgumentException("this replay was played on edition " + settings.edition()
                    + " of the game, and this is edition " + game.edition());
        }
        return this;
    }

    /** The launcher names an unnamed game and a test does not, so no name fits any. */
    public Recording ofAnyEdition(Game<?> game) {
        if (!settings.game().isEmpty()
                && !game.name().isEmpty()
                && !settings.game().equals(game.name())) {
            throw new IllegalArgumentException(
                    "this is a replay of " + UserText.quoted(settings.game()) + ", not of \"" + game.name() + "\"");
        }
        return this;
    }

    /** Says how another run's check differs from this one's for that bar, if it does. */
    public Option<String> difference(Check again) {
        return Option.when(again.bar < checks.size(), () -> checks.get((int) again.bar))
                .filter(stored -> !stored.time.equals(again.time) || !agree(stored.hash, again.hash))
                .map(stored -> differs("the start of bar " + again.bar, stored.hash, again.hash));
    }

    /** Says where another run of the same input first parts from this one, if it does. */
    public Option<String> firstDifference(Recording again) {
        return again.checks
                .iterator()
                .flatMap(this::difference)
                .headOption()
                .orElse(() -> Option.when(
                        end.equals(again.end)
                                && finalHash.isDefined()
                                && again.finalHash.isDefined()
                                && !agree(finalHash.get(), again.finalHash.get()),
                        () -> differs(
                                "its end, in bar "
                                        + checks.lastOption().map(Check::bar).getOrElse(0L),
                                finalHash.get(),
                                again.finalHash.get())));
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

    /** The sum of the whole decides. Those of the parts only say where, and a torn last line may have lost some. */
    private static boolean agree(String one, String other) {
        return one.split(" ", 2)[0].equals(other.split(" ", 2)[0]);
    }

    private String differs(String place, String stored, String again) {
        Seq<String> parts = Checksum.differingParts(stored, again);
        return "the run first differs from its recording at " + place
                + (parts.isEmpty() ? "" : parts.mkString(", in ", " and ", ""))
                + (settings.fromFormat1()
                        ? " (Downbeat 1.0 recorded it, so a correction in 1.1 may be the cause)"
                        : "");
    }
}
