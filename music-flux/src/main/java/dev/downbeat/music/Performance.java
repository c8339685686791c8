package dev.downbeat.music;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Strike;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** A score as it plays, from its first moment on. All of it runs on the clock's thread. */
final class Performance<S> {
    private final BeatClock clock;
    private final Booking booking;
    private final OneShots<S> oneShots;
    private final @Nullable Conductor<S> conductor;
    private final Ensemble.Keys<S> keys;
    private final Ensemble<S> ensemble;
    private S state;

    private Performance(Score<S> score, BeatClock clock, S firstState) {
        Proofreader.check(score, firstState);
        this.clock = clock;
        state = firstState;
        booking = new Booking(score.voices, clock);
        oneShots = new OneShots<>(score, booking);
        Function<? super S, String> homeKey = score.arrangement.key().get();
        conductor = score.sections
                .map(sections -> new Conductor<>(sections, homeKey, booking, oneShots, firstState))
                .getOrNull();
        keys = conductor == null ? (nanos, newest) -> homeKey.apply(newest) : conductor::keyAt;
        ensemble = new Ensemble<>(score.arrangement, booking, keys, Long.MIN_VALUE);
    }

    static <S> Flux<Note> of(Score<S> score, BeatClock clock, Publisher<? extends Moment<S>> moments) {
        return Flux.create(sink -> new Listener<>(score, clock, sink).listen(moments));
    }

    private void take(Moment<S> moment) {
        state = moment.state();
        Seq<Strike<?>> hits = moment.hits();
        if (!hits.isEmpty()) {
            booking.tempo = clock.tempo();
            for (Strike<?> strike : hits) {
                oneShots.take(strike, state, clock.time().toNanos());
            }
        }
    }

    private void book(Duration horizon, Consumer<Note> sink) {
        booking.extendTo(horizon.toNanos(), clock.tempo());
        // The conductor goes first, since a change of section may change the key of all the rest.
        if (conductor != null) {
            conductor.book(state);
        }
        ensemble.book(state);
        oneShots.book(state, keys);
        booking.handOver(sink);
    }

    /** One subscription: keeps the newest moment, and books at each horizon. */
    private static final class Listener<S> {
        private final Score<S> score;
        private final BeatClock clock;
        private final FluxSink<Note> sink;
        private final Consumer<Note> emit;
        private @Nullable Performance<S> performance;

        Listener(Score<S> score, BeatClock clock, FluxSink<Note> sink) {
            this.score = score;
            this.clock = clock;
            this.sink = sink;
            this.emit = sink::next;
        }

        void listen(Publisher<? extends Moment<S>> moments) {
            Disposable.Composite both = Disposables.composite();
            sink.onDispose(both);
            both.add(Flux.from(moments).subscribe(this::take, sink::error, this::finish));
            both.add(clock.horizons().subscribe(this::book, sink::error));
        }

        private void take(Moment<S> moment) {
            if (performance == null) {
                performance = new Performance<>(score, clock, moment.state());
            }
            performance.take(moment);
        }

        private void book(Duration horizon) {
            if (performance != null) {
                performance.book(horizon, emit);
            }
        }

        /** The last moment's hits still sound, if they are due before the horizon. */
        private void finish() {
            if (performance != null) {
                performance.oneShots.book(performance.state, performance.keys);
                performance.booking.handOver(emit);
            }
            sink.complete();
        }
    }
}
