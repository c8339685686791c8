package dev.downbeat.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.vavr.collection.List;
import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Drives the launcher as a person would: another process, a real window, real keys. */
@Timeout(180)
class ArcadeDeviceTest {
    @TempDir
    Path folder;

    private Process game;

    @AfterEach
    void endTheGame() {
        if (game != null) {
            game.destroyForcibly();
        }
    }

    private ProcessBuilder toy(String line) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(java, "-cp", System.getProperty("java.class.path"), Toy.class.getName())
                .appendAll(List.of(Toy.arguments(folder, line)));
        ProcessBuilder builder = new ProcessBuilder(command.asJava())
                .redirectError(folder.resolve("errors").toFile());
        builder.environment().put("XDG_CONFIG_HOME", folder.toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }

    private static void call(String line) throws Exception {
        assertThat(new ProcessBuilder(line.split(" ", -1)).start().waitFor())
                .as(line)
                .isZero();
    }

    private void awaitBar(int bar) throws Exception {
        Path replay = folder.resolve("live.replay");
        while (!Files.exists(replay) || !Files.readString(replay).contains(" bar " + bar + " ")) {
            assertThat(game.isAlive())
                    .as(Files.readString(folder.resolve("errors")))
                    .isTrue();
            Thread.sleep(20);
        }
    }

    private static void assumeTestScreen() {
        assumeTrue(
                !GraphicsEnvironment.isHeadless() && System.getenv("WITH_DEVICES_PULSE_PID") != null,
                "needs .ci/with-devices");
    }

    @Test
    void realKeysAResizeAPauseAndARewindReplayToTheSameLog() throws Exception {
        assumeTestScreen();
        game = toy("--record live.replay --log live.jsonl").start();
        awaitBar(1);
        call("xdotool key space search --onlyvisible --name ^toy$ windowsize 700 600");
        call("xdotool sleep 0.3 key Escape sleep 0.3 key Left key period key F3 sleep 0.3 key Escape");
        awaitBar(2);
        call("xdotool sleep 0.6 key Right sleep 0.1 key BackSpace sleep 1 key Up");
        awaitBar(3);
        call("wmctrl -F -c toy");
        assertThat(game.waitFor()).isZero();
        assertThat(folder.resolve("live.replay"))
                .content()
                .contains("press fire", "resize 700 600", "press thrust")
                .doesNotContain("press left", "press right");
        assertThat(Toy.run(Toy.GAME, folder, "--headless --replay live.replay --log again.jsonl"))
                .isEqualTo(new Toy.Result(0, ""));
        assertThat(folder.resolve("again.jsonl")).hasSameBinaryContentAs(folder.resolve("live.jsonl"));
    }

    @Test
    void withNoSoundDeviceItSaysSoOnceAndAKilledRunStillOpens() throws Exception {
        assumeTestScreen();
        ProcessBuilder builder = toy("--bot --bpm 240 --record live.replay");
        builder.environment().put("ALSA_CONFIG_PATH", "/dev/null");
        game = builder.start();
        awaitBar(2);
        game.destroyForcibly().waitFor();
        assertThat(Files.readAllLines(folder.resolve("errors")))
                .singleElement()
                .asString()
                .contains("no sound device");
        assertThat(Toy.run(Toy.GAME, folder, "--headless --replay live.replay")).isEqualTo(new Toy.Result(0, ""));
    }

    @Test
    void withNoDisplayItSuggestsHeadless() throws Exception {
        assumeTestScreen();
        ProcessBuilder builder = toy("--bot");
        builder.environment().remove("DISPLAY");
        game = builder.start();
        assertThat(game.waitFor()).isEqualTo(2);
        assertThat(Files.readAllLines(folder.resolve("errors")))
                .singleElement()
                .asString()
                .contains("--headless");
    }
}
