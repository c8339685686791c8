package dev.downbeat.arcade;

import static dev.downbeat.arcade.GameProcess.call;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A finished game in a player's hands. */
@Timeout(60)
class ShellDeviceTest {
    private static final String LINE = "--bpm 240 --record live.replay --log live.jsonl";
    private static final String PROFILE = "data/downbeat/games/toy/profile.json";
    private static final String SETTINGS = "config/downbeat/games/toy/settings.json";

    @TempDir
    Path folder;

    @AutoClose
    private GameProcess game;

    private void start(String line, String... variables) throws Exception {
        Files.deleteIfExists(folder.resolve("live.replay"));
        game = new GameProcess(Shipped.class, folder, line, variables);
        game.awaitBar(1);
    }

    private static void keys(String keys) throws Exception {
        call("xdotool key --delay 80 " + keys);
    }

    private void assertItReplays() {
        assertThat(Toy.run(Shipped.GAME, folder, "--headless --replay live.replay --log again.jsonl"))
                .isEqualTo(new Toy.Result(0, ""));
        assertThat(folder.resolve("again.jsonl")).hasSameBinaryContentAs(folder.resolve("live.jsonl"));
    }

    @Test
    void settingsAndTheProfileLastToTheNextRunAndItsReplayNeedsNeither() throws Exception {
        start(LINE);
        keys("space Escape Down Down Left Down Down Return Down Down Return z Escape Up Up Up Up Up Return");
        assertThat(game.status()).isZero();
        assertThat(folder.resolve(SETTINGS))
                .content()
                .contains("\"musicVolume\": 0.9")
                .containsIgnoringWhitespaces("\"fire\": [\"Z\"]");

        start(LINE);
        keys("space z BackSpace Up");
        call("xdotool sleep 0.5 type --delay 80 Apz");
        keys("Return");
        call("xdotool sleep 0.5 key h");

        assertThat(game.status()).isZero();
        assertThat(game.errors()).isEmpty();
        assertThat(folder.resolve(PROFILE)).content().contains("\"shots\": 2", "\"name\": \"Apz\"");
        Files.delete(folder.resolve(PROFILE));
        assertItReplays();
        game = new GameProcess(Shipped.class, folder, "--replay live.replay --mute");
        assertThat(game.status()).isZero();
        assertThat(folder.resolve(PROFILE)).doesNotExist();
    }

    @Test
    void aGameThatStartsFullScreenIsNotPaused() throws Exception {
        Files.createDirectories(folder.resolve(SETTINGS).getParent());
        Files.writeString(
                folder.resolve(SETTINGS), "{\"format\": 1, \"version\": 1, \"data\": {\"fullScreen\": true}}");
        start(LINE);
        Process geometry = new ProcessBuilder("xdotool", "getactivewindow", "getwindowgeometry").start();
        assertThat(geometry.getInputStream()).asString(StandardCharsets.UTF_8).contains("1920x1080");
        keys("h");

        assertThat(game.status()).isZero();
    }

    @Test
    void aClickOnRestartBeginsANewRunWithTheProfileAsItStands() throws Exception {
        start(LINE);
        keys("space");
        game.awaitText(PROFILE, "\"shots\": 1");
        call("xdotool key Escape search --onlyvisible --name ^toy$ mousemove --window %1 640 250 sleep 0.2 click 1");
        game.awaitText("live.replay", "shots");

        assertThat(folder.resolve("live.replay")).content().doesNotContain("press fire");
    }

    @Test
    void twoPadsPlayOneIsLostAndTheOtherResumesAndAllOfItReplays() throws Exception {
        start(LINE);
        for (String line : List.of(
                "1 plug",
                "2 plug",
                "1 tap a",
                "2 hold a",
                "2 axis lefty 32767",
                "2 axis rightx -32767",
                "1 axis leftx -32767")) {
            game.tell(line);
        }
        game.awaitText("live.replay", "press left");
        for (String line : List.of("2 unplug", "3 plug", "3 tap dpdown", "3 tap dpdown", "3 tap dpleft", "1 tap b")) {
            game.tell(line);
        }
        game.awaitText("live.replay", "release fire-p2");
        game.tell("1 tap y");

        assertThat(game.status()).isZero();
        assertThat(folder.resolve(SETTINGS)).content().contains("\"musicVolume\": 0.9");
        assertThat(folder.resolve("live.replay"))
                .content()
                .contains(
                        "press fire\n",
                        "press fire-p2",
                        "stick 0 1 2",
                        " stick 0 0 2",
                        " stick -1 0\n",
                        "right_stick -1 0 2")
                .doesNotContain("press thrust");
        assertItReplays();
    }

    @ParameterizedTest
    @CsvSource({"lwjgl, ''", "natives, no gamepads.*"})
    void theKeyboardWorksWithoutSdl(String missing, String message) throws Exception {
        String classPath = List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> !jar.contains(missing))
                .mkString(File.pathSeparator);
        game = new GameProcess(classPath, Shipped.class, folder, LINE);
        game.awaitBar(1);
        keys("h");

        assertThat(game.status()).isZero();
        assertThat(game.errors()
                        .lines()
                        .filter(line -> !line.matches("\\[LWJGL].*|\\t.*"))
                        .collect(Collectors.joining("\n")))
                .matches(message);
    }

    @Test
    void aGameThatIsKilledWhileItSavesLeavesAWholeProfile() throws Exception {
        for (int run = 0; run < 3; run++) {
            start(LINE + " --mute", "SAVE_ALWAYS", "yes");
            game.close();

            assertThat(game.errors()).isEmpty();
            assertThat(Shipped.SAVE.format.text(
                            Shipped.SAVE.format.in(Option.some(Files.readString(folder.resolve(PROFILE))))))
                    .hasSizeGreaterThan(4000);
        }
        assertThat(folder.resolve(PROFILE).getParent().toFile().list()).hasSizeLessThan(4);
    }
}
