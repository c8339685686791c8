package dev.downbeat.examples.duel;

import static dev.downbeat.examples.duel.Fights.normal;
import static dev.downbeat.examples.duel.Fights.ready;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.Tempo;
import dev.downbeat.examples.common.Played;
import dev.downbeat.music.Note;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.input.Control;
import io.vavr.collection.Seq;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoundtrackTest {
    private static Played<State> played(Game<State> game, Inputs inputs, int seconds) {
        return Played.of(game, Duel.SCORE, inputs, ofSeconds(seconds), ofMillis(60));
    }

    private static Seq<Note> band(Played<State> played, long fromBar, long toBar) {
        Tempo tempo = played.last().tempo();
        Duration from = tempo.timeOf(tempo.barStart(fromBar));
        Duration to = tempo.timeOf(tempo.barStart(toBar));
        return played.notes()
                .filter(note -> !note.isEffect()
                        && note.time().compareTo(from) >= 0
                        && note.time().compareTo(to) < 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0:0:1", "0:1:1", "0:2:1", "0:3:1"})
    void theBandComesInWithItsSong(String pressed) {
        Played<State> played = played(Duel.GAME, Inputs.script().tap(Control.FIRE, pressed), 8);
        long first = played.last().state().splice().get().bar();

        assertThat(band(played, first - 1, first).map(Note::voice))
                .contains("Strings")
                .doesNotContain("Rock kit");
        assertThat(band(played, first, first + 1).map(Note::voice))
                .contains("Rock kit")
                .doesNotContain("Strings");
    }

    @Test
    void playingWellBringsTheKeysAndTheTuneIn() {
        Game<State> game = ready(normal(Boss.ENGINE).taught(true));
        assertThat(band(played(game, Inputs.script(), 16), 4, 6)
                        .map(Note::layer)
                        .distinct())
                .containsExactlyInAnyOrder("drums", "bass", "rhythm", "pad");
        assertThat(band(played(game, game.bot(), 28), 10, 12).map(Note::layer).distinct())
                .containsExactlyInAnyOrder("drums", "bass", "rhythm", "pad", "keys", "tune");
    }

    @Test
    void theBandGoesBackWithTheLesson() {
        Seq<Note> bass = band(played(ready(normal(Boss.ENGINE)), Inputs.script(), 30), 9, 12)
                .filter(note -> note.layer().equals("bass"));
        assertThat(bass.map(Note::pitch))
                .as("the first section, which stays on D")
                .containsOnly(38.0, 45.0, 48.0);
    }

    @ParameterizedTest
    @EnumSource(Boss.class)
    void aWinEndsOnAMajorChordAndALossOnAMinorOneAndThenTheTitleReturns(Boss boss) {
        Tally beaten = new Tally(100, 999, 0, 0, 0, 0, 0);
        Tally silenced = new Tally(0, 0, 0, 0, 0, 0, 0);
        int tonic = switch (boss) {
            case ENGINE -> 2;
            case SEVEN -> 4;
            case ECHO -> 9;
        };
        assertThat(lastChord(boss, beaten, tonic)).containsOnly(0, 4, 7);
        assertThat(lastChord(boss, silenced, tonic)).containsOnly(0, 3, 7);
    }

    /** In semitones above the tonic, when the fight stops in the middle of bar 3. */
    private static Seq<Integer> lastChord(Boss boss, Tally tally, int tonic) {
        Game<State> game = ready(normal(boss))
                .rule("stop", on -> on.at("3:1"), (world, then) -> world.state(state -> state.tally(any -> tally)));
        Played<State> played = played(game, Inputs.script(), 28);
        assertThat(band(played, 10, 11).map(Note::voice)).contains("Electric piano", "Double bass");
        return band(played, 6, 7)
                .filter(note -> note.layer().equals("pad"))
                .map(note -> ((int) note.pitch() - tonic) % 12);
    }
}
