package dev.downbeat.clock.internal.queue;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

class OperatorHookTest {
    private final BeatClock clock = BeatClock.manual(Tempo.of(125));

    /** All that a stream gives in its first beat, under an owner: its values, and its failures' messages. */
    private List<Object> owned(Supplier<Publisher<?>> stream) {
        List<Object> seen = new ArrayList<>();
        Set<Throwable> told = new HashSet<>();
        Blame blame = new Blame("rule", (culprit, failure) -> {
            if (told.add(failure)) {
                seen.add(failure.getMessage());
            }
        });
        Timeline.of(clock)
                .enter(() -> Blame.run(blame, () -> Flux.from(stream.get()).subscribe(seen::add, blame::fail)));
        clock.step(ofMillis(480));
        return seen;
    }

    @Test
    void anotherClockOrAJitterIsRefused() {
        Mono<Object> never = Mono.never();

        assertThat(owned(never::elapsed)).singleElement().asString().contains("another scheduler");
        assertThat(owned(never::timestamp)).singleElement().asString().contains("another scheduler");
        assertThat(owned(() -> never.elapsed(Schedulers.immediate())))
                .singleElement()
                .asString()
                .contains("another scheduler");
        assertThat(owned(() -> never.publishOn(Schedulers.parallel())))
                .singleElement()
                .asString()
                .contains("another thread");
        assertThat(owned(() -> never.retryWhen(Retry.fixedDelay(1, ofMillis(1)))))
                .singleElement()
                .asString()
                .contains("another scheduler");
        assertThat(owned(() -> never.retryWhen(Retry.backoff(1, ofMillis(1)).scheduler(clock))))
                .singleElement()
                .asString()
                .contains("jitter");
        assertThat(owned(() -> never.timestamp(clock)
                        .cache()
                        .retryWhen(Retry.fixedDelay(1, ofMillis(1)).scheduler(clock))))
                .isEmpty();
    }

    @Test
    void aTimerThatWasBuiltElsewhereIsRefusedWhenItIsSet() {
        Mono<Long> built = Mono.delay(java.time.Duration.ofDays(1));

        assertThat(owned(() -> built)).singleElement().asString().contains("another scheduler");
    }

    private Mono<?> beat(Object value) {
        return clock.after("4n");
    }

    @Test
    void onlyTheLimitThatNobodyChoseIsLifted() {
        Flux<Integer> many = Flux.range(0, 600);

        assertThat(owned(() -> many.flatMap(this::beat))).hasSize(600);
        assertThat(owned(() -> many.flatMap(this::beat, 10))).hasSize(10);
        assertThat(owned(() -> many.flatMapDelayError(this::beat, 256, 1))).hasSize(256);
        assertThat(owned(() -> many.flatMapSequentialDelayError(this::beat, 256, 1)))
                .hasSize(256);
        assertThat(owned(() -> many.flatMapSequential(number -> number % 2 == 0 ? Mono.just(1) : Flux.just(1, 2))))
                .hasSize(900);
        assertThat(owned(() -> many.take(256).flatMapSequential(this::beat))).hasSize(256);
        assertThat(owned(() -> many.take(257).flatMapSequential(this::beat)))
                .singleElement()
                .asString()
                .contains("more than 256 streams run at once in a flatMapSequential;");
        assertThat(owned(() -> Flux.range(0, 70_000).flatMap(number -> Flux.never())))
                .singleElement()
                .asString()
                .contains("more than 65536 streams run at once in a flatMap;");
    }

    @Test
    void groupsCompleteOldestFirst() {
        assertThat(owned(() -> Flux.just(5, 900, 3, 5, 64)
                        .groupBy(key -> key)
                        .flatMap(group -> group.count().map(count -> group.key() + "x" + count))))
                .containsExactly("5x2", "900x1", "3x1", "64x1");
    }
}
