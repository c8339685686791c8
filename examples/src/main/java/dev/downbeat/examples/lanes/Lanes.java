package dev.downbeat.examples.lanes;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.arcade.Save;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Score;
import dev.downbeat.music.chart.Chart;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Game;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.kit.Phases;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import java.util.function.UnaryOperator;
import reactor.core.publisher.Flux;

/**
 * A rhythm game, on its own song, on a chart or on any record. Whatever comes from a file enters as a message, which is
 * recorded, so a replay needs no file to play to the same end.
 */
public final class Lanes {
    /** The names of the messages from the {@link Library}. */
    static final String SONGS = "songs";

    static final String LOADED = "loaded";
    static final String TROUBLE = "trouble";

    /** Asks the library for a chart. */
    static final Topic<Listing> WANTED = Topic.named("wanted");

    /** A practice loop has gone round. */
    static final Topic<Attempt> LAP = Topic.named("lap");

    static final Control LEAVE = Control.named("leave", "Q").onPad(PadButton.Y).label("GIVE UP");
    static final Control OPTIONS = Control.named("options", "Tab", "O").label("SONG OPTIONS");

    /** The best score for each chart. */
    record Bests(Map<String, Integer> charts) {}

    static final Save<Bests> SAVE = Save.of(new Bests(TreeMap.empty()));

    private static final Rules<State> CHOOSING = Rules.<State>empty()
            .rule("move", on -> steps(on, Lane.THIRD, Lane.SECOND), (world, by) -> inLobby(world, it -> it.down(by)))
            .rule("set", on -> steps(on, Lane.FIRST, Lane.FOURTH), (world, by) -> inLobby(world, it -> it.across(by)))
            .rule("options", on -> on.pressed(OPTIONS), (world, press) -> inLobby(world, Lobby::switched))
            .rule("choose", on -> on.pressed(FIRE), (world, press) -> choose(world))
            .rule("start", on -> on.messages(LOADED), Lanes::loaded)
            .rule("trouble", on -> on.messages(TROUBLE), (world, why) -> inLobby(world, it -> it.saying(why)));

    private static final Rules<State> PLAYING = Performance.RULES
            .rule("lose the groove", on -> on.when(world -> world.state().hasFailed()), (world, then) -> finish(world))
            .rule("end of the song", on -> on.worlds().filter(Lanes::isThrough), (world, then) -> goOn(world))
            .rule("give up", on -> on.pressed(LEAVE), (world, press) -> finish(world));

    private static final Rules<State> RESULTS = Rules.<State>empty()
            .rule("again", on -> on.after("1m").thenMany(on.pressed(FIRE)), (world, press) -> again(world))
            .rule("back", on -> on.pressed(LEAVE), (world, press) -> world.state(state -> state.in(Phase.TITLE)));

    /** The game. */
    public static final Game<State> GAME = Game.of(State.TITLE)
            .named("lanes")
            .edition(3)
            .bpm(Song.BPM)
            .size(Road.WIDTH, Road.HEIGHT)
            .controls(
                    LEAVE,
                    Array.of(Lane.values())
                            .map(lane -> lane.control)
                            .append(OPTIONS)
                            .toJavaArray(Control[]::new))
            .rule("list songs", on -> on.messages(SONGS), (world, text) -> inLobby(world, it -> Lobby.parse(text)))
            .during(state -> state.phase() == Phase.TITLE, CHOOSING)
            .during(State::isPlaying, PLAYING)
            .during(state -> state.phase() == Phase.OVER, RESULTS)
            .and(Feedback.stage())
            .hud(world -> Hud.picture(world, TitleScreen::picture, TitleScreen.wayBack(world)))
            .bot(Phases.bot(Bot::controls));

    /** Its music, when it has no song but its own. */
    public static final Score<State> SCORE = Soundtrack.score();

    private Lanes() {}

    /** Plays it, with the launcher's options and its own. */
    public static void main(String[] args) {
        Arcade.play(args, LanesCommand.OPTIONS, given -> new LanesCommand(given).launcher());
    }

    static Flux<Integer> steps(On<State> on, Lane less, Lane more) {
        return Flux.merge(
                on.pressed(less.control).map(press -> -1),
                on.pressed(more.control).map(press -> 1));
    }

    static World<State> inLobby(World<State> world, UnaryOperator<Lobby> change) {
        return world.state(state -> state.lobby(change));
    }

    private static World<State> choose(World<State> world) {
        Listing chosen = world.state().lobby().chosen();
        return chosen.file().isEmpty()
                ? begin(world, Sheet.own(chosen.difficulty(), ownTempo(world)))
                : inLobby(world, it -> it.saying(Lobby.LOADING)).emit(WANTED, chosen);
    }

    /** The message is a listing, and then its chart. The player may have moved on while that was loading. */
    private static World<State> loaded(World<State> world, String message) {
        Lobby lobby = world.state().lobby();
        String[] lines = message.split("\n", 2);
        return lobby.isLoading() && Listing.parse(lines[0]).equals(lobby.chosen())
                ? begin(world, Sheet.of(lobby.chosen().file(), Chart.parse(lines[1])))
                : world;
    }

    private static World<State> again(World<State> world) {
        return begin(world, world.state().attempt().get().sheet());
    }

    private static World<State> begin(World<State> world, Sheet sheet) {
        Attempt attempt = Attempt.at(world.freeBar(), sheet, world.state().choice());
        int best = SAVE.in(world).charts().getOrElse(sheet.name(), 0);
        return world.clear().splice(attempt.splice()).state(state -> state.playing(attempt, best));
    }

    private static boolean isThrough(World<State> world) {
        return world.state().attempt().exists(it -> world.bar() >= (double) it.finish())
                && world.count(Performance.NOTE) == 0;
    }

    /** A snapshot is a tick old when its rule runs, so the world is asked again. */
    private static World<State> goOn(World<State> world) {
        if (!isThrough(world)) {
            return world;
        }
        if (!world.state().choice().isPractice()) {
            return finish(world);
        }
        World<State> next = again(world);
        return next.emit(LAP, next.state().attempt().get());
    }

    private static World<State> finish(World<State> world) {
        State state = world.state();
        return keepBest(world)
                .clear()
                .splice(Splice.at(world.freeBar(), ownTempo(world)))
                .state(playing -> playing.in(Phase.OVER))
                .hit(state.hasFailed() ? Soundtrack.FAILED : Soundtrack.CLEARED);
    }

    /** Only a whole song at full speed counts. */
    private static World<State> keepBest(World<State> world) {
        State state = world.state();
        String chart = state.attempt().get().sheet().name();
        return state.choice().isPractice() || state.choice().speed() < 100
                ? world
                : SAVE.write(
                        world,
                        bests -> new Bests(
                                bests.charts().put(chart, state.tally().points(), Math::max)));
    }

    /** As the run began, which {@code --bpm} may have set. */
    private static Tempo ownTempo(World<?> world) {
        return Tempo.of(world.tempo().bpmAt(Fraction.of(-1)));
    }
}
