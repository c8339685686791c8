package dev.downbeat.music.output;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.pcm.Volume;
import dev.downbeat.music.internal.pcm.WavFile;
import dev.downbeat.streams.internal.WholeFile;
import java.nio.file.Path;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Writes a run's sound to a WAV file: 48 kHz, 16-bit stereo, with frame 0 at game time 0. It writes as the run goes, so
 * memory stays flat, and the same notes always give the same bytes. It is immutable.
 */
public final class WavWriter implements SoundOutput {
    private final Path file;
    private final Volume volume;

    private WavWriter(Path file, Volume volume) {
        this.file = file;
        this.volume = volume;
    }

    /**
     * Returns a writer to a file, which it will replace.
     *
     * @throws IllegalArgumentException if the file's folder does not exist, or the path is something other than a file
     */
    public static WavWriter to(Path file) {
        WholeFile.check(file);
        return new WavWriter(file, Volume.FULL);
    }

    /** Returns this with volumes for the layers and tracks, and for the hits: each from 0 to 1, and 1 by default. */
    public WavWriter volume(double music, double effects) {
        return new WavWriter(file, new Volume(music, effects));
    }

    /**
     * {@inheritDoc}
     *
     * <p>The file appears when the notes complete, and ends at that game time, with a fade of 5 ms. If they fail, or
     * this is cancelled, no file is written and an older one is left alone. Fails with an {@link
     * java.io.UncheckedIOException} if the file cannot be written, or would pass the format's limit of about six hours.
     */
    @Override
    public Mono<Void> play(BeatClock clock, Publisher<Note> notes) {
        return Mono.using(
                () -> new WavFile(file, volume),
                wav -> Flux.from(notes)
                        .doOnNext(wav::add)
                        .takeUntilOther(clock.horizons()
                                .doOnNext(horizon -> wav.catchUpWith(clock.time()))
                                // A clock that is disposed of may have failed, so only the notes can end the file.
                                .then(Mono.never()))
                        .then(Mono.fromRunnable(() -> wav.finishAt(clock.time()))),
                WavFile::discardIfUnfinished);
    }
}
