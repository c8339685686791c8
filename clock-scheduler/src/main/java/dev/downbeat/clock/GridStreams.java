package dev.downbeat.clock;

import dev.downbeat.clock.internal.queue.ClockWorker;
import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Timetable.Entry;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.Iterator;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The streams that wait for lines, positions and times. */
final class GridStreams {
    private GridStreams() {}

    static Flux<Beat> lines(Timeline timeline, Grid grid, @Nullable NoteValue offset) {
        return Timetable.of(timeline, () -> {
            Tempo tempo = timeline.tempo();
            Fraction now = tempo.positionAt(timeline.now());
            return linesFrom(offset == null ? now : offset.before(now, tempo), grid, timeline)
                    .map(line ->
                            entry(timeline, grid, line, offset == null ? line : offset.after(line, timeline.tempo())))
                    .dropWhile(entry -> !timeline.isToCome(entry.slot()));
        });
    }

    static Mono<Beat> next(Timeline timeline, Grid grid) {
        return Timetable.of(timeline, () -> {
                    Tempo tempo = timeline.tempo();
                    return linesFrom(tempo.positionAt(timeline.now()), grid, timeline)
                            .dropWhile(line -> tempo.nanosOf(line) <= timeline.now())
                            .take(1)
                            .map(line -> entry(timeline, grid, line, line));
                })
                .next();
    }

    static Mono<Duration> after(Timeline timeline, NoteValue length) {
        return once(timeline, () -> {
            Tempo tempo = timeline.tempo();
            Fraction end = length.after(tempo.positionAt(Math.max(0, timeline.now())), tempo);
            return Slot.onGrid(end, length.coarseness(end, tempo));
        });
    }

    static Mono<Duration> after(Timeline timeline, Duration length) {
        long nanos = TimeUnit.NANOSECONDS.convert(length);
        return once(timeline, () -> Slot.at(Math.max(0, ClockWorker.dueAfter(nanos, timeline)), Turn.TIMER));
    }

    static Mono<Duration> at(Timeline timeline, Fraction position) {
        Slot slot = Slot.onGrid(position, Double.MAX_VALUE);
        return Mono.defer(
                () -> timeline.isOnClock() && timeline.isOldNews(slot) ? Mono.empty() : once(timeline, () -> slot));
    }

    /** A splice may move any bar that has not begun, so the position is read again on each bar line before it. */
    static Mono<Duration> at(Timeline timeline, String position) {
        Fraction unused = timeline.tempo().position(position);
        Supplier<Slot> slot = () -> Slot.onGrid(timeline.tempo().position(position), Double.MAX_VALUE);
        Flux<Duration> reached = Timetable.of(timeline, () -> {
            Iterator<Entry<Duration>> last =
                    Iterator.of(slot).map(due -> new Entry<>(due.get(), () -> Duration.ofNanos(timeline.now())));
            return Iterator.from(timeline.tempo().barAt(timeline.tempo().positionAt(timeline.now())) + 1)
                    .map(bar -> timeline.tempo().barStart(bar))
                    .takeWhile(line -> line.isBefore(timeline.tempo().position(position)))
                    .map(line -> new Entry<Duration>(Slot.on(line, Turn.START), null))
                    .concat(last);
        });
        return Mono.defer(() -> timeline.isOnClock() && timeline.isOldNews(slot.get()) ? Mono.empty() : reached.next());
    }

    /** Emits the time in a slot, or at once if that has gone by. */
    static Mono<Duration> once(Timeline timeline, Supplier<Slot> slot) {
        return Timetable.<Duration>of(
                        timeline, () -> Iterator.of(new Entry<>(slot.get(), () -> Duration.ofNanos(timeline.now()))))
                .next();
    }

    /** A splice may change the metres, so each line is found by the tempo map as it is by then. */
    private static Iterator<Fraction> linesFrom(Fraction position, Grid grid, Timeline timeline) {
        Tempo tempo = timeline.tempo();
        Fraction first = grid.lineAtOrBefore(position, tempo).max(grid.lineAtOrAfter(tempo.firstBeat(), tempo));
        return Iterator.iterate(first, line -> grid.lineAfter(line, timeline.tempo()));
    }

    private static Entry<Beat> entry(Timeline timeline, Grid grid, Fraction line, Fraction position) {
        Slot slot = Slot.onGrid(position, grid.spacing().coarseness(position, timeline.tempo()));
        return new Entry<>(slot, () -> {
            Tempo tempo = timeline.tempo();
            Beat beat = grid.beat(line, tempo);
            if (position.equals(line)) {
                return beat;
            }
            long bar = tempo.barAt(position);
            Fraction barLineUnshifted = tempo.barStart(bar).minus(position.minus(line));
            int inBar = (int) (beat.index() - grid.linesBefore(barLineUnshifted, tempo));
            return new Beat(beat.index(), bar, inBar, position, tempo.timeOf(position));
        });
    }
}
