package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.options.Options;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.arcade.internal.run.RunSubscriber;
import dev.downbeat.music.output.WavWriter;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import reactor.core.publisher.Mono;

/** The files that a run was asked to write, each as a subscriber. */
public final class RunFiles {
    private RunFiles() {}

    public static <S> Seq<RunSubscriber<S>> of(Options options) {
        Options.Outputs files = options.outputs();
        return List.<Option<RunSubscriber<S>>>of(
                        files.record().map(file -> run -> ReplayFile.write(run, file)),
                        files.log().map(file -> run -> RunLog.write(run, file)),
                        files.wav().map(file -> run -> writeWav(run, file)),
                        files.png().map(file -> run -> Film.writeLastFrame(run, file)),
                        files.gif().map(file -> run -> Film.writeClip(run, file)),
                        files.timeline().map(file -> run -> TimelineChart.write(run, file)))
                .flatMap(asked -> asked);
    }

    private static Mono<Void> writeWav(RunStreams<?> run, Path file) {
        Options.Sound sound = run.launch().options().sound();
        return WavWriter.to(file)
                .volume(sound.musicVolume(), sound.effectsVolume())
                .play(run.clock(), run.sound());
    }
}
