package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Tempo;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class MixerTest {
    private static final Note TONE = Note.of("tone", Voice.sine()).pitch(69).length(ofSeconds(1));

    @Test
    void eachNoteStartsOnItsOwnSampleWhateverTheBlockSize() {
        Score<String> score = Score.<String>in("c:major").layer("clicks", "x*16");
        Seq<Note> notes = new Rehearsal<>(score, "", ClockSettings.of(Tempo.of(128)))
                .until(300)
                .notes();
        Signal small = Signal.render(Signal.mixerOf(notes), 0.45, 64)[0];

        assertThat(small.starts()).containsExactly(0, 5625, 11_250, 16_875);
        assertThat(Signal.render(Signal.mixerOf(notes), 0.45, 512)[0].samples()).isEqualTo(small.samples());
        assertThat(Signal.render(Signal.mixerOf(notes), 0.45, 1000)[0].samples())
                .isEqualTo(small.samples());
    }

    @Test
    void aLimitedMixIsTheSameWhateverTheBlockSize() {
        Seq<Note> notes = List.range(0, 40).map(i -> Note.of("boom").at(ofMillis(7L * i)));
        assertThat(Signal.render(Signal.mixerOf(notes), 0.5, 1)[1].samples())
                .isEqualTo(Signal.render(Signal.mixerOf(notes), 0.5, 1000)[1].samples());
    }

    @Test
    void theLimiterTurnsALoudNoteDownWithoutFlatteningItAndThenRecovers() {
        Signal sound = Signal.left(3, TONE.pitch(36).gain(40), TONE.at(ofSeconds(2)));
        Signal loud = sound.between(0.3, 0.9);

        assertThat(sound.peak()).isBetween(0.9, 0.9501);
        assertThat(loud.amplitudeAt(3 * Signal.hertz(36)) / loud.amplitudeAt(Signal.hertz(36)))
                .isLessThan(0.001);
        assertThat(sound.between(2, 3).samples()).isEqualTo(Signal.left(1, TONE).samples());
    }

    @Test
    void pastTheLimitTheQuietestNoteFadesOut() {
        Seq<Note> crowd = List.fill(Mixer.MAX_NOTES - 1, TONE.pitch(40).pan(1).gain(0.02));
        Note quietest = TONE.pan(-1).gain(0.01);
        Signal kept = Signal.left(0.4, crowd.append(quietest));
        Signal stolen =
                Signal.left(0.4, crowd.append(quietest).append(crowd.head().at(ofMillis(200))));

        assertThat(kept.between(0.3, 0.4).rms()).isPositive();
        assertThat(stolen.between(0.208, 0.4).peak()).isZero();
        assertThat(stolen.steepest()).isLessThanOrEqualTo(kept.steepest() * 1.01);
    }

    @Test
    void thousandsOfNotesAtOnceDoNotClip() {
        Seq<Note> notes = List.range(0, 3000).map(i -> Note.of("blip").pitch(40 + i % 60));
        assertThat(Signal.left(0.1, notes).peak()).isBetween(0.5, 0.9501);
    }

    @Test
    void musicAndEffectsHaveTheirOwnVolumes() {
        Hit<Void> shot = Hit.on("2n", "shot");
        Score<String> score = Score.<String>in("c:major").layer("clicks", "x").sound(shot, () -> Note.of("click"));
        Mixer mixer = Signal.mixerOf(
                Rehearsal.of(score, "").until(500).hit(shot, null).until(1500).notes());
        mixer.volume(0.5, 0.25);
        Signal sound = Signal.render(mixer, 1.5, 512)[0];
        double full = Signal.left(0.1, Note.of("click")).peak();

        assertThat(sound.between(0, 1).peak() / full).isCloseTo(0.5, within(1e-4));
        assertThat(sound.between(1, 1.5).peak() / full).isCloseTo(0.25, within(1e-4));
    }

    @Test
    void panKeepsThePower() {
        Signal[] sides = Signal.render(Signal.mixerOf(List.of(TONE.pan(0.5))), 0.5, 512);
        assertThat(sides[1].rms()).isGreaterThan(1.5 * sides[0].rms());
        assertThat(Math.hypot(sides[0].rms(), sides[1].rms()))
                .isCloseTo(Math.sqrt(2) * Signal.left(0.5, TONE).rms(), within(1e-5));
    }

    @Test
    void aNoteAddedTooLateIsCountedAndPlayedWhole() {
        Mixer mixer = Signal.mixerOf(List.empty());
        Signal.render(mixer, 0.1, 512);
        mixer.add(Note.of("click").at(ofMillis(50)));
        mixer.add(Note.of("click").at(ofMillis(203)));
        Signal sound = Signal.render(mixer, 0.2, 512)[0];

        assertThat(mixer.lateNotes()).isOne();
        assertThat(sound.starts()).hasSize(2).endsWith(103 * 48);
        assertThat(sound.between(0, 0.1).peak())
                .isEqualTo(sound.between(0.1, 0.2).peak());
    }

    @Test
    void aMixerThatStartsLaterJoinsHeldNotesPartWay() {
        Note held = Note.of("lead").length(ofSeconds(1)).at(ofMillis(10));
        Mixer mixer = Mixer.startingAt(ofMillis(501));
        mixer.add(Note.of("click"));
        mixer.add(held);

        assertThat(Signal.render(mixer, 0.699, 512)[0].between(0.019, 0.699).samples())
                .containsExactly(Signal.left(1.2, held).between(0.52, 1.2).samples(), within(1e-5f));
        assertThat(mixer.lateNotes()).isZero();
    }

    @Test
    void renderingAllocatesNothing() {
        Seq<String> voices = List.ofAll(VoiceTest.builtIn());
        Mixer mixer = Signal.mixerOf(List.range(0, 1200)
                .map(i -> Note.of(voices.get(i % 12)).length(ofSeconds(1)).at(ofMillis(i / 2))));
        float[] left = new float[256];
        float[] right = new float[256];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        mixer.render(left, right, 256);

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int block = 0; block < 300; block++) {
            mixer.render(left, right, 256);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                .as("bytes in 300 blocks")
                .isLessThan(300);
    }
}
