package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;

/** Keeps the last moments of a run, and paints them as a GIF when it is over. */
final class Clip<S> implements RunFile<S> {
    private static final Duration FRAME = Duration.ofMillis(40);
    private static final int MAX_FRAMES = 300;
    private static final int BARS = 4;

    private final Path file;
    private final Run<S> run;
    private final Exports exports;
    private final ArrayDeque<Shot<S>> shots = new ArrayDeque<>();
    private Screen<S> screen;
    private Duration nextShot = Duration.ZERO;
    private int painted;

    private record Shot<S>(Screen<S> screen, Duration time) {}

    Clip(Path file, Run<S> run, Exports exports) {
        this.file = file;
        this.run = run;
        this.screen = run.launch.screen();
        this.exports = exports;
    }

    @Override
    public void world(World<S> world) {
        while (nextShot.compareTo(world.time()) < 0) {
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
        Tempo tempo = screen.world().get().tempo();
        Duration from = tempo.timeOf(tempo.positionOfBars(
                tempo.barsAt(tempo.positionAt(recording.end())).minus(BARS)));
        Seq<Shot<S>> clip = Array.ofAll(shots)
                .filter(shot -> shot.time.compareTo(from) >= 0)
                .orElse(Array.of(new Shot<>(screen, screen.world().get().time())));
        Iterable<Tuple2<Picture, Vec>> frames = () -> clip.iterator().map(shot -> {
            exports.progress().show("Painting the clip " + 50 * ++painted / clip.size() + "%");
            return Tuple.of(run.picture(shot.screen, shot.time), shot.screen.size());
        });
        Vec pixels = Platform.fitted(screen.size(), 800, 450);
        WholeFile.write(
                file, RunFailure.guarding("the painter", () -> exports.painter().gif(frames, pixels, FRAME)));
    }
}
