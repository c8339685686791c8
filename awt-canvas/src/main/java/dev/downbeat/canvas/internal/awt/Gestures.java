package dev.downbeat.canvas.internal.awt;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.Gesture.MouseButton;
import dev.downbeat.canvas.internal.paint.Viewport;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.LinkedHashSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Tells a canvas's AWT events as gestures, and consumes those that are used. It is for AWT's thread. */
public final class Gestures extends MouseAdapter implements KeyListener, FocusListener {
    /** A click this soon after the focus came was only meant to bring it. */
    private static final long FOCUSING_NANOS = 200_000_000;

    /** AWT's number for the first button at the side. X11 keeps 4 and 5 for scrolling sideways. */
    private static final int SIDE_BUTTON = System.getProperty("os.name").matches("(Windows|Mac).*") ? 4 : 6;

    private static final Map<Integer, MouseButton> BUTTONS = LinkedHashMap.of(
                    MouseEvent.BUTTON1, MouseButton.LEFT,
                    MouseEvent.BUTTON2, MouseButton.MIDDLE,
                    MouseEvent.BUTTON3, MouseButton.RIGHT)
            .put(SIDE_BUTTON, MouseButton.BACK)
            .put(SIDE_BUTTON + 1, MouseButton.FORWARD);

    private final Component canvas;
    private final Supplier<Vec> field;
    private final Predicate<Gesture> user;
    private final LinkedHashSet<Layouts.Key> down = new LinkedHashSet<>();
    private long focusedAt;

    private Gestures(Component canvas, Supplier<Vec> field, Predicate<Gesture> user) {
        this.canvas = canvas;
        this.field = field;
        this.user = user;
    }

    /** {@code user} takes each gesture, and tells whether it had a use for it. */
    public static Gestures of(Component canvas, Supplier<Vec> field, Predicate<Gesture> user) {
        Gestures gestures = new Gestures(canvas, field, user);
        canvas.addKeyListener(gestures);
        canvas.addFocusListener(gestures);
        canvas.addMouseListener(gestures);
        canvas.addMouseMotionListener(gestures);
        canvas.addMouseWheelListener(gestures);
        return gestures;
    }

    /** Has a canvas hear where the mouse is, as if it had moved there. Any thread may ask. */
    public static void findPointer(Component canvas) {
        EventQueue.invokeLater(() -> Option.of(canvas.getMousePosition())
                .forEach(at -> canvas.dispatchEvent(
                        new MouseEvent(canvas, MouseEvent.MOUSE_MOVED, 0, 0, at.x, at.y, 0, false))));
    }

    boolean isAnyKeyDown() {
        return !down.isEmpty();
    }

    @Override
    public void keyPressed(KeyEvent event) {
        Layouts.Key key = Layouts.keyOf(event);
        Seq<String> modifiers = List.of(
                        Option.when(event.isControlDown(), "Control"),
                        Option.when(event.isAltDown(), "Alt"),
                        Option.when(event.isMetaDown(), "Meta"))
                .flatMap(name -> name);
        tell(event, new Gesture.KeyDown(key, Layouts.namesOf(event), modifiers, !down.add(key)));
    }

    /** macOS may report one Shift going down and the other coming up. */
    @Override
    public void keyReleased(KeyEvent event) {
        Layouts.Key key = Layouts.keyOf(event);
        Seq<Layouts.Key> released =
                down.contains(key) ? List.of(key) : List.ofAll(down).filter(held -> held.id() == key.id());
        released.forEach(down::remove);
        released.forEach(each -> tell(event, new Gesture.LetGo(each)));
    }

    @Override
    public void keyTyped(KeyEvent event) {
        tell(event, new Gesture.Typed(event.getKeyChar()));
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            Vec place = Viewport.fit(field.get(), canvas.getWidth(), canvas.getHeight())
                    .toField(event.getX(), event.getY());
            tell(event, new Gesture.Moved(place, Vec.of(event.getX(), event.getY())));
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        MouseButton notch = event.getWheelRotation() < 0 ? MouseButton.WHEEL_UP : MouseButton.WHEEL_DOWN;
        for (int turned = 0; turned < Math.abs(event.getWheelRotation()); turned++) {
            tell(event, new Gesture.Clicked(notch, Vec.of(event.getX(), event.getY()), !canvas.isFocusOwner()));
            tell(event, new Gesture.LetGo(notch));
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        boolean focusing = !canvas.isFocusOwner() || System.nanoTime() - focusedAt < FOCUSING_NANOS;
        mouseMoved(event);
        BUTTONS.get(event.getButton())
                .forEach(button ->
                        tell(event, new Gesture.Clicked(button, Vec.of(event.getX(), event.getY()), focusing)));
        if (event.isConsumed()) {
            canvas.requestFocusInWindow();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        BUTTONS.get(event.getButton()).forEach(button -> tell(event, new Gesture.LetGo(button)));
    }

    @Override
    public void focusGained(FocusEvent event) {
        focusedAt = System.nanoTime();
    }

    @Override
    public void focusLost(FocusEvent event) {
        down.clear();
        boolean unused = user.test(Gesture.Left.FOR_ANOTHER_WINDOW);
    }

    private void tell(InputEvent event, Gesture gesture) {
        if (user.test(gesture)) {
            event.consume();
        }
    }
}
