package dev.downbeat.arcade.internal.drivers;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import java.time.Duration;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;

/** The screen, with the keys, the pointer and the pads in front of it. */
public interface Window extends AutoCloseable {
    /** Emits the window's size, and then all that the player does. */
    Flux<Gesture> gestures();

    /** Paints a picture on a field of some size for each refresh of the screen, and emits each frame that it has shown. */
    Flux<Painted> frames(Supplier<Picture> pictures, Supplier<Vec> field);

    void fillScreen(boolean full);

    /** Shows the system's cursor over the window, as at first, or hides it. */
    void showCursor(boolean shown);

    @Override
    void close();

    /** {@code time} counts from the first frame, and is the only wall clock that the launcher's state knows. */
    record Painted(Duration time, Duration took) {}
}
