package dev.downbeat.examples.lanes;

import dev.downbeat.clock.Cue;
import dev.downbeat.clock.Match;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Picture;
import java.time.Duration;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The rules of play. Notes are sent {@code on.ahead} of their beats, so that they reach the line exactly on them, and
 * {@code on.match} judges each press by its own timestamp, not by the tick that applies it.
 */
final class Performance {
    static final Kind<Gem> NOTE = Kind.named("note", new Gem(Lane.FIRST, Fraction.ZERO, Fraction.ZERO, false))
            .edges(Edges.FREE);

    static final Rules<State> RULES = Rules.<State>empty()
            .rule("send notes", on -> eachAttempt(on, notes -> cues(on, notes)), Performance::send)
            .rule("judge presses", on -> eachAttempt(on, notes -> verdicts(on, notes)), Performance::judge)
            .rule("let go", Performance::releases, Performance::letGo)
            .rule("hold out", on -> on.each(NOTE, note -> endOf(on, note)), Performance::holdOut)
            .update(NOTE, (note, step) -> onRoad(note, step.world()))
            .draw(NOTE, Performance::picture);

    private Performance() {}

    /** A practice loop goes round without leaving the scene, so each attempt takes over from the one before. */
    private static <E> Flux<E> eachAttempt(On<State> on, Function<Pattern<Lane>, Flux<E>> stream) {
        return on.events(Lanes.LAP)
                .startWith(on.world().state().attempt().get())
                .switchMap(attempt -> stream.apply(attempt.notes()));
    }

    private static Flux<Cue<Lane>> cues(On<State> on, Pattern<Lane> notes) {
        return on.ahead(on.world().state().choice().lead(), notes);
    }

    private static Flux<Match<Lane, Input>> verdicts(On<State> on, Pattern<Lane> notes) {
        return Flux.merge(on.world()
                .state()
                .lanes()
                .map(lane ->
                        on.match(cues(on, notes.filter(lane::equals)), on.pressed(lane.control), Grade.MISS.window)));
    }

    private static World<State> send(World<State> world, Cue<Lane> cue) {
        return world.spawn(onRoad(NOTE.with(new Gem(cue.value(), cue.position(), cue.end(), false)), world));
    }

    private static World<State> judge(World<State> world, Match<Lane, Input> match) {
        if (match.isStray()) {
            return world.state(state -> state.tally(Tally::fumbled)).hit(Soundtrack.FUMBLE);
        }
        Cue<Lane> cue = match.cue().get();
        return world.all(NOTE)
                .find(note -> note.data().lane() == cue.value()
                        && note.data().arrival().equals(cue.position()))
                .map(note -> match.isHit() ? play(world, note, match.offset()) : miss(world, note))
                .getOrElse(world);
    }

    private static World<State> play(World<State> world, Entity<Gem> note, Duration error) {
        Gem gem = note.data();
        World<State> judged =
                Feedback.announce(world, Verdict.of(error)).state(state -> state.tally(it -> it.played(error)));
        if (Grade.of(error) == Grade.MISS) {
            return judged.kill(note).hit(Soundtrack.FUMBLE);
        }
        World<State> taken = gem.isHold() ? judged.update(note, it -> it.with(gem.taken())) : judged.kill(note);
        return click(Feedback.celebrate(taken, gem.lane(), Grade.of(error)), gem);
    }

    /** A click that is too late for its own note waits for the grid. */
    private static World<State> click(World<State> world, Gem gem) {
        Duration soonest = world.time().plus(world.latency());
        return soonest.compareTo(world.tempo().timeOf(gem.arrival())) <= 0
                ? world.hitAt(Soundtrack.STRUCK, gem.arrival())
                : world.hit(Soundtrack.STRUCK);
    }

    private static World<State> miss(World<State> world, Entity<Gem> note) {
        return Feedback.announce(world.kill(note), Verdict.MISSED)
                .state(state -> state.tally(tally -> tally.graded(Grade.MISS)))
                .shake(0.2);
    }

    private static Flux<Input> releases(On<State> on) {
        return Flux.merge(on.world().state().lanes().map(lane -> on.released(lane.control)));
    }

    /** Letting go a little early is as good as holding to the end. */
    private static World<State> letGo(World<State> world, Input release) {
        return world.all(NOTE)
                .find(note -> note.data().held() && note.data().lane().control.equals(release.control()))
                .map(note -> {
                    Duration early = world.tempo().timeOf(note.data().end()).minus(release.time());
                    return early.compareTo(Grade.GOOD.window) > 0 ? miss(world, note) : holdOut(world, note);
                })
                .getOrElse(world);
    }

    private static Mono<Entity<Gem>> endOf(On<State> on, Entity<Gem> note) {
        return note.data().isHold() ? on.at(note.data().end()).thenReturn(note) : Mono.empty();
    }

    private static World<State> holdOut(World<State> world, Entity<Gem> note) {
        if (!world.find(note).exists(now -> now.data().held())) {
            return world;
        }
        World<State> scored = world.kill(note).state(state -> state.tally(tally -> tally.graded(Grade.PERFECT)));
        return Feedback.celebrate(scored, note.data().lane(), Grade.PERFECT);
    }

    private static Entity<Gem> onRoad(Entity<Gem> note, World<State> world) {
        return note.at(Road.place(Road.across(note.data().lane(), world.state()), headAway(note.data(), world)));
    }

    /** A note that is being held waits on the line. */
    private static double headAway(Gem gem, World<State> world) {
        return gem.held() ? 0 : world.state().away(gem.arrival(), world);
    }

    private static Picture picture(Entity<Gem> note, World<State> world) {
        Gem gem = note.data();
        State state = world.state();
        Picture head = Road.gem(gem.lane(), headAway(gem, world), state);
        if (!gem.isHold()) {
            return head;
        }
        Picture tail = Road.tail(gem.lane(), headAway(gem, world), state.away(gem.end(), world), state);
        return Picture.group(
                tail.opacity(gem.held() ? 0.95 : 0.5).at(note.place().times(-1)), head);
    }
}
