package dev.downbeat.canvas;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.HYPERSPACE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.POINTER;
import static java.awt.event.KeyEvent.CHAR_UNDEFINED;
import static java.awt.event.KeyEvent.KEY_LOCATION_LEFT;
import static java.awt.event.KeyEvent.KEY_LOCATION_RIGHT;
import static java.awt.event.KeyEvent.KEY_LOCATION_STANDARD;
import static java.awt.event.KeyEvent.KEY_PRESSED;
import static java.awt.event.KeyEvent.KEY_RELEASED;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.arcade.internal.controls.Keys;
import dev.downbeat.canvas.internal.paint.Viewport;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import reactor.test.StepVerifier;

/** Events are handed to the canvas's listeners, so no display is needed. */
class GameCanvasTest {
    private final ArrayList<Input> heard = new ArrayList<>();
    private GameCanvas canvas = listening(LEFT, FIRE, HYPERSPACE, Control.PAUSE);

    private GameCanvas listening(Control... controls) {
        GameCanvas made = GameCanvas.of(List.of(controls));
        made.setSize(1280, 720);
        made.inputs().skip(1).subscribe(heard::add);
        return made;
    }

    private KeyEvent key(int id, int code, int modifiers, int location) {
        KeyEvent event = new KeyEvent(canvas, id, 0, modifiers, code, CHAR_UNDEFINED, location);
        if (id == KEY_PRESSED) {
            canvas.getKeyListeners()[0].keyPressed(event);
        } else {
            canvas.getKeyListeners()[0].keyReleased(event);
        }
        return event;
    }

    @Test
    void everyKeyThatAwtNamesCanBeBound() {
        assertThat(KeyEvent.class.getFields())
                .extracting(field -> field.getName())
                .filteredOn(name -> name.startsWith("VK_") && !Keys.exists(name.substring(3)))
                .containsExactly("VK_UNDEFINED");
    }

    private KeyEvent press(int code) {
        return key(KEY_PRESSED, code, 0, KEY_LOCATION_STANDARD);
    }

    private KeyEvent release(int code) {
        return key(KEY_RELEASED, code, 0, KEY_LOCATION_STANDARD);
    }

    private MouseEvent mouse(int id, int x, int y) {
        MouseEvent event = new MouseEvent(canvas, id, 0, 0, x, y, x, y, 1, false, MouseEvent.BUTTON1);
        switch (id) {
            case MouseEvent.MOUSE_PRESSED -> canvas.getMouseListeners()[0].mousePressed(event);
            case MouseEvent.MOUSE_RELEASED -> canvas.getMouseListeners()[0].mouseReleased(event);
            default -> canvas.getMouseMotionListeners()[0].mouseDragged(event);
        }
        return event;
    }

    private Seq<Input> heardBesidesMoves() {
        return List.ofAll(heard).filter(input -> input.type() != Input.Type.POINTER);
    }

    @Test
    void bothShiftKeysHoldOneControl() {
        key(KEY_PRESSED, VK_SHIFT, 0, KEY_LOCATION_LEFT);
        key(KEY_PRESSED, VK_SHIFT, 0, KEY_LOCATION_RIGHT);
        key(KEY_RELEASED, VK_SHIFT, 0, KEY_LOCATION_LEFT);

        assertThat(heard).endsWith(Input.press(HYPERSPACE));
    }

    @Test
    void eitherShiftReleasesTheOneThatIsDown() {
        key(KEY_PRESSED, VK_SHIFT, 0, KEY_LOCATION_LEFT);
        key(KEY_RELEASED, VK_SHIFT, 0, KEY_LOCATION_RIGHT);

        assertThat(heard).containsExactly(Input.press(HYPERSPACE), Input.release(HYPERSPACE));
    }

    @Test
    void aSecondKeyStrikesAHeldControlAgain() {
        press(VK_A);
        press(VK_A);
        press(KeyEvent.VK_LEFT);
        release(KeyEvent.VK_LEFT);

        assertThat(heard).containsExactly(Input.press(LEFT), Input.release(LEFT), Input.press(LEFT));
    }

