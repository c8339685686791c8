package dev.downbeat.world.replay;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.Hit;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayWriter;
import dev.downbeat.world.replay.internal.RunSettings;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final Game<List<Boolean>> JUDGE = Game.of(List.<Boolean>empty())
            .named("judge")
            .rule(
                    "judge",
                    on -> on.pressed(FIRE).transform(on.judge("4n")),
                    (world, press) -> world.state(all -> all.append(press.within(ofMillis(30)))));

    private static final Inputs PRESSES = Inputs.script(List.of(
                    Input.pointer(Vec.of(0.1 + 0.2, -0.0)).at(ofMillis(5)),
                    Input.stick(Vec.of(1e-7, 3)).at(ofMillis(6)),
                    Input.rightStick(3, Vec.of(-0.3, 0.1)).at(ofMillis(6)),
                    Input.aim(Vec.of(1, 7)).at(ofMillis(6)),
                    Input.resize(801, 600).at(ofMillis(7))))
            .hold(FIRE, ofMillis(1030), ofMillis(1030))
            .tap(FIRE, ofNanos(1_030_400_000))
            .tap(FIRE, ofMillis(4500));

    @TempDir
    Path folder;

    private static Recording record(RunSettings settings) {
        return Trial.play(JUDGE, List.empty(), settings, PRESSES, clock -> clock.after(ofSeconds(5)), world -> {})
                .recording();
    }

    private static String text() {
        return ReplayWriter.whole(record(RunSettings.of(JUDGE, 7).withLatency(ofMillis(60))));
    }

    private Replay read(String text) throws IOException {
        return Replay.read(Files.writeString(folder.resolve("run.replay"), text));
    }

    @Test
    void pressesEitherSideOfAWindowAreJudgedAlikeLiveAndReplayed() throws IOException {
        var live = BeatClock.run(JUDGE.tempo(), clock -> JUDGE.worlds(clock, PRESSES))
                .map(World::state)
                .filter(all -> all.size() == 2);
        assertThat(live.blockFirst(ofSeconds(20))).containsExactly(true, false);
        assertThat(read(text()).worlds(JUDGE).blockLast().state()).containsExactly(true, false, true);
    }

    @Test
    void everySettingAndInputSurvivesTheFile() throws IOException {
        BeatMap beats = BeatMap.of(
                Array.range(0, 12).map(i -> ofNanos(1234567 + i * 487_000_001L)),
                Array.range(0, 12).map(i -> (i + 2) % 3 + 1));
        var song = new RunSettings.Song("my songs/é.ogg", ofSeconds(6), beats, true, false);
        Recording recording =
                record(RunSettings.of(JUDGE, Long.MIN_VALUE).withBpm(133.33).withSong(song));
        assertThat(read(ReplayWriter.whole(recording)).recording()).isEqualTo(recording);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aStoredFileOfEachFormatStillPlays(int format) throws Exception {
        Replay stored = Replay.read(
                Path.of(getClass().getResource("/format-" + format + ".replay").toURI()));
        assertThat(stored.inputs()).hasSize(9);
        assertThat(stored.worlds(JUDGE).blockLast().state()).containsExactly(true, false, true);
    }

    @Test
    void theStoredFileOfThisFormatVerifies() throws Exception {
        Replay.read(Path.of(getClass().getResource("/format-3.replay").toURI())).verify(JUDGE);
    }

    @Test
    void anOldReplayAtAnotherTempoVerifiesOnceItIsRecordedAgain() throws IOException {
        Recording old = read(text().replace("replay 3", "replay 2").replace("bpm 120", "bpm 113"))
                .recording()
                .of(JUDGE);
        read(ReplayWriter.whole(
                        Trial.replay(JUDGE, List.empty(), old, world -> {}).recording()))
                .verify(JUDGE);
    }

    @Test
    void aReplayOfSeventyMegabytesIsRead() throws IOException {
        String chart = "x".repeat(1_000_000);
        Inputs many = Inputs.script(
                List.range(0, 70).map(n -> Input.message("chart", chart).at(ofMillis(n))));
        Trial run = Trial.play(
                JUDGE, List.empty(), RunSettings.of(JUDGE, 7), many, clock -> clock.after(ofSeconds(1)), world -> {});
        assertThat(read(ReplayWriter.whole(run.recording())).inputs().size()).isEqualTo(70);
    }

    @Test
    void lineEndsBlankLinesAndAByteOrderMarkMakeNoDifference() throws IOException {
        Recording clean = read(text()).recording();
        assertThat(read("\uFEFF\r\n" + text().replace("\n", " \r\n\r\n")).recording())
                .isEqualTo(clean);
        assertThat(read(text().strip()).recording()).isEqualTo(clean);
    }

    @Test
    void aKilledRunOpensUpToItsLastWholeBarWhereverItWasCut() throws IOException {
        String text = text();
        for (int cut = text.indexOf("\n", text.indexOf("bar 1")); cut < text.indexOf("5 end") + 4; cut++) {
            Replay replay = read(text.substring(0, cut));
            if (cut < text.indexOf("bar 2") + 22 || cut >= text.indexOf("\n", text.indexOf("bar 2"))) {
                assertThat(replay.length().toMillis()).isEqualTo(cut < text.indexOf("bar 2") + 22 ? 2000 : 4000);
            }
            replay.verify(JUDGE);
        }
    }

    @Test
    void aReplayOfFormatOneKeepsItsRuleForHitsAndIsNotVerifiedInSilence() throws Exception {
        Replay old =
                Replay.read(Path.of(getClass().getResource("/format-1.replay").toURI()));
        Function<Replay, Duration> heard =
                replay -> replay.worlds(JUDGE).elementAt(121).block().heardAt(Hit.on("16n", "shot"));
        assertThat(heard.apply(old)).isEqualTo(ofMillis(1060));
        assertThat(heard.apply(read(text()))).isEqualTo(ofMillis(1125));
        assertThat(heard.apply(read(ReplayWriter.whole(old.recording())))).isEqualTo(ofMillis(1060));
        assertThatThrownBy(() -> old.verify(JUDGE))
                .hasMessageContainingAll("not compared", "--headless --replay", "new-format-1.replay");
    }

    @Test
    void changedCodeIsReportedAtTheFirstBarThatDiffers() throws IOException {
        Replay replay = read(text());
        var changed = JUDGE.rule("new", on -> on.at("1:1"), (world, time) -> world.timeScale(2));
        assertThatThrownBy(() -> replay.verify(changed))
                .hasMessageContaining("the start of bar 2, in world; if the code is unchanged");
        var changedLate = JUDGE.rule("new", on -> on.at("2:1"), (world, time) -> world.timeScale(2));
        assertThatThrownBy(() -> replay.verify(changedLate))
                .hasMessageContaining("its end, in bar 2, in world; if the code is unchanged");
    }

    @Test
    void aBadFileGetsOneClearLine() {
        var reasons = java.util.Map.of(
                "",
                "empty",
                "hello\n",
                "not a Downbeat replay",
                text().replace("replay 3", "replay 4"),
                "format version 4",
                text().replace("seed 7\n", ""),
                "no seed line",
                text().replace("bpm 120", "bpm 0"),
                "not a tempo",
                text().replace("4.5 press", "0.5 press"),
                "earlier than the line before",
                text().replace("1.03 press", "1.03 prss"),
                "line 14: expected press",
                text().replace("ticks 120", "ticks 999999999"),
                "not a tick rate",
                text().substring(0, 40),
                "before its first bar");
        reasons.forEach((text, reason) -> assertThatThrownBy(() -> read(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("run.replay", reason)
                .hasMessageNotContaining("\n"));
        assertThatThrownBy(() -> read(text()).worlds(JUDGE.named("other")))
                .hasMessageContaining("of \"judge\", not of \"other\"");
    }
}
