package dev.downbeat.music;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.NotationException;
import dev.downbeat.testing.Fuzz;
import org.junit.jupiter.api.Test;

/** The small notations of a score: steps, keys, pitches, note values and positions. */
class ScoreFuzzTest {
    @Test
    void aLayerIsPlayedOrRefused() {
        Fuzz.ofText("c4 eb3 f#5 [0 2 -1]", "<c:minor ab:7 g:maj7>", "0 4 7")
                .rounds(300)
                .text(text -> {
                    try {
                        Layer<String> tune = Layer.<String>of(text).voice("pad");
                        Rehearsal.of(Score.<String>in("c:minor").layer("tune", tune), "")
                                .until(200);
                    } catch (NotationException withCaret) {
                        throw new IllegalArgumentException(
                                withCaret.getMessage().lines().findFirst().orElseThrow());
                    }
                });
    }

    @Test
    void aKeyIsReadOrRefused() {
        Fuzz.ofText("c:minor", "f#3:major", "bb:dorian").text(Score::in);
    }

    @Test
    void aPitchIsReadOrRefused() {
        Fuzz.ofText("c4", "f#2", "eb").text(Note.of("pad")::pitch);
    }

    @Test
    void aNoteValueIsReadOrRefused() {
        Fuzz.ofText("8n", "16t", "4n.", "2m").text(NoteValue::of);
    }

    @Test
    void aPositionIsReadOrRefused() {
        Fuzz.ofText("4:2:1", "16:0").text(Tempo.of(120)::position);
    }
}
