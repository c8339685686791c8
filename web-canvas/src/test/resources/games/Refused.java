package games;

import dev.downbeat.canvas.Sprites;
import java.nio.file.Path;
import java.util.concurrent.Executors;

/** Each line of {@code main} must fail a build for the browser. */
public final class Refused {
    public static void main(String[] args) throws Exception {
        Sprites.read(Path.of("ship.png"));
        Thread.sleep(10);
        Executors.newSingleThreadExecutor();
    }
}
