package dev.downbeat.examples.duel;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import io.vavr.control.Option;

/** From the title to a fight, and from its end to the next. */
final class Stages {
    static final Tempo AT_REST = Tempo.of(100);
    static final Hit<Void> WON = Hit.on("8n", "won");
    static final Hit<Void> LOST = Hit.on("8n", "lost");

    /** The message from an item of the pause menu. */
    static final String LEAVE = "leave";

    /** After its encore a song has an ending for a win, and one for a loss. Each takes this long, and a bar parts them. */
    private static final int ENDING_BARS = 5;

    static final Rules<State> OUTCOMES = Rules.<State>empty()
            .rule("win", on -> on.when(world -> world.state().bossLife() == 0), (world, last) -> won(world))
            .rule(
                    "lose",
                    on -> on.when(Stages::isLost),
                    (world, last) -> over(world, Stage.LOST).hit(LOST));

    private static final Rules<State> NOTING_THE_PART = Rules.<State>empty()
            .rule("note the part", on -> on.when(Stages::isLost), (world, last) -> {
                int part = world.state().boss().partAt(world.state().songBar(world.bar()));
                return world.spawn(Practice.NEEDED.with(Math.min(part, Boss.ENCORE - 1)));
            });

    static final Rules<State> CURTAIN_CALL = Rules.<State>empty()
            .rule(
                    "bow out",
                    on -> on.pressed(FIRE).skipUntilOther(on.after("2m")),
                    (world, press) -> world.state(state -> state.atTitle().setup(setup -> setup.boss(Boss.ENGINE))));

    private static final Rules<State> RESULT = Menus.ITEMS.rule(
            "the song is over",
            on -> on.when(world -> world.state().splice().exists(it -> world.bar() >= (double) it.bar() + ENDING_BARS)),
            (world, then) -> world.state(state -> state.splice(Option.none())));

    private static final Rules<State> PAUSE_MENU = Rules.<State>empty()
            .rule(
                    "restart",
                    on -> on.messages("restart"),
                    (world, asked) -> world.state(state -> state.afresh(Stage.READY)))
            .rule(
                    "leave",
                    on -> on.messages(LEAVE),
                    (world, asked) -> atRest(world)
                            .clear()
                            .state(state -> state.isPractice() ? state.afresh(Stage.TITLE) : state.atTitle()));

    static final Rules<State> RULES = Rules.<State>empty()
            .during(state -> state.stage() == Stage.TITLE, Menus.CAST.and(Menus.ITEMS))
            .during(state -> state.stage() == Stage.READY, ready(Lesson.LAST_BAR))
            .during(
                    State::isFighting,
                    Fight.rules(Keys.USUAL).and(NOTING_THE_PART).and(OUTCOMES))
            .during(State::isFighting, Gestures.rules(Keys.USUAL))
            .during(state -> state.isFighting() && !state.isPractice(), Lesson.RULES)
            .during(state -> state.isFighting() && state.isPractice(), Practice.RULES)
            .during(State::isOver, RESULT)
            .during(state -> state.stage() != Stage.TITLE, PAUSE_MENU)
            .during(state -> state.stage() == Stage.ENDING, CURTAIN_CALL);

    private Stages() {}

    /** Asked for on a beat, well clear of a bar line, the song and the score's section come in on the same line. */
    static Rules<State> ready(int barWithoutTheLesson) {
        return Rules.<State>empty()
                .start(World::clear)
                .rule("splice", on -> on.beats().next(), (world, beat) -> {
                    Splice top =
                            Splice.at(world.freeBar(), world.state().piece().tempo());
                    Splice splice = world.state()
                            .setup()
                            .practice()
                            .map(practice -> practice.start(top, world.state().boss()))
                            .getOrElse(() -> top.from(Lesson.isKnown(world) ? barWithoutTheLesson : 0));
                    return world.splice(splice)
                            .state(state -> state.at(Stage.FIGHT).splice(Option.some(splice)));
                });
    }

    static State onward(State state) {
        return state.stage() == Stage.LOST
                ? state.afresh(Stage.READY)
                : state.boss()
                        .next()
                        .map(next -> state.afresh(Stage.READY).setup(setup -> setup.boss(next)))
                        .getOrElse(state.afresh(Stage.ENDING));
    }

    private static boolean isLost(World<State> world) {
        State state = world.state();
        return state.bossLife() > 0
                && (state.tally().life() == 0
                        || state.songBar(world.bar()) >= state.piece().bars());
    }

    private static World<State> won(World<State> world) {
        State state = world.state();
        return Profile.SAVE
                .write(
                        over(world, Stage.WON),
                        profile -> profile.after(state.setup(), state.tally().accuracy()))
                .spawn(Gestures.FALL.at(0, 0))
                .hit(WON);
    }

    /** The ending for a win starts with a bar's fill, which the drummer joins wherever the boss falls. */
    private static World<State> over(World<State> world, Stage result) {
        Piece piece = world.state().piece();
        Splice ending = result == Stage.WON
                ? Splice.at(world.freeBar() - 1, piece.tempo()).from(piece.bars())
                : Splice.at(world.freeBar(), piece.tempo()).from(piece.bars() + ENDING_BARS + 1);
        return atRest(world)
                .clear(Fight.FLIGHT)
                .clear(Holds.HOLD)
                .state(state -> state.at(result).item(Item.GO_ON).splice(Option.some(ending)));
    }

    private static World<State> atRest(World<State> world) {
        return world.splice(Splice.at(world.freeBar(), AT_REST));
    }
}
