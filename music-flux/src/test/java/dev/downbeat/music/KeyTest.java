package dev.downbeat.music;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.gson.Gson;
import dev.downbeat.music.internal.pitch.Key;
import io.vavr.collection.List;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyTest {
    private record Row(String key, java.util.List<Integer> degrees, java.util.List<Integer> midi) {}

    @Test
    void everyDegreeOfEveryKeyIsThePitchThatStrudelGives() throws IOException {
        try (InputStream in = KeyTest.class.getResourceAsStream("/strudel/scales.jsonl")) {
            List<Row> rows = List.ofAll(new String(in.readAllBytes(), UTF_8).lines())
                    .map(line -> new Gson().fromJson(line, Row.class));
            assertThat(rows).hasSize(30).allSatisfy(row -> {
                Score<String> score = Score.<String>in(row.key())
                        .layer("lead", List.ofAll(row.degrees()).mkString(" "));
                assertThat(Rehearsal.of(score, "").until(1850).pitches()).containsExactlyElementsOf(row.midi());
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"c", "h:minor", "c:sad", "c minor", ""})
    void aBadKeyIsRefusedWithTheScalesThatExist(String key) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Score.in(key))
                .withMessageContainingAll("\"" + key + "\"", "c:minor", "dorian");
    }

    @ParameterizedTest
    @CsvSource({"c4, 60", "eb3, 51", "F#5, 78", "b, 59", "bb2, 46", "cb4, 59", "a0, 21"})
    void noteNamesAreMidiNumbers(String name, int midi) {
        assertThat(Note.of("lead").pitch(name).pitch()).isEqualTo(midi);
    }

    @Test
    void aDegreeThatClimbsPastMidiIsFoldedDownByOctaves() {
        assertThat(Key.of("c:major").pitch(7000)).isEqualTo(120);
        assertThat(Key.of("c:major").pitch(-7000 + 1)).isEqualTo(2);
    }
}
