package dev.downbeat.world.kit;

import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.POINTER;
import static dev.downbeat.world.input.Control.THRUST;
import static dev.downbeat.world.input.Control.UP;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Menus, cards, floating text and the camera. */
class ScreensTest {
    private static final Topic<String> CHOSEN = Topic.named("chosen");
    private static final Menu<String> MENU =
            Menu.<String>titled("GO").item("NORTH", "n").item("SOUTH", "s").item("HOME", "h");

    private static <S> List<World<S>> play(Game<S> game, Inputs inputs, Duration length, int tickRate) {
        BeatClock clock = BeatClock.manual(ClockSettings.of(game.tempo()).tickRate(tickRate));
        ArrayList<World<S>> worlds = new ArrayList<>();
        game.worlds(clock, inputs).subscribe(worlds::add);
        clock.step(length);
        return List.ofAll(worlds);
    }

    @Test
    void aMenuIsWorkedByKeysAndByThePointer() {
        Game<Menu<String>> game =
                Game.of(MENU).size(720, 720).controls(UP, DOWN, FIRE, POINTER).and(Menu.rules(CHOSEN));
        Inputs player = Inputs.script(List.of(
                        Input.pointer(Vec.of(360, 400)).at(ofMillis(300)),
                        Input.pointer(Vec.of(5, 5)).at(ofMillis(500))))
                .tap(UP, ofMillis(100))
                .tap(FIRE, ofMillis(200))
                .tap(POINTER, ofMillis(400))
                .tap(POINTER, ofMillis(600));

        assertThat(play(game, player, ofSeconds(1), 120).flatMap(world -> world.events(CHOSEN)))
                .containsExactly("h", "s");
    }

    @Test
    void aSliderIsMovedByKeysAndDraggedEvenOffItsRow() {
        Game<Menu<String>> game = Game.of(
                        Menu.<String>titled("SET").slider("SPEED", 0.9, "s").item("BACK", "b"))
                .size(720, 720)
                .controls(UP, DOWN, Control.LEFT, Control.RIGHT, FIRE, POINTER)
                .and(Menu.rules(CHOSEN));
        Inputs player = Inputs.script(List.of(
                        Input.pointer(Vec.of(365, 375)).at(ofMillis(500)),
                        Input.pointer(Vec.of(420, 425)).at(ofMillis(700)),
                        Input.pointer(Vec.of(500, 375)).at(ofMillis(900))))
                .tap(Control.RIGHT, ofMillis(100))
                .tap(Control.RIGHT, ofMillis(200))
                .tap(Control.LEFT, ofMillis(300))
                .tap(FIRE, ofMillis(400))
                .hold(POINTER, ofMillis(600), ofMillis(800));

        assertThat(play(game, player, ofSeconds(1), 120)
                        .flatMap(world -> world.events(CHOSEN).map(world.state()::level)))
                .containsExactly(1.0, 0.9, 0.25, 0.5);
    }

    @Test
    void aLongMenuScrollsToKeepItsSelectionInView() {
        Menu<Integer> menu =
                List.range(0, 40).foldLeft(Menu.titled("SONGS"), (all, song) -> all.item("SONG " + song, song));
        for (int rows : new int[] {20, 1, -9, 26, 3, -2}) {
            Menu<Integer> shown = menu.moved(rows);
            assertThat(List.rangeBy(0, 720, 10)
                            .flatMap(y -> shown.itemAt(Vec.of(360, y), Vec.of(720, 720)))
                            .distinct())
                    .hasSize(10)
                    .contains(shown.selected());
            menu = shown;
        }
    }

    @Test
    void cardsNameThePlayersOwnKeysOrButtons() {
        Cards cards = Cards.of("ROCKS", "", Skin.DEFAULT).control("thrust", THRUST);
        Game<Integer> game = Game.of(0).hud(cards::title);
        Game<Integer> onZ = game.controls(THRUST.boundTo("Z"), FIRE);
        Screen<Integer> screen = Screen.of(game)
                .with(play(game, Inputs.script(), Duration.ZERO, 120).last());

        assertThat(screen.prompting(onZ.controls(), false).picture())
                .isEqualTo(Screen.of(onZ)
                        .with(play(onZ, Inputs.script(), Duration.ZERO, 120).last())
                        .picture())
                .isNotEqualTo(screen.picture())
                .isNotEqualTo(screen.prompting(onZ.controls(), true).picture());
    }

    @Test
    void floatingTextRisesAndGoes() {
        FloatingText points = FloatingText.named("points", ofSeconds(1), 40);
        Game<Integer> game = Game.of(0).start(world -> world.spawn(points.at(Vec.of(0, 100), Picture.text("50", 9))));

        assertThat(play(game, Inputs.script(), ofMillis(500), 120)
                        .last()
                        .only(points.kind())
                        .y())
                .isCloseTo(80, within(1e-6));
        assertThat(play(game, Inputs.script(), ofMillis(1100), 120).last().count(points.kind()))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 240})
    void theCameraEasesAtAnyTickRateAndStaysInTheLevel(int tickRate) {
        FollowingCamera<Integer> camera =
                FollowingCamera.<Integer>on(world -> Vec.of(5000, 0)).rate(2).within(world -> Rect.of(0, 0, 1100, 60));
        List<World<Integer>> worlds = play(
                Game.of(0).size(100, 100).and(camera.rules()),
                Inputs.script(),
                ofSeconds(1).minusNanos(1),
                tickRate);

        assertThat(worlds.last().camera().x()).isCloseTo(1050 - 1000 * StrictMath.exp(-2), within(1e-6));
        assertThat(camera.snap(worlds.head()).camera()).isEqualTo(Vec.of(1050, 30));
    }
}
