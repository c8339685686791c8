package dev.downbeat.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonArray;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the pages that {@code .ci/web} has built, in real time, on a screen and a sound device. */
@SuppressWarnings("try") // A tab is only held open.
class BrowserCheck {
    private static final Path PAGES = Path.of(System.getProperty("pages"));
    private static final String STARTER = "starter.Catch";
    private static final String PROBE = "games.Probe";

    private static final String PROFILE =
            "JSON.parse(Object.entries(localStorage).find(([name]) => /profile.json$/.test(name))?.[1] ?? '{}').data";

    @TempDir
    static Path scratch;

    private static Chromium browser;

    @BeforeAll
    static void open() throws Exception {
        browser = new Chromium(PAGES, scratch);
    }

    @AfterAll
    static void close() {
        browser.close();
    }

    @BeforeEach
    void forget() throws Exception {
        browser.screen(1280, 720, 1, false);
        browser.open("starter/");
        browser.eval("localStorage.clear()");
        browser.console.clear();
    }

    @Test
    void theStarterKeepsTheBeatAndTheBestScoreAndItsRunIsTheJvms() throws Exception {
        List<Double> pressedAt = new ArrayList<>();
        List<Double> drums;
        try (Ear ear = new Ear()) {
            browser.start();
            browser.awaitTrue("JSON.stringify(localStorage).includes('best')");
            // Far to the left nothing more is caught, which leaves the drums, on each second of the game's time.
            browser.key("ArrowLeft", true);
            Thread.sleep(600);
            browser.key("ArrowLeft", false);
            for (int press = 0; press < 9; press++) {
                pressedAt.add(Ear.now());
                browser.tap("Space");
                Thread.sleep(700);
            }
            browser.tap("ArrowRight");
            Thread.sleep(1200);
            drums = ear.onsets().stream()
                    .filter(time -> time > pressedAt.get(2))
                    .toList();
        }
        Path replay = browser.saveReplay(scratch.resolve("keys.replay"), "press right");
        assertThat(onJvm(STARTER, "--headless", "--replay", replay.toString())).isEmpty();

        // A key's stamp tells the game's time at that moment, and so when its drums should have been heard.
        List<Double> stamps = Files.readAllLines(replay).stream()
                .filter(line -> line.endsWith("press fire"))
                .map(line -> Double.parseDouble(line.split(" ", -1)[0]))
                .toList();
        double late = median(IntStream.range(2, stamps.size()).mapToDouble(i -> {
            double heard = drums.stream()
                    .filter(time -> time > pressedAt.get(i))
                    .findFirst()
                    .orElseThrow();
            return Math.IEEEremainder(stamps.get(i) + heard - pressedAt.get(i), 1);
        }));
        double apart = median(IntStream.range(1, drums.size()).mapToDouble(i -> drums.get(i) - drums.get(i - 1)));
        System.out.printf("The beat is heard %.0f ms late, and drums are %.4f s apart.%n", 1000 * late, apart);
        assertThat(late).isCloseTo(0, within(0.04));
        assertThat(apart).isCloseTo(1, within(0.003));

        browser.open("starter/");
        browser.start();
        assertThat(Files.readString(browser.saveReplay(scratch.resolve("again.replay"), "best")))
                .containsPattern("best\\W+[1-9]");
    }

    @Test
    void twoFingersSteerAndFireAtOnceOnAPhone() throws Exception {
        browser.screen(390, 844, 3, true);
        browser.start();
        browser.awaitTrue("JSON.stringify(localStorage).includes('best')");
        browser.touch("touchStart", 300, 600);
        browser.touch("touchStart", 300, 600, 100, 600);
        browser.touch("touchMove", 310, 500, 20, 600);
        Thread.sleep(400);
        browser.touch("touchEnd");
        browser.screen(390, 844, 3, false);

        Path replay = browser.saveReplay(scratch.resolve("touch.replay"), "release fire");
        assertThat(Files.readString(replay)).containsPattern("(?s)press fire.*stick -1(\\.0)? 0.*release fire");
        assertThat(onJvm(STARTER, "--headless", "--replay", replay.toString())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "probe/?play=asteroids&, games.Probe --play=asteroids",
        "probe/?play=parsec&,    games.Probe --play=parsec",
        "duel/?,                 dev.downbeat.examples.duel.Duel"
    })
    void aGamePlaysThereAndEachSidePlaysTheOthersReplay(String page, String program) throws Exception {
        browser.open(page + "bot");
        browser.start();
        String there = browser.saveReplay(
                        Files.createTempDirectory(scratch, "run").resolve("there.replay"), " bar 2 ")
                .toString();
        assertThat(browser.eval("document.body.dataset.status"))
                .as("%s", browser.console)
                .isNull();
        assertThat(browser.eval("new Set(downbeatPage.canvas.getContext('2d').getImageData(0, 0, 1280, 720).data).size")
                        .getAsInt())
                .as("shades on the canvas")
                .isGreaterThan(100);
        assertThat(onJvm(program, "--headless", "--replay", there)).isEmpty();

        Path here = Path.of(there).resolveSibling("here.replay");
        onJvm(program, "--headless", "--bot", "--bars", "12", "--record", here.toString());
        assertThat(statusOfWatching(page, here)).as("%s", browser.console).isZero();
    }

