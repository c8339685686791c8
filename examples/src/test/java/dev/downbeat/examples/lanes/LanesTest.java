package dev.downbeat.examples.lanes;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.music.chart.Chart;
import dev.downbeat.music.output.WavWriter;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Flux;

/** A press at 0.1 s starts a song at the next bar line, 2 s. With its run-up, its own bar 0 then falls at 6 s. */
class LanesTest {
    private static final Inputs START = Inputs.script().tap(FIRE, ofMillis(100));

    /** At 120 bpm: a tap on beat 0, a hold from beat 2 to beat 4, and a tap on beat 8. */
    private static final String THREE_NOTES = "1000\n0000\n0200\n0000\n,\n0300\n,\n0001\n";

    @TempDir
    Path folder;

    private final ArrayList<String> warnings = new ArrayList<>();
    private final ArrayList<Note> heard = new ArrayList<>();

    private Path chart(String name, String timing, String notes) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        BeatClock clock = BeatClock.manual(Tempo.of(120));
        WavWriter.to(file.resolveSibling("song.wav"))
                .play(clock, clock.after(ofSeconds(1)).thenMany(Flux.empty()))
                .subscribe();
        clock.step(ofSeconds(2));
        return Files.writeString(
                file, "#TITLE:" + SongFolder.nameOf(file) + ";" + timing + "#NOTES:a::Hard:1::" + notes + ";");
    }

    private Seq<World<State>> play(Seq<Listing> songs, Choice choice, Inputs player, int seconds) {
        Library library = new Library(Runnable::run, Optional.empty(), warnings::add);
        Inputs lobby = Inputs.script(Array.of(Input.message(Lanes.SONGS, Lobby.text(songs, choice))));
        BeatClock clock = BeatClock.manual(Tempo.of(120));
        ArrayList<World<State>> seen = new ArrayList<>();
        Flux<World<State>> worlds = Lanes.GAME
                .and(library.listening())
                .worlds(clock, lobby.and(library.answers()).and(player));
        var done = Lanes.SCORE
                .layerFrom("track", library::layer)
                .notes(clock, worlds.doOnNext(seen::add))
                .doOnNext(heard::add)
                .then()
                .toFuture();
        clock.step(ofSeconds(seconds));
        done.getNow(null);
        return Array.ofAll(seen);
    }

    private Seq<World<State>> play(Path chart, Choice choice, Inputs player, int seconds) throws IOException {
        return play(SongFolder.listings(SongFolder.in(chart, null, warnings::add)), choice, player, seconds);
    }

    private static Choice atSpeed(int percent) {
        return new Choice(0, percent, 100, 0, 4, false);
    }

    private static World<State> results(Seq<World<State>> worlds) {
        return worlds.find(world -> world.state().phase() == Phase.OVER).get();
    }

    private Seq<Long> millisOf(String layer) {
        return Array.ofAll(heard)
                .filter(note -> note.layer().equals(layer))
                .map(note -> note.time().toMillis());
    }

    @ParameterizedTest
    @CsvSource({"8100,PERFECT", "7900,PERFECT", "7800,MISS"})
    void aHoldCountsIfItIsKeptNearlyToItsEnd(long letGo, Grade tail) throws IOException {
        Inputs player =
                START.tap(Lane.FIRST.control, ofMillis(6050)).hold(Lane.SECOND.control, ofSeconds(7), ofMillis(letGo));
        State end = results(play(chart("a.sm", "#BPMS:0=120;", THREE_NOTES), atSpeed(100), player, 14))
                .state();

        assertThat(end.tally().grades().reverse()).containsExactly(Grade.GREAT, Grade.PERFECT, tail, Grade.MISS);
        assertThat(millisOf("struck")).as("only what is hit is heard").containsExactly(6125L, 7000L);
    }

    @Test
    void eachTryStartsTheSongAndItsResultsShowAndItsBestIsKept() throws IOException {
        Inputs player = START.tap(Lane.FIRST.control, ofSeconds(6)).tap(FIRE, ofSeconds(17));
        Seq<World<State>> worlds = play(chart("a.sm", "#BPMS:0=120;", THREE_NOTES), atSpeed(100), player, 23);

        assertThat(millisOf("track")).containsExactly(6000L, 22_000L);
        assertThat(Lanes.SAVE.in(results(worlds)).charts().values()).containsExactly(100);
        assertThat(worlds.last().state().best()).isEqualTo(100);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aPracticeLoopGoesRoundItsBarsAndCannotBeLostOrSetABest() throws IOException {
        Path chart = chart("a.sm", "#BPMS:0=120;", "1000\n,\n" + "0110\n".repeat(16) + ",\n0001\n");
        Seq<World<State>> worlds =
                play(chart, new Choice(0, 100, 100, 2, 2, false), START.tap(Lanes.LEAVE, ofSeconds(27)), 30);

        Seq<Gem> sent = worlds.flatMap(world -> world.all(Performance.NOTE))
                .distinctBy(Entity::id)
                .map(Entity::data);
        assertThat(sent).hasSize(3 * 32).allMatch(gem -> gem.lane() == Lane.SECOND || gem.lane() == Lane.THIRD);
        assertThat(results(worlds).time()).isGreaterThanOrEqualTo(ofSeconds(27));
        assertThat(Lanes.SAVE.in(worlds.last()).charts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"4,150", "5,100", "6,50", "7,150", "8,75"})
    void theBotMissesNothingOfADenseChartWithStopsAndEveryScreenDraws(int lanes, int speed) throws IOException {
        Dice dice = Rng.seeded(lanes).dice();
        String notes = Array.tabulate(
                        4,
                        bar -> Array.fill(
                                        16 * (1 + bar),
                                        () -> Array.fill(lanes, () -> "000011230M".charAt(dice.between(0, 9)))
                                                .mkString())
                                .mkString("\n"))
                .mkString(",");
        Path chart = chart("a.sm", "#OFFSET:0.3;#BPMS:0=173,9.5=240;#STOPS:5=0.7;", notes);
        Seq<World<State>> worlds = play(chart, atSpeed(speed), Lanes.GAME.bot(), 26);

        Tally tally = results(worlds).state().tally();
        assertThat(tally.count(Grade.MISS)).isZero();
        assertThat(tally.bestCombo()).isEqualTo(tally.grades().size()).isGreaterThan(20 * lanes);
        assertThat(worlds.sliding(1, 120)
                        .map(second -> Screen.of(Lanes.GAME).with(second.head()).picture())
                        .toList())
                .doesNotHaveDuplicates();
    }

    @Test
    void theListReadsAFolderAsItStandsAndThePlayerChoosesFromIt() throws IOException {
        chart("Pack/One/one.sm", "#BPMS:0=1;", "1000");
        chart("Pack/One/one.ssc", "#BPMS:0=120;", "1000");
        chart("Pack/Bad/bad.sm", "#BPMS:0=120;", "1000&0001");
        chart("Pack/Two/two.sm", "#BPMS:0=120;", "000001");
        Seq<Listing> songs = SongFolder.listings(SongFolder.under(folder, warnings::add));
        Inputs player = Inputs.script()
                .tap(Lane.SECOND.control, ofMillis(100))
                .tap(Lanes.OPTIONS, ofMillis(200))
                .tap(Lane.FIRST.control, ofMillis(400))
                .tap(FIRE, ofMillis(500));
        Attempt attempt =
                play(songs, atSpeed(100), player, 1).last().state().attempt().get();

        assertThat(songs.map(Listing::title)).containsExactly("one", "two");
        assertThat(warnings).singleElement().asString().startsWith("skipping").contains("bad.sm", "two players");
        assertThat(attempt.sheet().lanes()).hasSize(6);
        assertThat(attempt.splice().speed()).isEqualTo(0.95);
    }

    @Test
    void theListGivesEachChartsArtistAndLevelAndCutsNamesThatAreTooWide() throws IOException {
        chart("A/a.sm", "#ARTIST:The Two\tWords;#BPMS:0=120;#NOTES:a::Easy:7::1000;", "1000");
        Files.writeString(folder.resolve("A/b.osu"), """
                osu file format v14
                [General]
                AudioFilename: a.wav
                Mode: 3
                [Metadata]
                Title:Bee
                Artist:Someone
                [Difficulty]
                CircleSize:4
                [TimingPoints]
                0,500
                [HitObjects]
                64,0,1000,1,0
                64,0,2000,1,0
                64,0,3000,1,0
                """);
        Seq<Listing> songs = Lobby.parse(
                        Lobby.text(SongFolder.listings(SongFolder.under(folder, warnings::add)), Choice.USUAL))
                .songs();

        assertThat(songs.map(it -> it.artist() + " " + it.level()))
                .containsExactly("The Two?Words 7", "The Two?Words 1", "Someone 3");
        assertThat(Font.BUILT_IN.width(TitleScreen.within(600, "W".repeat(5_000), 20), 20))
                .isBetween(560.0, 600.0);
    }

    @ParameterizedTest
    @CsvSource({"20,20,0,49 ms late", "5,0,0,''", "40,200,0,''", "40,0,30,''"})
    void adviceOnLatencyNeedsEnoughSteadyPressesThatWereAimed(
            int presses, int spreadMillis, int fumbles, String advice) {
        Tally tally = Array.range(0, presses)
                .foldLeft(Tally.FRESH, (all, press) -> all.played(ofMillis(49 + (press % 3 - 1L) * spreadMillis)));
        String given = Results.advice(Array.range(0, fumbles).foldLeft(tally, (all, press) -> all.fumbled()));
        assertThat(given).matches(advice.isEmpty() ? "" : "(?s).*" + advice + ".*CALIBRATE.*");
    }

    @Test
    void aChartThatCannotBePlayedIsSaidAndAskingForItGivesTheReason() throws IOException {
        Path chart =
                chart("a.sm", "#BPMS:0=120;#NOTES:a::Wide:1::1000000000;#NOTES:a::Duet:1::1000&0001;", THREE_NOTES);

        assertThat(SongFolder.in(chart, null, warnings::add).map(SongFolder.Found::difficulty))
                .containsExactly("Hard");
        assertThat(warnings).singleElement().asString().contains("\"Wide\" has more lanes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SongFolder.in(chart, "wide", warnings::add))
                .withMessageContaining("more lanes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SongFolder.in(chart, "duet", warnings::add))
                .withMessageContaining("two players");
    }

    @Test
    void theReasonThatASongCannotBeLoadedIsPrintedOnceHoweverOftenItIsTried() throws IOException {
        Path chart = chart("a.sm", "#BPMS:0=120;", THREE_NOTES);
        Files.writeString(folder.resolve("song.wav"), "not a song");
        play(chart, atSpeed(100), Inputs.script().tap(FIRE, ofMillis(100)).tap(FIRE, ofMillis(500)), 1);

        assertThat(warnings).hasSize(1);
    }

    @Test
    void aSongThatCannotBeLoadedLeavesThePlayerAtTheListWithTheReason() throws IOException {
        Path chart = chart("a.sm", "#BPMS:0=120;", THREE_NOTES);
        Files.writeString(folder.resolve("song.wav"), "not a song");
        State state = play(chart, atSpeed(100), START, 1).last().state();

        assertThat(state.phase()).isEqualTo(Phase.TITLE);
        assertThat(state.lobby().notice()).contains("is not an audio file");
    }

    @Test
    void theOwnSongsTuneIsHeardOnItsNotesAndHarderHasMore() {
        Seq<World<State>> worlds = play(Listing.OWN, Choice.USUAL, START, 8);

        assertThat(millisOf("tune")).startsWith(6000L, 7000L, 8000L);
        assertThat(worlds.flatMap(world -> world.all(Performance.NOTE))
                        .head()
                        .data()
                        .arrival())
                .isEqualTo(Fraction.of(12));
        assertThat(Chart.DIFFICULTIES
                        .map(name -> Sheet.own(name, Tempo.of(120)).notes().size())
                        .toJavaList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void survivesAPlaytestByTheBotAndByRandomKeys() {
        Playtest<State> playtest = Playtest.of(Lanes.GAME)
                .invariant(
                        "notes are only on the road in play",
                        world -> world.state().isPlaying() || world.count(Performance.NOTE) == 0)
                .seeds(3)
                .bars(16)
                .deterministic();

        playtest.run();
        playtest.bot().run();
    }
}
