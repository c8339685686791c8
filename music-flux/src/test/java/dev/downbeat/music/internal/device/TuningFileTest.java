package dev.downbeat.music.internal.device;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.testing.Fuzz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuningFileTest {
    private static final Tuning SAFE = Tuning.safeFor(false);
    private static final Tuning LEARNT = new Tuning(ofMillis(40), ofSeconds(90));

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private TuningFile open(Path file) {
        return new TuningFile(file, SAFE, warnings::add);
    }

    @Test
    void theFileIsMadeOnlyOnceSomethingIsLearnt() {
        Path file = folder.resolve("new/speaker.properties");
        open(file).save(SAFE);
        assertThat(file).doesNotExist();

        open(file).save(LEARNT);
        assertThat(open(file).stored()).isEqualTo(LEARNT);
        assertThat(warnings).isEmpty();
    }

    @Test
    void versionOneOpens() throws IOException {
        Path file = Files.writeString(
                folder.resolve("file"), "# a comment\r\nlatency-ms = 40\r\nprobation-seconds = 90\r\nversion = 1\r\n");
        assertThat(open(file).stored()).isEqualTo(LEARNT);
    }

    @Test
    void aDamagedFileIsNamedOnceAndReplaced() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "latency-ms = 4");
        TuningFile damaged = open(file);
        damaged.save(damaged.stored());

        assertThat(open(file).stored()).isEqualTo(SAFE);
        assertThat(warnings).singleElement().asString().contains(file.toString(), "version = NUMBER");
    }

    @Test
    void anyFileGivesALatencyThatCanBePlayed() {
        Fuzz.ofText("latency-ms = 40\nprobation-seconds = 90\nversion = 1\n")
                .file(
                        folder.resolve("file"),
                        file -> assertThat(Tuner.startingFrom(open(file).stored())
                                        .first()
                                        .latency())
                                .isBetween(ofMillis(30), ofMillis(150)));
    }

    @Test
    void aNewerFileIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "version = 2");
        assertThat(open(file).stored()).isEqualTo(SAFE);

        open(file).save(LEARNT);
        assertThat(file).hasContent("version = 2");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFileThatCannotBeWrittenIsOnlyAWarning() throws IOException {
        open(Files.createFile(folder.resolve("not a folder")).resolve("file")).save(LEARNT);
        assertThat(warnings).singleElement().asString().startsWith("cannot keep");
    }
}
