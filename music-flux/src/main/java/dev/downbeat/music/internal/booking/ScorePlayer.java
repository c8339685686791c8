package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.score.ScoreChecker;
import dev.downbeat.music.internal.score.ScoreSpec;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.util.context.Context;

/** A score as it plays, from its first moment on. All of it runs on the clock's thread. */
public final class ScorePlayer<S> {
    private final BeatClock clock;
    private final Booking booking;
    private final Routing<S> routing;
    private final OneShotPlayer<S> oneShots;
    private final CarriedPlayer<S> carried;
    private final @Nullable SectionPlayer<S> sections;
    private final ArrangementPlayer.KeyAtTime<S> keys;
    private final ArrangementPlayer<S> ownLayers;
    private S state;
    private boolean chapterStarts;

    private ScorePlayer(ScoreSpec<S> score, BeatClock clock, S firstState, Consumer<RuntimeException> failures) {
        ScoreChecker.checkFirstState(score, firstState);
        this.clock = clock;
        state = firstState;
        booking = new Booking(score.voices(), clock, failures);
        routing = new Routing<>(score.buses(), booking, firstState);
        booking.routeBy(routing::of);
        oneShots = new OneShotPlayer<>(score, booking);
        carried = new CarriedPlayer<>(booking, routing, oneShots);
        Function<? super S, String> homeKey = score.arrangement().key().get();
        sections = score.sections()
                .map(all -> new SectionPlayer<>(all, homeKey, booking, routing, oneShots, firstState))
                .getOrNull();
        keys = sections == null ? (nanos, newest) -> homeKey.apply(newest) : sections::keyAt;
        ownLayers = new ArrangementPlayer<>(score.arrangement(), booking, routing, keys, null);
    }

    public static <S> Flux<NoteSpec> notes(
            ScoreSpec<S> score, BeatClock clock, Publisher<? extends Moment<S>> moments) {
        return Flux.create(sink -> new Listener<>(score, clock, sink).listen(moments));
    }

    /** For a run that starts from a chapter, so that the change that began it is heard as a change. */
    private void playTheTickBefore(Consumer<NoteSpec> sink) {
        Timeline timeline = Timeline.of(clock);
        long tick = timeline.tickAt(timeline.now());
        ownLayers.countFromTheFirstBar();
        book(clock.horizon().minusNanos(timeline.tickTime(tick) - timeline.tickTime(tick - 1)), sink);
    }

    private void take(Moment<S> moment) {
        state = moment.state();
        chapterStarts |= moment.stateBeforeChapter().isDefined();
        carried.follow(moment, clock.time().toNanos());
        Seq<Strike<?>> hits = moment.hits();
        if (!hits.isEmpty()) {
            booking.tempo = clock.tempo();
            for (Strike<?> strike : hits) {
                oneShots.take(strike, state, clock.time().toNanos());
            }
        }
    }

    private void book(Duration horizon, Consumer<NoteSpec> sink) {
        booking.extendTo(horizon.toNanos(), clock.tempo());
        if (chapterStarts) {
            // What a score remembers is in no world, so it is let go here, whether or not the run began here.
            chapterStarts = false;
            booking.forgetVoices();
            if (sections != null) {
                sections.startAgain();
            }
        }
        routing.book(state);
        // Sections go first, since a change of section may change the key of all the rest.
        if (sections != null) {
            sections.book(state);
        }
        ownLayers.book(state);
        oneShots.book(state, keys);
        carried.book(state, keys);
        booking.handOver(sink);
    }

    /** One subscription: keeps the newest moment, and books at each horizon. */
    private static final class Listener<S> {
        private final ScoreSpec<S> score;
        private final BeatClock clock;
        private final FluxSink<NoteSpec> sink;
        private final Consumer<NoteSpec> emit;
        private volatile @Nullable ScorePlayer<S> player;
        private volatile @Nullable RuntimeException voiceFailure;
        private volatile boolean ended;

        Listener(ScoreSpec<S> score, BeatClock clock, FluxSink<NoteSpec> sink) {
            this.score = score;
            this.clock = clock;
            this.sink = sink;
            this.emit = sink::next;
        }

        void listen(Publisher<? extends Moment<S>> moments) {
            Disposable.Composite both = Disposables.composite();
            sink.onDispose(() -> {
                both.dispose();
                ended = true;
                if (player != null) {
                    player.booking.stopStems();
                    player.carried.stop();
                }
            });
            both.add(Flux.from(moments)
                    .subscribe(this::take, sink::error, this::finish, Context.of(sink.contextView())));
            both.add(clock.horizons().subscribe(this::book, sink::error, this::finish));
        }

        private void take(Moment<S> moment) {
            if (player == null) {
                Option<S> before = moment.stateBeforeChapter();
                player = new ScorePlayer<>(score, clock, before.getOrElse(moment.state()), this::voiceFailed);
                if (before.isDefined()) {
                    player.playTheTickBefore(emit);
                }
            }
            player.take(moment);
        }

        private void book(Duration horizon) {
            if (voiceFailure != null) {
                throw voiceFailure;
            }
            if (player != null) {
                player.book(horizon, emit);
            }
        }

        /** Called on a mixer's thread. The score fails on its next tick, unless it has none left. */
        private void voiceFailed(RuntimeException failure) {
            if (ended) {
                throw failure;
            }
            voiceFailure = failure;
        }

        /** The last moment's hits still sound, if they are due before the horizon. */
        private void finish() {
            if (player != null) {
                player.oneShots.book(player.state, player.keys);
                player.booking.handOver(emit);
            }
            sink.complete();
        }
    }
}
