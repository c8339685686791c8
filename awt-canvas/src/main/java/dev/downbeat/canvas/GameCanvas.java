package dev.downbeat.canvas;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.Hands;
import dev.downbeat.arcade.internal.controls.Keys;
import dev.downbeat.canvas.internal.awt.Gestures;
import dev.downbeat.canvas.internal.awt.RenderLoop;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.image.BufferStrategy;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.publisher.Mono;

/**
 * A component that shows a game and hears its player, in any AWT or Swing window. It hears keys only while it has the
 * focus, which a click gives it, so keys aimed at buttons and fields are left alone.
 *
 * <pre>{@code
 * GameCanvas canvas = GameCanvas.of(game.controls());
 * frame.add(canvas);
 * BeatClock.run(game.tempo(), clock -> canvas.play(game, clock)).subscribe();
 * }</pre>
 */
public final class GameCanvas extends Canvas {
    private final CopyOnWriteArrayList<FluxSink<Input>> listeners = new CopyOnWriteArrayList<>();
    private volatile Vec field = Vec.of(1280, 720);
    private volatile boolean enabled = true;
    private volatile boolean cursorShown = true;

    /** The sizes of field and canvas in the last frame. When they change, a still mouse is over another place. */
    private volatile Object layout = List.empty();

    private Seq<Control> heard = List.empty();
    private Hands hands = Hands.EMPTY;

    private GameCanvas() {
        Gestures.of(this, () -> field, gesture -> enabled && take(gesture));
        enableInputMethods(false);
        setBackground(Color.BLACK);
        setPreferredSize(new Dimension(1280, 720));
        setMinimumSize(new Dimension(160, 90));
    }

    /**
     * Returns a canvas that listens for some controls, except {@link Control#PAUSE}, which no game hears. It prefers to
     * be 1280 × 720.
     *
     * @throws IllegalArgumentException if a control has a key that does not exist
     */
    public static GameCanvas of(Iterable<Control> controls) {
        GameCanvas canvas = new GameCanvas();
        canvas.setControls(controls);
        return canvas;
    }

    /**
     * Listens for other controls, or the same ones on other keys. Whatever is held is released.
     *
     * @throws IllegalArgumentException if a control has a key that does not exist
     */
    public void setControls(Iterable<Control> controls) {
        Seq<Control> all = Array.ofAll(controls).distinct().remove(Control.PAUSE);
        Keys.check(all);
        synchronized (listeners) {
            heard = all;
            take(Gesture.Left.FOR_ANOTHER_WINDOW);
        }
        setFocusTraversalKeysEnabled(
                !all.flatMap(Control::keys).map(Keys::plain).contains("TAB"));
    }

    /**
     * Runs a game on a clock with this canvas's input, and shows it here, drawn at the time being heard. Emits what
     * {@link Game#worlds} does, for a score or for the rest of the window; game and painting run once, however many
     * subscribe. Fails if the game's rules or drawing code throw, and never completes.
     */
    public <S> Flux<World<S>> play(Game<S> game, BeatClock clock) {
        Flux<World<S>> worlds = game.worlds(clock, Inputs.from(inputs()));
        AtomicReference<Screen<S>> screen = new AtomicReference<>(Screen.of(game));
        Supplier<Screen<S>> newest = () -> Objects.requireNonNull(screen.get());
        Mono<Void> painting = Mono.when(
                worlds.scan(Screen.of(game), Screen::with).doOnNext(screen::set),
                frames(
                        () -> {
                            setCursorShown(!newest.get().hasCursor());
                            return newest.get().picture(clock.time());
                        },
                        () -> newest.get().size()));
        return worlds.takeUntilOther(painting.flux().share());
    }

    /**
     * Returns what the player does, as it happens, unstamped. A new subscriber first gets the canvas's size, if it has
     * one, the pointer's place, and a press for each control that is down. Presses and releases alternate for each control, however
     * its keys repeat. A second key of a held control gives a release and a press at once, and losing the focus releases
     * them all. It never completes.
     *
     * <p>Unless a control is on a mouse button, dragging in the left half is the stick, and pressing in the right half, or
     * the right button during a drag, is {@link Control#FIRE}. Only the controls that this canvas listens for are sent.
     *
     * <p>The stick is fully over at a tenth of the shorter side. A key that is pressed with Ctrl, Alt or Meta is left
     * for the menu bar, unless a control is on that modifier.
     */
    public Flux<Input> inputs() {
        return Flux.create(sink -> {
            synchronized (listeners) {
                listeners.add(sink.onDispose(() -> listeners.remove(sink)));
                hands.size()
                        .toList()
                        .appendAll(hands.pointer().map(Input::pointer))
                        .appendAll(hands.down().map(Input::press))
                        .forEach(sink::next);
            }
        });
    }

    /**
     * Paints this canvas for as long as the result is subscribed to. A thread of its own asks for a picture, and then
     * for the size of the field that it shows, once for each refresh of the screen while the canvas is showing. The
     * stream emits the time that each frame took, fails with whatever a supplier throws, and never completes.
     *
     * @param field the width and height to show, in world units; it is scaled to fit
     */
    public Flux<Duration> frames(Supplier<Picture> pictures, Supplier<Vec> field) {
        return RenderLoop.frames(this, pictures, () -> {
            Vec size = field.get();
            this.field = size;
            Object now = List.of(size, getSize());
            if (!now.equals(layout)) {
                layout = now;
                Gestures.findPointer(this);
            }
            return size;
        });
    }

    /** Shows the system's cursor over this canvas, or hides it, from any thread. {@link #play} does so for its game. */
    public void setCursorShown(boolean shown) {
        if (shown != cursorShown) {
            cursorShown = shown;
            EventQueue.invokeLater(() -> setCursor(
                    shown
                            ? null
                            : getToolkit()
                                    .createCustomCursor(
                                            new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB),
                                            new Point(),
                                            "none")));
        }
    }

    /**
     * Turns keys and pointer on, as at first, or off, from any thread. Turning them off releases every control; the canvas then
     * consumes no event, and reports only its size.
     */
    public void setInputEnabled(boolean enabled) {
        this.enabled = enabled;
        if (!enabled) {
            take(Gesture.Left.FOR_ANOTHER_WINDOW);
        }
    }

    /** Moves and resizes the canvas, and reports its new size as an input. */
    @Override
    public void setBounds(int x, int y, int width, int height) {
        synchronized (getTreeLock()) {
            // X11 replaces the back buffer at each resize, but AWT misses one that is undone before the next frame.
            BufferStrategy buffers = getBufferStrategy();
            if (buffers != null && (width != getWidth() || height != getHeight())) {
                buffers.dispose();
            }
            super.setBounds(x, y, width, height);
        }
        if (width > 0 && height > 0) {
            take(new Gesture.Resized(Vec.of(width, height)));
        }
    }

    /** Does nothing: AWT would clear the canvas between two frames, which flickers. */
    @Override
    public void update(Graphics graphics) {}

    /** Does nothing, since {@link #frames} paints. */
    @Override
    public void paint(Graphics graphics) {}

    /** Returns whether the gesture was of a key or a button that holds a control. */
    private boolean take(Gesture gesture) {
        synchronized (listeners) {
            Hands before = hands;
            hands = before.after(gesture, heard);
            hands.inputs().forEach(input -> listeners.forEach(sink -> sink.next(input)));
            return gesture instanceof Gesture.KeyDown down
                    ? hands.holders().containsKey(down.key())
                    : hands.holders().size() != before.holders().size();
        }
    }
}
