package dev.downbeat.music.beats;

import dev.downbeat.testing.Fuzz;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BeatFileFuzzTest {
    @TempDir
    Path folder;

    private static void play(Path file) throws Exception {
        BeatFile.read(file, Duration.ofSeconds(10)).tempo().positionAt(Duration.ofSeconds(5));
    }

    @Test
    void aListIsReadOrRefused() {
        Fuzz.ofText(
                        "0.350\t4\n0.850\t1\n1.350\t2\n1.850\t3\n",
                        "\"beat\";\"time\"\r\n1;0,5\r\n2;1,0\r\n3;1,5\r\n",
                        "# labels\n0.5\t0.5\t1.1\n\\\t100\t200\n1.0\t1.0\t1.2\n1.5\t1.5\t2.1\n",
                        "time,beat\n0.5,1\n1.0,2\n")
                .file(folder.resolve("song.beats"), BeatFileFuzzTest::play);
    }

    @Test
    void aMidiFileIsReadOrRefused() {
        String header = "4d546864000000060000000101e0" + "4d54726b00000025";
        String threeFourAt120 = "00ff580403021808" + "00ff510307a120";
        String aNoteThenSlower = "00903c40" + "8f00803c00" + "8f00ff51030927c0" + "8f00ff2f00";
        Fuzz.of(HexFormat.of().parseHex(header + threeFourAt120 + aNoteThenSlower))
                .rounds(500)
                .file(folder.resolve("song.mid"), BeatFileFuzzTest::play);
    }
}
