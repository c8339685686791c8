package dev.downbeat.arcade;

import dev.downbeat.canvas.Painter;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Keeps the last moments of a run, and paints its last frame and its clip when it is over. */
final class Film<S> implements Witness<S> {
    private static final Duration FRAME = Duration.ofMillis(10L * GifWriter.FRAME_CENTISECONDS);
    private static final int MAX_FRAMES = 300;
    private static final int CLIP_BARS = 4;

    private final ArrayDeque<Shot<S>> shots = new ArrayDeque<>();
    private final @Nullable Path png;
    private final @Nullable Path gif;
    private Screen<S> screen;
    private Duration nextShot = Duration.ZERO;

    private record Shot<S>(Screen<S> screen, Duration time) {}

    Film(Screen<S> screen, @Nullable Path png, @Nullable Path gif) {
        this.screen = screen;
        this.png = png;
        this.gif = gif;
    }

    @Override
    public void world(World<S> world) {
        while (gif != null && nextShot.compareTo(world.time()) < 0) {
            shots.add(new Shot<>(screen, nextShot));
            nextShot = nextShot.plus(FRAME);
            if (shots.size() > MAX_FRAMES) {
                shots.remove();
            }
        }
        screen = screen.with(world);
    }

    @Override
    public void finish(Recording recording) throws IOException {
        if (png != null) {
            Images.savePng(png, Images.painter(screen.size(), 1280, 720).paint(screen.picture(), screen.size()));
        }
        if (gif != null) {
            Tempo tempo = screen.world().get().tempo();
            Duration from = tempo.timeOf(tempo.positionOfBars(
                    tempo.barsAt(tempo.positionAt(recording.end())).minus(CLIP_BARS)));
            Seq<Shot<S>> clip = Array.ofAll(shots).filter(shot -> shot.time.compareTo(from) >= 0);
            Seq<Shot<S>> frames = clip.isEmpty() ? Array.of(new Shot<>(screen, Duration.ZERO)) : clip;
            Painter painter = Images.painter(screen.size(), 800, 450);
            WholeFile.write(
                    gif,
                    GifWriter.encode(() -> frames.iterator()
                            .map(shot -> painter.paint(shot.screen.picture(shot.time), shot.screen.size()))));
        }
    }
}
