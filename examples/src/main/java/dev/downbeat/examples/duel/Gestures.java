package dev.downbeat.examples.duel;

import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import io.vavr.control.Option;
import java.time.Duration;

/** What is only shown: short-lived entities that say who has just done what. No rule of the fight reads them. */
final class Gestures {
    record Gesture(int player, Move move) {}

    static final Kind<Gesture> MOVE =
            Kind.named("move", new Gesture(1, Move.JUMP)).lifetime("8n");
    static final Kind<Verdict> VERDICT = Kind.named(
                    "verdict", new Verdict(1, Move.JUMP, Verdict.Timing.STRAY, Option.none()))
            .lifetime("4n");
    /** The boss going down, which the result waits for. */
    static final Kind<Void> FALL = Kind.named("fall").lifetime(Duration.ofMillis(1_400));

    private Gestures() {}

    static Rules<State> rules(Keys keys) {
        return Rules.<State>empty()
                .rule(
                        "gesture",
                        on -> Keys.forEach(
                                on,
                                (player, move) ->
                                        on.pressed(keys.of(player, move)).map(press -> new Gesture(player, move))),
                        (world, gesture) -> world.spawn(MOVE.with(gesture)))
                .rule(
                        "show verdict",
                        on -> on.events(Fight.JUDGED),
                        (world, verdict) -> world.spawn(VERDICT.with(verdict)));
    }
}
