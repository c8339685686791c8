package dev.downbeat.web.page;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.canvas.internal.paint.Rasteriser;
import dev.downbeat.canvas.internal.paint.Resolution;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.internal.Drawing;
import io.vavr.control.Option;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.function.Supplier;
import org.teavm.classlib.impl.nio.Buffers;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Uint8ClampedArray;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** The page's canvas, which is painted once for each refresh of the screen. */
final class PageWindow implements Window {
    private static final int ICON_PIXELS = 64;

    /** One thread paints, and has the game and the sound to see to as well. */
    private static final double MOST_PIXELS = 1920 * 1080;

    private static final long BUDGET_NANOS = 10_000_000;

    private final HTMLCanvasElement canvas = Page.get().getCanvas();
    private final CanvasRenderingContext2D context = (CanvasRenderingContext2D) canvas.getContext("2d");
    private final Resolution resolution = new Resolution();
    private Supplier<Vec> field;
    private Rasteriser rasteriser = new Rasteriser(ICON_PIXELS, ICON_PIXELS);
    private ByteBuffer shared = ByteBuffer.allocateDirect(Integer.BYTES * ICON_PIXELS * ICON_PIXELS);

    PageWindow(Vec first, Option<Picture> icon) {
        field = () -> first;
        icon.forEach(picture -> {
            rasteriser.paint(Drawing.of(picture.at(32, 32)), Vec.of(64, 64));
            Page.get().showIcon(image());
        });
    }

    @Override
    public Flux<Gesture> gestures() {
        return Flux.merge(PageGestures.of(() -> field.get()), PagePads.events());
    }

    @Override
    public Flux<Painted> frames(Supplier<Picture> pictures, Supplier<Vec> shown) {
        field = shown;
        long opened = System.nanoTime();
        return Flux.create(sink -> paintNext(pictures, opened, sink), FluxSink.OverflowStrategy.LATEST);
    }

    @Override
    public void fillScreen(boolean full) {
        Page.get().fillScreen(full);
    }

    @Override
    public void showCursor(boolean shown) {
        canvas.getStyle().setProperty("cursor", shown ? "auto" : "none");
    }

    @Override
    public void close() {}

    private void paintNext(Supplier<Picture> pictures, long opened, FluxSink<Painted> sink) {
        org.teavm.jso.browser.Window.requestAnimationFrame(time -> {
            Timers.runWhatIsDue();
            try {
                if (!sink.isCancelled()) {
                    long start = System.nanoTime();
                    paint(Drawing.of(pictures.get()));
                    long end = System.nanoTime();
                    sink.next(new Painted(Duration.ofNanos(end - opened), Duration.ofNanos(end - start)));
                    paintNext(pictures, opened, sink);
                }
            } catch (RuntimeException | Error failure) {
                sink.error(failure);
            }
            Timers.runWhatIsDue();
        });
    }

    /** The canvas has the field's shape, and the page enlarges it and puts it between black bars. */
    private void paint(Drawing drawing) {
        Vec screen = PageGestures.screen()
                .times(org.teavm.jso.browser.Window.current().getDevicePixelRatio());
        Vec whole = Platform.fitted(field.get(), (int) screen.x(), (int) screen.y());
        Vec most = whole.times(Math.min(1, Math.sqrt(MOST_PIXELS / (whole.x() * whole.y()))));
        int divisor = resolution.divisor((int) most.x(), (int) most.y());
        resize((int) Math.ceil(most.x() / divisor), (int) Math.ceil(most.y() / divisor));
        long start = System.nanoTime();
        rasteriser.paintChanges(drawing, field.get());
        context.putImageData(image(), 0, 0);
        resolution.took(System.nanoTime() - start, BUDGET_NANOS);
    }

    private void resize(int width, int height) {
        if (rasteriser.width() != width || rasteriser.height() != height) {
            rasteriser = new Rasteriser(width, height);
            Buffers.free(shared);
            shared = ByteBuffer.allocateDirect(Integer.BYTES * (width * height + 1));
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
    }

    /** A page cannot see into a Java array, so the pixels go by way of the memory that both share. */
    private ImageData image() {
        Uint8ClampedArray bytes = Uint8ClampedArray.fromJavaBuffer(shared);
        int at = bytes.getByteOffset();
        int[] rgb = rasteriser.pixels();
        for (int i = 0; i < rgb.length; i += 2, at += Long.BYTES) {
            // Two at a time, with red and blue changed over. The memory has room for one more.
            long two = ((long) rgb[Math.min(i + 1, rgb.length - 1)] << 32) | (rgb[i] & 0xffffffL);
            long outer = ((two & 0xff000000ffL) << 16) | ((two >> 16) & 0xff000000ffL);
            org.teavm.interop.Address.fromInt(at).putLong(0xff000000ff000000L | outer | (two & 0xff000000ff00L));
        }
        return imageOf(bytes, rasteriser.width(), rasteriser.height());
    }

    @JSBody(
            params = {"bytes", "width", "height"},
            script =
                    "return new ImageData(new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, 4 * width * height), width);")
    private static native ImageData imageOf(Uint8ClampedArray bytes, int width, int height);
}
