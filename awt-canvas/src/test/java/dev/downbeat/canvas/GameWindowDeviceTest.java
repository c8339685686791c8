package dev.downbeat.canvas;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.GameProcess;
import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.canvas.internal.awt.GameWindow;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Game;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.awt.AWTException;
import java.awt.Frame;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;

/** Key and mouse events here come from the window system. */
class GameWindowDeviceTest {
    private final CopyOnWriteArrayList<Input> controls = new CopyOnWriteArrayList<>();
    private final AtomicInteger keyPresses = new AtomicInteger();
    private final AtomicInteger keyReleases = new AtomicInteger();
    private final CopyOnWriteArrayList<Gesture> gestures = new CopyOnWriteArrayList<>();
    private final Disposable.Composite opened = Disposables.composite();
    private Desktop desktop;
    private GameWindow window;
    private GameCanvas canvas;

    @BeforeEach
    void open() throws AWTException {
        desktop = new Desktop();
        window = GameWindow.open("test", Vec.of(1280, 720), Option.none(), Flux.empty());
        opened.add(window::close);
        window.gestures().subscribe(gestures::add);
        canvas = window.canvas();
        canvas.setControls(List.of(LEFT, FIRE));
        canvas.inputs()
                .filter(input -> input.type() == Input.Type.PRESS || input.type() == Input.Type.RELEASE)
                .subscribe(controls::add);
        canvas.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                keyPresses.incrementAndGet();
            }

