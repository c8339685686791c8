package dev.downbeat.examples.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.testing.TinyBank;
import dev.downbeat.testing.TinySong;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class MidiCommandTest {
    private static final byte[] SONG = TinySong.of("0:B0 5B 7F; 0:90 45 64; 500:80 45 00");

    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        new TinyBank().preset("Sine", 0, 0, "", "54=1 53=0").write(folder.resolve("bank.sf2"));
        new TinyBank().version(3).write(folder.resolve("bank.sf3"));
        Files.write(folder.resolve("song.mid"), SONG);
        Files.write(folder.resolve("empty.mid"), TinySong.of("0:C0 00"));
    }

    @Test
    void rendersOnceAtFluidSynthsLevelAndDryHasNoReverb() throws IOException {
        assertThat(run("song.mid --soundfont bank.sf2 --dry --wav dry.wav")).isZero();
        assertThat(run("song.mid --soundfont bank.sf2 --wav wet.wav")).isZero();
        Audio dry = Audio.read(folder.resolve("dry.wav"));

        assertThat(peak(dry, 0.1, 0.5)).isCloseTo(0.0307, within(0.0002));
        assertThat(peak(dry, 0.55, 3)).isZero();
        assertThat(peak(Audio.read(folder.resolve("wet.wav")), 0.55, 3)).isGreaterThan(0.001);
    }

    @ParameterizedTest
    @CsvSource({
        "none.mid --soundfont bank.sf2 --wav out.wav,      none.mid does not exist",
        "song.mid --soundfont bank.sf3 --wav out.wav,      is an SF3 bank",
        "song.mid --soundfont song.mid --wav out.wav,      is not a SoundFont",
        "bank.sf2 --soundfont bank.sf2 --wav out.wav,      is not a MIDI file",
        "empty.mid --soundfont bank.sf2 --wav out.wav,     has no notes",
        "song.mid --soundfont bank.sf2 --wav song.mid,     is being read",
        "song.mid --soundfont bank.sf2 --wav no/out.wav,   out.wav",
    })
    void aMistakeGetsOneLineAndStatusTwo(String line, String why) {
        assertThat(run(line)).isEqualTo(2);

        assertThat(err.toString()).hasLineCount(1).contains(why);
        assertThat(folder.resolve("out.wav")).doesNotExist();
        assertThat(folder.resolve("song.mid")).hasBinaryContent(SONG);
    }

    private int run(String line) {
        return new CommandLine(new MidiCommand())
                .setErr(new PrintWriter(err))
                .execute(Arrays.stream(line.split(" ", -1))
                        .map(word -> word.startsWith("--")
                                ? word
                                : folder.resolve(word).toString())
                        .toArray(String[]::new));
    }

    private static double peak(Audio sound, double from, double to) {
        return IntStream.range((int) (from * 48_000), (int) (to * 48_000))
                .mapToDouble(i -> Math.abs(sound.left(i)))
                .max()
                .orElseThrow();
    }
}
