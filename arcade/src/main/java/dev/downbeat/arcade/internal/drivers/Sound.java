package dev.downbeat.arcade.internal.drivers;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.Note;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What paces a clock and plays its notes. The defaults are no speaker, at the pace of the system's clock. */
public interface Sound extends AutoCloseable {
    Sound MUTED = new Sound() {};

    /** Runs streams on a new clock. */
    default <T> Flux<T> run(ClockSettings settings, Function<BeatClock, Publisher<T>> streams) {
        return BeatClock.run(settings, streams);
    }

    default Mono<Void> play(BeatClock clock, Flux<Note> notes) {
        return notes.then();
    }

    /** The time from asking for a sound to hearing it; none if nothing is heard. */
    default Option<Duration> latency() {
        return Option.none();
    }

    /** Sets how much later sound is heard than the device says, for the clocks that start from now on. */
    default void offset(Duration offset) {}

    default void volume(double music, double effects) {}

    /** A line for the overlay. */
    default String health() {
        return "muted";
    }

    @Override
    default void close() {}
}
