package dev.downbeat.clock;

import static dev.downbeat.clock.Clocks.collect;
import static dev.downbeat.clock.Clocks.eventsAt;
import static dev.downbeat.clock.Clocks.listen;
import static dev.downbeat.clock.Clocks.millis;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.streams.Fraction;
import io.vavr.collection.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

class MusicalTimeTest {
    private static final Tempo STEADY = Tempo.of(120);

    @Test
    void tenHoursPassWithNoDriftAndNoLineSkippedOrDoubled() {
        BeatClock clock = BeatClock.manual(Tempo.of(133));
        var beats = listen(clock.beats().index().skip(79_800));
        var septuplets = listen(clock.every("28n").index().skip(558_600));
        clock.step(ofHours(10));
        assertThat(List.of(beats, septuplets))
                .allSatisfy(seen -> assertThat(seen).singleElement().satisfies(last -> {
                    assertThat(last.getT2().time()).isEqualTo(ofHours(10));
                    assertThat(last.getT2().index()).isEqualTo(last.getT1());
                }));
    }

    @Test
    void oneInstantRunsInItsStatedOrder() {
        var order = collect(
                STEADY,
                ofSeconds(2),
                clock -> Flux.merge(
                                clock.ticks().map(tick -> "tick"),
                                clock.after(ofSeconds(2)).map(time -> "timer"),
                                clock.loop("x").map(cue -> "step"),
                                clock.every("8n").map(line -> "eighth"),
                                clock.beats().map(line -> "beat"),
                                clock.bars().map(line -> "bar"),
                                clock.wave("~").then(Mono.just("wave ends")))
                        .filter(name -> clock.time().equals(ofSeconds(2))));
        assertThat(order).containsExactly("wave ends", "bar", "beat", "eighth", "step", "timer", "tick");
    }

    @ParameterizedTest
    @ValueSource(ints = {120, 133})
    void resubscribingGivesEveryBeatOnce(int bpm) {
        Tempo tempo = Tempo.of(bpm);
        List<Function<BeatClock, Publisher<Fraction>>> ways = List.of(
                on -> on.ticks()
                        .map(tick -> tick.index() / 20)
                        .distinctUntilChanged()
                        .startWith(-1L)
                        .switchMap(state -> on.beats())
                        .map(Beat::position),
                on -> on.beats().next().repeat().map(Beat::position),
                on -> Flux.range(0, 9).concatMap(i -> on.wave("x*4")).map(Cue::position),
                on -> on.bars()
                        .flatMap(bar -> on.beats().takeUntilOther(on.bars()))
                        .map(Beat::position),
                on -> on.bars().flatMap(bar -> on.wave("x*4")).map(Cue::position));
        assertThat(ways)
                .allSatisfy(way -> assertThat(collect(tempo, tempo.timeOf(Fraction.of(16)), way))
                        .containsExactlyElementsOf(List.rangeClosed(0L, 16).map(Fraction::of)));
    }

    @Test
    void aLateSubscriberJoinsAtTheNextBeat() {
        BeatClock clock = BeatClock.manual(STEADY);
        var first = listen(clock.beats().take(4));
        clock.step(ofMillis(2250));
        var late = listen(clock.beats());
        clock.step(ofMillis(250));
        assertThat(first).hasSize(4);
        assertThat(late)
                .extracting(Beat::index, Beat::time)
                .containsExactly(org.assertj.core.api.Assertions.tuple(5L, ofMillis(2500)));
    }

    @Test
    void aTempoChangeStartsOnTheFirstBeatNotYetBooked() {
        var times = millis(ofSeconds(4), clock -> {
            clock.after(ofMillis(1850)).subscribe(now -> clock.changeTempo(60));
            return Flux.merge(clock.beats().skip(4), clock.at(Fraction.of(11, 2)));
        });
        assertThat(times).containsExactly(1920L, 2400L, 2900L, 3400L);
    }

    @Test
    void gridsTakeAnOffset() {
        assertThat(collect(
                        STEADY,
                        ofSeconds(3),
                        on -> on.every("2n", "4n")
                                .map(b -> b.bar() + ":" + b.inBar() + "@"
                                        + b.time().toMillis())))
                .containsExactly("0:0@500", "0:1@1500", "1:0@2500");
    }

    @Test
    void waitsEndWhereTheySay() {
        assertThat(millis(ofSeconds(9), on -> on.bars().next().then(on.next("4n"))))
                .containsExactly(480L);
        assertThat(millis(ofSeconds(9), on -> eventsAt(on, 100).then(on.after("8n."))))
                .containsExactly(460L);
        assertThat(millis(ofSeconds(9), on -> on.after("1m"))).containsExactly(1920L);
        assertThat(millis(ofSeconds(9), on -> on.at("1:2"))).containsExactly(2880L);
        assertThat(millis(ofSeconds(9), on -> eventsAt(on, 4000).then(on.at("1:2"))))
                .containsExactly(4000L);
    }

