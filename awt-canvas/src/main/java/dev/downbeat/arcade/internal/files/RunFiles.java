package dev.downbeat.arcade.internal.files;

import dev.downbeat.arcade.internal.options.Options;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.arcade.internal.run.RunSubscriber;
import dev.downbeat.music.output.WavWriter;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.BiFunction;
import reactor.core.publisher.Mono;

/** The files that a run was asked to write, each as a subscriber. */
public final class RunFiles {
    private record Asked<S>(String flag, Path file, BiFunction<RunStreams<S>, Path, Mono<?>> writer)
            implements RunSubscriber<S> {
        @Override
        public Mono<?> follow(RunStreams<S> run) {
            return Mono.defer(() -> writer.apply(run, file))
                    .onErrorMap(IOException.class, unwritable -> Writing.failure(file, unwritable))
                    .onErrorMap(
                            thrown -> !(thrown instanceof UncheckedIOException),
                            thrown -> RunFailure.blaming("writing " + file, thrown));
        }

        @Override
        public Seq<String> arguments() {
            return List.of(flag, file.toString());
        }
    }

    private RunFiles() {}

    /** The quick ones come first, in case the process is killed while it finishes them. */
    public static <S> Seq<RunSubscriber<S>> of(Options options) {
        Options.Outputs files = options.outputs();
        return List.<Option<RunSubscriber<S>>>of(
                        files.record().map(file -> new Asked<>("--record", file, ReplayFile::write)),
                        files.log().map(file -> new Asked<>("--log", file, RunLog::write)),
                        files.wav().map(file -> new Asked<>("--wav", file, RunFiles::writeWav)),
                        files.png().map(file -> new Asked<>("--png", file, Film::writeLastFrame)),
                        files.timeline().map(file -> new Asked<>("--timeline", file, TimelineChart::write)),
                        files.gif().map(file -> new Asked<>("--gif", file, Film::writeClip)))
                .flatMap(asked -> asked);
    }

    private static Mono<Void> writeWav(RunStreams<?> run, Path file) {
        Options.Sound sound = run.launch().options().sound();
        return WavWriter.to(file)
                .volume(sound.musicVolume(), sound.effectsVolume())
                .play(run.clock(), run.sound());
    }
}
