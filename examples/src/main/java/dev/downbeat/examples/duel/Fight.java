package dev.downbeat.examples.duel;

import dev.downbeat.clock.Cue;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Splice;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import io.vavr.control.Option;
import java.util.function.Function;
import reactor.core.publisher.Flux;

/** One fight. The boss plays a bar, and each note flies across the arena to be met exactly a bar later. */
final class Fight {
    /** An attack on its way, between two positions in beats. */
    record Flight(Attack attack, Fraction played, Fraction lands, boolean byEar) {}

    static final Kind<Flight> FLIGHT = Kind.named(
                    "attack", new Flight(Attack.echoing(Move.JUMP, 0), Fraction.ZERO, Fraction.ONE, false))
            .lifetime("2m");

    static final Topic<Verdict> JUDGED = Topic.named("judged");
    static final Topic<Splice> TURNED_BACK = Topic.named("turned back");

    static final Hit<Attack> CALL = Hit.named("call");
    static final Hit<Attack> ANSWER = Hit.named("answer");
    static final Hit<Void> WOUND = Hit.named("wound");
    static final Hit<Void> WHIFF = Hit.named("whiff");

    private Fight() {}

    static Rules<State> rules(Keys keys) {
        return Rules.<State>empty()
                // A sound must be asked for early to be heard on its step, and what is seen must not be.
                .rule(
                        "call",
                        on -> attacks(on, on::ahead),
                        (world, cue) -> world.hitAt(CALL, cue.value(), cue.position()))
                .rule("attack", on -> attacks(on, on::loop), Fight::launched)
                .rule("judge", on -> verdicts(on, keys), (world, verdict) -> world.emit(JUDGED, verdict))
                .rule("answer", on -> on.events(JUDGED).filter(Verdict::isHit), Fight::answered)
                .rule("wound", on -> on.events(JUDGED).filter(verdict -> !verdict.isHit()), Fight::wounded)
                .rule(
                        "muffle",
                        on -> on.events(JUDGED)
                                .filter(Verdict::isMiss)
                                .switchMap(miss ->
                                        on.after("2n").map(over -> false).flux().startWith(true)),
                        (world, muffled) -> world.state(state -> state.muffled(muffled)))
                .and(Riffs.rules(keys))
                .and(Holds.rules(keys));
    }

    /** Makes the next bar an earlier one of the song, for the boss and for its band. */
    static World<State> backTo(World<State> world, long songBar) {
        Splice old = world.state().splice().get();
        long alreadyBooked = world.freeBar() - ((long) world.bar() + 1);
        Splice splice = Splice.at(world.freeBar(), old.song())
                .from(songBar + alreadyBooked)
                .speed(old.speed());
        return world.splice(splice)
                .state(state -> state.splice(Option.some(splice)))
                .emit(TURNED_BACK, splice);
    }

    private static Flux<Cue<Attack>> attacks(On<State> on, Function<Pattern<Attack>, Flux<Cue<Attack>>> play) {
        Piece piece = on.world().state().piece();
        return on.events(TURNED_BACK)
                .startWith(on.world().state().splice().get())
                .switchMap(
                        splice -> play.apply(Pattern.stack(splice.shift(piece.attacks()), Riffs.possibleEchoes(piece))))
                .filter(cue -> cue.value().echoed()
                        ? Riffs.echoes(on.world().state(), cue)
                        : on.world().state().playsAt((double) cue.bar()));
    }

    private static World<State> launched(World<State> world, Cue<Attack> cue) {
        boolean byEar = world.state().isByEar((double) cue.bar());
        return world.spawn(FLIGHT.with(
                new Flight(cue.value(), cue.position(), cue.later("1m").position(), byEar)));
    }

    private static Flux<Verdict> verdicts(On<State> on, Keys keys) {
        Flux<Cue<Attack>> landing =
                attacks(on, on::loop).map(cue -> cue.later("1m")).share();
        return Keys.forEach(
                on,
                (player, move) -> on.match(
                                landing.filter(cue -> cue.value().move() == move),
                                on.pressed(keys.of(player, move))
                                        .transform(on.judge("8n"))
                                        .filter(press -> !Riffs.isFree(on.world(), press)),
                                Verdict.WINDOW)
                        .map(match -> Verdict.of(player, move, match)));
    }

    private static World<State> answered(World<State> world, Verdict verdict) {
        return verdict.attack()
                .toList()
                .foldLeft(
                        counted(world, verdict),
                        (counted, met) -> world.all(FLIGHT)
                                .filter(flight -> flight.data().lands().equals(met.position())
                                        && flight.data().attack().equals(met.value()))
                                .foldLeft(counted, World::kill)
                                .hit(ANSWER, met.value()));
    }

    private static World<State> wounded(World<State> world, Verdict verdict) {
        return counted(world, verdict).hit(verdict.isMiss() ? WOUND : WHIFF);
    }

    /** In a lesson only the streak counts, so that the band still comes in. */
    private static World<State> counted(World<State> world, Verdict verdict) {
        return world.state(state -> {
            Tally after = state.tally().after(verdict.timing(), state.isPractice() ? 0 : 1.0 / state.players());
            return state.tally(tally -> state.isLessonAt(world.bar()) ? after.streakAlone() : after);
        });
    }
}