    @Test
    void aWaveWaitsForAWholeBarAndALoopJoinsAtOnce() {
        assertThat(millis(ofSeconds(9), on -> eventsAt(on, 100).thenMany(on.wave("a ~ b c"))))
                .containsExactly(1920L, 2880L, 3360L);
        assertThat(millis(ofSeconds(2), on -> eventsAt(on, 100).thenMany(on.loop("a ~ b c"))))
                .containsExactly(960L, 1440L, 1920L);
        assertThat(collect(STEADY, ofSeconds(5), on -> on.loop("<a:1 ~ b:2>").map(cue -> cue.part(1))))
                .containsExactly("1", "2");
        assertThat(millis(ofSeconds(60), on -> on.loop("~"))).isEmpty();
    }

    @Test
    void aheadEmitsEarlyWithTheArrival() {
        Function<Function<BeatClock, Flux<Cue<String>>>, java.util.List<String>> run = stream -> collect(
                STEADY,
                ofMillis(1900),
                on -> stream.apply(on).map(cue -> on.time().toMillis() + ">" + cue.position()));
        assertThat(run.apply(on -> on.ahead("4n", "x x"))).containsExactly("500>2", "1500>4");
        assertThat(run.apply(on -> on.ahead(ofMillis(300), "x x"))).containsExactly("700>2", "1700>4");
        assertThat(run.apply(on -> on.ahead("x x"))).containsExactly("-120>0", "880>2", "1880>4");
    }

    @Test
    void theClockTellsFractionalPositions() {
        BeatClock clock = BeatClock.manual(STEADY);
        clock.step(ofMillis(2625));
        assertThat(clock.position()).isEqualTo(Fraction.of(21, 4));
        assertThat(List.of(clock.beat(), clock.bar(), clock.phase())).containsExactly(5.25, 1.3125, 0.25);
    }

    @Test
    void quantiseHasThirtyMillisecondsOfGrace() {
        assertThat(millis(ofSeconds(2), on -> eventsAt(on, 960, 990, 991, 1190).transform(on.quantise("8n"))))
                .containsExactly(960L, 990L, 1200L, 1200L);
    }

    @Test
    void delayMovesEachEventByANoteValue() {
        assertThat(millis(ofSeconds(2), on -> eventsAt(on, 10, 20).transform(on.delay("4n"))))
                .containsExactly(490L, 500L);
    }

    @Test
    void cooldownCountsFromTheLastEventThatPassed() {
        assertThat(millis(
                        ofSeconds(2),
                        on -> eventsAt(on, 100, 400, 580, 1059, 1060).transform(on.cooldown("4n"))))
                .containsExactly(100L, 580L, 1060L);
        assertThat(millis(ofSeconds(2), on -> eventsAt(on, 100, 400, 600).transform(on.cooldown(ofMillis(301)))))
                .containsExactly(100L, 600L);
        assertThat(collect(Tempo.of(133), ofSeconds(60), on -> on.beats().transform(on.cooldown("4n"))))
                .hasSize(134);
    }

    @Test
    void judgeGivesTheSignedDistanceFromTheNearestLine() {
        assertThat(collect(
                        STEADY,
                        ofSeconds(2),
                        on -> eventsAt(on, 480, 1012)
                                .transform(on.judge("4n"))
                                .map(j -> j.line() + " " + j.offset().toMillis())))
                .containsExactly("1 -20", "2 12");
    }

    @ParameterizedTest
    @CsvSource({
        "1030, 0, 8n, 1034",
        "1031, 0, 8n, 1250",
        "1040, 200, 16n, 1250",
        "1000, 40, 8n, 1250",
        "1000, 30, 8n, 1034",
        "1000, 60, 16n, 1125",
        "1100, 60, 16n, 1250",
        "1090, 60, 16n, 1154"
    })
    void aHitBelongsToTheFirstLineThatItCanStillMake(int stamp, int latency, String grid, int heard) {
        Strike<Void> strike = Strike.of(
                Hit.<Void>on(grid, "hit"), null, ofMillis(stamp), ofMillis(stamp + 4), ofMillis(latency), STEADY);
        assertThat(strike.time(STEADY)).isEqualTo(ofMillis(heard));
    }

    @ParameterizedTest
    @CsvSource({"0, 1060, 1125", "0, 1063, 1250", "100, 1160, 1224", "100, 1166, 1250"})
    void aHitMayHaveAGraceOfItsOwn(int grace, int stamp, int heard) {
        Hit<Void> hit = Hit.<Void>on("16n", "hit").grace(ofMillis(grace));
        assertThat(Strike.of(hit, null, ofMillis(stamp), ofMillis(stamp + 4), ofMillis(60), STEADY)
                        .time(STEADY))
                .isEqualTo(ofMillis(heard));
    }
}