            @Override
            public void keyReleased(KeyEvent event) {
                keyReleases.incrementAndGet();
            }
        });
        desktop.await("the focus", canvas::isFocusOwner);
        desktop.robot.waitForIdle();
    }

    @AfterEach
    void close() {
        opened.dispose();
        if (canvas != null) {
            desktop.await("the window to close", () -> !canvas.isDisplayable());
        }
    }

    private void press(int key) {
        desktop.robot.keyPress(key);
        opened.add(() -> desktop.robot.keyRelease(key));
    }

    private void release(int key) {
        int before = keyReleases.get();
        desktop.robot.keyRelease(key);
        desktop.await("the release", () -> keyReleases.get() > before);
    }

    @Test
    void aKeyThatIsDownWhenTheFocusGoesIsReleasedThen() {
        press(VK_A);
        desktop.await("the press", () -> !controls.isEmpty());
        Frame other = new Frame("other");
        opened.add(other::dispose);
        other.setSize(200, 200);
        other.setVisible(true);
        desktop.await("the focus to go", () -> gestures.contains(Gesture.Left.FOR_ANOTHER_WINDOW));

        assertThat(controls).containsExactly(Input.press(LEFT), Input.release(LEFT));
    }

    @Test
    void thirtyRepeatsAreOnePressAndOneRelease() {
        press(VK_SPACE);
        desktop.await("thirty repeats", () -> keyPresses.get() > 30);
        release(VK_SPACE);

        assertThat(controls).containsExactly(Input.press(FIRE), Input.release(FIRE));
        assertThat(gestures)
                .filteredOn(gesture -> gesture instanceof Gesture.KeyDown key && !key.repeat())
                .hasSize(1);
    }

    @Test
    void twoKeysForOneControlEachPressItAndTheLastReleasesIt() {
        press(VK_A);
        desktop.await("the press", () -> !controls.isEmpty());
        press(VK_LEFT);
        release(VK_A);
        assertThat(controls).containsExactly(Input.press(LEFT), Input.release(LEFT), Input.press(LEFT));

        release(VK_LEFT);
        assertThat(controls).hasSize(4).endsWith(Input.release(LEFT));
    }

    /** X11's codes 25, 38 and 40 are the places of W, A and D; 10 is that of 1, and 83 the keypad's left arrow. */
    @ParameterizedTest
    @ValueSource(strings = {"us", "ru", "fr", "gr", "il", "ara"})
    void keysWorkByTheirPlacesInAnyLayout(String layout) throws Exception {
        canvas.setControls(List.of(Control.THRUST, LEFT, Control.RIGHT, Control.named("one", "1")));
        try {
            GameProcess.call("setxkbmap " + layout);
            GameProcess.call("xdotool keydown 25 keydown 38 keyup 25 keyup 38 key 40 key 10 key 83");
            desktop.await("five keys", () -> keyReleases.get() == 5);
        } finally {
            GameProcess.call("setxkbmap us");
        }

        assertThat(List.ofAll(controls)
                        .map(input -> (input.type() == Input.Type.PRESS ? "+" : "-") + input.control())
                        .mkString(" "))
                .isEqualTo("+thrust +left -thrust -left +right -right +one -one +left -left");
    }

    @Test
    void aGameIsShownOnAFieldOfTheWindowsShapeAndHearsClicksInWorldUnits() {
        Game<Integer> game = Game.of(0)
                .rule("count", on -> on.pressed(FIRE), (world, press) -> world.state(count -> count + 1))
                .hud(world -> Picture.circle(40).filled().colour(Colour.RED).at(world.centre()));
        AtomicReference<World<Integer>> newest = new AtomicReference<>();
        opened.add(
                BeatClock.run(game.tempo(), clock -> canvas.play(game, clock)).subscribe(newest::set));
        desktop.await("the picture", () -> desktop.rgbAt(canvas, 640 + 27, 360) == Colour.RED.rgb());
        desktop.click(canvas, 640, 360);
        desktop.await("the click", () -> newest.get().state() == 1);

        assertThat(desktop.rgbAt(canvas, 640 + 30, 360)).isZero();
        assertThat(newest.get().size().distanceTo(Vec.of(1777.78, 1000))).isLessThan(0.01);
        assertThat(newest.get().pointer().distanceTo(Vec.of(888.89, 500))).isLessThan(0.01);
    }

    @Test
    void itFillsTheScreenAndComesBackWithoutPausing() {
        int screenHeight = canvas.getGraphicsConfiguration().getBounds().height;
        Picture red = Picture.circle(9).filled().colour(Colour.RED);
        opened.add(canvas.frames(() -> red, () -> Vec.of(1, 1)).subscribe());

        for (int height : new int[] {screenHeight, 720}) {
            window.fillScreen(height == screenHeight);
            desktop.await("a height of " + height, () -> canvas.getHeight() == height && canvas.isFocusOwner());
            desktop.robot.waitForIdle();
            desktop.await(
                    "the picture", () -> desktop.rgbAt(canvas, canvas.getWidth() / 2, height - 2) == Colour.RED.rgb());
        }
        assertThat(gestures).doesNotContain(Gesture.Left.FOR_ANOTHER_WINDOW);
    }

    @Test
    void thePictureGoesOnAfterAResizeThatIsUndoneBetweenTwoFrames() {
        AtomicReference<Colour> colour = new AtomicReference<>(Colour.RED);
        opened.add(canvas.frames(() -> Picture.circle(9).filled().colour(colour.get()), () -> Vec.of(1, 1))
                .subscribe());
        desktop.await("the first picture", () -> desktop.rgbAt(canvas, 640, 360) == Colour.RED.rgb());

        // No frame is shown while this lock is held.
        synchronized (canvas.getTreeLock()) {
            canvas.setSize(1272, 715);
            canvas.setSize(1280, 720);
        }
        colour.set(Colour.CYAN);

        desktop.await("the next picture", () -> desktop.rgbAt(canvas, 640, 360) == Colour.CYAN.rgb());
    }

    @Test
    void drawingCodeThatThrowsEndsTheGame() {
        Game<Integer> game = Game.of(0).hud(world -> Picture.circle(-1));

        StepVerifier.create(BeatClock.run(game.tempo(), clock -> canvas.play(game, clock))
                        .then())
                .expectErrorSatisfies(error ->
                        assertThat(error).isInstanceOf(GameFailure.class).hasMessageContaining("HUD"))
                .verify(ofSeconds(20));
    }

    @Test
    void aStuckPainterNeverHoldsUpTheClockAndItsThreadEndsWithTheRun() {
        CompletableFuture<Picture> never = new CompletableFuture<>();
        AtomicReference<Thread> painting = new AtomicReference<>();
        Game<Integer> game = Game.of(0).hud(world -> {
            painting.set(Thread.currentThread());
            return never.join();
        });

        BeatClock.run(game.tempo(), clock -> canvas.play(game, clock))
                .skipUntil(world -> painting.get() != null)
                .take(30)
                .blockLast(ofSeconds(20));
        never.complete(Picture.empty());

        desktop.await("the thread to end", () -> !painting.get().isAlive());
    }
}
