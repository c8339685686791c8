package dev.downbeat.examples.duel;

import static dev.downbeat.examples.duel.Fights.fight;
import static dev.downbeat.examples.duel.Fights.hard;
import static dev.downbeat.examples.duel.Fights.normal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.Tempo;
import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import reactor.core.publisher.Flux;

class DuelTest {
    private static final Control JUMP = Move.JUMP.control(1);
    private static final Control PARRY = Move.PARRY.control(1);
    private static final Control LOW = Move.LOW.control(1);
    private static final Control HIGH = Move.HIGH.control(1);

    private static World<State> justBeforeTheWin(Flux<World<State>> fight) {
        List<World<State>> lastTwo = List.ofAll(fight.takeLast(2).toIterable());
        assertThat(lastTwo.last().state().stage()).isEqualTo(Stage.WON);
        return lastTwo.head();
    }

    @Test
    void anAttackIsHeardAndShownABarBeforeItMustBeMet() {
        World<State> last = Fights.from(normal(Boss.ENGINE), 26)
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
        World<State> last = Fights.from(normal(Boss.ENGINE), 26)
                .press(JUMP, "|--------|--------|j-j-j---|")
                .expect("wound", "|--------|--------|----(sm+)---|")
                .verify();
        assertThat(last.state().tally().life()).isEqualTo(89);
        assertThat(last.state().muffled()).isTrue();
    }

    @Test
    void theSecondBossCountsSeven() {
        Fights.from(normal(Boss.SEVEN), 4)
                .tempo(Tempo.of(126).metre(1, 7, 8))
                .press(JUMP, "|--------|-------|j-j-j--|")
                .expect(Fight.CALL, "|--------|x-x-x--|-------|x-x-x--|")
                .expect("answer", "|--------|-------|x-x-x--|")
                .verify();
    }

    @Test
    void theLastBossThrowsThePlayersOwnRhythmBack() {
        Fights.from(normal(Boss.ECHO), 4)
                .press(LOW, "|--------|l--l----|--------|l--l----|")
                .press(HIGH, "|--------|------h-|--------|------h-|")
                .where('a', Attack.echoing(Move.LOW, 0))
                .where('b', Attack.echoing(Move.LOW, 3))
                .where('c', Attack.echoing(Move.HIGH, 6))
                .expect(Fight.CALL, "|--------|--------|a--b--c-|--------|")
                .expect("answer", "|--------|--------|--------|x--x--x-|")
                .expect("wound", "|--------|--------|--------|--------|")
                .verify();
    }

    @Test
    void aRiffThatIsTooShortWounds() {
        Fights.from(normal(Boss.ECHO), 4)
                .press(LOW, "|--------|l-------|-")
                .expect("wound", "|--------|--------|(xx)")
                .verify();
    }

    @Test
    void twoPlayersBothAnswerAndShareTheWounds() {
        World<State> last = Fights.from(normal(Boss.ENGINE).players(2), 26)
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
        World<State> last = justBeforeTheWin(fight(normal(Boss.SEVEN), new Bot(0)::play));
        assertThat(last.state().songBar(last.bar())).isBetween(90L, 91L);
        assertThat(last.state().tally().hits()).isEqualTo(last.state().piece().life() - 1);
    }

    @Test
    void missedNotesAreMadeUpInTheEncore() {
        World<State> last = justBeforeTheWin(fight(
                normal(Boss.SEVEN), world -> (int) world.bar() % 20 < 2 ? List.empty() : new Bot(0).play(world)));
        assertThat(Boss.SEVEN.partAt(last.state().songBar(last.bar()))).isEqualTo(Boss.ENCORE);
    }

    @Test
    void aBossThatOutlastsItsEncoreWins() {
        World<State> last = Fights.from(
                        normal(Boss.ENGINE),
                        Boss.ENGINE.piece(Difficulty.NORMAL).bars() - 1)
                .expect(Stages.LOST, "|--------|--------|-x")
                .verify();
        assertThat(last.state().tally().life()).isPositive();
    }

