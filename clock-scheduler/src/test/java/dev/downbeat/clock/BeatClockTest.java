package dev.downbeat.clock;

import static dev.downbeat.clock.Clocks.eventsAt;
import static dev.downbeat.clock.Clocks.listen;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.streams.Fraction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Scheduler.Worker;
import reactor.core.scheduler.Schedulers;
import reactor.test.StepVerifier;
import reactor.test.scheduler.VirtualTimeScheduler;

@Timeout(60)
class BeatClockTest {
    private static final Tempo STEADY = Tempo.of(120);

    @AfterEach
    void leaveVirtualTime() {
        VirtualTimeScheduler.reset();
    }

    @Test
    void thePreRollTakesNoVirtualTime() {
        ClockSettings settings = ClockSettings.of(STEADY).latency(ofMillis(200));
        StepVerifier.withVirtualTime(() -> BeatClock.run(
                        settings, clock -> clock.beats().map(Beat::index).take(2)))
                .expectNext(0L)
                .expectNoEvent(ofMillis(500))
                .expectNext(1L)
                .verifyComplete();
    }

    @Test
    void aPauseHoldsThePositionAndWhatIsBooked() {
        AtomicReference<BeatClock> clock = new AtomicReference<>();
        StepVerifier.withVirtualTime(() -> BeatClock.run(STEADY, made -> {
                    clock.set(made);
                    return made.beats().map(Beat::index).skip(3).take(2);
                }))
                .thenAwait(ofMillis(1450))
                .then(() -> clock.get().pause())
                .expectNoEvent(ofSeconds(10))
                .then(() -> assertThat(clock.get().position()).isEqualTo(Fraction.of(29, 10)))
                .then(() -> clock.get().resume())
                .expectNoEvent(ofMillis(50))
                .expectNext(3L)
                .expectNoEvent(ofMillis(500))
                .expectNext(4L)
                .verifyComplete();
    }

    @Test
    void reactorsOwnTimeOperatorsRunOnGameTimeAndPauseWithIt() {
        BeatClock clock = BeatClock.manual(STEADY);
        var seen = listen(Flux.merge(
                        Flux.just("delayed").delayElements(ofMillis(700), clock),
                        Flux.interval(ofMillis(400), clock).take(2).map(n -> "interval " + n),
                        Flux.<String>never().timeout(ofMillis(900), Mono.just("timed out"), clock),
                        eventsAt(clock, 100, 200, 2000)
                                .buffer(ofMillis(600), clock)
                                .map(batch -> "buffer " + batch),
                        eventsAt(clock, 750).publishOn(clock).map(n -> "published"))
                .map(name -> name + " at " + clock.now(TimeUnit.MILLISECONDS)));
        clock.step(ofMillis(500));
        clock.pause();
        clock.step(ofSeconds(10));
        assertThat(seen).containsExactly("interval 0 at 400");
        clock.resume();
        clock.step(ofMillis(500));
        assertThat(seen)
                .containsExactly(
                        "interval 0 at 400",
                        "buffer [100, 200] at 600",
                        "delayed at 700",
                        "published at 750",
                        "interval 1 at 800",
                        "timed out at 900");
    }

