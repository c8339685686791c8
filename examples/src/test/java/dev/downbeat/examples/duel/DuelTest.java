package dev.downbeat.examples.duel;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.marbles.Marbles;
import dev.downbeat.music.output.NoteRecorder;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;

class DuelTest {
    private static final Control JUMP = Move.JUMP.control(1);
    private static final Control PARRY = Move.PARRY.control(1);
    private static final Control LOW = Move.LOW.control(1);
    private static final Control HIGH = Move.HIGH.control(1);

    /** A fight whose piece is at some bar when the case's bar 1 begins. */
    private static Marbles<State> from(Boss boss, long songBar, int players) {
        Splice splice = Splice.at(1, boss.tempo).from(songBar);
        return Marbles.of(Duel.GAME)
                .score(Duel.SCORE)
                .step("8n")
                .latency(ofMillis(60))
                .given(State.TITLE.facing(boss).withPlayers(players))
                .change("-x", world -> world.splice(splice).state(state -> state.fightingFrom(splice)));
    }

    private static Flux<World<State>> fight(Boss boss, Inputs inputs, Game<State> game) {
        return game.start(world -> world.state(state -> state.facing(boss).at(Stage.READY)))
                .play(inputs, "120m")
                .takeUntil(world ->
                        world.state().stage() == Stage.WON || world.state().stage() == Stage.LOST);
    }

    @Test
    void anAttackIsHeardAndShownABarBeforeItMustBeMet() {
        World<State> last = from(Boss.ENGINE, 26, 1)
                .press(JUMP, "|--------|--------|j-j-----|")
                .press(PARRY, "|--------|--------|----p---|")
                .expect(Fight.CALL, "|--------|x-x-x---|--------|")
                .expectSpawns(Fight.FLIGHT, "|--------|x-x-x---|--------|")
                .expect("answer", "|--------|--------|x-x-x---|")
                .expect("wound", "|--------|--------|--------|")
                .verify();
        assertThat(last.state().tally().perfect()).isEqualTo(3);
    }

    @Test
    void theWrongMoveWoundsTwiceAndMufflesTheBand() {
        World<State> last = from(Boss.ENGINE, 26, 1)
                .press(JUMP, "|--------|--------|j-j-j---|")
                .expect("wound", "|--------|--------|----(sm+)---|")
                .verify();
        assertThat(last.state().tally().life()).isEqualTo(89);
        assertThat(last.state().muffled()).isTrue();
    }

    @Test
    void theSecondBossCountsSeven() {
        from(Boss.SEVEN, 4, 1)
                .tempo(Tempo.of(126).metre(1, 7, 8))
                .press(JUMP, "|--------|-------|j-j-j--|")
                .expect(Fight.CALL, "|--------|x-x-x--|-------|x-x-x--|")
                .expect("answer", "|--------|-------|x-x-x--|")
                .verify();
    }

    @Test
    void theLastBossThrowsThePlayersOwnRhythmBack() {
        from(Boss.ECHO, 4, 1)
                .press(LOW, "|--------|l--l----|--------|l--l----|")
                .press(HIGH, "|--------|------h-|--------|------h-|")
                .where('l', Attack.echoing(Move.LOW))
                .where('h', Attack.echoing(Move.HIGH))
                .expect(Fight.CALL, "|--------|--------|l--l--h-|--------|")
                .expect("answer", "|--------|--------|--------|x--x--x-|")
                .expect("wound", "|--------|--------|--------|--------|")
                .verify();
    }

    @Test
    void aRiffThatIsTooShortWounds() {
        from(Boss.ECHO, 4, 1)
                .press(LOW, "|--------|l-------|-")
                .expect("wound", "|--------|--------|(xx)")
                .verify();
    }

    @Test
    void twoPlayersBothAnswerAndShareTheWounds() {
        World<State> last = from(Boss.ENGINE, 26, 2)
                .press(JUMP, "|--------|--------|j-j-----|")
                .press(Move.JUMP.control(2), "|--------|--------|j-j-----|")
                .press(Move.PARRY.control(2), "|--------|--------|----p---|")
                .expect("wound", "|--------|--------|----m+---|")
                .verify();
        assertThat(last.state().tally().life()).isEqualTo(96.5);
    }

