package dev.downbeat.examples.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.examples.Main;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a player stored with releases 1.0 and 1.1 still opens, whole. */
class StoredFilesTest {
    private static final List<String> ON_THE_CLASS_PATH = List.of("-XX:TieredStopAtLevel=1", "-cp", Jvm.CLASS_PATH);

    @ParameterizedTest
    @MethodSource("dev.downbeat.examples.release.Stored#replays")
    void aReplayPlaysToTheSameWorlds(Path replay, @TempDir Path folder) throws Exception {
        playsAsRecorded(ON_THE_CLASS_PATH, Main.class.getName(), replay, folder);
    }

    @Test
    void thePreferencesKeepTheirLatency() throws Exception {
        assertThat(Jvm.run(ON_THE_CLASS_PATH, PrintLatency.class.getName())).isEqualToIgnoringNewLines("85");
    }

    /** Its checksums can no longer be made, so it is known by its spawns and deaths. */
    static void playsAsRecorded(List<String> options, String main, Path replay, Path folder) throws Exception {
        Path log = folder.resolve("run.jsonl");
        Jvm.run(options, main, Stored.gameOf(replay), "--headless", "--replay=" + replay, "--log=" + log);
        Path lives =
                replay.resolveSibling("lives/" + replay.getFileName().toString().replace(".replay", ".jsonl.gz"));
        try (var stored = new GZIPInputStream(Files.newInputStream(lives))) {
            assertThat(Files.readAllLines(log).stream()
                            .filter(line -> line.matches(".*\"type\":\"(spawn|death)\".*"))
                            .toList())
                    .isEqualTo(new String(stored.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList());
        }
    }

    static final class PrintLatency {
        private PrintLatency() {}

        public static void main(String[] args) throws IOException {
            System.out.println(Arcade.latency().toMillis());
        }
    }
}
