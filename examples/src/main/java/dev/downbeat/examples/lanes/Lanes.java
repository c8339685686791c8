package dev.downbeat.examples.lanes;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.clock.Cue;
import dev.downbeat.examples.common.BestScore;
import dev.downbeat.music.Score;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.kit.Phases;
import io.vavr.control.Option;
import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * A rhythm game. Notes are sent {@code on.ahead} of their beats, so that they reach the line exactly on them, and each
 * press is judged by its own timestamp, not by the tick that applies it.
 */
public final class Lanes {
    static final Kind<Gem> NOTE = Kind.named("note", new Gem(Lane.FIRST, Fraction.ZERO))
            .edges(Edges.FREE)
            .init((note, step) -> onRoad(note, step.world()))
            .update((note, step) -> onRoad(note, step.world()))
            .draw((note, world) -> Road.gem(note.data(), world));

    private static final Kind<Lane> FLARE = Kind.named("flare", Lane.FIRST)
            .lifetime(Road.FLARE_TIME)
            .draw(flare -> Road.flare(flare.data(), flare.age()));

    private static final Kind<Verdict> VERDICT = Kind.named("verdict", Verdict.MISSED)
            .lifetime(ofMillis(600))
            .layer(1)
            .draw(verdict -> verdict.data().picture(verdict.age()));

    private static final int NOTES_A_CHEER = 25;

    private static final Rules<State> PERFORMANCE = Rules.<State>empty()
            .start(Lanes::countIn)
            .rule("send notes", Chart::notes, Lanes::send)
            .rule("judge presses", Lanes::presses, Lanes::judge)
            .rule("miss notes", on -> on.spawns(NOTE).flatMap(note -> tooLate(on, note)), Lanes::miss)
            .rule("lose the groove", on -> on.when(world -> world.state().hasFailed()), (world, then) -> finish(world))
            .rule("end of the song", Lanes::lastNoteGone, (world, then) -> finish(world));

    /** The game. */
    public static final Game<State> GAME = Game.of(State.TITLE)
            .named("lanes")
            .bpm(124)
            .size(Road.WIDTH, Road.HEIGHT)
            .controls(
                    FIRE.boundTo("Space", "Enter").onPad(PadButton.A).withoutClicks(),
                    Lane.FIRST.control,
                    Lane.SECOND.control,
                    Lane.THIRD.control,
                    Lane.FOURTH.control)
            .start(world -> world.state(state -> state.withBest(BestScore.in(world))))
            .and(Phases.around(State::newGame, PERFORMANCE))
            .rule("pulse", On::beats, (world, beat) -> world.pulse(beat.inBar() == 0 ? 0.4 : 0.2))
            .backdrop(Skyline::picture)
            .backdrop(Road::picture)
            .hud(Hud::picture)
            .and(BestScore.keeping(state -> state.tally().points()))
            .bot(Phases.bot(Bot::controls));

    /** Its music. */
    public static final Score<State> SCORE = Soundtrack.SCORE;

    private record Press(Lane lane, Duration time) {}

    private Lanes() {}

    /** Plays it, with the launcher's options. */
    public static void main(String[] args) {
        Arcade.of(GAME, SCORE).skin(Hud.SKIN).saving(BestScore.SAVE).countIn(4).play(args);
    }

    private static World<State> countIn(World<State> world) {
        long bar = (long) Math.floor(world.bar());
        return world.state(state -> state.during(bar, Chart.endBar(world.tempo(), bar)));
    }

    private static World<State> send(World<State> world, Cue<String> cue) {
        return world.spawn(NOTE.with(new Gem(Lane.of(cue.value()), cue.position())))
                .hitAt(Soundtrack.ARRIVAL, cue.position());
    }

    private static Entity<Gem> onRoad(Entity<Gem> note, World<?> world) {
        return note.at(Road.place(note.data().lane().across(), note.data().beatsAway(world)));
    }

    private static Flux<Press> presses(On<State> on) {
        return Flux.fromArray(Lane.values())
                .flatMap(lane -> on.pressed(lane.control).map(press -> new Press(lane, press.time())));
    }

    private static World<State> judge(World<State> world, Press press) {
        return nearestNote(world, press)
                .map(note -> play(world.kill(note), press.lane(), note.data().error(press.time(), world)))
                .getOrElse(
                        () -> world.state(state -> state.tally(Tally::fumbled)).hit(Soundtrack.FUMBLE));
    }

    private static Option<Entity<Gem>> nearestNote(World<State> world, Press press) {
        return world.all(NOTE)
                .filter(note -> note.data().lane() == press.lane())
                .minBy(note -> note.data().error(press.time(), world).abs())
                .filter(note -> Grade.MISS.allows(note.data().error(press.time(), world)));
    }

    private static World<State> play(World<State> world, Lane lane, Duration error) {
        World<State> judged = announce(world, Verdict.of(error)).state(state -> state.tally(t -> t.played(error)));
        if (Grade.of(error) == Grade.MISS) {
            return judged.hit(Soundtrack.FUMBLE);
        }
        Vec pad = Road.place(lane.across(), 0);
        World<State> lit = judged.spawn(FLARE.with(lane).at(pad))
                .burst(Burst.at(pad)
                        .colour(lane.colour)
                        .count(Grade.of(error).points / 5)
                        .reach(170));
        return lit.state().tally().combo() % NOTES_A_CHEER == 0
                ? lit.hit(Soundtrack.CHEER).pulse(1)
                : lit;
    }

    /** Emits a note once no press can reach it any more, unless it is played first. */
    private static Mono<Entity<Gem>> tooLate(On<State> on, Entity<Gem> note) {
        return on.at(note.data().arrival())
                .then(on.after(Grade.MISS.window))
                .thenReturn(note)
                .takeUntilOther(on.death(note));
    }

    private static World<State> miss(World<State> world, Entity<Gem> note) {
        // A press in the same tick may have got there first.
        return world.find(note).isEmpty()
                ? world
                : announce(world.kill(note), Verdict.MISSED)
                        .state(state -> state.tally(tally -> tally.graded(Grade.MISS)))
                        .shake(0.2);
    }

    private static World<State> announce(World<State> world, Verdict verdict) {
        return world.clear(VERDICT).spawn(VERDICT.with(verdict).at(Road.WIDTH / 2, Road.LINE + 70));
    }

    private static Mono<World<State>> lastNoteGone(On<State> on) {
        return on.at(on.clock().tempo().barStart(on.world().state().endBar()))
                .then(on.when(world -> world.count(NOTE) == 0));
    }

    private static World<State> finish(World<State> world) {
        return world.clear().state(State::over).hit(world.state().hasFailed() ? Soundtrack.FAILED : Soundtrack.CLEARED);
    }
}
