package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.Tempo;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each tone is at -20 dB. */
class MeterTest {
    private static final double SINE_PEAK =
            Signal.left(0.2, Note.of("sine", Voice.sine())).peak();

    /** At 100 bpm a beat is 600 ms. The low layer's own filter must not be taken for the bus of its name. */
    private static final Score<String> SCORE = Score.<String>in("a:minor")
            .voice("tone", Voice.sine().gain(0.1 / SINE_PEAK).release(ofMillis(5)))
            .bus("low", Bus.plain().gain(0.1))
            .bus("high", Bus.plain())
            .layer("low", Layer.of("a2 ~ ~ ~").voice("tone").lowPass(19_000).bus("low"))
            .layer("high", Layer.of("~ a6 ~ ~").voice("tone").bus("high"));

    private static Meter heard(long millis) {
        Meter meter = Meter.of(SCORE);
        Rehearsal.of(SCORE, "", Tempo.of(100)).until(millis).notes().forEach(meter::add);
        return meter;
    }

    private static Seq<Long> decibels(Meter meter, long millis) {
        return meter.drawAt(ofMillis(millis), () -> List.of(Meter.level("low"), Meter.level("high"), Meter.level()))
                .map(level -> Math.round(60 * (level - 1)));
    }

    @Test
    void eachBusIsReadAsItIsHeardAtThatMoment() {
        Meter meter = heard(3000);

        assertThat(decibels(meter, 0)).containsExactly(-60L, -60L, -60L);
        assertThat(decibels(meter, 599)).containsExactly(-40L, -60L, -40L);
        assertThat(decibels(meter, 605).get(1)).isBetween(-35L, -25L);
        assertThat(decibels(meter, 700)).containsExactly(-60L, -20L, -20L);
        assertThat(decibels(meter, 1260)).containsExactly(-60L, -60L, -60L);
    }

    @Test
    void anyMomentOfTheLastSecondsCanBeDrawnInAnyOrder() {
        Meter meter = heard(120_000);

        assertThat(decibels(meter, 118_700)).containsExactly(-60L, -20L, -20L);
        assertThat(decibels(meter, 108_300)).containsExactly(-40L, -60L, -40L);
        assertThat(decibels(meter, 300)).as("long forgotten").containsOnly(-60L);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 0, 1})
    void aToneFillsItsOwnBandWhereverItIsPanned(double pan) {
        for (int band = 3; band < 12; band++) {
            Meter meter = Meter.of(SCORE);
            double hertz = 40 * Math.pow(400, (band + 0.5) / 12);
            meter.add(Note.of("tone", Voice.sine().gain(0.1 / SINE_PEAK))
                    .pitch(69 + 12 * Math.log(hertz / 440) / Math.log(2))
                    .pan(pan)
                    .length(ofSeconds(1)));
            Seq<Double> bands = meter.drawAt(ofMillis(500), () -> Meter.spectrum(12));

            assertThat(bands.get(band)).isCloseTo(2.0 / 3, within(0.01));
            assertThat(bands.removeAt(band)).allMatch(level -> level < 0.4);
        }
    }

    @Test
    void aBusHasItsOwnSpectrumInAnyNumberOfBands() {
        Meter meter = heard(1000);

        assertThat(meter.drawAt(ofMillis(900), () -> Meter.spectrum("high", 1)).single())
                .isCloseTo(2.0 / 3, within(0.01));
        assertThat(meter.drawAt(ofMillis(900), () -> Meter.spectrum("low", 256)))
                .hasSize(256)
                .containsOnly(0.0);
    }

    @Test
    void anUnknownBusIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> heard(0).drawAt(ofMillis(0), () -> Meter.level("drums")))
                .withMessageContaining("or use low, high");
    }
}
