package dev.downbeat.music;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.output.NoteRecorder;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import reactor.core.publisher.Flux;

/** Plays a score against a stand-in for a game, whose state and hits a test sets by hand. */
final class Rehearsal<S> {
    final BeatClock clock;
    final NoteRecorder recorder = new NoteRecorder();
    private final List<Function<Duration, Strike<?>>> asked = new ArrayList<>();
    private Seq<Moment.Carried> carried = Array.empty();
    private S state;
    private RuntimeException failure;

    Rehearsal(Score<S> score, S first, ClockSettings settings) {
        clock = BeatClock.manual(settings);
        state = first;
        Flux<Moment<S>> moments = clock.ticks().map(tick -> moment()).startWith(Moment.of(first));
        recorder.play(clock, score.notes(clock, moments)).subscribe(null, error -> failure = (RuntimeException) error);
    }

    static <S> Rehearsal<S> of(Score<S> score, S first) {
        return new Rehearsal<>(score, first, ClockSettings.of(Tempo.of(120)));
    }

    static <S> Rehearsal<S> of(Score<S> score, S first, Tempo tempo) {
        return new Rehearsal<>(score, first, ClockSettings.of(tempo));
    }

    Rehearsal<S> until(long millis) {
        clock.step(Duration.ZERO);
        clock.step(Duration.ofMillis(millis).minus(clock.time()));
        if (failure != null) {
            throw failure;
        }
        return this;
    }

    /** The next tick has this state. */
    Rehearsal<S> set(S next) {
        state = next;
        return this;
    }

    /** The next tick applies a hit that is stamped now. */
    <D> Rehearsal<S> hit(Hit<D> hit, D data) {
        Duration stamp = clock.time();
        asked.add(tick -> Strike.of(hit, data, stamp, tick, clock.latency(), clock.tempo()));
        return this;
    }

    Rehearsal<S> hitAt(Hit<Void> hit, Fraction position) {
        asked.add(tick -> Strike.at(hit, null, position, tick.plus(clock.latency())));
        return this;
    }

    /** From the next tick on, each of these has a carrier. */
    Rehearsal<S> carrying(Seq<Hit<Void>> hits) {
        carried = hits.zipWithIndex((hit, carrier) -> new Moment.Carried(carrier, hit));
        return this;
    }

    Seq<Note> notes() {
        return recorder.notes();
    }

    Seq<Note> notes(String voice) {
        return recorder.notes(voice);
    }

    /** When a voice is heard, in milliseconds to two places. */
    Seq<Double> millis(String voice) {
        return recorder.times(voice).map(time -> Math.round((double) time.toNanos() / 1e4) / 100.0);
    }

    /** The left side of the first seconds, which must have been played. */
    Signal sound(double seconds) {
        return Signal.left(seconds, notes());
    }

    Seq<Integer> pitches() {
        return notes().map(note -> (int) note.pitch());
    }

    private Moment<S> moment() {
        Strike<?>[] hits = asked.stream().map(ask -> ask.apply(clock.time())).toArray(Strike<?>[]::new);
        asked.clear();
        record Carrying<S>(S state, Seq<Strike<?>> hits, Seq<Carried> carried) implements Moment<S> {}
        return new Carrying<>(state, Array.of(hits), carried);
    }
}
