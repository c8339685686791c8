package dev.downbeat.clock;

import static dev.downbeat.clock.Clocks.collect;
import static dev.downbeat.clock.Clocks.eventsAt;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.reactivestreams.Publisher;

/** What the clock's values hold, and that they can be compared and read in a failed test. */
class ValuesTest {
    private static final Tempo TEMPO = Tempo.of(125);
    private static final Hit<String> GONG = Hit.on("8n", "gong");

    private static <T> T first(Tempo tempo, Function<BeatClock, Publisher<T>> stream) {
        return collect(tempo, ofSeconds(5), stream).get(0);
    }

    /** Each of the others differs from the value in one part. */
    private static void isAValue(Supplier<Object> make, String text, Object... others) {
        Object value = make.get();
        assertThat(value)
                .isEqualTo(make.get())
                .hasSameHashCodeAs(make.get())
                .hasToString(text)
                .isNotEqualTo(text)
                .isNotIn(others);
        assertThat(List.of(others).map(Object::hashCode)).anyMatch(hash -> hash != value.hashCode());
    }

    @Test
    void aBeat() {
        isAValue(
                () -> first(TEMPO, on -> on.beats().skip(1)),
                "line 1 at PT0.48S",
                first(TEMPO, on -> on.every("8n").skip(2)),
                first(Tempo.of(250), on -> on.every("2n").skip(1)),
                first(Tempo.of(100), on -> on.beats().skip(1)));
    }

    @Test
    void aTick() {
        Tick tick = new Tick(3, 50);

        isAValue(() -> new Tick(3, 50), "tick 3", new Tick(4, 50), new Tick(3, 60));
        assertThat(tick.time()).isEqualTo(ofMillis(60));
        assertThat(tick.dt()).isEqualTo(0.02);
    }

    private static Cue<String> cue(String pattern, Tempo tempo) {
        return first(tempo, on -> on.loop(pattern));
    }

    @Test
    void aCue() {
        Cue<String> cue = cue("<~ [~ a:b]>", TEMPO);

        isAValue(() -> cue("~ a", TEMPO), "a at PT0.96S", cue("~ b", TEMPO), cue("~ a", Tempo.of(100)));
        assertThat(List.of(cue.bar(), cue.time(), cue.part(0), cue.part(1)))
                .containsExactly(1L, ofMillis(2880), "a", "b");
        assertThatThrownBy(() -> cue.part(2)).hasMessageContaining("has no part 2");
    }

    @Test
    void aJudgedEvent() {
        Judged<String> early = new Judged<>("a", Fraction.ONE, ofMillis(-20));

        isAValue(
                () -> new Judged<>("a", Fraction.ONE, ofMillis(-20)),
                "a, PT-0.02S from beat 1",
                new Judged<>("b", Fraction.ONE, ofMillis(-20)),
                new Judged<>("a", Fraction.ZERO, ofMillis(-20)),
                new Judged<>("a", Fraction.ONE, ofMillis(20)));
        assertThat(List.of(early.value(), early.within(ofMillis(20)), early.within(ofMillis(19))))
                .containsExactly("a", true, false);
        assertThat(first(TEMPO, on -> eventsAt(on, 240).transform(on.judge("4n")))
                        .line())
                .isEqualTo(Fraction.ZERO);
    }

    @Test
    void aMatch() {
        Cue<String> cue = cue("a", TEMPO);
        Match<String, Integer> stray = new Match<>(null, 1, Duration.ZERO);
        Match<String, Integer> miss = new Match<>(cue, null, Duration.ZERO);

        isAValue(
                () -> new Match<>(cue, 1, Duration.ZERO),
                "hit of a at PT0S, PT0S late",
                stray,
                miss,
                new Match<>(cue, 1, ofMillis(1)));
        assertThat(List.of(stray.toString(), stray.isStray(), stray.press().get(), miss.toString(), miss.isStray()))
                .containsExactly("stray 1", true, 1, "miss of a at PT0S", false);
    }

    @Test
    void aHit() {
        isAValue(() -> Hit.named("gong"), "gong", Hit.named("bell"));
        assertThat(GONG.pan(-3).pan()).isEqualTo(-1);
        assertThat(GONG.grace(ofMillis(500)).pan(0.5))
                .isEqualTo(GONG)
                .extracting(Hit::name, Hit::pan)
                .containsExactly("gong", 0.5);
        assertThatThrownBy(() -> GONG.pan(Double.NaN)).hasMessageContaining("not a pan");
        assertThatThrownBy(() -> GONG.grace(ofMillis(501))).hasMessageContaining("not a grace");
    }

    @Test
    void aStrike() {
        Strike<String> strike = Strike.at(GONG, "low", Fraction.ONE, ofMillis(5));
        Strike<Void> plain = Strike.of(Hit.<Void>named("tap"), null, ofMillis(1), ofMillis(4), ofMillis(60), TEMPO);

        isAValue(
                () -> Strike.at(GONG, "low", Fraction.ONE, ofMillis(5)),
                "gong low on beat 1",
                Strike.at(Hit.<String>named("bell"), "low", Fraction.ONE, ofMillis(5)),
                Strike.at(GONG, "high", Fraction.ONE, ofMillis(5)),
                Strike.at(GONG, "low", Fraction.ZERO, ofMillis(5)),
                Strike.at(GONG, "low", Fraction.ONE, ofMillis(6)));
        assertThat(List.of(strike.hit(), strike.data().get(), strike.line().get()))
                .containsExactly(GONG, "low", Fraction.ONE);
        assertThat(List.of(plain.toString(), plain.time(TEMPO))).containsExactly("tap", ofMillis(64));
        assertThat(Moment.of(7, strike))
                .extracting(
                        Moment::state,
                        Moment::hits,
                        moment -> moment.stateBeforeChapter().isEmpty())
                .containsExactly(7, List.of(strike), true);
    }