    @Test
    void lettersOfOtherAlphabetsAreKnownWhereNoPlaceIsTold() {
        canvas = listening(LEFT, Control.THRUST, Control.named("one", "1"));
        for (KeyEvent event : List.of(
                new KeyEvent(canvas, KEY_PRESSED, 0, 0, 0x0100_0000 + 'ц', 'ц'),
                new KeyEvent(canvas, KEY_PRESSED, 0, 0, 0, 'Α'),
                new KeyEvent(canvas, KEY_PRESSED, 0, 0, KeyEvent.VK_AMPERSAND, '&'))) {
            canvas.getKeyListeners()[0].keyPressed(event);
        }

        assertThat(heard).map(input -> input.control().name()).containsExactly("thrust", "left", "one");
    }

    @Test
    void theKeypadIsArrowsAndDigitsWithNumLockOff() {
        canvas = listening(LEFT, Control.named("one", "Numpad1"), Control.named("three", "3"));
        List.of(KeyEvent.VK_KP_LEFT, KeyEvent.VK_END, KeyEvent.VK_PAGE_DOWN)
                .forEach(code -> key(KEY_PRESSED, code, 0, KeyEvent.KEY_LOCATION_NUMPAD));

        assertThat(heard).map(input -> input.control().name()).containsExactly("left", "one", "three");
    }

    @Test
    void newControlsReleaseTheOldAndAreHeardAtOnce() {
        press(VK_A);
        canvas.setControls(List.of(LEFT.boundTo("Q")));
        release(VK_A);
        press(VK_A);
        press(VK_Q);

        assertThat(heard).containsExactly(Input.press(LEFT), Input.release(LEFT), Input.press(LEFT));
    }

    @Test
    void aControlWithoutClicksIgnoresThePointer() {
        canvas = listening(FIRE.withoutClicks());
        mouse(MouseEvent.MOUSE_PRESSED, 900, 300);

        assertThat(heardBesidesMoves()).isEmpty();
    }

    @Test
    void theRightButtonFiresDuringADrag() {
        mouse(MouseEvent.MOUSE_PRESSED, 300, 300);
        canvas.getMouseListeners()[0].mousePressed(new MouseEvent(
                canvas, MouseEvent.MOUSE_PRESSED, 0, 0, 300, 300, 300, 300, 1, false, MouseEvent.BUTTON3));

        assertThat(heardBesidesMoves()).containsExactly(Input.press(FIRE));
    }

    @Test
    void onlyTheGamesOwnKeysAreConsumed() {
        assertThat(List.of(
                        press(VK_Q),
                        press(VK_P),
                        key(KEY_PRESSED, VK_S, InputEvent.CTRL_DOWN_MASK, KEY_LOCATION_STANDARD)))
                .noneMatch(KeyEvent::isConsumed);
        assertThat(List.of(press(VK_A), release(VK_A))).allMatch(KeyEvent::isConsumed);
        assertThat(heard).containsExactly(Input.press(LEFT), Input.release(LEFT));
    }

    @Test
    void keysCanBeReboundInAnyLetterCaseAndShared() {
        canvas = listening(FIRE.boundTo("backspace"), LEFT.boundTo("BACK_SPACE", "Tab"));
        press(VK_SPACE);
        press(VK_BACK_SPACE);

        assertThat(heard).containsExactly(Input.press(FIRE), Input.press(LEFT));
        assertThat(canvas.getFocusTraversalKeysEnabled()).isFalse();
    }

