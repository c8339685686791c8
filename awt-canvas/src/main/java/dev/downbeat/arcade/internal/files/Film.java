package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.run.Outcome;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.canvas.Painter;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import reactor.core.publisher.Mono;

/** Keeps the last moments of a run, and paints its last frame or its clip when it is over. */
final class Film<S> {
    private static final Duration FRAME = Duration.ofMillis(10L * GifWriter.FRAME_CENTISECONDS);
    private static final int MAX_FRAMES = 300;
    private static final int CLIP_BARS = 4;

    private final ArrayDeque<Shot<S>> shots = new ArrayDeque<>();
    private Screen<S> screen;
    private Duration nextShot = Duration.ZERO;

    private record Shot<S>(Screen<S> screen, Duration time) {}

    private Film(Screen<S> screen) {
        this.screen = screen;
    }

    static <S> Mono<?> writeLastFrame(RunStreams<S> run, Path file) {
        return run.worlds()
                .reduce(run.launch().screen(), Screen::with)
                .flatMap(last -> run.outcome()
                        .filter(Outcome::endedWell)
                        .map(outcome -> RunFailure.guarding(
                                "the painter",
                                () -> Images.painter(last.size(), 1280, 720).paint(last.picture(), last.size()))))
                .doOnNext(frame -> Writing.to(file, () -> Images.savePng(file, frame)));
    }

    static <S> Mono<?> writeClip(RunStreams<S> run, Path file) {
        Film<S> film = new Film<>(run.launch().screen());
        return run.after(run.worlds().doOnNext(film::shoot))
                .filter(Outcome::endedWell)
                .doOnNext(outcome -> Writing.to(
                        file,
                        () -> WholeFile.write(
                                file, film.clip(outcome.recording().end(), run.progress()))));
    }

    private void shoot(World<S> world) {
        while (nextShot.compareTo(world.time()) < 0) {
            shots.add(new Shot<>(screen, nextShot));
            nextShot = nextShot.plus(FRAME);
            if (shots.size() > MAX_FRAMES) {
                shots.remove();
            }
        }
        screen = screen.with(world);
    }

    private byte[] clip(Duration end, Consumer<String> progress) throws IOException {
        Tempo tempo = screen.world().get().tempo();
        Duration from = tempo.timeOf(
                tempo.positionOfBars(tempo.barsAt(tempo.positionAt(end)).minus(CLIP_BARS)));
        Seq<Shot<S>> clip = Array.ofAll(shots).filter(shot -> shot.time.compareTo(from) >= 0);
        Seq<Shot<S>> frames = clip.isEmpty() ? Array.of(new Shot<>(screen, Duration.ZERO)) : clip;
        Painter painter = Images.painter(screen.size(), 800, 450);
        AtomicInteger painted = new AtomicInteger();
        return GifWriter.encode(() -> frames.iterator().map(shot -> {
            // The encoder goes through the frames twice.
            progress.accept("Painting the clip " + 50 * painted.incrementAndGet() / frames.size() + "%");
            return RunFailure.guarding(
                    "the painter", () -> painter.paint(shot.screen.picture(shot.time), shot.screen.size()));
        }));
    }
}