    @Test
    void aDisposedWorkerRunsNothingMore() {
        BeatClock clock = BeatClock.manual(STEADY);
        Worker worker = clock.createWorker();
        AtomicInteger runs = new AtomicInteger();
        worker.schedulePeriodically(runs::incrementAndGet, 0, 100, TimeUnit.MILLISECONDS);
        clock.step(ofMillis(250));
        worker.dispose();
        clock.step(ofSeconds(1));
        assertThat(runs).hasValue(3);
        assertThatThrownBy(() -> worker.schedule(() -> {})).isInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void aNudgeRunsAPausedClockThroughOneTick() {
        BeatClock clock = BeatClock.manual(STEADY);
        var ticks = listen(clock.ticks().map(Tick::index));
        clock.step(ofMillis(10));
        clock.pause();
        clock.nudge();
        assertThat(ticks).containsExactly(0L, 1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(longs = {2, 8 * 3600})
    void aStallHoldsGameTimeAsAPauseDoes(long seconds) {
        VirtualTimeScheduler time = VirtualTimeScheduler.getOrSet();
        AtomicLong lost = new AtomicLong();
        Scheduler stalling = new Scheduler() {
            @Override
            public Disposable schedule(Runnable task) {
                return time.schedule(task);
            }

            @Override
            public Worker createWorker() {
                return time.createWorker();
            }

            @Override
            public long now(TimeUnit unit) {
                return time.now(unit) + unit.convert(lost.get(), TimeUnit.SECONDS);
            }
        };
        Schedulers.setFactory(new Schedulers.Factory() {
            @Override
            public Scheduler newSingle(java.util.concurrent.ThreadFactory threads) {
                return stalling;
            }
        });
        try {
            var heard = listen(BeatClock.run(
                    STEADY,
                    clock -> clock.beats()
                            .map(beat -> beat.index() + "@" + time.now(TimeUnit.MILLISECONDS))
                            .take(5)));
            time.advanceTimeBy(ofMillis(700));
            lost.set(seconds);
            time.advanceTimeBy(ofSeconds(2));
            assertThat(heard).containsExactly("0@0", "1@500", "2@1000", "3@1500", "4@2000");
        } finally {
            Schedulers.resetFactory();
        }
    }

    @Test
    void aTimeSourceSetsThePaceAndNeverTurnsTimeBack() {
        VirtualTimeScheduler time = VirtualTimeScheduler.getOrSet();
        AtomicLong allowed = new AtomicLong(600);
        var seen = listen(BeatClock.run(
                ClockSettings.of(STEADY),
                clock -> ofMillis(allowed.get()),
                clock -> clock.beats().map(Beat::time).take(3)));
        time.advanceTimeBy(ofSeconds(5));
        allowed.set(100);
        time.advanceTimeBy(ofSeconds(5));
        assertThat(seen).containsExactly(Duration.ZERO, ofMillis(500));
        allowed.set(1000);
        time.advanceTimeBy(ofMillis(5));
        assertThat(seen).hasSize(3);
    }

    @Test
    void aLaterStartRunsUpToItAtOnce() {
        StepVerifier.withVirtualTime(() -> BeatClock.run(
                        ClockSettings.of(STEADY).startAt(ofMillis(1200)),
                        clock -> clock.beats().take(4)))
                .expectNextCount(3)
                .expectNoEvent(ofMillis(300))
                .expectNextCount(1)
                .verifyComplete();
    }

    @Test
    void demandNeverChangesWhenThingsHappen() {
        StepVerifier.withVirtualTime(
                        () -> BeatClock.run(
                                STEADY,
                                clock -> clock.ticks().map(tick -> clock.time()).take(1201)),
                        0)
                .thenAwait(ofSeconds(10))
                .thenRequest(Long.MAX_VALUE)
                .expectNext(Duration.ZERO)
                .expectNextCount(1199)
                .expectNext(ofSeconds(10))
                .verifyComplete();
    }

    @Test
    void clocksSteppedByHandAreIndependentAndStayOnTheirCallersThread() {
        var positions = Flux.just(120, 90)
                .flatMapSequential(bpm -> Mono.fromCallable(() -> {
                            BeatClock clock = BeatClock.manual(Tempo.of(bpm));
                            var threads = listen(clock.beats().skip(1).map(beat -> Thread.currentThread()));
                            IntStream.range(0, 600).forEach(i -> clock.step(ofMillis(100)));
                            assertThat(threads).hasSize(bpm).containsOnly(Thread.currentThread());
                            return clock.position();
                        })
                        .subscribeOn(Schedulers.parallel()))
                .collectList()
                .block();
        assertThat(positions).containsExactly(Fraction.of(120), Fraction.of(90));
    }

    @Test
    void aHundredRunsOnTheSystemClockLeaveNoThreadBehind() throws InterruptedException {
        HashSet<Thread> threads = new HashSet<>();
        ArrayList<BeatClock> clocks = new ArrayList<>();
        for (int run = 0; run < 100; run++) {
            threads.add(BeatClock.run(STEADY, clock -> {
                        clocks.add(clock);
                        return clock.ticks().map(tick -> Thread.currentThread());
                    })
                    .blockFirst());
        }
        assertThat(clocks).hasSize(100).allMatch(BeatClock::isDisposed);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(threads).hasSize(100).allMatch(Thread::isDaemon);
    }

    @Test
    void aFatalErrorEndsTheRunInsteadOfHangingIt() {
        StepVerifier.withVirtualTime(() -> BeatClock.run(
                        STEADY,
                        clock -> clock.beats().map(beat -> {
                            throw new NoClassDefFoundError("gone");
                        })))
                .verifyError(NoClassDefFoundError.class);
    }

    @Test
    void somethingThatRepeatsWithNoDelayIsAnError() {
        BeatClock clock = BeatClock.manual(STEADY);
        clock.schedulePeriodically(() -> {}, 0, 0, TimeUnit.SECONDS);
        assertThatThrownBy(() -> clock.step(ofSeconds(1))).hasMessageContaining("repeats with no delay");
    }
}
