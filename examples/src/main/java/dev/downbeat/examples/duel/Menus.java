package dev.downbeat.examples.duel;

import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static dev.downbeat.world.input.Control.UP;

import dev.downbeat.arcade.shell.Request;
import dev.downbeat.clock.Hit;
import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.world.Entity;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;
import reactor.core.publisher.Flux;

/** What is chosen on the title, and after a fight. */
final class Menus {
    static final Hit<Void> MOVED = Hit.named("moved");
    static final Hit<Void> CHOSEN = Hit.on("16n", "chosen");

    /** Who fights whom. */
    static final Rules<State> CAST = Rules.<State>empty()
            .rule("choose", on -> steps(on, LEFT, RIGHT), Menus::turnedTo)
            .rule(
                    "join",
                    on -> on.pressed(FIRE.forPlayer(2)),
                    (world, press) -> set(world, setup -> setup.players(3 - setup.players()))
                            .hit(CHOSEN));

    static final Rules<State> ITEMS = Rules.<State>empty()
            .rule(
                    "select",
                    on -> heeded(on, steps(on, UP, DOWN)),
                    (world, rows) -> world.state(
                                    state -> state.item(state.item().moved(rows)))
                            .hit(MOVED))
            .rule(
                    "choose an item",
                    on -> heeded(on, on.pressed(FIRE)),
                    (world, press) -> chosen(world).hit(CHOSEN));

    private Menus() {}

    /** After a fight, a bar's wait keeps a press that was meant for it from skipping its result. */
    static <T> Flux<T> heeded(On<State> on, Flux<T> presses) {
        return on.world().state().isOver() ? presses.skipUntilOther(on.after("1m")) : presses;
    }

    private static Flux<Integer> steps(On<State> on, Control less, Control more) {
        return Flux.merge(on.pressed(less).map(press -> -1), on.pressed(more).map(press -> 1));
    }

    private static World<State> turnedTo(World<State> world, int step) {
        Seq<Boss> open = Boss.ALL.filter(Profile.SAVE.in(world)::mayFight);
        Boss boss = open.get(Math.floorMod(open.indexOf(world.state().boss()) + step, open.size()));
        return set(world, setup -> setup.boss(boss)).hit(CHOSEN);
    }

    private static World<State> chosen(World<State> world) {
        Item item = world.state().item();
        return switch (item) {
            case FIGHT -> world.state(state -> state.afresh(Stage.READY));
            case DIFFICULTY ->
                set(world, setup -> setup.difficulty(setup.difficulty().other()));
            case SETTINGS -> Request.SHOW_SETTINGS.from(world);
            case QUIT -> Request.QUIT.from(world);
            case PRACTISE -> offeringPractice(world, 0);
            case GO_AND_PRACTISE ->
                offeringPractice(world, world.first(Practice.NEEDED).fold(() -> 0, Entity::data));
            case FIRST_PART, SECOND_PART, THIRD_PART ->
                practising(world, practice -> new Practice(Item.PARTS.indexOf(item), practice.speed()))
                        .state(state -> state.afresh(Stage.READY));
            case SPEED -> practising(world, Practice::slower);
            case GO_ON -> world.state(Stages::onward);
            case BACK, TO_THE_TITLE -> world.state(State::atTitle);
        };
    }

    private static World<State> offeringPractice(World<State> world, int part) {
        return set(world, setup -> setup.practice(Option.some(Practice.FIRST)))
                .state(state -> state.afresh(Stage.TITLE).item(Item.PARTS.get(part)));
    }

    private static World<State> practising(World<State> world, UnaryOperator<Practice> change) {
        return set(world, setup -> setup.practice(setup.practice().map(change)));
    }

    private static World<State> set(World<State> world, UnaryOperator<Setup> change) {
        return world.state(state -> state.setup(change));
    }
}
