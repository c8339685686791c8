package dev.downbeat.clock.internal.queue;

import io.vavr.collection.Iterator;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Turns a lazy series of appointments into a stream, with one task in the queue at a time. */
public final class Timetable<T> {
    /** A slot and what to emit in it. One with no value only marks time. */
    public record Entry<T>(Slot slot, @Nullable Supplier<T> value) {}

    private final Timeline timeline;
    private final Emitter<T> emitter;
    private final Iterator<Entry<T>> entries;
    private final long order;
    private final Disposable.Swap queued = Disposables.swap();

    private Timetable(Timeline timeline, Emitter<T> emitter, Iterator<Entry<T>> entries) {
        this.timeline = timeline;
        this.emitter = emitter;
        this.entries = entries;
        this.order = timeline.nextOrder();
    }

    /** Asks for the entries on the clock, at each subscription. The stream completes in the last entry's slot. */
    public static <T> Flux<T> of(Timeline timeline, Supplier<Iterator<Entry<T>>> entries) {
        return Emitter.stream(timeline, emitter -> {
            Timetable<T> timetable = new Timetable<>(timeline, emitter, entries.get());
            emitter.onClose(timetable.queued);
            timetable.queueNext();
        });
    }

    /** Emits each tick's index from {@code first} on, in one of the tick's turns. Negative ones are the pre-roll. */
    public static Flux<Long> ticks(Timeline timeline, Turn turn, long first) {
        return of(
                timeline,
                () -> Iterator.iterate(Math.max(first, timeline.tickAt(timeline.now())), index -> index + 1)
                        .map(index -> new Entry<Long>(Slot.at(timeline.tickTime(index), turn), () -> index))
                        .dropWhile(entry -> !timeline.isToCome(entry.slot())));
    }

    /** Emits a time before anything else that falls on it, which is where a stored run ends. */
    public static Mono<Duration> justBefore(TimelineHolder clock, Duration time) {
        return of(
                        Timeline.of(clock),
                        () -> Iterator.of(new Entry<Duration>(Slot.at(time.toNanos(), Turn.START), () -> time)))
                .next();
    }

    private void queueNext() {
        if (!entries.hasNext()) {
            emitter.complete();
            return;
        }
        Entry<T> entry = entries.next();
        queued.replace(timeline.add(entry.slot(), order, () -> keep(entry)));
    }

    private void keep(Entry<T> entry) {
        Supplier<T> value = entry.value();
        if (value != null) {
            emitter.next(value.get());
        }
        if (!queued.isDisposed()) {
            queueNext();
        }
    }
}
