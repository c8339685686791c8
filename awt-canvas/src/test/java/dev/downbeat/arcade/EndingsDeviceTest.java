package dev.downbeat.arcade;

import static dev.downbeat.arcade.GameProcess.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.world.Game;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a run ends, it ends soon and its files are whole. */
@Timeout(90)
class EndingsDeviceTest {
    private static final String FILES = " --bpm 240 --record live.replay --log live.jsonl";

    @TempDir
    Path folder;

    @AutoClose
    private GameProcess game;

    /** The toy with the vice that its first argument names. */
    static final class Unruly {
        private Unruly() {}

        public static void main(String[] args) {
            Arcade.play(game(args[0]), Toy.SCORE, Arrays.copyOfRange(args, 1, args.length));
        }

        private static Game<Long> game(String vice) {
            return switch (vice) {
                case "rule" -> Toy.GAME.rule("spin", on -> on.at("1:1"), (world, time) -> forEver(world));
                case "operator" ->
                    Toy.GAME.rule("spin", on -> on.at("1:1").map(Unruly::forEver), (world, time) -> world);
                case "update" ->
                    Toy.GAME.update(Toy.DOT, (dot, step) -> step.world().beat() < 5 ? dot : forEver(dot));
                case "exit" ->
                    Toy.GAME.rule("leave", on -> on.at("1:1"), (world, time) -> {
                        System.exit(7);
                        return world;
                    });
                case "blot" -> Toy.GAME.hud(world -> Picture.circle(world.beat() > 2 && world.beat() < 3 ? -1 : 1));
                default -> Toy.GAME.hud(Unruly::slowOffScreen);
            };
        }

        private static <T> T forEver(T value) {
            System.err.println("stuck");
            while (true) {
                LockSupport.park(value);
            }
        }

        private static Picture slowOffScreen(World<Long> world) {
            if (!Thread.currentThread().getName().equals("downbeat-render") && world.beat() > 0) {
                LockSupport.parkNanos(120_000_000);
            }
            return Picture.empty();
        }
    }

    @ParameterizedTest
    @CsvSource({"rule, rule \"spin\"", "operator, rule \"spin\"", "update, kind \"dot\""})
    void theWindowClosesOnCodeThatNeverReturnsAndNamesIt(String vice, String culprit) throws Exception {
        game = new GameProcess(Unruly.class, folder, vice + FILES);
        game.awaitText("errors", "stuck");
        call("wmctrl -F -c toy");

        assertThat(game.status()).isOne();
        assertThat(game.errors()).contains(culprit + " failed at 1:1: it has not returned", "--replay");
        assertThat(folder.resolve("live.jsonl")).content().contains("\"end\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --headless --bars 4"})
    void aRuleThatExitsLeavesWholeFilesAndItsStatus(String mode) throws Exception {
        game = new GameProcess(Unruly.class, folder, "exit --bot --wav live.wav" + FILES + mode);

        assertThat(game.status()).isEqualTo(7);
        assertThat(game.errors()).isEmpty();
        assertThat(folder.resolve("live.replay")).content().containsPattern(" end \\w.*\n$");
        assertThat(folder.resolve("live.wav")).isNotEmptyFile();
        assertReplaysToTheSameLog();
    }

    @Test
    void ctrlCWaitsForAClipThatTakesLongAndShowsItsProgress() throws Exception {
        game = new GameProcess(Unruly.class, folder, "slow --gif live.gif" + FILES);
        game.awaitBar(2);
        game.interrupt();
        game.status();

        assertThat(game.errors()).contains("Painting the clip").doesNotContain("gave up");
        assertThat(folder.resolve("live.gif")).isNotEmptyFile();
        assertReplaysToTheSameLog();
    }

    @Test
    void ctrlCFinishesAHeadlessRunsFiles() throws Exception {
        game = new GameProcess(Toy.class, folder, "--headless --bot --bars 1000000" + FILES);
        game.awaitBar(2);
        game.interrupt();
        game.status();

        assertReplaysToTheSameLog();
    }

    @Test
    void aDrawingThatFailsInTheWindowIsDrawnAgainByThePrintedCommand() throws Exception {
        game = new GameProcess(Unruly.class, folder, "blot --bot --bpm 60 --record live.replay");

        assertThat(game.status()).isOne();
        assertThat(game.errors())
                .startsWith("the HUD failed")
                .contains("live.replay --headless --png crash-1-frame.png");
        assertThat(Toy.run(Unruly.game("blot"), folder, "--replay live.replay --headless --png a.png")
                        .errors())
                .startsWith("the HUD failed");
    }

    /** Plays in a window several times, and ends well once the first game has been collected. */
    static final class Repeater {
        private Repeater() {}

        public static void main(String[] args) {
            WeakReference<Object> first = play(args);
            for (int run = 0; run < 10 && first.get() != null; run++) {
                play(args);
                System.gc();
            }
            System.exit(first.get() == null ? 0 : 1);
        }

        private static WeakReference<Object> play(String[] args) {
            int[] ballast = new int[1];
            Arcade.run(Toy.GAME.hud(world -> Picture.circle(1 + ballast[0])), Toy.SCORE, args);
            return new WeakReference<>(ballast);
        }
    }

    @Test
    void aRunThatIsOverIsLetGo() throws Exception {
        game = new GameProcess(Repeater.class, folder, "--bot --bars 1 --bpm 900 --log live.jsonl");
        assertThat(game.status()).isZero();
    }

    private void assertReplaysToTheSameLog() {
        assertThat(Toy.run(Toy.GAME, folder, "--headless --replay live.replay --log again.jsonl"))
                .isEqualTo(new Toy.Result(0, ""));
        assertThat(folder.resolve("again.jsonl")).hasSameBinaryContentAs(folder.resolve("live.jsonl"));
    }
}
