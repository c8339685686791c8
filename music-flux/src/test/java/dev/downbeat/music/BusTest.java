package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BusTest {
    private static final Audio TWO_TONES =
            Signal.recording(2, time -> 0.2 * (Math.sin(200 * Math.PI * time) + Math.sin(8_000 * Math.PI * time)));
    private static final Layer<Object> ONE_CLICK = Layer.of("x/100").voice("click");
    private static final Hit<Void> SPEAK = Hit.on("4n", "speak");

    @Test
    void anOpenFilterChangesNothingAndAClosingOneMufflesWithNoClick() {
        Bus<Boolean> water = Bus.plain().lowPass((Boolean under) -> under ? 400 : 20_000, "4n");
        Signal sound = Rehearsal.of(through(water, Layer.stem(TWO_TONES, 120)), false)
                .until(1_000)
                .set(true)
                .until(3_000)
                .set(false)
                .until(6_000)
                .sound(6);

        assertThat(sound.between(0, 1).distanceFrom(TWO_TONES::left)).isZero();
        assertThat(sound.between(2, 3).amplitudeAt(100)).isCloseTo(0.2, within(0.002));
        assertThat(Signal.decibels(sound.between(2, 3).amplitudeAt(4_000) / 0.2))
                .isCloseTo(-40, within(1.0));
        assertThat(sound.between(4, 6).distanceFrom(TWO_TONES::left)).isZero();
        assertThat(sound.steepest()).isLessThan(1.06 * sound.between(0, 1).steepest());
    }

    @Test
    void aHighPassTakesOutTheBass() {
        Signal sound = sides(Bus.plain().highPass(1_000), Layer.stem(TWO_TONES, 120), 1)[0].between(0.5, 1);

        assertThat(Signal.decibels(sound.amplitudeAt(100) / 0.2)).isCloseTo(-40, within(1.0));
        assertThat(sound.amplitudeAt(4_000)).isCloseTo(0.2, within(0.002));
    }

    @Test
    void layersAndHitsHaveTheirUsualBusesAndABusCanFeedAnother() {
        Score<Boolean> score = Score.<Boolean>in("c:minor")
                .bus("music", Bus.plain().gain(0.5))
                .bus("effects", Bus.plain().gain(0.1))
                .bus("drums", Bus.plain().gain(0.4).into("music"))
                .layer("clicks", "x ~ ~ ~")
                .layer("more", Layer.of("~ x ~ ~").voice("click").bus("drums"))
                .sound(SPEAK, () -> Note.of("click"));
        Rehearsal<Boolean> run =
                Rehearsal.of(score, true).until(900).hit(SPEAK, null).until(1_500);
        double full = Signal.left(0.1, Note.of("click")).peak();

        assertThat(run.notes().map(Note::gain)).containsExactly(0.5, 0.2, 0.1);
        assertThat(IntStream.range(0, 3)
                        .mapToDouble(beat -> run.sound(1.5)
                                        .between(beat * 0.5, beat * 0.5 + 0.5)
                                        .peak()
                                / full)
                        .toArray())
                .containsExactly(new double[] {0.5, 0.2, 0.1}, within(1e-5));
    }

    @Test
    void aBusIsDuckedWhileAnotherSoundsAndThenRecovers() {
        Score<Boolean> score = through(Bus.plain().duckedBy("voice", 0.25, "4n"), Layer.stem(Signal.tone(2, 100), 120))
                .bus("voice", Bus.plain())
                .sound(
                        SPEAK,
                        () -> Note.of("word", Voice.of(Signal.tone(1, 3_000))).bus("voice"));
        Signal sound = Rehearsal.of(score, true)
                .until(900)
                .hit(SPEAK, null)
                .until(3_000)
                .sound(3);

        assertThat(List.of(0.85, 1.02, 1.85, 2.2, 2.55)
                        .map(from -> sound.between(from, from + 0.1).amplitudeAt(100) / 0.2)
                        .map(level -> Math.round(100 * level)))
                .containsExactly(100L, 25L, 25L, 62L, 100L);
    }

    @ParameterizedTest
    @CsvSource({"120, 0.375", "90, 0.5"})
    void echoesAreANoteValueApartOnAlternateSides(double bpm, double gap) {
        Seq<Note> notes = Rehearsal.of(through(Bus.plain().delay("8n.", 0.5, 0.5), ONE_CLICK), true, Tempo.of(bpm))
                .until(2_000)
                .notes();
        Signal[] sides = Signal.render(Signal.mixerOf(notes), 2, 512);
        Signal dry = sides[0].between(0, 0.1);

        assertThat(sides[0].between(gap, gap + 0.1).distanceFrom(i -> dry.samples()[i] / 2))
                .isLessThan(1e-6);
        assertThat(sides[1].between(0.1, 2 * gap).peak()).isLessThan(1e-9);
        assertThat(sides[1].between(2 * gap, 2 * gap + 0.1).rms() / dry.rms()).isBetween(0.2, 0.25);
    }

    @Test
    void theDelayFollowsAChangeOfTempo() {
        Score<Boolean> score =
                through(Bus.plain().delay("4n", 1, 0), Layer.of("x").voice("click"));
        Signal sound = Rehearsal.of(score, true, Tempo.of(120).change(Fraction.of(3), 60))
                .until(5_000)
                .sound(5);

        assertThat(sound.between(2.6, 3.5).peak()).isLessThan(1e-9);
        assertThat(sound.between(3.5, 3.6).peak())
                .isCloseTo(sound.between(0, 0.1).peak(), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aReverbIsWideAndDiesAwayInItsTime(int seconds) {
        Signal[] sides = sides(
                Bus.plain().reverb(1, ofSeconds(seconds)), Layer.of("a4/100").voice("blip"), 4);
        Signal early = sides[0].between(0.3, 0.3 + seconds / 4.0);
        Signal late = sides[0].between(0.3 + seconds / 2.0, 0.3 + seconds * 0.75);
        Signal right = sides[1].between(0.3, 0.3 + seconds / 4.0);
        Signal side = Signal.of(right.samples().length, i -> early.samples()[i] - right.samples()[i]);

        assertThat(Signal.decibels(late.rms() / early.rms())).isCloseTo(-30, within(4.0));
        assertThat(side.rms()).isGreaterThan(early.rms());
    }

    @Test
    void aTailIsTheSameWhateverTheBlocksAndEndsInTrueSilence() {
        Bus<Object> space = Bus.plain().delay("16n", 0.5, 0.3).reverb(0.5, ofMillis(500));
        Seq<Note> notes = Rehearsal.of(through(space, Layer.of("x/2").voice("snare")), true)
                .until(6_000)
                .notes();
        Signal sound = Signal.render(Signal.mixerOf(notes), 6, 1_000)[0];

        assertThat(Signal.render(Signal.mixerOf(notes.reverse()), 6, 77)[0].samples())
                .isEqualTo(sound.samples());
        assertThat(sound.between(0.6, 0.7).peak()).isPositive();
        assertThat(sound.between(3, 4).peak()).isZero();
        assertThat(sound.between(4.6, 4.7).peak()).isPositive();
    }

    @Test
    void theWholeMixAllocatesNothingAndHasTheSameBytesEverywhere() {
        Voice singer = Voice.saw().vibrato(0.3, 5).glide(ofMillis(50));
        Audio beat = Signal.recording(2, time -> (time * 220 % 1 - 0.5) * (0.25 - time % 0.25));
        Score<Boolean> score = through(
                        Bus.plain()
                                .reverb(0.3, ofSeconds(2))
                                .delay("8n", 0.3, 0.4)
                                .duckedBy("kick", 0.5, "8n")
                                .lowPass((Boolean low) -> low ? 500 : 20_000, "2n"),
                        Layer.stem(beat, 120))
                .bus("kick", Bus.plain())
                .voice("singer", singer)
                .layer("kick", Layer.of("x*4").bus("kick"))
                .layer("singer", Layer.of("0 2 4 7").lowPass("400 2000"));
        Seq<Note> notes = Rehearsal.of(score, false, Tempo.of(97))
                .until(1_000)
                .set(true)
                .until(6_000)
                .notes();
        float[] left = new float[6 * Frames.RATE];
        float[] right = new float[left.length];
        Signal.mixerOf(notes).render(left, right, left.length);
        Mixer mixer = Signal.mixerOf(notes);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        mixer.render(left, right, left.length);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("bytes in 4,500 slices")
                .isLessThan(2_000);
        assertThat(31 * Arrays.hashCode(left) + Arrays.hashCode(right)).isEqualTo(-538872044);
    }

    @Test
    void mistakesAreNamedBeforePlayStarts() {
        assertRefused(through(Bus.plain(), ONE_CLICK.bus("drums")), "layer \"part\": \"drums\" is not a bus");
        assertRefused(
                through(Bus.plain().duckedBy("kick", 0.5, "8n"), ONE_CLICK), "bus \"music\": \"kick\" is not a bus");
        assertRefused(
                through(Bus.plain().into("all"), ONE_CLICK)
                        .bus("all", Bus.plain().into("music")),
                "music into all into music");
        assertRefused(
                through(Bus.plain(), ONE_CLICK)
                        .sound(SPEAK, () -> Note.of("zap").bus("fx")),
                "hit \"speak\": \"fx\"");
        assertRefused(
                through(Bus.plain().lowPass(state -> 0, "4n"), ONE_CLICK), "bus \"music\": 0.0 is not a frequency");
    }

    private static void assertRefused(Score<Boolean> score, String complaint) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rehearsal.of(score, true).until(0))
                .withMessageContaining(complaint);
    }

    private static Score<Boolean> through(Bus<? super Boolean> bus, Layer<Object> layer) {
        return Score.<Boolean>in("c:minor").bus("music", bus).layer("part", layer);
    }

    private static Signal[] sides(Bus<Object> bus, Layer<Object> layer, int seconds) {
        return Signal.render(
                Signal.mixerOf(Rehearsal.of(through(bus, layer), true)
                        .until(1_000L * seconds)
                        .notes()),
                seconds,
                512);
    }
}
