package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.output.NoteRecorder;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;

class TrackTest {
    /** A pickup and two bars, at a tempo whose beats fall between frames. */
    private static final BeatMap BEATS = BeatMap.of(
            List.range(0, 10).map(beat -> ofNanos(100_000_000 + beat * 123_456_789L)),
            List.range(3, 13).map(beat -> beat % 4 + 1));

    private static Track track(IntToDoubleFunction sample) {
        return track(sample, BEATS);
    }

    private static Track track(IntToDoubleFunction sample, BeatMap beats) {
        float[] side = new float[63_000];
        for (int i = 0; i < side.length; i++) {
            side[i] = (float) sample.applyAsDouble(i);
        }
        return Track.of(Audio.of(side, side), beats).gain(1);
    }

    private static Seq<Note> notes(Track track, Duration length) {
        BeatClock clock = BeatClock.manual(track.tempo());
        NoteRecorder recorder = new NoteRecorder();
        recorder.play(clock, track.notes(clock)).subscribe();
        clock.step(length);
        return recorder.notes();
    }

    @Test
    void gameTimeIsTheSongsOwnTimeFromTheStartOrFromPartWay() {
        Seq<Note> notes = notes(track(i -> i / 1e5), ofSeconds(1));
        Mixer later = Mixer.startingAt(Frames.timeOf(30_001));
        notes.forEach(later::add);

        assertThat(Signal.left(1, notes).samples()[12_345]).isEqualTo(0.12345f);
        assertThat(Signal.render(later, 0.1, 512)[0].samples()[999]).isEqualTo(0.31f);
    }

    @Test
    void theRunEndsWithTheSong() {
        Track track = track(i -> 0.1);
        StepVerifier.withVirtualTime(() -> BeatClock.run(track.tempo(), clock -> track.notes(clock, Flux.never())))
                .expectNextMatches(note -> note.voice().equals("track"))
                .expectNoEvent(ofMillis(1312))
                .thenAwait(ofMillis(1))
                .expectComplete()
                .verify(ofSeconds(10));
    }

    @Test
    void aLoopEndsWithTheNotesOverIt() {
        Track track = track(i -> 0.1).looped();
        StepVerifier.withVirtualTime(() -> BeatClock.run(
                        track.tempo(),
                        clock -> track.notes(clock, clock.after(ofSeconds(3)).thenMany(Flux.empty()))))
                .thenAwait(ofSeconds(3))
                .expectNextCount(3)
                .expectComplete()
                .verify(ofSeconds(10));
    }

    @Test
    void aLoopHasNoGapAndNoClick() {
        float[] steady =
                Signal.left(4, notes(track(i -> 0.5).looped(), ofSeconds(4))).samples();
        float[] half = new float[steady.length];
        Arrays.fill(half, 0.5f);

        assertThat(steady).containsExactly(half, within(1e-6f));
        assertThat(Signal.left(4, notes(track(i -> i / 1e5).looped(), ofSeconds(4)))
                        .steepest())
                .isLessThan(0.003);
    }

    @Test
    void aSongThatStartsOnItsDownbeatLoopsWithoutAClickToo() {
        BeatMap fromTheTop = BeatMap.of(List.range(0, 5).map(beat -> ofMillis(250L * beat)), List.of(1, 2, 3, 4, 1));
        Signal sound =
                Signal.left(2.5, notes(track(i -> 0.2 + i / 1e5, fromTheTop).looped(), ofSeconds(3)));

        assertThat(sound.steepest()).isLessThan(0.003);
        assertThat(sound.samples()[2 * 48_000 + 1000]).isEqualTo(0.21f);
    }

    @Test
    void afterAThousandLapsTheDownbeatIsStillOnItsFrame() {
        long downbeat = Frames.of(BEATS.times().get(1));
        Track track = track(i -> i == downbeat ? 0.5 : 0).looped();
        Duration line = track.tempo().timeOf(Fraction.of(8000));
        Mixer mixer = Mixer.startingAt(line.minusMillis(100));
        notes(track, line).forEach(mixer::add);
        Signal sound = Signal.render(mixer, 0.2, 512)[0];

        assertThat(sound.starts()).containsExactly(4800);
        assertThat(sound.peak()).isEqualTo(0.5);
    }

    @Test
    void aTrackIsNeverStolen() {
        Seq<Note> crowd = List.fill(300, Note.of("blip").pan(1).gain(0.01));
        Seq<Note> song = notes(track(i -> 0.5).gain(0.001), ofSeconds(1));

        assertThat(Signal.left(0.2, song.appendAll(crowd)).between(0.1, 0.2).mean())
                .isCloseTo(0.0005, within(1e-6));
    }
}