    @Test
    void anUnknownKeyIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> listening(FIRE.boundTo("Spacebar")))
                .withMessageStartingWith("\"Spacebar\" is not a key");
    }

    @Test
    void disablingInputReleasesAllAndThenHearsAndConsumesNothing() {
        press(VK_A);
        canvas.setInputEnabled(false);

        assertThat(List.<InputEvent>of(
                        release(VK_A),
                        press(VK_SPACE),
                        mouse(MouseEvent.MOUSE_PRESSED, 900, 9),
                        mouse(MouseEvent.MOUSE_DRAGGED, 9, 9),
                        mouse(MouseEvent.MOUSE_RELEASED, 9, 9)))
                .noneMatch(InputEvent::isConsumed);
        assertThat(heard).containsExactly(Input.press(LEFT), Input.release(LEFT));

        canvas.setInputEnabled(true);
        press(VK_SPACE);
        assertThat(heard).endsWith(Input.press(FIRE));
    }

    @Test
    void draggingInTheLeftHalfIsAStick() {
        mouse(MouseEvent.MOUSE_PRESSED, 300, 300);
        mouse(MouseEvent.MOUSE_DRAGGED, 336, 300);
        mouse(MouseEvent.MOUSE_DRAGGED, 300, 12);
        mouse(MouseEvent.MOUSE_RELEASED, 300, 12);

        assertThat(heardBesidesMoves())
                .containsExactly(Input.stick(Vec.of(0.5, 0)), Input.stick(Vec.of(0, -1)), Input.stick(Vec.ZERO));
    }

    @Test
    void losingTheFocusCentresTheStickAndEndsTheDrag() {
        mouse(MouseEvent.MOUSE_PRESSED, 300, 300);
        mouse(MouseEvent.MOUSE_DRAGGED, 336, 300);
        canvas.getFocusListeners()[0].focusLost(new FocusEvent(canvas, FocusEvent.FOCUS_LOST));
        mouse(MouseEvent.MOUSE_DRAGGED, 400, 300);

        assertThat(heardBesidesMoves()).containsExactly(Input.stick(Vec.of(0.5, 0)), Input.stick(Vec.ZERO));
    }

    @Test
    void theRightHalfIsOneMoreFireKey() {
        mouse(MouseEvent.MOUSE_PRESSED, 900, 300);
        press(VK_SPACE);
        mouse(MouseEvent.MOUSE_RELEASED, 900, 300);
        assertThat(heardBesidesMoves()).containsExactly(Input.press(FIRE), Input.release(FIRE), Input.press(FIRE));

        release(VK_SPACE);
        assertThat(heardBesidesMoves()).hasSize(4).endsWith(Input.release(FIRE));
    }

    @Test
    void thePointerSendsOnlyTheControlsListedAndItsPlaceFirst() {
        canvas = listening(POINTER);
        mouse(MouseEvent.MOUSE_PRESSED, 900, 300);

        assertThat(heard.stream().map(Input::type)).containsExactly(Input.Type.POINTER, Input.Type.PRESS);
        assertThat(heard).endsWith(Input.press(POINTER));
    }

    @Test
    void aGameWithItsOwnUseForTheMouseGetsNoStickFromADrag() {
        for (Control own : List.of(POINTER, HYPERSPACE.boundTo("Mouse_Left"), HYPERSPACE.boundTo("mouse right"))) {
            canvas = listening(LEFT, own);
            mouse(MouseEvent.MOUSE_PRESSED, 300, 300);
            mouse(MouseEvent.MOUSE_DRAGGED, 100, 300);
        }

        assertThat(heardBesidesMoves()).containsExactly(Input.press(POINTER), Input.press(HYPERSPACE));
    }

    @Test
    void buttonsAndEachNotchOfTheWheelAreKeysAndThenNoHalfFires() {
        canvas = listening(FIRE, HYPERSPACE.boundTo("Mouse_Middle"), LEFT.boundTo("Wheel_Up"));
        mouse(MouseEvent.MOUSE_PRESSED, 900, 300);
        canvas.getMouseListeners()[0].mousePressed(
                new MouseEvent(canvas, MouseEvent.MOUSE_PRESSED, 0, 0, 9, 9, 9, 9, 1, false, MouseEvent.BUTTON2));
        List.of(-2, 1)
                .forEach(notches -> canvas.getMouseWheelListeners()[0].mouseWheelMoved(new MouseWheelEvent(
                        canvas, MouseEvent.MOUSE_WHEEL, 0, 0, 9, 9, 9, 9, 0, false, 0, 3, notches)));

        assertThat(heardBesidesMoves())
                .containsExactly(
                        Input.press(HYPERSPACE),
                        Input.press(LEFT),
                        Input.release(LEFT),
                        Input.press(LEFT),
                        Input.release(LEFT));
    }

    @Test
    void aPlaceOnALetterboxedFieldAllowsForTheBars() {
        assertThat(Viewport.fit(Vec.of(640, 480), 1280, 720).toField(160, 360)).isEqualTo(Vec.of(0, 240));
    }

    @Test
    void aLateSubscriberLearnsTheSizeAndWhatIsHeld() {
        press(VK_A);
        canvas.setSize(500, 400);

        StepVerifier.create(canvas.inputs())
                .expectNext(Input.resize(500, 400), Input.press(LEFT))
                .then(() -> release(VK_A))
                .expectNext(Input.release(LEFT))
                .thenCancel()
                .verify(ofSeconds(5));
    }
}
