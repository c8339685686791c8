package dev.downbeat.arcade;

import static dev.downbeat.arcade.GameProcess.call;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Drives the launcher as a person would: another process, a real window, real keys. */
@Timeout(90)
class ArcadeDeviceTest {
    @TempDir
    Path folder;

    @AutoClose
    private GameProcess game;

    @Test
    void realKeysAResizeAPauseAndARewindReplayToTheSameLog() throws Exception {
        game = new GameProcess(Toy.class, folder, "--record live.replay --log live.jsonl");
        game.awaitBar(1);
        call("xdotool key space search --onlyvisible --name ^toy$ windowsize 700 600");
        call("xdotool sleep 0.3 key Escape sleep 0.3 key Left key period key F3 sleep 0.3 key Escape");
        game.awaitBar(2);
        call("xdotool sleep 0.6 key Right sleep 0.1 key BackSpace sleep 1 key Up");
        game.awaitBar(3);
        call("wmctrl -F -c toy");
        assertThat(game.status()).isZero();
        assertThat(folder.resolve("live.replay"))
                .content()
                .contains("press fire", "resize 700 600", "press thrust")
                .doesNotContain("press left", "press right");
        assertThat(Toy.run(Toy.GAME, folder, "--headless --replay live.replay --log again.jsonl"))
                .isEqualTo(new Toy.Result(0, ""));
        assertThat(folder.resolve("again.jsonl")).hasSameBinaryContentAs(folder.resolve("live.jsonl"));
    }

    @Test
    void theLaunchersKeysGiveWayToTheGamesAndF11FillsTheScreen() throws Exception {
        game = new GameProcess(Toy.class, folder, "--bpm 240 --record live.replay --key fire=P --key left=Backspace");
        game.awaitBar(1);
        call("xdotool key p sleep 0.1 key BackSpace search --onlyvisible --name ^toy$ windowsize 700 600");
        game.awaitText("live.replay", "resize 700 600");
        call("xdotool key F11");
        game.awaitText("live.replay", "resize 1920 1080");

        assertThat(folder.resolve("live.replay")).content().contains("press fire", "press left");
    }

    @Test
    void withNoSoundDeviceItSaysSoOnceAndAKilledRunStillOpens() throws Exception {
        game = new GameProcess(
                Toy.class, folder, "--bot --bpm 240 --record live.replay", "ALSA_CONFIG_PATH", "/dev/null");
        game.awaitBar(2);
        game.close();
        assertThat(Files.readAllLines(folder.resolve("errors")))
                .singleElement()
                .asString()
                .contains("no sound device");
        assertThat(Toy.run(Toy.GAME, folder, "--headless --replay live.replay")).isEqualTo(new Toy.Result(0, ""));
    }

    @Test
    void withNoDisplayItSuggestsHeadless() throws Exception {
        game = new GameProcess(Toy.class, folder, "--bot", "DISPLAY", "");
        assertThat(game.status()).isEqualTo(2);
        assertThat(Files.readAllLines(folder.resolve("errors")))
                .singleElement()
                .asString()
                .contains("--headless");
    }
}
