package dev.downbeat.canvas.internal.awt;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.canvas.GameCanvas;
import dev.downbeat.canvas.Painter;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

/** A resizable window round a {@link GameCanvas}, which can fill the screen. */
public final class GameWindow implements Window {
    private static final double MOST_OF_SCREEN = 0.9;
    private static final int ICON_PIXELS = 128;
    private static final Picture ICON = Picture.group(
            Picture.circle(27).stroke(5).colour(Colour.CYAN),
            Picture.polygon(-13, -9, 13, -9, 0, 16).filled());

    private final Frame frame;
    private final GameCanvas canvas = GameCanvas.of(List.empty());
    private final Sinks.Many<Gesture> heard = Sinks.unsafe().many().unicast().onBackpressureBuffer();
    private final Flux<? extends Gesture> pads;
    private final Gestures gestures;
    private volatile Supplier<Vec> field;
    private boolean wantsFullScreen;
    private @Nullable Rectangle windowedBounds;
    private boolean changingScreen;

    private GameWindow(String title, Vec firstField, Flux<? extends Gesture> pads) {
        this.field = () -> firstField;
        this.frame = new Frame(title);
        this.pads = pads;
        this.gestures = Gestures.of(canvas, () -> field.get(), this::hear);
    }

    /**
     * Opens a window for a field, within 1280 by 720 points or less if the screen needs it. Not for AWT's own thread.
     *
     * @param icon drawn about the origin within a square of 64 units
     * @throws IllegalArgumentException if there is no display
     */
    public static GameWindow open(String title, Vec field, Option<Picture> icon, Flux<? extends Gesture> pads) {
        Vec size = Platform.fitted(field, 1280, 720);
        Rectangle screen = usableScreen();
        double scale =
                Math.min(1, MOST_OF_SCREEN * Math.min(screen.getWidth() / size.x(), screen.getHeight() / size.y()));
        GameWindow window = new GameWindow(title, field, pads);
        window.canvas.setPreferredSize(new Dimension((int) (size.x() * scale), (int) (size.y() * scale)));
        Image image =
                Painter.of(ICON_PIXELS, ICON_PIXELS).paint(icon.getOrElse(ICON).at(32, 32), Vec.of(64, 64));
        CompletableFuture.runAsync(() -> window.show(image), EventQueue::invokeLater)
                .join();
        return window;
    }

    public GameCanvas canvas() {
        return canvas;
    }

    @Override
    public Flux<Gesture> gestures() {
        Flux<Gesture> sizes = canvas.inputs()
                .filter(input -> input.type() == Input.Type.RESIZE)
                .map(input -> new Gesture.Resized(input.value()));
        return Flux.merge(sizes, heard.asFlux(), pads);
    }

    @Override
    public Flux<Painted> frames(Supplier<Picture> pictures, Supplier<Vec> field) {
        this.field = field;
        long opened = System.nanoTime();
        return canvas.frames(pictures, field)
                .map(took -> new Painted(Duration.ofNanos(System.nanoTime() - opened), took));
    }

    /** Takes effect once no key is down, since the new window would take a held key's repeat for another press. */
    @Override
    public void fillScreen(boolean full) {
        EventQueue.invokeLater(() -> {
            wantsFullScreen = full;
            fitScreen();
        });
    }

    @Override
    public void showCursor(boolean shown) {
        canvas.setCursorShown(shown);
    }

    /** Takes the window away, without waiting for that. */
    @Override
    public void close() {
        EventQueue.invokeLater(frame::dispose);
    }

    private static Rectangle usableScreen() {
        try {
            return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        } catch (HeadlessException e) {
            throw new IllegalArgumentException("there is no display for a window; use --headless to run without", e);
        } catch (AWTError | LinkageError e) {
            String reason = String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " ");
            throw new IllegalArgumentException(
                    "cannot open a window (" + reason + "); use --headless to run without", e);
        }
    }

    private void show(Image icon) {
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                hear(Gesture.Left.FOR_GOOD);
            }
        });
        canvas.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                changingScreen = false;
            }
        });
        canvas.setFocusTraversalKeysEnabled(false);
        frame.setIconImage(icon);
        frame.setBackground(Color.BLACK);
        frame.add(canvas);
        frame.pack();
        frame.setMinimumSize(new Dimension(240, 180));
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        canvas.requestFocusInWindow();
    }

    /** A key that is a shortcut is left to the system, as Alt+F4 must be. */
    private boolean hear(Gesture gesture) {
        if (!changingScreen || gesture != Gesture.Left.FOR_ANOTHER_WINDOW) {
            heard.tryEmitNext(gesture);
        }
        if (gesture instanceof Gesture.LetGo) {
            fitScreen();
        }
        return gesture instanceof Gesture.KeyDown key && key.modifiers().isEmpty();
    }

    /** A frame can only lose or regain its title bar while it has no native window. */
    private void fitScreen() {
        if (wantsFullScreen == (windowedBounds != null) || gestures.isAnyKeyDown() || !frame.isDisplayable()) {
            return;
        }
        GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
        Rectangle restored = windowedBounds;
        windowedBounds = restored == null ? frame.getBounds() : null;
        changingScreen = true;
        screen.setFullScreenWindow(null);
        frame.dispose();
        frame.setUndecorated(restored == null);
        if (restored == null) {
            screen.setFullScreenWindow(frame);
        } else {
            frame.setBounds(restored);
        }
        frame.setVisible(true);
        canvas.requestFocus();
    }
}
