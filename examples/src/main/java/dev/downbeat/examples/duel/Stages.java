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

    /** Asked for on one bar line, the piece and the score's section both come in on the next. */
    private static final Rules<State> READY = Rules.<State>empty()
            .start(World::clear)
            .rule("splice", on -> on.bars().next(), (world, line) -> {
                State ready = world.state();
                boolean learnt = ready.boss() == Boss.ENGINE && ready.tally().life() == 0;
                Splice splice = Splice.at(world.freeBar(), ready.boss().tempo).from(learnt ? END_OF_THE_LESSON : 0);
                return world.splice(splice).state(state -> state.fightingFrom(splice));
            });

    private static final Rules<State> FIGHT = Fight.RULES
            .rule(
                    "lose",
                    on -> on.when(world -> world.state().tally().life() == 0),
                    (world, last) -> over(world, Stage.LOST).hit(LOST))
            .rule(
                    "win",
                    on -> on.bars()
                            .filter(line -> on.world().state().songBar((double) line.bar())
                                    == on.world().state().boss().bars),
                    (world, line) -> Profile.SAVE
                            .write(
                                    over(world, Stage.WON),
                                    profile -> profile.after(
                                            world.state().boss(),
                                            world.state().tally().accuracy()))
                            .hit(WON));

    /** The wait keeps a press that was meant for the fight from skipping its result. */
    private static final Rules<State> OVER = Rules.<State>empty()
            .rule(
                    "go on",
                    on -> on.pressed(GO).skipUntilOther(on.after("1m")),
                    (world, press) -> world.state(Stages::onward).hit(CHOSEN))
            .rule(
                    "leave",
                    on -> on.pressed(Move.JUMP.control(1)).skipUntilOther(on.after("1m")),
                    (world, press) -> world.state(state -> state.at(Stage.TITLE)));

    static final Rules<State> RULES = Rules.<State>empty()
            .during(state -> state.stage() == Stage.TITLE, TITLE)
            .during(state -> state.stage() == Stage.READY, READY)
            .during(state -> state.stage() == Stage.FIGHT, FIGHT)
            .during(state -> state.stage() == Stage.WON || state.stage() == Stage.LOST, OVER);

    private Stages() {}

    private static World<State> chosen(World<State> world, int step) {
        Seq<Boss> open = Boss.ALL.filter(Profile.SAVE.in(world)::mayFight);
        Boss boss = open.get(Math.floorMod(open.indexOf(world.state().boss()) + step, open.size()));
        return world.state(state -> state.facing(boss)).hit(CHOSEN);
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
                        .getOrElse(state.at(Stage.TITLE));
    }
}
