package dev.downbeat.canvas;

import dev.downbeat.canvas.internal.input.InputHub;
import dev.downbeat.canvas.internal.input.Keyboard;
import dev.downbeat.canvas.internal.input.Pointer;
import dev.downbeat.canvas.internal.render.LatestScreen;
import dev.downbeat.canvas.internal.render.RenderLoop;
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
import io.vavr.collection.Seq;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;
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
    private final InputHub hub = new InputHub();
    private volatile Vec field = Vec.of(1280, 720);

    private final Keyboard keyboard = new Keyboard(hub);
    private final Pointer pointer = new Pointer(hub, () -> field);

    private GameCanvas() {
        addKeyListener(keyboard);
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                // No release will ever come for a key that is down now.
                hub.releaseAll();
                keyboard.forgetHeld();
            }
        });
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
        Seq<Control> heard = Array.ofAll(controls).distinct().remove(Control.PAUSE);
        keyboard.bind(heard);
        pointer.bind(heard);
        hub.releaseAll();
        setFocusTraversalKeysEnabled(!keyboard.binds(KeyEvent.VK_TAB));
    }

    /**
     * Runs a game on a clock with this canvas's input, and shows it here, drawn at the time being heard. Emits what
     * {@link Game#worlds} does, for a score or for the rest of the window; game and painting run once, however many
     * subscribe. Fails if the game's rules or drawing code throw, and never completes.
     */
    public <S> Flux<World<S>> play(Game<S> game, BeatClock clock) {
        Flux<World<S>> worlds = game.worlds(clock, Inputs.from(inputs()));
        LatestScreen<S> screen = new LatestScreen<>(Screen.of(game), clock);
        Mono<Void> painting = Mono.when(worlds.doOnNext(screen::take), frames(screen::picture, screen::size));
        return worlds.takeUntilOther(painting.flux().share());
    }

    /**
     * Returns what the player does, as it happens, unstamped. A new subscriber first gets the canvas's size, if it has
     * one, and a press for each control that is down. Presses and releases alternate for each control, however
     * its keys repeat. A second key of a held control gives a release and a press at once, and losing the focus releases
     * them all. It never completes.
     *
     * <p>Dragging in the left half is the stick, and pressing in the right half, or the right button during a
     * drag, is {@link Control#FIRE}. Only the controls that this canvas listens for are sent.
     */
    public Flux<Input> inputs() {
        return hub.inputs();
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
            return size;
        });
    }

    /** Tells whether the game hears keys and pointer. At first it does. */
    public boolean isInputEnabled() {
        return hub.isEnabled();
    }

    /**
     * Turns keys and pointer on or off, from any thread. Turning them off releases every control; the canvas then
     * consumes no event, and reports only its size.
     */
    public void setInputEnabled(boolean enabled) {
        hub.setEnabled(enabled);
    }

    /** Moves and resizes the canvas, and reports its new size as an input. */
    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        hub.resize(width, height);
    }

    /** Does nothing: AWT would clear the canvas between two frames, which flickers. */
    @Override
    public void update(Graphics graphics) {}

    /** Does nothing, since {@link #frames} paints. */
    @Override
    public void paint(Graphics graphics) {}
}
