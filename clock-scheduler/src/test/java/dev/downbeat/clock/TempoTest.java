package dev.downbeat.clock;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonParser;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Rng;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TempoTest {
    @Test
    void noteValuesAndPositionsMatchTheReferenceData() throws IOException {
        try (var data = new BufferedReader(
                new InputStreamReader(getClass().getResourceAsStream("/time-names.jsonl"), StandardCharsets.UTF_8))) {
            var rows = data.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
            assertThat(rows).hasSize(108).allSatisfy(row -> {
                String[] metre = row.get("signature").getAsString().split("/", -1);
                Tempo tempo = Tempo.of(120).metre(0, Integer.parseInt(metre[0]), Integer.parseInt(metre[1]));
                assertThat(tempo.position(row.get("time").getAsString()))
                        .isEqualTo(Fraction.parse(row.get("quarters").getAsString()));
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"8x", "1.5m", "8t.", "0n", "", "-4n", "99999999999999999999n"})
    void aBadNoteValueIsRefusedWithTheAcceptedForms(String name) {
        assertThatThrownBy(() -> NoteValue.of(name))
                .hasMessage("\"" + name + "\" is not a note value; try 8n, 8t, 8n. or 1m");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1:", ":2", "1:2:3:4", "-1:0", "a:b"})
    void aBadPositionIsRefusedWithTheAcceptedForm(String text) {
        assertThatThrownBy(() -> Tempo.of(120).position(text)).hasMessageContaining("bars:quarters:sixteenths");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -120, Double.NaN, Double.POSITIVE_INFINITY, 1e6, 0.001})
    void absurdTemposAreRefused(double bpm) {
        assertThatThrownBy(() -> Tempo.of(bpm)).hasMessageContaining("10 to 1000 bpm");
        assertThatThrownBy(() -> BeatClock.manual(Tempo.of(120)).changeTempo(bpm))
                .hasMessageContaining("not a tempo");
    }

    @Test
    void aStepChangesThePaceFromItsPosition() {
        assertThat(Tempo.of(100).change(Fraction.of(4), 120).positionAt(ofSeconds(6)))
                .isEqualTo(Fraction.of(56, 5));
    }

    @Test
    void aRampIsLinearInTime() {
        Tempo tempo = Tempo.of(120).ramp(Fraction.ZERO, 180, ofSeconds(10));
        assertThat(tempo.positionAt(ofSeconds(4))).isEqualTo(Fraction.of(44, 5));
        assertThat(tempo.timeOf(Fraction.of(25))).isEqualTo(ofSeconds(10));
        assertThat(tempo.timeOf(Fraction.of(28))).isEqualTo(ofSeconds(11));
        assertThat(tempo.bpmAt(Fraction.of(44, 5))).isCloseTo(144, within(1e-9));
    }

    @Test
    void anotherStartingTempoScalesTheWholeMap() {
        Tempo tempo = Tempo.of(100).change(Fraction.of(4), 50).scaledTo(120);
        assertThat(tempo.timeOf(Fraction.of(5))).isEqualTo(ofSeconds(3));
    }

    @Test
    void barLinesFollowTheMetre() {
        Tempo tempo = Tempo.of(120).metre(2, 7, 8).metre(3, 4, 4);
        assertThat(Clocks.collect(
                        tempo,
                        ofSeconds(6),
                        clock -> clock.bars().map(bar -> bar.time().toMillis())))
                .containsExactly(0L, 2000L, 4000L, 5750L);
        assertThat(Clocks.collect(
                        tempo,
                        ofSeconds(9),
                        clock -> clock.after(ofMillis(4500))
                                .then(clock.next("1m"))
                                .map(Beat::time)))
                .containsExactly(ofMillis(5750));
        assertThat(Clocks.collect(
                        tempo,
                        ofMillis(6250),
                        clock -> clock.beats().skip(10).map(b -> b.index() + "=" + b.bar() + ":" + b.inBar())))
                .containsExactly("10=2:2", "11=2:3", "12=3:0", "13=3:1");
    }

    @Test
    void positionsAndTimesConvertExactlyBothWays() {
        Dice dice = Rng.seeded(1).dice();
        BeatMap track = map(Array.range(0, 33).map(i -> 700 + 487 * i + i * i % 13), 3);
        for (Tempo tempo : List.of(
                Tempo.of(133.33),
                Tempo.of(90).ramp(Fraction.of(7), 171, ofSeconds(500)).change(Fraction.of(2000), 61),
                track.tempo(),
                track.loopedTempo(ofSeconds(17)))) {
            for (int i = 0; i < 5000; i++) {
                int denominator = dice.between(1, 960);
                Fraction position = Fraction.of(dice.between(0, (i % 2 == 0 ? 40 : 80_000) * denominator), denominator);
                assertThat(tempo.positionAt(tempo.timeOf(position))).isEqualTo(position);
                Duration time = ofNanos((long) dice.between(0, 3.6e13));
                assertThat(tempo.timeOf(tempo.positionAt(time))).isEqualTo(time);
            }
        }
    }

    @Test
    void pickupsComeBeforePositionZero() {
        Tempo tempo = map(Array.of(1000, 1500, 2100, 2600, 3000, 3500), 4).tempo();
        assertThat(Clocks.collect(
                        tempo,
                        ofMillis(2200),
                        clock -> clock.beats()
                                .map(b -> b.index() + ":" + b.inBar() + "@"
                                        + b.time().toMillis())))
                .containsExactly("-1:3@1000", "0:0@1500", "1:1@2100");
        assertThat(Clocks.collect(tempo, ofMillis(3500), clock -> clock.bars().map(Beat::time)))
                .containsExactly(ofMillis(1500), ofMillis(3500));
        assertThatThrownBy(() -> BeatClock.manual(tempo).changeTempo(100)).hasMessageContaining("follows a track");
    }

    @Test
    void aTrackLoopsAtItsLastWholeBar() {
        Tempo tempo = map(Array.range(0, 10).map(i -> 250 + 500 * i), 1).loopedTempo(ofMillis(5100));
        assertThat(tempo.loopLength()).contains(Fraction.of(8));
        assertThat(Clocks.collect(
                        tempo,
                        ofSeconds(11),
                        clock ->
                                clock.bars().map(b -> b.index() + "@" + b.time().toMillis())))
                .containsExactly("0@250", "1@2250", "2@4250", "3@6250", "4@8250", "5@10250");
    }

    private static BeatMap map(Array<Integer> millis, int firstNumber) {
        return BeatMap.of(
                millis.map(Duration::ofMillis), Array.range(0, millis.size()).map(i -> (i + firstNumber - 1) % 4 + 1));
    }
}
