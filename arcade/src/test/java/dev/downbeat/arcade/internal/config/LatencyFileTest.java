package dev.downbeat.arcade.internal.config;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.testing.Fuzz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatencyFileTest {
    @TempDir
    Path folder;

    @Test
    void theLatencyIsZeroUntilOneIsSavedAndThenRemembered() throws IOException {
        Path file = folder.resolve("new/downbeat/preferences.properties");
        assertThat(new LatencyFile(file).read()).isZero();

        new LatencyFile(file).write(ofMillis(200));

        assertThat(new LatencyFile(file).read()).isEqualTo(ofMillis(200));
        assertThat(file.getParent().toFile().list()).containsExactly("preferences.properties");
    }

    @Test
    void aFileSavedByNotepadReadsTheSame() throws IOException {
        Path file = Files.writeString(folder.resolve("p"), "\uFEFF# Downbeat\r\n\r\nlatency-ms=-20 \r\nversion = 1");
        assertThat(new LatencyFile(file).read()).isEqualTo(ofMillis(-20));
    }

    @ParameterizedTest
    @CsvSource({
        "'', version = NUMBER",
        "latency-ms = 12, version = NUMBER",
        "version = 1, latency-ms = NUMBER",
        "latency-ms = 120|version = 2, it is version 2",
        "latency-ms = 0.12|version = 1, \"0.12\"",
        "latency-ms = 5000|version = 1, 5000 ms"
    })
    void aDamagedOrNewerFileGetsOneLineThatNamesItAndTheCause(String lines, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("p"), lines.replace('|', '\n'));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new LatencyFile(file).read())
                .withMessageContainingAll(file.toString(), cause, "delete it")
                .withMessageNotContaining("\n");
    }

    @Test
    void aFileWrittenByWindowsPowerShellReadsTheSame() throws IOException {
        Path file = Files.writeString(folder.resolve("p"), "\uFEFFlatency-ms = 20\r\nversion = 1\r\n", UTF_16LE);
        assertThat(new LatencyFile(file).read()).isEqualTo(ofMillis(20));
    }

    @Test
    void anyFileIsReadOrRefused() {
        Fuzz.ofText("# Downbeat\nlatency-ms = -20\nversion = \\u0031\n")
                .file(folder.resolve("p"), file -> new LatencyFile(file).read());
    }

    @Test
    void theFileIsUnderTheConfigFolderUnlessThatIsRelative() {
        Path home = folder.resolve("home");
        assertThat(ConfigFolder.in(Map.of("HOME", home.toString(), "XDG_CONFIG_HOME", folder.toString())))
                .isEqualTo(folder.resolve("downbeat"));
        assertThat(ConfigFolder.in(Map.of("HOME", home.toString(), "XDG_CONFIG_HOME", "config")))
                .isEqualTo(home.resolve(".config/downbeat"));
    }
}