    @Test
    void aNoteValueAndAGrid() {
        isAValue(() -> NoteValue.of("4n"), "4n", NoteValue.of("8n"), NoteValue.of("1m"));
        isAValue(() -> Grid.of("4n"), "4n", Grid.of("8n"));
        assertThat(Grid.BEATS).isEqualTo(Grid.of("4n"));
    }

    @Test
    void aSplice() {
        Splice splice = Splice.at(4, TEMPO).from(1).speed(0.5);

        isAValue(
                () -> Splice.at(4, TEMPO).from(1).speed(0.5),
                "the song's bar 1 at bar 4, at speed 0.5",
                Splice.at(0, TEMPO).from(1).speed(0.5),
                Splice.at(4, Tempo.of(90)).from(1).speed(0.5),
                splice.from(2),
                splice.speed(1.5));
        assertThat(splice.shift(Pattern.parse("<a b c d e>"))
                        .onsets(Fraction.of(4), Fraction.of(5), 0)
                        .head()
                        .value())
                .isEqualTo("b");
        assertThatThrownBy(() -> Splice.at(-1, TEMPO)).hasMessageContaining("bar 0 or later");
    }

    private static BeatMap beats(List<Integer> millis, Integer... numbers) {
        return BeatMap.of(millis.map(Duration::ofMillis), List.of(numbers));
    }

    @Test
    void aBeatMap() {
        BeatMap map = beats(List.of(100, 600, 1000, 1250, 1750), 2, 1, 2, 1, 2);
        Tempo looped = map.loopedTempo(ofMillis(1300));

        isAValue(
                () -> beats(List.of(0, 500), 1, 2),
                "2 beats from 0.0 s to 0.5 s",
                beats(List.of(0, 400), 1, 2),
                beats(List.of(0, 500), 1, 1));
        assertThat(map.numbers()).containsExactly(2, 1, 2, 1, 2);
        assertThat(map.times().last()).isEqualTo(ofMillis(1750));
        assertThat(List.of(map.tempo().lastBeat().get(), map.tempo().barLength(1)))
                .containsExactly(Fraction.of(3), Fraction.of(2));
        assertThat(List.of(-1, 0, 1, 2).map(beat -> map.tempo().bpmAt(Fraction.of(beat))))
                .containsExactly(120.0, 150.0, 240.0, 120.0);
        assertThat(List.of(4, 5).map(beat -> looped.bpmAt(Fraction.of(beat)))).containsExactly(150.0, 240.0);
        assertThat(List.of(looped.followsTrack(), TEMPO.followsTrack())).containsExactly(true, false);
    }

    @Test
    void settings() {
        ClockSettings settings = ClockSettings.of(TEMPO)
                .seed(7)
                .latency(ofSeconds(2))
                .tickRate(1000)
                .startAt(ofSeconds(3));

        assertThat(List.of(
                        settings.seed(),
                        settings.latency(),
                        settings.tickRate(),
                        settings.tickRate(10).tickRate(),
                        settings.origin().isEmpty()))
                .containsExactly(7L, ofSeconds(2), 1000, 10, true);
        assertThat(List.of(1, 5)
                        .map(origin -> settings.origin(ofSeconds(origin)).startAt()))
                .containsExactly(ofSeconds(3), ofSeconds(5));
        assertThatThrownBy(() -> settings.tickRate(9)).hasMessageContaining("not a tick rate");
        assertThatThrownBy(() -> settings.tickRate(1001)).hasMessageContaining("not a tick rate");
        assertThat(BeatClock.manual(settings).seed()).isEqualTo(7);
    }

    @Test
    void aTempoAtItsLimits() {
        assertThat(Tempo.of(10)
                        .change(Fraction.ONE, 1000)
                        .metre(0, 128, 64)
                        .metre(1, 1, 1)
                        .barStart(2))
                .isEqualTo(Fraction.of(12));
        assertThat(TEMPO.metre(1, 7, 8).barAndBeatAt(ofMillis(3400))).isEqualTo("1:3");
        assertThat(Grid.BEATS.phaseAt(Fraction.of(25, 8), TEMPO.metre(0, 7, 8))).isEqualTo(0.25);
        assertThat(Tempo.of(133).beatsAt(Tempo.of(133).timeOf(Fraction.of(5)))).isEqualTo(5.0);
        assertThat(Tempo.of(133).beatsAt(Tempo.of(133).timeOf(Fraction.of(5)).minusNanos(2)))
                .isLessThan(5.0);
    }

    @Test
    void inSevenEightTheBeatAndItsDivisionsCountFromEachBarLine() {
        Tempo seven = TEMPO.metre(0, 7, 8);

        for (String grid : List.of("4n", "8t", "16n")) {
            assertThat(collect(
                            seven,
                            ofSeconds(9),
                            on -> on.beats().transform(on.judge(grid)).map(Judged::offset)))
                    .containsOnly(Duration.ZERO);
        }
        assertThat(collect(
                        seven,
                        ofMillis(2200),
                        on -> on.every("8n.").map(line -> line.position().toString())))
                .containsExactly("0", "3/4", "3/2", "9/4", "3", "15/4", "9/2");
    }
}