    @Test
    void twoPlayersEachDoHalfTheHarm() {
        State hit = State.TITLE.setup(setup -> setup.players(2)).tally(tally -> tally.after(Verdict.Timing.LATE, 1));
        assertThat(1 - hit.bossLife()).isCloseTo(0.5 / hit.piece().life(), within(1e-9));
    }

    @Test
    void aLongNoteCountsAgainIfItsKeyIsKeptDown() {
        World<State> last = Fights.from(hard(Boss.SEVEN), 4)
                .tempo(Tempo.of(126).metre(1, 7, 8))
                .press(JUMP, "|--------|-------|j-j----|-")
                .hold(LOW, "|--------|-------|----lll|-")
                .expect("wound", "|--------|-------|-------|-")
                .verify();
        assertThat(last.state().tally().perfect()).isEqualTo(4);
    }

    @Test
    void aLongNoteThatIsOnlyTappedWounds() {
        World<State> last = Fights.from(hard(Boss.SEVEN), 4)
                .tempo(Tempo.of(126).metre(1, 7, 8))
                .press(JUMP, "|--------|-------|j-j----|-")
                .press(LOW, "|--------|-------|----l--|-")
                .expect("wound", "|--------|-------|----w+--|-")
                .verify();
        assertThat(last.state().tally())
                .extracting(Tally::perfect, Tally::missed)
                .containsExactly(3, 1);
    }

    @ParameterizedTest
    @EnumSource(Boss.class)
    void hardHasHoldsChordsAndAPassageByEarAndCanBeWonWithoutAFault(Boss boss) {
        List<World<State>> worlds = List.ofAll(fight(hard(boss).taught(true), new Bot(0)::play)
                .distinctUntilChanged(
                        world -> world.count(Fight.FLIGHT) + " " + world.state().stage())
                .toIterable());
        Seq<Fight.Flight> flights = worlds.flatMap(world -> world.all(Fight.FLIGHT))
                .map(Entity::data)
                .distinct();

        assertThat(flights.count(flight -> flight.attack().isHeld())).isGreaterThan(8);
        assertThat(flights.size() - flights.distinctBy(Fight.Flight::lands).size())
                .isGreaterThan(8);
        assertThat(flights.count(Fight.Flight::byEar)).isGreaterThan(8);
        assertThat(worlds.last().state().tally().accuracy()).isEqualTo(100);
        assertThat(Profile.SAVE.in(worlds.last()).bestOnHard().toJavaMap()).containsOnlyKeys(boss);
        assertThat(Profile.SAVE.in(worlds.last()).best()).isEmpty();
        assertThat(boss.piece(Difficulty.HARD).bars())
                .isEqualTo(boss.piece(Difficulty.NORMAL).bars());
    }

    @ParameterizedTest
    @EnumSource(Boss.class)
    void sloppyTimingMashingAndStandingStillAllLose(Boss boss) {
        Game<State> sloppy = Duel.GAME.bot(new Bot(150)::play);
        Inputs mashing = Move.ALL.foldLeft(
                Inputs.script(), (all, move) -> all.taps(move.control(1), boss == Boss.SEVEN ? "x*7" : "x*8"));
        assertThat(List.of(sloppy.bot(), mashing, Inputs.script())
                        .map(inputs -> fight(normal(boss).taught(true), inputs)
                                .blockLast()
                                .state()
                                .stage()))
                .containsOnly(Stage.LOST);
    }

    @Test
    void theFirstBossSpeedsUp() {
        Piece piece = Boss.ENGINE.piece(Difficulty.NORMAL);
        assertThat(piece.tempo().bpmAt(piece.tempo().barStart(piece.bars() - 2)))
                .isGreaterThan(140);
    }

    @Test
    void randomPlayIsDeterministicAndCanBeDrawn() {
        Playtest.of(Duel.GAME).seeds(2).bars(40).deterministic().run();
    }
}