    @Test
    void aBotWithThirtyMillisecondsOfErrorWinsInAboutEightMinutesAndItsGradesAreKept() {
        Game<State> game = Duel.GAME.bot(new Bot(30)::play);
        World<State> end = game.play(game.bot(), "300m")
                .filter(world -> world.state().stage() == Stage.LOST
                        || (world.state().stage() == Stage.WON && world.state().boss() == Boss.ECHO))
                .blockFirst();
        assertThat(end.state().stage()).isEqualTo(Stage.WON);
        assertThat(end.time().toSeconds()).isBetween(450L, 510L);
        assertThat(Profile.SAVE.in(end).best().values())
                .hasSize(3)
                .allMatch(accuracy -> accuracy > 85 && accuracy < 97);
    }

    @Test
    void faultlessPlayFellsTheBossOnTheLastNoteBeforeTheEncore() {
        Game<State> game = Duel.GAME.bot(new Bot(0)::play);
        World<State> end = fight(Boss.SEVEN, game.bot(), game).blockLast();
        assertThat(end.state().stage()).isEqualTo(Stage.WON);
        assertThat(end.state().songBar(end.bar())).isEqualTo(91);
    }

    @Test
    void missedNotesAreMadeUpInTheEncore() {
        Game<State> game = Duel.GAME.bot(world -> (int) world.bar() % 20 < 2 ? List.empty() : new Bot(0).play(world));
        World<State> end = fight(Boss.SEVEN, game.bot(), game).blockLast();
        assertThat(end.state().stage()).isEqualTo(Stage.WON);
        assertThat(Boss.SEVEN.phaseAt(end.state().songBar(end.bar()))).isEqualTo(Boss.ENCORE);
    }

    @Test
    void aBossThatOutlastsItsEncoreWins() {
        World<State> last = from(Boss.ENGINE, Boss.ENGINE.bars - 1, 1)
                .expect(Stages.LOST, "|--------|--------|-x")
                .verify();
        assertThat(last.state().tally().life()).isPositive();
    }

    @Test
    void twoPlayersEachDoHalfTheHarm() {
        State hit = State.TITLE.with(Tally.FRESH.after(Verdict.Timing.LATE, 1));
        assertThat(1 - hit.withPlayers(2).bossLife()).isCloseTo(0.5 / Boss.ENGINE.life, within(1e-9));
    }

    @Test
    void theLessonCountsOnlyForTheStreak() {
        World<State> last = from(Boss.ENGINE, 3, 1)
                .press(JUMP, "|--------|--------|----j---|")
                .expect("wound", "|--------|--------|m+-------|")
                .verify();
        assertThat(last.state().tally()).isEqualTo(new Tally(100, 0, 0, 0, 0, 1, 0));
    }

