package dev.downbeat.canvas.internal.window;

import dev.downbeat.canvas.GameCanvas;
import dev.downbeat.canvas.Painter;
import dev.downbeat.canvas.internal.input.Keys;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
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
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A resizable window round a {@link GameCanvas}, which F11 takes to full screen and back. Callbacks run on AWT's thread. */
public final class GameWindow implements AutoCloseable {
    private record Shortcut(int code, Runnable action) {}

    private static final double MOST_OF_SCREEN = 0.9;

    private final Frame frame;
    private final GameCanvas canvas;
    private final List<Shortcut> shortcuts = new CopyOnWriteArrayList<>();
    private final List<Runnable> onFocusLost = new CopyOnWriteArrayList<>();
    private final List<Runnable> onClose = new CopyOnWriteArrayList<>();
    private final Set<Integer> down = ConcurrentHashMap.newKeySet();
    private @Nullable Rectangle windowedBounds;
    private boolean changingScreen;

    private GameWindow(String title, GameCanvas canvas) {
        this.frame = new Frame(title);
        this.canvas = canvas;
    }

    /**
     * Opens a window whose canvas has a size in points, made smaller if the screen needs it. Not for AWT's own thread.
     *
     * @throws IllegalArgumentException if there is no display, or a control has a key that does not exist
     */
    public static GameWindow open(String title, Iterable<Control> controls, int width, int height) {
        Rectangle screen = usableScreen();
        double scale = Math.min(1, MOST_OF_SCREEN * Math.min(screen.getWidth() / width, screen.getHeight() / height));
        GameCanvas canvas = GameCanvas.of(controls);
        canvas.setPreferredSize(new Dimension((int) (width * scale), (int) (height * scale)));
        GameWindow window = new GameWindow(title, canvas);
        CompletableFuture.runAsync(window::show, EventQueue::invokeLater).join();
        return window;
    }

    /** Returns the canvas, for its inputs and frames. */
    public GameCanvas canvas() {
        return canvas;
    }

    /**
     * Runs an action each time a key goes down, but not when it repeats, whether or not the game's input is enabled.
     *
     * @throws IllegalArgumentException if no key has that name
     */
    public void onKey(String key, Runnable action) {
        shortcuts.add(new Shortcut(Keys.code(key), action));
    }

    /** Tells whether a key is down now. */
    public boolean isDown(String key) {
        return down.contains(Keys.code(key));
    }

    /** Runs an action each time the focus goes elsewhere, after the canvas has released its controls. */
    public void onFocusLost(Runnable action) {
        onFocusLost.add(action);
    }

    /** Runs an action when the player asks to close the window. It stays open until {@link #close}. */
    public void onClose(Runnable action) {
        onClose.add(action);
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

    private void show() {
        listen();
        frame.setIconImage(icon());
        frame.setBackground(Color.BLACK);
        frame.add(canvas);
        frame.pack();
        frame.setMinimumSize(new Dimension(240, 180));
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        canvas.requestFocusInWindow();
    }

    private void listen() {
        canvas.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (down.add(event.getKeyCode())) {
                    shortcuts.stream()
                            .filter(shortcut -> shortcut.code() == event.getKeyCode())
                            .forEach(shortcut -> shortcut.action().run());
                }
            }

            @Override
            public void keyReleased(KeyEvent event) {
                // On release, since the new window would take a repeat of the held key for another press.
                if (down.remove(event.getKeyCode()) && event.getKeyCode() == KeyEvent.VK_F11) {
                    toggleFullScreen();
                }
            }
        });
        canvas.addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                changingScreen = false;
            }

            @Override
            public void focusLost(FocusEvent event) {
                down.clear();
                if (!changingScreen) {
                    onFocusLost.forEach(Runnable::run);
                }
            }
        });
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                onClose.forEach(Runnable::run);
            }
        });
    }

    /** A frame can only lose or regain its title bar while it has no native window. */
    private void toggleFullScreen() {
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

    private static Image icon() {
        Picture downbeat = Picture.group(
                Picture.circle(27).stroke(5).colour(Colour.CYAN),
                Picture.polygon(-13, -9, 13, -9, 0, 16).filled());
        return Painter.of(64, 64).paint(downbeat.at(32, 32), Vec.of(64, 64));
    }
}
