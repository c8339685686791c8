package dev.downbeat.examples.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.music.beats.BeatFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class BeatsCommandTest {
    private static final int RATE = 16_000;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void printsBeatsThatCanBeReadBack() throws IOException {
        assertThat(run(clicks(16))).isZero();

        assertThat(out.toString().lines()).hasSize(16).allMatch(line -> line.matches("\\d\\.\\d{6}\t[1-4]"));
        assertThat(BeatFile.read(Files.writeString(folder.resolve("beats"), out.toString()))
                        .times()
                        .last()
                        .toMillis())
                .isCloseTo(8_000, within(1L));
        assertThat(err.toString()).doesNotContain("warning");
    }

    @Test
    void warnsApartFromTheBeatsWhenUnsure() throws IOException {
        assertThat(run(clicks(6))).isZero();

        assertThat(out.toString().lines()).hasSize(6);
        assertThat(err.toString()).contains("warning: unsure of the beat");
    }

    @Test
    void aBadFileGetsOneLineAndStatusTwo() throws IOException {
        assertThat(run(Files.writeString(folder.resolve("song.ogg"), "words"))).isEqualTo(2);

        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).containsOnlyOnce("\n").contains("song.ogg is not an audio file");
    }

    private int run(Path file) {
        return new CommandLine(new BeatsCommand())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(file.toString());
    }

    /** A click every half second, from 0.5 s. */
    private Path clicks(int count) throws IOException {
        byte[] samples = new byte[(count + 1) * RATE / 2];
        for (int click = 1; click <= count; click++) {
            samples[click * RATE / 2] = 100;
        }
        AudioFormat format = new AudioFormat(RATE, 8, 1, true, false);
        Path file = folder.resolve("clicks.wav");
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }
}
