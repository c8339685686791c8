package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerTest {
    private static final Score<Integer> SCORE = Score.in("d:minor");

    private static Rehearsal<Integer> firstBar(Score<Integer> score) {
        return Rehearsal.of(score, 0).until(1870);
    }

    @ParameterizedTest
    @CsvSource({
        "x, 62",
        "0 2 -1, 50 53 48",
        "eb3 g, 51 55",
        "c:minor, 48 51 55",
        "g2:7, 43 47 50 53",
        "f:maj7, 53 57 60 64",
        "b:dim, 59 62 65"
    })
    void aStepIsAStrikeADegreeANoteOrAChord(String pattern, String pitches) {
        assertThat(firstBar(SCORE.layer("lead", pattern)).pitches().mkString(" "))
                .isEqualTo(pitches);
    }

    @ParameterizedTest
    @CsvSource({"hats, hat", "kicks, kick", "chord, pad", "chords, pad", "bass, bass", "basses, bass", "pulse, pulse"})
    void theVoiceIsTheLayersNameInTheSingular(String layer, String voice) {
        Note note = firstBar(SCORE.layer(layer, "x")).notes().single();
        assertThat(note.voice()).isEqualTo(voice);
        assertThat(note.layer()).isEqualTo(layer);
    }

    @Test
    void stepsThatNameVoicesNeedNoVoiceOfTheLayers() {
        Score<Integer> score = SCORE.layer("kit", s -> "kick ~ snare toms").voice("toms", Voice.sine());
        assertThat(firstBar(score).notes().map(Note::voice)).containsExactly("kick", "snare", "toms");
    }

    @Test
    void anUnknownVoiceFailsBeforePlayAndListsTheKnownOnes() {
        for (Score<Integer> score : java.util.List.of(
                SCORE.layer("tuba", "<~ ~ ~ 0>/100"),
                SCORE.layer("tuba", s -> s > 0 ? "0" : "~"),
                SCORE.layer("lead", Layer.of("~").voice("tuba")),
                SCORE.sections(s -> s, Transition.on("1m")).section(0, s -> s).section(1, s -> s.layer("tuba", "x")))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Rehearsal.of(score, 0).until(0))
                    .withMessageContainingAll("layer \"", "\"tuba\" is not a voice", "kick, snare, hat");
        }
    }

    @ParameterizedTest
    @CsvSource({"kik", "1.5", "c:sad", "h3", "kick:3"})
    void aBadStepNamesItsLayer(String step) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rehearsal.of(SCORE.layer("bass", "0 " + step), 0))
                .withMessageStartingWith("layer \"bass\": \"" + step + "\" is not a step");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> firstBar(SCORE.layer("bass", s -> "0 " + step)))
                .withMessageStartingWith("layer \"bass\": \"" + step + "\" is not a step");
    }

    @Test
    void aFunctionThatThrowsNamesItsLayer() {
        assertThatIllegalStateException()
                .isThrownBy(() -> firstBar(SCORE.layer("bass", s -> "x*" + 4 / s)))
                .withMessageContainingAll("layer \"bass\"", "by zero");
    }

    @Test
    void optionsShapeEveryNote() {
        Layer<Integer> layer = Layer.<Integer>of("0 e c5 x")
                .voice("bass")
                .octave(1)
                .gain(0.5)
                .pan(-1)
                .length("16n");
        Seq<Note> notes = firstBar(SCORE.layer("low", layer)).notes();

        assertThat(notes.map(Note::pitch)).containsExactly(26.0, 28.0, 72.0, 26.0);
        assertThat(notes).allSatisfy(note -> {
            assertThat(note.gain()).isEqualTo(0.5);
            assertThat(note.pan()).isEqualTo(-1);
            assertThat(note.length()).isEqualTo(ofMillis(125));
        });
    }

    @Test
    void aNoteLastsItsStepAndAStrikePlaysTheFixedNote() {
        Seq<Note> notes =
                firstBar(SCORE.layer("bass", Layer.of("x@3 x").note("a1"))).notes();
        assertThat(notes.map(Note::length)).containsExactly(ofMillis(1500), ofMillis(500));
        assertThat(notes.map(Note::pitch)).containsOnly(33.0);
    }

    @Test
    void mapMakesTheNoteFromValueOnsetAndState() {
        Score<Integer> score = SCORE.layer(
                "words",
                Layer.of("go stop")
                        .gain(0.5)
                        .map((word, onset, state) -> Note.of("blip")
                                .pitch(60 + word.length() + state)
                                .gain(1 - onset.begin().toDouble())));
        Seq<Note> notes = Rehearsal.of(score, 10).until(1500).notes();

        assertThat(notes.map(Note::pitch)).containsExactly(72.0, 74.0);
        assertThat(notes.map(Note::gain)).containsExactly(0.5, 0.25);
    }

    @Test
    void theStateCanChooseAWholeLayerOrSilence() {
        Score<Integer> score = SCORE.layerFrom(
                "fill",
                s -> s == 0
                        ? Layer.silence()
                        : Layer.of(Pattern.parse("x").fast(s)).voice("snare"));
        assertThat(Rehearsal.of(score, 0).until(700).set(4).until(1800).millis("snare"))
                .containsExactly(1000.0, 1500.0);
    }

    @Test
    void theKeyFollowsTheState() {
        Score<Integer> score =
                Score.<Integer>in(s -> s == 0 ? "c:major" : "c:minor").layer("lead", "2*4");
        assertThat(Rehearsal.of(score, 0).until(700).set(1).until(1800).pitches())
                .containsExactly(52, 52, 51, 51);
    }

    @Test
    void gainFollowsTheStateOverItsNoteValue() {
        Score<Integer> score = SCORE.layer("hats", Layer.of("x*4").gain(s -> s, "1m"));
        Seq<Note> notes = Rehearsal.of(score, 0).until(1880).set(1).until(4500).notes();

        assertThat(notes.head().time()).as("silent notes are not played").isEqualTo(ofSeconds(2));
        assertThat(notes.map(Note::gain))
                .usingElementComparator((a, b) -> Math.abs(a - b) < 0.01 ? 0 : Double.compare(a, b))
                .containsExactly(0.0, 0.25, 0.5, 0.75, 1.0, 1.0);
    }

    @Test
    void aHeldNoteFadesAsItSounds() {
        Score<Integer> score =
                SCORE.voice("tone", Voice.sine()).layer("tone", Layer.of("x").gain(s -> s, "1m"));
        Signal sound = Signal.left(
                4, Rehearsal.of(score, 1).until(1880).set(0).until(4000).notes());
        double full = sound.between(1, 1.5).rms();

        assertThat(sound.between(2.45, 2.55).rms() / full).isCloseTo(0.75, within(0.02));
        assertThat(sound.between(3.45, 3.55).rms() / full).isCloseTo(0.25, within(0.02));
    }

    @Test
    void theStepsOfABarCanBeShown() {
        Score<Integer> score = SCORE.layer("bass", "<0 [1 2]>")
                .sections(s -> s, Transition.on("1m"))
                .section(0, s -> s)
                .section(1, section -> section.layer("hats", s -> "x*3"));

        assertThat(score.onsets(1, 1, 0)
                        .map(layer -> layer._1 + layer._2.map(Onset::value).mkString("")))
                .containsExactly("bass12", "hatsxxx");
        assertThat(score.onsets(0, 0, 0).keySet()).containsExactly("bass");
    }
}
