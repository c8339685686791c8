package dev.downbeat.examples.duel;

import dev.downbeat.clock.Cue;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import io.vavr.control.Option;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A long note is judged twice: when it is met, and when it ends or its key is let go. */
final class Holds {
    /** A key that must stay down until a position. */
    record Hold(int player, Move move, Fraction until) {}

    static final Kind<Hold> HOLD = Kind.named("hold", new Hold(1, Move.LOW, Fraction.ZERO));

    private record Ended(Entity<Hold> hold, Verdict verdict) {}

    private Holds() {}

    static Rules<State> rules(Keys keys) {
        return Rules.<State>empty()
                .rule(
                        "take hold",
                        on -> on.events(Fight.JUDGED)
                                .filter(verdict -> verdict.isHit()
                                        && verdict.attack()
                                                .exists(cue -> cue.value().isHeld())),
                        (world, verdict) -> world.spawn(HOLD.with(begunBy(verdict))))
                .rule(
                        "let go",
                        on -> on.each(
                                HOLD, hold -> end(on, keys, hold.data()).map(verdict -> new Ended(hold, verdict))),
                        (world, ended) -> world.kill(ended.hold).emit(Fight.JUDGED, ended.verdict));
    }

    private static Hold begunBy(Verdict verdict) {
        Cue<Attack> met = verdict.attack().get();
        return new Hold(
                verdict.player(),
                verdict.move(),
                met.position().plus(met.value().held()));
    }

    private static Mono<Verdict> end(On<State> on, Keys keys, Hold hold) {
        return Flux.<Object>merge(on.released(keys.of(hold.player, hold.move)), on.at(hold.until))
                .next()
                .map(then -> on.clock().tempo().timeOf(hold.until).minus(on.time()))
                .map(left -> left.compareTo(Verdict.WINDOW) <= 0 ? Verdict.Timing.HELD : Verdict.Timing.DROPPED)
                .map(timing -> new Verdict(hold.player, hold.move, timing, Option.none()));
    }
}
