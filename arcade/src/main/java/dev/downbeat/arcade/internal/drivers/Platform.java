package dev.downbeat.arcade.internal.drivers;

import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The devices that a game is played on. The module that has them provides this as a service. */
public interface Platform {
    static Platform find() {
        return ServiceLoader.load(Platform.class, Platform.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("there is nothing to play on; depend on awt-canvas"));
    }

    /** Throws {@link IllegalArgumentException} if there is no display. */
    Window window(String title, Vec field, Option<Picture> icon);

    /** {@code offset} is how much later sound is heard than the device says. */
    default Sound speaker(Duration offset, Consumer<String> warnings) {
        return HeardSound.open(offset, warnings);
    }

    /** Waits for the end of a session, on the thread that launched it. */
    default <T> T await(Mono<T> ending) {
        return Objects.requireNonNull(ending.block());
    }

    /** Loads the game afresh after each save, while subscribed to. Throws at once if it cannot be watched. */
    Flux<Edit> edits(Path sources, Class<?> main, Seq<String> arguments);

    /** Hears of each game that a {@code main} starts. It throws, to leave a {@code main} that {@link #edits} is running. */
    void intercept(Edition<?> edition);

    byte[] png(Picture picture, Vec field, Vec pixels) throws IOException;

    /** The frames, each a picture and its field, are gone through twice. */
    byte[] gif(Iterable<Tuple2<Picture, Vec>> frames, Vec pixels, Duration frameLength) throws IOException;

    /** The largest size in whole pixels that has a field's shape and fits within a box. */
    static Vec fitted(Vec field, int width, int height) {
        double scale = Math.min(width / field.x(), height / field.y());
        return Vec.of(Math.max(1, Math.rint(field.x() * scale)), Math.max(1, Math.rint(field.y() * scale)));
    }
}
