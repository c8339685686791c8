package dev.downbeat.canvas.internal.desktop;

import dev.downbeat.arcade.internal.drivers.Edit;
import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.canvas.internal.awt.GameWindow;
import dev.downbeat.canvas.internal.awt.Images;
import dev.downbeat.canvas.internal.pads.Gamepads;
import dev.downbeat.canvas.internal.reload.GameLoader;
import dev.downbeat.canvas.internal.reload.Watcher;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import reactor.core.publisher.Flux;

/** The launcher's devices on a desktop. */
public final class Desktop implements Platform {
    /** For the service loader. */
    public Desktop() {}

    @Override
    public Window window(String title, Vec field, Option<Picture> icon) {
        return GameWindow.open(title, field, icon, Gamepads.events(System.err::println));
    }

    @Override
    public Flux<Edit> edits(Path sources, Class<?> main, Seq<String> arguments) {
        return Watcher.edits(sources, main, arguments, Duration.ofSeconds(5));
    }

    @Override
    public void intercept(Edition<?> edition) {
        GameLoader.intercept(edition);
    }

    @Override
    public byte[] png(Picture picture, Vec field, Vec pixels) throws IOException {
        return Images.png(picture, field, pixels);
    }

    @Override
    public byte[] gif(Iterable<Tuple2<Picture, Vec>> frames, Vec pixels, Duration frameLength) throws IOException {
        return Images.gif(frames, pixels, frameLength);
    }
}