    @Test
    void aReplayThatDiffersIsFoundOut() throws Exception {
        Path replay = scratch.resolve("changed.replay");
        onJvm(STARTER, "--headless", "--bars", "3", "--record", replay.toString());
        Files.writeString(replay, Files.readString(replay).replace("\n2 bar 1", "\n1 press left\n2 bar 1"));

        assertThat(statusOfWatching("starter/?", replay)).isOne();
    }

    @Test
    void numbersTextAndDecodedSoundAreTheJvmsToTheBit() throws Exception {
        browser.open("probe/?play=sums");
        browser.start();

        assertThat(browser.status()).isZero();
        assertThat(browser.console)
                .hasSizeGreaterThan(10)
                .isEqualTo(onJvm(PROBE, "--play=sums").lines().toList());
    }

    @Test
    void settingsAndARunOutliveThePageAndAHiddenPageIsPaused() throws Exception {
        browser.open("probe/");
        assertThat(browser.eval("document.querySelector('h1').textContent").getAsString())
                .isEqualTo("<b>probe</b> & co");
        browser.start();
        browser.awaitTrue("/ bar 1 /.test(Object.values(localStorage))");
        browser.tap("Space");
        browser.awaitTrue("/2024-02-29/.test(Object.values(localStorage))");
        String tab = browser.send("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        browser.awaitTrue("document.hidden");
        browser.send("Target.closeTarget", Map.of("targetId", tab));
        // Only in the pause menu do these turn the music down.
        browser.tap("ArrowDown", "ArrowDown", "ArrowLeft");
        browser.awaitTrue("/musicVolume\\W+0.9/.test(Object.values(localStorage))");

        browser.open("probe/");
        browser.start();
        browser.tap("Enter");
        Path replay = browser.saveReplay(scratch.resolve("continued.replay"), " bar 3 ");
        assertThat(browser.console).noneMatch(line -> line.contains("the last run"));
        assertThat(Files.readString(replay)).contains("press fire", " bar 2 ", "2024-02-29");
        assertThat(onJvm(PROBE, "--headless", "--replay", replay.toString())).isEmpty();
    }

    @Test
    void aStemIsStretchedToTheGamesTempoAndComesBackAfterTheSoundWasTakenAway() throws Exception {
        browser.open("probe/?play=stem");
        browser.eval(
                "void (AudioContext = class extends AudioContext { constructor(it) { super(it); window.sound = this; } })");
        try (Ear ear = new Ear()) {
            browser.start();
            browser.await("the first beeps", () -> ear.onsets().size() > 1);
            browser.eval("sound.suspend()");
            browser.await(
                    "the loss to be noticed", () -> browser.console.toString().contains("has stopped"));
            browser.tap("KeyQ");
            int before = ear.onsets().size();
            browser.await("the beeps to come back", () -> ear.onsets().size() > before + 8);
            List<Double> beeps = ear.onsets();

            assertThat(median(IntStream.range(1, beeps.size()).mapToDouble(i -> beeps.get(i) - beeps.get(i - 1))))
                    .isCloseTo(0.6, within(0.02));
        }
    }

    @Test
    void twoTabsKeepEachOthersSaves() throws Exception {
        browser.open("probe/");
        browser.start();
        try (AutoCloseable second = browser.openTab()) {
            browser.open("probe/");
            browser.start();
            shootUntilSaved(2);
        }
        JsonArray theirs = browser.eval(PROFILE + ".places").getAsJsonArray();
        shootUntilSaved(savedShots() + 1);

        assertThat(browser.eval(PROFILE + ".places").getAsJsonArray()).containsAll(theirs);
    }

    @Test
    void aFullStorageIsReportedAndTheSaveIsMadeOnceThereIsRoom() throws Exception {
        browser.eval("""
                for (let size = 1 << 22, key = 0; size > 0; ) {
                  try { localStorage.setItem(key++, 'x'.repeat(size)); } catch (full) { size >>= 1; }
                }""");
        browser.start();
        browser.await("a notice", () -> browser.console.toString().contains("storage is full"));
        browser.eval("localStorage.removeItem(0)");

        browser.awaitTrue("JSON.stringify(localStorage).includes('best')");
    }

    @Test
    void anOldBrowserIsToldSo() throws Exception {
        try (AutoCloseable old = browser.openTab()) {
            browser.send(
                    "Page.addScriptToEvaluateOnNewDocument", Map.of("source", "WebAssembly.validate = () => false"));
            browser.go("starter/");
            browser.awaitTrue("document.querySelector('#status')?.textContent.startsWith('This browser is too old')");
        }
    }

    @Test
    void aFileOptionIsRefusedByName() throws Exception {
        browser.open("starter/?wav=run.wav");
        browser.start();

        assertThat(browser.status()).isEqualTo(2);
        assertThat(browser.console).containsExactly("--wav works only on a desktop");
    }

    /** In a menu, the same key goes on with the game. */
    private static void shootUntilSaved(int shots) throws Exception {
        browser.await(shots + " shots", () -> {
            browser.tap("Space");
            Thread.sleep(1500);
            return savedShots() >= shots;
        });
    }

    private static int savedShots() throws Exception {
        return browser.eval(PROFILE + "?.shots ?? 0").getAsInt();
    }

    private static int statusOfWatching(String page, Path replay) throws Exception {
        browser.open(page + "headless");
        browser.choose(replay);
        browser.start();
        return browser.status();
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[sorted.length / 2];
    }

    /** Runs a program that must end well, and returns what it printed. */
    private static String onJvm(String program, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("games")));
        command.addAll(List.of(program.split(" ")));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }
}