    @Test
    void theLastWinLeadsToTheEndingAndThatToAFreshTitle() {
        assertThat(Duel.GAME
                        .start(world ->
                                world.state(state -> state.facing(Boss.ECHO).at(Stage.WON)))
                        .play(
                                Inputs.script()
                                        .tap(PARRY, "1:1")
                                        .tap(PARRY, "2:0")
                                        .tap(PARRY, "4:0"),
                                "5m")
                        .map(World::state)
                        .distinctUntilChanged()
                        .collectList()
                        .block())
                .endsWith(State.TITLE.facing(Boss.ECHO).at(Stage.ENDING), State.TITLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0:0:1", "0:1:1", "0:2:1", "0:3:1"})
    void theBandComesInWithThePieceAndTheFirstNoteSoonAfter(String pressed) {
        Inputs begin = Inputs.script().tap(PARRY, pressed);
        World<State> attacked = Duel.GAME
                .play(begin, "4m")
                .filter(world -> !world.all(Fight.FLIGHT).isEmpty())
                .blockFirst();
        assertThat(attacked.time()).isLessThan(ofMillis(7_300));

        BeatClock clock = BeatClock.manual(Duel.GAME.tempo());
        NoteRecorder band = new NoteRecorder();
        band.play(clock, Duel.SCORE.notes(clock, Duel.GAME.worlds(clock, begin)))
                .subscribe();
        clock.step(ofSeconds(8));
        long first = attacked.state().splice().get().bar();
        assertThat(band.stemsAt((first - 1) + ":3")).isEmpty();
        assertThat(band.stemsAt(first + ":1").keySet()).contains("drums");
    }

    @Test
    void aPlayerWhoHasWonSkipsTheLessonUnlessAnotherJoins() {
        Inputs veteran =
                Inputs.script().tap(PARRY, "0:2").and(Profile.SAVE.loaded(new Profile(HashMap.of(Boss.ENGINE, 80))));
        Inputs joined = veteran.and(Inputs.script().tap(Move.PARRY.control(2), "0:1"));
        assertThat(Duel.GAME.play(veteran, "2m").blockLast().state().songBar(1)).isEqualTo(24);
        assertThat(Duel.GAME.play(joined, "2m").blockLast().state().songBar(1)).isZero();
    }

    @ParameterizedTest
    @EnumSource(Boss.class)
    void sloppyTimingMashingAndStandingStillAllLose(Boss boss) {
        Game<State> sloppy = Duel.GAME.bot(new Bot(150)::play);
        Inputs mashing = Move.ALL.foldLeft(
                Inputs.script(), (all, move) -> all.taps(move.control(1), boss == Boss.SEVEN ? "x*7" : "x*8"));
        assertThat(List.of(sloppy.bot(), mashing, Inputs.script())
                        .map(inputs ->
                                fight(boss, inputs, sloppy).blockLast().state().stage()))
                .containsOnly(Stage.LOST);
    }

    @Test
    void theFirstMinuteWoundsNobodyAndTheFirstBossSpeedsUp() {
        assertThat(fight(Boss.ENGINE, Inputs.script(), Duel.GAME)
                        .filter(world -> world.state().tally().life() < 100)
                        .blockFirst()
                        .time())
                .isGreaterThan(ofSeconds(60));
        assertThat(Boss.ENGINE.tempo.bpmAt(Boss.ENGINE.tempo.barStart(Boss.ENGINE.bars - 2)))
                .isGreaterThan(140);
    }

    @Test
    void aSecondTrySkipsTheLesson() {
        World<State> again = Duel.GAME
                .play(Inputs.script().tap(PARRY, "0:1").tap(PARRY, "50:0"), "53m")
                .blockLast();
        assertThat(again.state().stage()).isEqualTo(Stage.FIGHT);
        assertThat(again.state().songBar((double) again.state().splice().get().bar()))
                .isEqualTo(24);
    }

    @Test
    void playingWellBringsTheBandIn() {
        BeatClock clock = BeatClock.manual(Duel.GAME.tempo());
        NoteRecorder band = new NoteRecorder();
        band.play(clock, Duel.SCORE.notes(clock, Duel.GAME.worlds(clock, Duel.GAME.bot())))
                .subscribe();
        clock.step(ofSeconds(60));
        assertThat(band.stemsAt("3:0").filterValues(level -> level > 0).keySet())
                .containsExactlyInAnyOrder("drums", "bass");
        assertThat(band.stemsAt("23:0").filterValues(level -> level > 0).keySet())
                .containsExactlyInAnyOrder("drums", "bass", "keys", "tune");
    }

    @Test
    void onlyBossesThatHaveBeenReachedCanBeChosen() {
        Inputs choosing = Inputs.script().tap(LOW, "0:1");
        assertThat(Duel.GAME.play(choosing, "1m").blockLast().state().boss()).isEqualTo(Boss.ENGINE);
        assertThat(Duel.GAME
                        .play(choosing.and(Profile.SAVE.loaded(new Profile(HashMap.of(Boss.ENGINE, 80)))), "1m")
                        .blockLast()
                        .state()
                        .boss())
                .isEqualTo(Boss.SEVEN);
    }

    @Test
    void randomPlayIsDeterministicAndCanBeDrawn() {
        Playtest.of(Duel.GAME).seeds(2).bars(40).deterministic().run();
    }
}
