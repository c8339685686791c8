package dev.downbeat.streams;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class StrudelAgreementTest {
    record Row(String pattern, int cycles, List<List<String>> events, boolean error) {}

    @TestFactory
    Stream<DynamicTest> miniNotation() throws IOException {
        return rows("mini-notation.jsonl", 463);
    }

    @TestFactory
    Stream<DynamicTest> euclideanRhythms() throws IOException {
        return rows("euclid.jsonl", 152);
    }

    private static Stream<DynamicTest> rows(String file, int count) throws IOException {
        try (InputStream in = StrudelAgreementTest.class.getResourceAsStream("/strudel/" + file)) {
            var gson = new Gson();
            List<Row> rows = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> gson.fromJson(line, Row.class))
                    .toList();
            assertThat(rows).hasSize(count);
            return rows.stream().map(row -> DynamicTest.dynamicTest('"' + row.pattern + '"', () -> check(row)));
        }
    }

    private static void check(Row row) {
        if (row.error) {
            assertThatThrownBy(() -> Pattern.parse(row.pattern), row.pattern).isInstanceOf(NotationException.class);
            return;
        }
        var events = Pattern.parse(row.pattern)
                .onsets(Fraction.ZERO, Fraction.of(row.cycles))
                .sortBy(Onset::value)
                .sortBy(Onset::end)
                .sortBy(Onset::begin)
                .map(onset -> List.of(onset.begin().toString(), onset.end().toString(), onset.value()));
        assertThat(events.asJava()).as(row.pattern).isEqualTo(row.events);
    }
}
