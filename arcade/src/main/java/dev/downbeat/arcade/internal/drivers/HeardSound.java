package dev.downbeat.arcade.internal.drivers;

import dev.downbeat.arcade.internal.config.ConfigFolder;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.Note;
import dev.downbeat.music.output.Speaker;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Sound through a speaker, which also paces the clock. */
public record HeardSound(Speaker speaker) implements Sound {
    /** Opens the default device, at the latency that this machine has been seen to hold. */
    public static HeardSound open(Duration offset, Consumer<String> warnings) {
        return new HeardSound(Speaker.adaptive(offset, ConfigFolder.file("speaker.properties"), warnings));
    }

    @Override
    public <T> Flux<T> run(ClockSettings settings, Function<BeatClock, Publisher<T>> streams) {
        return BeatClock.run(settings, speaker, streams);
    }

    @Override
    public Mono<Void> play(BeatClock clock, Flux<Note> notes) {
        return speaker.play(clock, notes).onErrorMap(thrown -> RunFailure.blaming("the speaker", thrown));
    }

    @Override
    public Option<Duration> latency() {
        return Option.some(speaker.latency());
    }

    @Override
    public void offset(Duration offset) {
        speaker.offset(offset);
    }

    @Override
    public void volume(double music, double effects) {
        speaker.volume(music, effects);
    }

    @Override
    public String health() {
        return "underruns " + speaker.underruns() + "   late notes " + speaker.lateNotes();
    }

    @Override
    public void close() {
        speaker.close();
    }
}
