package dev.downbeat.examples.duel;

import dev.downbeat.clock.Cue;
import dev.downbeat.clock.Hit;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import io.vavr.collection.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import reactor.core.publisher.Flux;

/** One fight. The boss plays a bar, and each note flies across the arena to be met exactly a bar later. */
final class Fight {
    /** An attack on its way, between two positions in beats. */
    record Flight(Attack attack, Fraction played, Fraction lands) {}

    static final Kind<Flight> FLIGHT = Kind.named(
                    "attack", new Flight(Attack.echoing(Move.JUMP), Fraction.ZERO, Fraction.ONE))
            .lifetime("2m");
    static final Topic<Verdict> JUDGED = Topic.named("judged");

    static final Hit<Attack> CALL = Hit.named("call");
    static final Hit<Attack> ANSWER = Hit.named("answer");
    static final Hit<Void> WOUND = Hit.named("wound");
    static final Hit<Void> WHIFF = Hit.named("whiff");

    static final Rules<State> RULES = Rules.<State>empty()
            // A sound must be asked for early to be heard on its step, and what is seen must not be.
            .rule("call", on -> attacks(on, on::ahead), (world, cue) -> world.hitAt(CALL, cue.value(), cue.position()))
            .rule(
                    "attack",
                    on -> attacks(on, on::loop),
                    (world, cue) -> world.spawn(FLIGHT.with(new Flight(
                            cue.value(), cue.position(), cue.later("1m").position()))))
            .rule("judge", Fight::verdicts, (world, verdict) -> world.emit(JUDGED, verdict))
            .rule("answer", on -> on.events(JUDGED).filter(Verdict::isHit), Fight::answered)
            .rule("wound", on -> on.events(JUDGED).filter(verdict -> !verdict.isHit()), Fight::wounded)
            .rule(
                    "muffle",
                    on -> on.events(JUDGED)
                            .filter(verdict -> verdict.timing() == Verdict.Timing.MISS)
                            .switchMap(miss ->
                                    on.after("2n").map(over -> false).flux().startWith(true)),
                    (world, muffled) -> world.state(state -> state.muffled(muffled)))
            .and(Riffs.RULES);

    private Fight() {}

    static <T> Flux<T> forEachPlayerAndMove(On<State> on, BiFunction<Integer, Move, Flux<T>> stream) {
        return Flux.merge(List.rangeClosed(1, on.world().state().players())
                .flatMap(player -> Move.ALL.map(move -> stream.apply(player, move))));
    }

    private static Flux<Cue<Attack>> attacks(On<State> on, Function<Pattern<Attack>, Flux<Cue<Attack>>> play) {
        State start = on.world().state();
        return play.apply(Pattern.stack(
                        start.splice().get().shift(start.boss().attacks), Riffs.possibleEchoes(start.boss())))
                .filter(cue -> !cue.value().echoed() || Riffs.echoes(on.world().state(), cue));
    }

    private static Flux<Verdict> verdicts(On<State> on) {
        Flux<Cue<Attack>> landing =
                attacks(on, on::loop).map(cue -> cue.later("1m")).share();
        return forEachPlayerAndMove(
                on,
                (player, move) -> on.match(
                                landing.filter(cue -> cue.value().move() == move),
                                on.pressed(move.control(player))
                                        .transform(on.judge("8n"))
                                        .filter(press -> !Riffs.isFree(on.world(), press)),
                                Verdict.WINDOW)
                        .map(match -> Verdict.of(player, move, match)));
    }

    private static World<State> answered(World<State> world, Verdict verdict) {
        Cue<Attack> met = verdict.attack().get();
        return world.all(FLIGHT)
                .filter(flight -> flight.data().lands().equals(met.position())
                        && flight.data().attack().equals(met.value()))
                .foldLeft(counted(world, verdict), World::kill)
                .hit(ANSWER, met.value());
    }

    private static World<State> wounded(World<State> world, Verdict verdict) {
        return counted(world, verdict).hit(verdict.timing() == Verdict.Timing.MISS ? WOUND : WHIFF);
    }

    private static World<State> counted(World<State> world, Verdict verdict) {
        State state = world.state();
        return world.state(now -> now.with(
                state.boss().teachesAt(state.songBar(world.bar()))
                        ? now.tally().practised(verdict.timing())
                        : now.tally().after(verdict.timing(), 1.0 / now.players())));
    }
}
