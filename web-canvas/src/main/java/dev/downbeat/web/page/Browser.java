package dev.downbeat.web.page;

import dev.downbeat.arcade.internal.drivers.Edit;
import dev.downbeat.arcade.internal.drivers.HeardSound;
import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.drivers.Sound;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.teavm.interop.Async;
import org.teavm.interop.AsyncCallback;
import org.teavm.jso.dom.html.HTMLDocument;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The launcher's devices in a page. */
public final class Browser implements Platform {
    @Override
    public Window window(String title, Vec field, Option<Picture> icon) {
        HTMLDocument.current().setTitle(title);
        return new PageWindow(field, icon);
    }

    /** The worklet is the device, and the way from there to the ear is one more offset. */
    @Override
    public Sound speaker(Duration offset, Consumer<String> warnings) {
        long whole = offset.toNanos() + (long) (Page.get().getLag() * 1e9);
        return HeardSound.open(Duration.ofNanos(Math.min(whole, 1_000_000_000)), warnings);
    }

    /** Only the launcher's own calls are put aside meanwhile. All else runs from the page's events. */
    @Override
    @SuppressWarnings("unchecked")
    public <T> T await(Mono<T> ending) {
        return (T) valueOf(ending);
    }

    @Override
    public Flux<Edit> edits(Path sources, Class<?> main, Seq<String> arguments) {
        throw new IllegalArgumentException("--watch works only on a desktop");
    }

    @Override
    public void intercept(Edition<?> edition) {}

    @Override
    public byte[] png(Picture picture, Vec field, Vec pixels) {
        throw new IllegalArgumentException("--png works only on a desktop");
    }

    @Override
    public byte[] gif(Iterable<Tuple2<Picture, Vec>> frames, Vec pixels, Duration frameLength) {
        throw new IllegalArgumentException("--gif works only on a desktop");
    }

    @Async
    private static native Object valueOf(Mono<?> ending);

    @SuppressWarnings("UnusedMethod") // TeaVM takes this for the body of the other.
    private static void valueOf(Mono<?> ending, AsyncCallback<Object> launcher) {
        Timers.after(
                0,
                () -> ending.subscribe(
                        value -> Timers.after(0, () -> launcher.complete(value)),
                        failure -> Timers.after(0, () -> launcher.error(failure))));
    }
}
