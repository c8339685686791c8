package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import io.vavr.Tuple;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hits from places, sounds that are carried, and layers that move. */
class PlacedSoundTest {
    private static final Hit<Void> BOOM = Hit.on("4n", "boom");
    private static final Hit<Void> HUM = Hit.named("hum");
    private static final Score<Double> EMPTY = Score.<Double>in("c:major").voice("pure", Voice.sine());
    private static final Score<Double> HUMS =
            EMPTY.sound(HUM, () -> Note.of("pure").pitch(81));

    private static Rehearsal<Double> rehearsal(Score<Double> score) {
        return new Rehearsal<>(score, -1.0, ClockSettings.of(Tempo.of(110)).latency(ofMillis(60)));
    }

    private static Signal[] sides(Rehearsal<?> played, double seconds) {
        return Signal.render(Signal.mixerOf(played.notes()), seconds, 512);
    }

    @Test
    void aLineHasTheLoudestStrikeFromEachSideAndNoneFromOutOfEarshot() {
        Rehearsal<Double> played = rehearsal(EMPTY.sound(BOOM, () -> Note.of("boom")))
                .until(100)
                .hit(BOOM.gain(0), null)
                .hit(BOOM.pan(-0.8).gain(0.1), null)
                .hit(BOOM.pan(0.8).gain(0.5), null)
                .until(200)
                .hit(BOOM.pan(-0.7).gain(0.15), null)
                .hit(BOOM.pan(0.7).gain(0.5), null)
                .until(700)
                .hit(BOOM.gain(0), null)
                .until(2000);

        assertThat(played.notes().map(note -> Tuple.of(note.pan(), note.gain())))
                .containsExactlyInAnyOrder(Tuple.of(-0.7, 0.15), Tuple.of(0.8, 0.5));
    }

    @Test
    void aFarStrikeThatIsAlreadyBookedDoesNotSilenceANearOne() {
        Rehearsal<Double> played = rehearsal(EMPTY.sound(BOOM, () -> Note.of("boom")))
                .until(400)
                .hit(BOOM.gain(0.1), null)
                .until(430)
                .hit(BOOM.gain(0.15), null)
                .hit(BOOM, null)
                .until(1000);

        assertThat(played.notes().map(Note::gain)).containsExactly(0.1, 1.0);
    }

    @Test
    void aCarriedNoteIsHeldFollowsItsCarrierAndStopsWithIt() {
        Rehearsal<Double> played = rehearsal(HUMS)
                .carrying(List.of(HUM.pan(-1)))
                .until(1000)
                .carrying(List.of(HUM.pan(1).gain(0.5)))
                .until(2000)
                .carrying(List.empty())
                .until(3000);
        Signal[] sides = sides(played, 3);

        assertThat(played.notes()).singleElement().matches(note -> note.end().toMillis() < 2150);
        assertThat(sides[1].between(1.15, 2).peak())
                .isPositive()
                .isCloseTo(sides[0].between(0.2, 1).peak() / 2, within(0.002));
        assertThat(List.of(sides[1].between(0, 1), sides[0].between(1.15, 3), sides[1].between(2.15, 3)))
                .allMatch(quiet -> quiet.peak() == 0);
    }

    @Test
    void aCarriedRecordingLoopsWithoutASeam() {
        Score<Double> score = EMPTY.sound(HUM, () -> Note.of("tape", Voice.of(Signal.tone(0.11, 300))));
        Signal sound =
                rehearsal(score).carrying(List.of(HUM)).until(1000).sound(1).between(0.1, 1);
        float[] heard = sound.samples();

        assertThat(sound.peak()).isCloseTo(0.2, within(0.01));
        assertThat(Signal.of(heard.length - 160, i -> heard[i + 160] - heard[i]).peak())
                .isLessThan(1e-3);
    }

    @Test
    void aCarriedHitComesOnEachLineOfItsGridAndAJingleOnEachBar() {
        Score<Double> score = EMPTY.sound(BOOM, () -> Note.of("kick")).sound(HUM, Layer.of("snare hat"));
        Rehearsal<Double> played =
                rehearsal(score).until(100).carrying(List.of(BOOM, HUM)).until(4400);

        assertThat(played.millis("kick")).hasSize(8).startsWith(545.45, 1090.91);
        assertThat(played.millis("hat")).startsWith(3272.73);
    }

    @Test
    void aCarriedDrumWithNoGridComesAgainWhenItHasDiedAway() {
        List<Note> notes = rehearsal(EMPTY.sound(HUM, () -> Note.of("kick")))
                .carrying(List.of(HUM))
                .until(2000)
                .notes()
                .toList();

        assertThat(notes.tail().map(Note::time))
                .hasSizeGreaterThan(1)
                .isEqualTo(notes.init().map(Note::end));
    }

    @Test
    void aCrowdIsItsEightLoudestWithThePowerOfOne() {
        List<Hit<Void>> crowd = List.rangeClosed(1, 500).map(i -> HUM.gain(i / 500.0));
        var gains = rehearsal(HUMS).carrying(crowd).until(500).notes().map(Note::gain);

        assertThat(gains).hasSize(8).allMatch(gain -> gain > 0.34);
        assertThat(gains.map(gain -> gain * gain).sum().doubleValue()).isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"notes", "stem", "song"})
    void aLayerThatIsSoundingMovesWithTheState(String sort) {
        Layer<Double> layer = switch (sort) {
            case "notes" -> Layer.<Double>of("c5").voice("pure").lowPass(5000);
            case "stem" -> Layer.stem(Signal.tone(2, 300), 120);
            default -> song();
        };
        Rehearsal<Double> played = rehearsal(EMPTY.layer("moving", layer.<Double>pan(side -> side, "16n")))
                .until(700)
                .set(1.0)
                .until(2000);
        Signal[] sides = sides(played, 2);

        assertThat(played.notes().head().pan()).isEqualTo(-1);
        assertThat(List.of(sides[0].between(0.1, 0.8), sides[1].between(1.1, 2)))
                .allMatch(loud -> loud.peak() > 0.05);
        assertThat(List.of(sides[1].between(0, 0.8), sides[0].between(1.1, 2))).allMatch(quiet -> quiet.peak() == 0);
    }

    @Test
    void aSongTakesAFixedPan() {
        Signal[] sides = sides(rehearsal(EMPTY.layer("song", song().pan(1))).until(1000), 1);

        assertThat(sides[0].peak()).isZero();
        assertThat(sides[1].peak()).isPositive();
    }

    private static Layer<Double> song() {
        return Layer.song(Signal.tone(3, 300), Splice.at(0, Tempo.of(110)));
    }
}
