package dev.downbeat.canvas.internal.awt;

import dev.downbeat.arcade.internal.drivers.Background;
import dev.downbeat.canvas.internal.paint.Rasteriser;
import dev.downbeat.canvas.internal.paint.Resolution;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.internal.Drawing;
import java.awt.Canvas;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferStrategy;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** Paints a canvas once for each refresh of its screen, on a thread of its own. */
public final class RenderLoop {
    private static final int USUAL_HERTZ = 60;
    private static final long SECOND = 1_000_000_000;

    private final Canvas canvas;
    private final Supplier<Picture> pictures;
    private final Supplier<Vec> field;
    private final Resolution resolution = new Resolution();
    private Rasteriser rasteriser = new Rasteriser(1, 1);
    private BufferedImage image = Images.over(rasteriser);
    private @Nullable GraphicsConfiguration screen;
    private long period = SECOND / USUAL_HERTZ;

    private RenderLoop(Canvas canvas, Supplier<Picture> pictures, Supplier<Vec> field) {
        this.canvas = canvas;
        this.pictures = pictures;
        this.field = field;
    }

    /** Runs a loop for as long as it is subscribed to, and emits the time that each frame took. */
    public static Flux<Duration> frames(Canvas canvas, Supplier<Picture> pictures, Supplier<Vec> field) {
        return Flux.create(
                sink -> Background.named("render").execute(() -> new RenderLoop(canvas, pictures, field).run(sink)),
                FluxSink.OverflowStrategy.LATEST);
    }

    private void run(FluxSink<Duration> sink) {
        try {
            long due = System.nanoTime();
            while (!sink.isCancelled()) {
                long start = System.nanoTime();
                if (paintFrame()) {
                    sink.next(Duration.ofNanos(System.nanoTime() - start));
                }
                // A late frame is followed at once by the next, and never by a burst.
                due = Math.max(due + period, System.nanoTime());
                while (due > System.nanoTime() && !sink.isCancelled()) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
            }
        } catch (Throwable failure) {
            sink.error(failure);
        }
    }

    private boolean paintFrame() {
        GraphicsConfiguration current = canvas.getGraphicsConfiguration();
        if (current == null || !canvas.isShowing()) {
            return false;
        }
        follow(current);
        AffineTransform toDevice = current.getDefaultTransform();
        int width = (int) Math.ceil(canvas.getWidth() * toDevice.getScaleX());
        int height = (int) Math.ceil(canvas.getHeight() * toDevice.getScaleY());
        if (width < 1 || height < 1) {
            return false;
        }
        Drawing drawing = Drawing.of(pictures.get());
        Vec size = field.get();
        int divisor = resolution.divisor(width, height);
        resize((width + divisor - 1) / divisor, (height + divisor - 1) / divisor);
        // Making the picture is left out of the cost, since fewer pixels would not hasten it.
        long start = System.nanoTime();
        rasteriser.paintChanges(drawing, size);
        boolean shown = present(divisor);
        resolution.took(System.nanoTime() - start, Math.max(period, SECOND / USUAL_HERTZ));
        return shown;
    }

    private void resize(int width, int height) {
        if (rasteriser.width() != width || rasteriser.height() != height) {
            rasteriser = new Rasteriser(width, height);
            image = Images.over(rasteriser);
        }
    }

    private void follow(GraphicsConfiguration current) {
        if (!current.equals(screen)) {
            screen = current;
            int hertz = current.getDevice().getDisplayMode().getRefreshRate();
            // It is 0 if it is unknown, and NVIDIA's X11 driver gives 50, 51 and so on to tell its modes apart.
            period = SECOND / Math.max(USUAL_HERTZ, hertz);
        }
    }

    private boolean present(int enlargement) {
        // The tree lock keeps the canvas from losing its native window half way through.
        synchronized (canvas.getTreeLock()) {
            if (!canvas.isShowing() || canvas.getWidth() < 1 || canvas.getHeight() < 1) {
                return false;
            }
            if (canvas.getBufferStrategy() == null) {
                canvas.createBufferStrategy(2);
            }
            BufferStrategy buffers = canvas.getBufferStrategy();
            Graphics2D graphics = (Graphics2D) buffers.getDrawGraphics();
            try {
                // The image is already in the device's pixels, so the screen's scaling must not apply again.
                graphics.setTransform(AffineTransform.getScaleInstance(enlargement, enlargement));
                graphics.drawImage(image, 0, 0, null);
            } finally {
                graphics.dispose();
            }
            buffers.show();
        }
        canvas.getToolkit().sync();
        return true;
    }
}
