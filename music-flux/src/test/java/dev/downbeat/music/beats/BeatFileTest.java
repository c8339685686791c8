package dev.downbeat.music.beats;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.Array;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BeatFileTest {
    private static final Array<Duration> TIMES =
            Array.of(500, 1_000, 1_500, 2_000, 2_500).map(Duration::ofMillis);
    private static final int QUARTER = 480;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.500000\t3\n1.000000\t1\n1.500000\t2\n2.000000\t3\n2.500000\t1\n",
                " 0.5  3\n1 1\n\n1.5 2\n2 3\n2.5 1",
                "0.5,3\n1,1\n1.5,2\n2,3\n2.5,1\n,\n",
                "0,5;3\n1;1\n1,5;2\n2;3\n2,5;1\n",
                "0,5 3\n1 1\n1,5 2\n2 3\n2,5 1\n",
                "\"0,5\",\"3\"\n1,1\n\"1,5\",2\n2,3\n\"2,5\",1\n",
                "\uFEFF0.5, 3\r\n1.0, 1\r\n1.5, 2\r\n2.0, 3\r\n2.5, 1\r\n",
                "My song\n# tapped\nTime (s),Beat\n0.5,3\n1.0,1\n1.5,2\n2.0,3\n2.5,1\n",
                "bar;beat;time\n0;3;0,5\n1;1;1\n1;2;1,5\n1;3;2\n2;1;2,5\n",
                "5e-01 3.0\n1e+00 1.0\n1.5e+00 2.0\n2e+00 3.0\n2.5e+00 1.0\n",
                "0.5,0.3\n1.0,1.1\n1.5,1.2\n2.0,1.3\n2.5,2.1\n",
                "0.5\t0.5\t3\n\\\t100.0\t200.0\n1.0\t1.0\t1\n1.5\t1.5\t2\n2.0\t2.0\t3\n2.5\t2.5\t1\n"
            })
    void everySpellingOfNumberedBeatsGivesTheSameGrid(String text) throws IOException {
        assertThat(read(text)).isEqualTo(BeatMap.of(TIMES, Array.of(3, 1, 2, 3, 1)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.5\n1\n1.5\n2\n2.5\n",
                "seconds\r0,5\r1\r1,5\r2\r2,5\r",
                "0,500\n1,000\n1,500\n2,000\n2,500\n",
                "0,5\t0,5\t\n1\t1\t\n1,5\t1,5\t\n2\t2\t\n2,5\t2,5\t\n",
                "0.5\t1.000000\tB\n1\t1.500000\tverse, 2\n1.5\t2.000000\n2\t2.500000\tB\n2.5\t3.000000\tB\n"
            })
    void timesAloneAreCountedInFours(String text) throws IOException {
        assertThat(read(text)).isEqualTo(BeatMap.of(TIMES, Array.of(1, 2, 3, 4, 1)));
    }

    @Test
    void aRunningCountIsNotOneLongBar() throws IOException {
        String text = Array.rangeClosed(1, 20).map(n -> n * 0.5 + "\t" + n).mkString("\n");

        assertThat(read(text).numbers().take(6)).containsExactly(1, 2, 3, 4, 1, 2);
    }

    @Test
    void pickupsComeBeforePositionZero() throws IOException {
        BeatMap beats = read("0.5 3\n1 4\n1.5 1\n2 2");

        assertThat(beats.tempo().positionAt(ofMillis(500))).isEqualTo(Fraction.of(-2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1,1/2,2/3,3/4,4      | line 1: "1,1" may be one number or two
                    time//0.5/1.O/1.5    | line 4: "1.O" is not a time
                    0,5/1,0/x/2,0        | line 3: "x" is not a time
                    NaN/1.0/1.5          | line 1: "NaN" is not a time
                    #VALUE!/1.0/1.5      | line 1: "#VALUE!" is not a time
                    about 0.5/1.0/1.5    | line 1: "about" is not a time
                    -0.5/0/0.5           | line 1: "-0.5" is not a time
                    0.5/1.5/1.0          | line 3: "1.0" is not later than the beat before
                    500/1000/1500        | line 2: "1000" is not 0.06 to 6 s after
                    0.5 1/1.0/1.5 3      | line 2: "1.0" has no number in the bar
                    0.5 0/1.0 1          | line 1: "0" is not a number in the bar
                    0.5,1/1.0,2/1.5,4    | line 3: "4" cannot follow beat 2
                    0.5 2/1.0 3          | line 1: "2" starts a count that never comes to 1
                    0.5                  | line 1: "0.5" is the only beat
                    time/                | it holds no beats
                    """)
    void aFaultIsGivenWithItsLine(String lines, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(lines.replace('/', '\n')))
                .withMessageContaining("song.beats: " + message);
    }

    @Test
    void aHeaderSettlesWhatACommaMeans() throws IOException {
        assertThat(read("time,beat\n1,1\n2,2\n3,3").times()).containsExactly(ofSeconds(1), ofSeconds(2), ofSeconds(3));
    }

    @Test
    void whatWindowsPowerShellRedirectsIsRead() throws IOException {
        String beats = "0.5\t1\r\n1.0\t2\r\n1.5\t1\r\n";
        assertThat(BeatFile.read(Files.writeString(folder.resolve("wide"), "\uFEFF" + beats, UTF_16LE)))
                .isEqualTo(BeatFile.read(Files.writeString(folder.resolve("plain"), beats)));
    }

    @Test
    void whatIsNotAListOfBeatsIsRefused() throws IOException {
        assertRefused(folder.resolve("nowhere"), "does not exist");
        assertRefused(Files.writeString(folder.resolve("wide"), "0.5\n1.0", UTF_16LE), "save a list of beats as UTF-8");
        assertRefused(Files.write(folder.resolve("huge"), new byte[4_000_001]), "is over 4 MB");
    }

    @Test
    void beatsThatAllLieBeyondTheSongAreRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("late"), "100\n100.5");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> BeatFile.read(file, ofSeconds(60)))
                .withMessageContaining("after the end of the song");
    }

    @Test
    void midiFollowsTempoAndMetreToTheEndOfTheSong() throws Exception {
        Path file = midi(metre(0, 3, 4), tempo(0, 600_000), tempo(2.5, 400_000), metre(3, 2, 4));

        BeatMap beats = BeatFile.read(file, ofSeconds(3));

        assertThat(beats.times().map(Duration::toMillis)).containsExactly(0L, 600L, 1200L, 1700L, 2100L, 2500L, 2900L);
        assertThat(beats.numbers()).containsExactly(1, 2, 3, 1, 2, 1, 2);
    }

    @Test
    void midiKeepsAPickupAndTheBarLinesOfSevenEight() throws Exception {
        BeatMap beats = BeatFile.read(midi(metre(0, 1, 4), metre(1, 7, 8), tempo(8, 500_000)));

        assertThat(beats.numbers()).containsExactly(3, 1, 2, 3, 1, 2, 3, 1);
        assertThat(beats.times().map(Duration::toMillis))
                .containsExactly(0L, 500L, 1000L, 1500L, 2250L, 2750L, 3250L, 4000L);
    }

    @Test
    void midiThatIsCutShortIsRefused() throws Exception {
        Path file = midi(metre(0, 3, 4), tempo(8, 600_000));
        byte[] whole = Files.readAllBytes(file);

        for (int length = 4; length < whole.length; length++) {
            assertRefused(Files.write(file, Arrays.copyOf(whole, length)), "damaged or cut short");
        }
    }

    private static void assertRefused(Path file, String complaint) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BeatFile.read(file))
                .withMessageContaining(complaint);
    }

    private BeatMap read(String text) throws IOException {
        return BeatFile.read(Files.writeString(folder.resolve("song.beats"), text));
    }

    private Path midi(MidiEvent... events) throws IOException, InvalidMidiDataException {
        Sequence sequence = new Sequence(Sequence.PPQ, QUARTER, 1);
        Arrays.stream(events).forEach(sequence.getTracks()[0]::add);
        Path file = folder.resolve("song.mid");
        MidiSystem.write(sequence, 1, file.toFile());
        return file;
    }

    private static MidiEvent tempo(double position, int micros) throws InvalidMidiDataException {
        return meta(position, 0x51, (byte) (micros >> 16), (byte) (micros >> 8), (byte) micros);
    }

    private static MidiEvent metre(double position, int count, int unit) throws InvalidMidiDataException {
        return meta(position, 0x58, (byte) count, (byte) Integer.numberOfTrailingZeros(unit), (byte) 24, (byte) 8);
    }

    private static MidiEvent meta(double position, int type, byte... data) throws InvalidMidiDataException {
        return new MidiEvent(new MetaMessage(type, data, data.length), Math.round(position * QUARTER));
    }
}
