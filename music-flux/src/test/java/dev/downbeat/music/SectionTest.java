package dev.downbeat.music;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SectionTest {
    private static Score<String> score(Transition transition) {
        return Score.<String>in("c:major")
                .sections(name -> name, transition)
                .section("calm", calm -> calm.layer("hats", "x*4"))
                .section("fight", fight -> fight.key("d:minor").layer("kicks", "x*4"));
    }

    @ParameterizedTest
    @CsvSource({"4500, 5750", "5700, 7750"})
    void aChangeLandsOnTheFirstBarLineNotYetBooked(int asked, double heard) {
        Tempo tempo = Tempo.of(120).metre(2, 7, 8).metre(3, 4, 4);
        Rehearsal<String> run = new Rehearsal<>(score(Transition.on("1m")), "calm", ClockSettings.of(tempo));
        run.until(asked).set("fight").until(10_000);

        assertThat(run.millis("kick").head()).isEqualTo(heard);
        assertThat(run.millis("hat").last()).isBetween(heard - 500, heard - 400);
    }

    @ParameterizedTest
    @CsvSource({"4n, 2500", "1m, 4000", "4m, 8000"})
    void aChangeWaitsForABeatABarOrAPhrase(String grid, double heard) {
        Rehearsal<String> run = Rehearsal.of(score(Transition.on(grid)), "calm");
        assertThat(run.until(2100).set("fight").until(9000).millis("kick").head())
                .isEqualTo(heard);
    }

    @Test
    void aCrossFadeKeepsThePowerSteadyAndThenEndsTheOldSection() {
        Rehearsal<String> run = Rehearsal.of(score(Transition.on("1m").crossFade("1m")), "calm");
        run.until(1000).set("fight").until(6000);
        Seq<Note> out = run.notes("hat").drop(4);
        Seq<Note> in = run.notes("kick");

        assertThat(out.map(note -> Math.round(100 * note.gain() * note.gain()))).containsExactly(100L, 75L, 50L, 25L);
        assertThat(out.zip(in))
                .allSatisfy(both ->
                        assertThat(Math.hypot(both._1.gain(), both._2.gain())).isCloseTo(1, within(1e-9)));
        assertThat(in.drop(4).map(Note::gain)).containsOnly(1.0);
    }

    @Test
    void stingersLeadUpToTheLineAndSoundOnIt() {
        Transition transition = Transition.on("1m")
                .stinger(Note.of("riser").length("2n").endingOnLine())
                .stinger(Layer.of("0 4 ~ ~").voice("lead"));
        Rehearsal<String> run = Rehearsal.of(score(transition), "calm");
        run.until(200).set("fight").until(6000);

        assertThat(run.millis("riser")).containsExactly(1000.0);
        assertThat(run.millis("lead")).containsExactly(2000.0, 2500.0);
        assertThat(run.notes("lead").map(Note::pitch)).as("in the new key").containsExactly(50.0, 57.0);
    }

    @Test
    void aChangeIsCalledOffIfTheStateGoesBackFirst() {
        Rehearsal<String> run = Rehearsal.of(score(Transition.on("1m").stinger(Note.of("boom"))), "calm");
        run.until(500).set("fight").until(1500).set("calm").until(3800);

        assertThat(run.notes().map(Note::voice)).hasSize(8).containsOnly("hat");
    }

    @Test
    void theScoresOwnLayersPlayOnInEachSectionsKey() {
        Rehearsal<String> run = Rehearsal.of(score(Transition.on("1m")).layer("bass", "0!63 0"), "calm");
        Seq<Note> bass = run.until(500).set("fight").until(2500).notes("bass");

        assertThat(bass.take(64).map(Note::pitch)).containsOnly(48.0);
        assertThat(bass.drop(64).map(Note::pitch)).containsOnly(50.0);
    }

    @Test
    void aCutLetsGoOfHeldNotesAtTheLineAndASectionCanHaveItsOwnEntry() {
        Score<String> score = Score.<String>in("c:major")
                .sections(name -> name, Transition.on("4m"))
                .section("drone", drone -> drone.layer("pad", "[~ x@7]/2"))
                .section("over", Transition.on("1m"), over -> over);
        Note pad = Rehearsal.of(score, "drone")
                .until(100)
                .set("over")
                .until(9000)
                .notes()
                .single();

        assertThat(pad.time().plus(pad.length())).isEqualTo(ofSeconds(2));
    }

    @Test
    void mistakesAreNamed() {
        Score<String> score = score(Transition.on("1m"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rehearsal.of(score, "calm").set("boss").until(100))
                .withMessageContainingAll("\"boss\"", "calm, fight");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> score.section("calm", calm -> calm))
                .withMessageContaining("already a section \"calm\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> score.section("boss", boss -> boss.voice("gong", Voice.sine())))
                .withMessageContaining("only layers and a key");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Score.in("c:major").section("calm", calm -> calm))
                .withMessageContaining("sections(pick, transition)");
    }
}
