package dev.downbeat.examples.lanes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** In a window a chart loads on a thread of its own, at a moment that only the replay can tell. */
class LanesDeviceTest {
    @TempDir
    Path folder;

    private void lanes(String arguments) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-cp", System.getProperty("java.class.path"), Lanes.class.getName()));
        command.addAll(List.of(arguments.split(" ", -1)));
        Path output = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("XDG_CONFIG_HOME", folder.toString());
        builder.environment().put("XDG_DATA_HOME", folder.toString());
        Process game = builder.start();
        try {
            assertThat(game.waitFor()).as(Files.readString(output)).isZero();
        } finally {
            game.destroyForcibly();
        }
    }

    @Test
    @Timeout(120)
    void aChartChosenInPlayIsHeardAndItsRunReplaysWithoutIt() throws Exception {
        assumeTrue(System.getenv("WITH_DEVICES_PULSE_PID") != null, "needs .ci/with-devices");
        lanes("--headless --bars 2 --wav song.wav");
        Path chart = Files.writeString(
                folder.resolve("a.sm"), "#BPMS:0=240;#NOTES:a::Hard:1::" + "1000\n0001,".repeat(8) + ";");

        lanes("--songs . --bot --bars 8 --record live.replay --log live.jsonl");
        Files.delete(chart);
        Files.delete(folder.resolve("song.wav"));
        lanes("--headless --replay live.replay");

        assertThat(folder.resolve("live.jsonl")).content().contains("\"track\"", "\"struck\"");
    }
}
