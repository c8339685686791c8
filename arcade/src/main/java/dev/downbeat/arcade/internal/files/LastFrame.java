package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.drivers.Platform;
import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.replay.internal.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** Paints a run's last frame when it is over. */
final class LastFrame<S> implements RunFile<S> {
    private final Path file;
    private final Run<S> run;
    private final Platform painter;
    private Screen<S> screen;

    LastFrame(Path file, Run<S> run, Platform painter) {
        this.file = file;
        this.run = run;
        this.screen = run.launch.screen();
        this.painter = painter;
    }

    @Override
    public void world(World<S> world) {
        screen = screen.with(world);
    }

    @Override
    public void finish(Recording recording) throws IOException {
        Duration time = screen.world().fold(() -> Duration.ZERO, World::time);
        Vec pixels = Platform.fitted(screen.size(), 1280, 720);
        WholeFile.write(
                file,
                RunFailure.guarding(
                        "the painter", () -> painter.png(run.picture(screen, time), screen.size(), pixels)));
    }
}
