package dev.downbeat.examples.duel;

import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import io.vavr.collection.Seq;
import reactor.core.publisher.Flux;

/** From the title to a fight, and from its end to the next. */
final class Stages {
    static final Tempo AT_REST = Tempo.of(100);
    static final Hit<Void> CHOSEN = Hit.on("16n", "chosen");
    static final Hit<Void> WON = Hit.on("8n", "won");
    static final Hit<Void> LOST = Hit.on("8n", "lost");

    /** A second try starts here. It is a whole number of the stems' eight bars, so the band and the chart agree. */
    private static final int END_OF_THE_LESSON = 24;

    private static final Control GO = Move.PARRY.control(1);

    private static final Rules<State> TITLE = Rules.<State>empty()
            .rule(
                    "choose",
                    on -> Flux.merge(
                            on.pressed(Move.LOW.control(1)).map(press -> -1),
                            on.pressed(Move.HIGH.control(1)).map(press -> 1)),
                    Stages::chosen)
            .rule(
                    "join",
                    on -> on.pressed(Move.PARRY.control(2)),
                    (world, press) -> world.state(state -> state.withPlayers(3 - state.players()))
                            .hit(CHOSEN))
            .rule(
                    "begin",
                    on -> on.pressed(GO),
                    (world, press) ->
                            world.state(state -> state.at(Stage.READY)).hit(CHOSEN));

    /** Asked for on a beat, well clear of a bar line, the piece and the score's section come in on the same line. */
    private static final Rules<State> READY = Rules.<State>empty()
            .start(World::clear)
            .rule("splice", on -> on.beats().next(), (world, beat) -> {
                Splice splice = Splice.at(world.freeBar(), world.state().boss().tempo)
                        .from(skipsLesson(world) ? END_OF_THE_LESSON : 0);
                return world.splice(splice).state(state -> state.fightingFrom(splice));
            });

    private static final Rules<State> FIGHT = Fight.RULES
            .rule("win", on -> on.when(world -> world.state().bossLife() == 0), (world, last) -> won(world))
            .rule(
                    "lose",
                    on -> on.when(Stages::isLost),
                    (world, last) -> over(world, Stage.LOST).hit(LOST));

    /** The wait keeps a press that was meant for the fight from skipping its result. */
    private static final Rules<State> OVER = Rules.<State>empty()
            .rule(
                    "go on",
                    on -> on.pressed(GO).skipUntilOther(on.after("1m")),
                    (world, press) -> world.state(Stages::onward).hit(CHOSEN))
            .rule(
                    "leave",
                    on -> on.pressed(Move.JUMP.control(1)).skipUntilOther(on.after("1m")),
                    (world, press) -> world.state(State::backAtTitle));

    private static final Rules<State> ENDING = Rules.<State>empty()
            .rule(
                    "bow out",
                    on -> on.pressed(GO).skipUntilOther(on.after("2m")),
                    (world, press) ->
                            world.state(state -> state.facing(Boss.ENGINE).backAtTitle()));

    static final Rules<State> RULES = Rules.<State>empty()
            .during(state -> state.stage() == Stage.TITLE, TITLE)
            .during(state -> state.stage() == Stage.READY, READY)
            .during(state -> state.stage() == Stage.FIGHT, FIGHT)
            .during(state -> state.stage() == Stage.WON || state.stage() == Stage.LOST, OVER)
            .during(state -> state.stage() == Stage.ENDING, ENDING);

    private Stages() {}

    private static World<State> chosen(World<State> world, int step) {
        Seq<Boss> open = Boss.ALL.filter(Profile.SAVE.in(world)::mayFight);
        Boss boss = open.get(Math.floorMod(open.indexOf(world.state().boss()) + step, open.size()));
        return world.state(state -> state.facing(boss)).hit(CHOSEN);
    }

    /** On a second try, or for one who has won before. A second player may be new. */
    private static boolean skipsLesson(World<State> world) {
        State state = world.state();
        boolean veteran = state.players() == 1 && Profile.SAVE.in(world).best().containsKey(state.boss());
        return state.boss().lessonBars > 0 && (state.splice().isDefined() || veteran);
    }

    private static boolean isLost(World<State> world) {
        State state = world.state();
        return state.bossLife() > 0 && (state.tally().life() == 0 || state.songBar(world.bar()) >= state.boss().bars);
    }

    private static World<State> won(World<State> world) {
        State state = world.state();
        return Profile.SAVE
                .write(
                        over(world, Stage.WON),
                        profile -> profile.after(state.boss(), state.tally().accuracy()))
                .spawn(Gestures.FALL.at(0, 0))
                .hit(WON);
    }

    private static World<State> over(World<State> world, Stage result) {
        return world.clear(Fight.FLIGHT)
                .splice(Splice.at(world.freeBar(), AT_REST))
                .state(state -> state.at(result));
    }

    private static State onward(State state) {
        return state.stage() == Stage.LOST
                ? state.at(Stage.READY)
                : state.boss()
                        .next()
                        .map(next -> state.facing(next).at(Stage.READY))
                        .getOrElse(state.at(Stage.ENDING));
    }
}
