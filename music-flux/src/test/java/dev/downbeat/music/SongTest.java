package dev.downbeat.music;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.beats.SteadyBeats;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SongTest {
    private static final int HERTZ = 480;

    /** Bars of one second from 0.25 s, each opening with a tone of 0.2 s that is louder than the last. */
    private static final Tempo TEMPO =
            SteadyBeats.of(240, ofMillis(250), ofSeconds(4)).tempo();

    private static final Audio SONG = song();

    private final Rehearsal<Option<Splice>> game = Rehearsal.of(
            Score.<Option<Splice>>in("c:major")
                    .layerFrom(
                            "song",
                            now -> now.map(splice -> Layer.<Option<Splice>>song(SONG, splice))
                                    .getOrElse(Layer.silence())),
            Option.none());

    private static Audio song() {
        float[] samples = new float[4 * Mixer.RATE];
        for (int bar = 0; bar < 4; bar++) {
            for (int i = 0; i < Mixer.RATE / 5; i++) {
                samples[bar * Mixer.RATE + Mixer.RATE / 4 + i] =
                        (float) (0.1 * (bar + 1) * Math.cos(2 * Math.PI * HERTZ * i / Mixer.RATE));
            }
        }
        return Audio.of(samples, samples);
    }

    private void splice(Splice splice) {
        game.clock.splice(splice);
        game.set(Option.some(splice));
    }

    private float[] sound(int seconds) {
        Mixer mixer = Mixer.startingAt(ZERO);
        game.until(1000L * seconds).notes().forEach(mixer::add);
        float[] left = new float[seconds * Mixer.RATE];
        mixer.render(left, new float[left.length], left.length);
        return left;
    }

    /** The frame at which each tone starts. */
    private static List<Integer> starts(float[] sound) {
        List<Integer> starts = new ArrayList<>();
        for (int i = 0, last = -Mixer.RATE; i < sound.length; i++) {
            if (Math.abs(sound[i]) > 0.03) {
                if (i - last > Mixer.RATE / 10) {
                    starts.add(i);
                }
                last = i;
            }
        }
        return starts;
    }

    @Test
    void aSongStartsSeeksBackAndStopsOnTheGamesLines() {
        game.until(500);
        splice(Splice.at(1, TEMPO).from(-1));
        game.until(4500);
        splice(Splice.at(game.clock.tempo().barAt(game.clock.tempo().positionAt(game.clock.horizon())) + 1, TEMPO)
                .from(1));
        game.until(6500).set(Option.none());
        float[] sound = sound(9);

        assertThat(starts(sound)).containsExactly(3 * 48_000, 4 * 48_000, 5 * 48_000, 6 * 48_000);
        assertThat(starts(sound).stream().map(at -> Math.round(sound[at] / sound[3 * 48_000])))
                .containsExactly(1, 2, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.75, 1.5})
    void atAnotherSpeedItKeepsTheBeatAndItsPitch(double speed) {
        game.until(500);
        splice(Splice.at(1, TEMPO).from(-1).speed(speed));
        float[] sound = sound(12);
        List<Integer> starts = starts(sound);

        assertThat(starts).hasSize(4);
        for (int bar = 0; bar < 4; bar++) {
            assertThat(starts.get(bar) / 48.0).isCloseTo(2000 + 1000 * (bar + 1) / speed, within(5.0));
        }
        int crossings = 0;
        for (int i = starts.get(3); i < starts.get(3) + Mixer.RATE / 10; i++) {
            crossings += sound[i] < 0 && sound[i + 1] >= 0 ? 1 : 0;
        }
        assertThat(10 * crossings).isCloseTo(HERTZ, within(10));
    }
}
