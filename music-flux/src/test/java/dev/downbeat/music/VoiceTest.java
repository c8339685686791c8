package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Frames;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VoiceTest {
    static Iterable<String> builtIn() {
        return BuiltInVoices.ALL.byName().keySet();
    }

    private static Signal whole(Note note) {
        return Signal.left((double) note.end().toNanos() / 1e9, note);
    }

    private static Signal whole(String voice) {
        return whole(Note.of(voice).length(ofSeconds(1)));
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void startsAndEndsWithoutAClickAndHasNoOffset(String voice) {
        Note note = Note.of(voice).length(ofSeconds(1));
        Signal sound = whole(note);
        int end = sound.samples().length;
        float[] later = Signal.left(3, note).samples();

        assertThat(Math.abs(later[0]) / sound.peak()).isLessThan(0.02);
        assertThat(sound.between((end - 64.0) / Frames.RATE, (double) end / Frames.RATE)
                        .peak())
                .isLessThan(0.001);
        assertThat(Arrays.copyOfRange(later, end, later.length)).containsOnly(0);
        assertThat(sound.mean()).isCloseTo(0, within(0.001));
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    void isBalancedAgainstTheOthersAndLeavesHeadroom(String voice) {
        Signal sound = Signal.left(1.1, Note.of(voice).length(ofSeconds(1)));
        double loudest = List.range(0, 100)
                .map(i -> sound.between(i / 100.0, i / 100.0 + 0.05).rms())
                .max()
                .get();

        assertThat(Signal.decibels(loudest)).isBetween(-26.0, -12.0);
        assertThat(sound.peak()).isLessThan(0.7);
    }

    @ParameterizedTest
    @CsvSource({
        "blip, 72, 0",
        "blip, 93, 0",
        "click, 96, 0",
        "pulse, 45, 0",
        "bass, 33, 0",
        "bass, 50, 0",
        "lead, 69, 0",
        "lead, 88, 0",
        "pad, 48, 0",
        "pad, 67, 0",
        "kick, 43, 0.2",
        "zap, 69, 0.36"
    })
    void isInTuneWithinACentOnceItHasSettled(String voice, int midi, double settled) {
        Signal sound = whole(Note.of(voice).pitch(midi).length(ofSeconds(1)));
        double end = (double) sound.samples().length / Frames.RATE;
        // A zap's dive is never quite over, so it is given longer to settle in than it normally sounds.
        if (voice.equals("zap")) {
            sound = whole(
                    Note.of(voice, BuiltInVoices.zap().decay(ofSeconds(2))).pitch(midi));
            end = 2;
        }
        assertThat(sound.between(settled, end).centsFrom(midi)).isCloseTo(0, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"square", "saw", "triangle", "rectangle"})
    void aliasesAreBelowMinus80DecibelsAtMidi96(String shape) {
        Voice voice = switch (shape) {
            case "square" -> Voice.square();
            case "saw" -> Voice.saw();
            case "triangle" -> Voice.triangle();
            default -> Voice.rectangle(25);
        };
        Signal sound =
                whole(Note.of(shape, voice).pitch(96).length(ofMillis(300))).between(0.1, 0.14);
        double hertz = Signal.hertz(96);
        double worst = List.rangeBy(20, 24_000, 20)
                .filter(f -> Math.abs(f - Math.max(1, Math.rint(f / hertz)) * hertz) > 110)
                .map(sound::amplitudeAt)
                .max()
                .get();

        assertThat(Signal.decibels(worst / sound.amplitudeAt(hertz))).isLessThan(-85);
        assertThat(sound.amplitudeAt(7 * hertz) / sound.amplitudeAt(hertz))
                .as("yet it is bright")
                .isGreaterThan(0.01);
    }

    @Test
    void eachHasTheSpectrumOfItsName() {
        assertThat(whole("kick").between(0.05, 0.3).brightness()).isLessThan(100);
        assertThat(whole("bass").brightness()).isLessThan(250);
        assertThat(whole("snare").brightness()).isBetween(2000.0, 6000.0);
        assertThat(whole("hat").brightness()).isGreaterThan(8000);
        assertThat(Note.of("click").end()).isLessThan(ofMillis(50));
        assertThat(whole("pad").between(0, 0.02).rms())
                .isLessThan(whole("pad").between(0.2, 0.4).rms() / 4);
        for (String falling : List.of("kick", "zap", "boom", "pulse")) {
            assertThat(whole(falling).between(0.2, 0.3).brightness())
                    .isLessThan(whole(falling).between(0, 0.04).brightness() / 1.5);
        }
        Signal riser = whole("riser");
        assertThat(riser.between(0.9, 1).brightness())
                .isGreaterThan(4 * riser.between(0.1, 0.2).brightness());
        assertThat(riser.between(0.9, 1).rms())
                .isGreaterThan(4 * riser.between(0.4, 0.5).rms());
    }

    @Test
    void aSmallerSoundIsShorterAndHigher() {
        Note small = Note.of("boom").size(0.5);
        assertThat(small.end()).isCloseTo(Note.of("boom").end().dividedBy(2), ofMillis(5));
        assertThat(small.pitch()).isCloseTo(Note.of("boom").pitch() + 6, within(1e-9));
        assertThat(small.pitch(40).pitch()).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"low, 0, -24.1", "high, -24.1, 0", "band, -8.7, -8.7"})
    void filtersFallAwayFromTheirCorner(String kind, double twoOctavesBelow, double twoOctavesAbove) {
        Voice sine = Voice.sine();
        Voice filtered =
                kind.equals("low") ? sine.lowPass(262) : kind.equals("high") ? sine.highPass(262) : sine.bandPass(262);
        double plain = Signal.left(0.25, Note.of("", sine)).between(0.1, 0.25).rms();
        List<Double> levels = List.of(-24, 24)
                .map(by -> Signal.left(0.25, Note.of("", filtered.transpose(by)))
                        .between(0.1, 0.25)
                        .rms())
                .map(level -> Signal.decibels(level / plain));

        assertThat(levels.head()).isCloseTo(twoOctavesBelow, within(0.5));
        assertThat(levels.last()).isCloseTo(twoOctavesAbove, within(0.5));
    }

    @Test
    void aRecordingPlaysAsItIsAtItsOwnPitchAndTwiceAsFastAnOctaveUp() {
        float[] left = new float[24_000];
        for (int i = 0; i < left.length; i++) {
            left[i] = (float) (0.5 * Math.sin(2 * Math.PI * 440 * i / Frames.RATE));
        }
        Note note = Note.of("tone", Voice.of(Audio.of(left, new float[left.length])));
        Signal[] sides = Signal.render(Signal.mixerOf(List.of(note)), 0.6, 512);

        assertThat(sides[0].between(0.01, 0.49).samples())
                .containsExactly(Arrays.copyOfRange(left, 480, 23_520), within(1e-4f));
        assertThat(sides[1].peak()).isZero();
        assertThat(note.pitch(72).end()).isCloseTo(ofMillis(250), ofMillis(2));
        assertThat(whole(note.pitch(72)).centsFrom(81)).isCloseTo(0, within(1.0));
    }

    @Test
    void extremeSettingsStayFiniteAndInRange() {
        Voice wild = Voice.saw()
                .lowPass(20)
                .resonance(1)
                .filterSweep(60, ofMillis(1))
                .sweep(60, ofMillis(5));
        Voice shrill = Voice.noise()
                .highPass(20_000)
                .resonance(1)
                .filterSweep(-60, ofMillis(3))
                .gain(100);
        Voice tiny = Voice.of(Audio.of(new float[] {1}, new float[] {1})).sweep(60, ofSeconds(1));
        for (Voice voice : List.of(wild, shrill, tiny, tiny.transpose(60), wild.transpose(-60), wild.swell())) {
            Note note = Note.of("", voice);
            assertThat(Signal.left(0.4, note.pitch(0), note.pitch(127), note.size(1e-9), note.length(Duration.ZERO))
                            .peak())
                    .isBetween(0.0, 0.9501);
        }
    }

    @Test
    void badNumbersAreRefusedWithTheirRange() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Voice.square().lowPass(Double.NaN))
                .withMessage("NaN is not a frequency in hertz; try 20 to 20000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Note.of("lead").pitch(440))
                .withMessage("440.0 is not a MIDI pitch; try 0 to 127");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Score.in("c:major").voice("eb", Voice.sine()))
                .withMessageContaining("\"eb\" is a step");
    }
}
