package dev.downbeat.examples.duel;

import static dev.downbeat.examples.duel.Fights.fight;
import static dev.downbeat.examples.duel.Fights.hard;
import static dev.downbeat.examples.duel.Fights.normal;
import static dev.downbeat.examples.duel.Fights.ready;
import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import reactor.core.publisher.Flux;

/** The menus, the lesson, practice and the pause menu's items. */
class StagesTest {
    private static final Inputs VETERAN = Profile.SAVE.loaded(Profile.NEW.after(normal(Boss.ENGINE), 80));

    private static State after(Inputs inputs, String length) {
        return Duel.GAME.play(inputs, length).blockLast().state();
    }

    private static Inputs told(String message) {
        return Inputs.script(List.of(Input.message(message, "").at(Duration.ofSeconds(10))));
    }

    /** The song's bar at the start of each bar of the game. */
    private static List<Long> songBars(Flux<World<State>> worlds) {
        return List.ofAll(worlds.filter(world -> world.bar() >= 1)
                .distinctUntilChanged(world -> (long) world.bar())
                .map(world -> world.state().songBar(world.bar()))
                .toIterable());
    }

    @Test
    void theLessonPlaysACallAgainUntilItIsAnswered() {
        World<State> last = Fights.from(normal(Boss.ENGINE), 3)
                .press(FIRE, "|--------|--------|----j---|--------|j---j---|--------|")
                .expect(Fight.CALL, "|--------|x---x---|--------|x---x---|--------|x-x-x---|")
                .expect("wound", "|--------|--------|m+-------|--------|--------|--------|")
                .verify();
        assertThat(last.state().tally()).isEqualTo(new Tally(100, 0, 0, 0, 0, 3, 0));
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void theLessonNeverMovesOnWithoutAPress(Difficulty difficulty) {
        Flux<World<State>> idle =
                ready(normal(Boss.ENGINE).difficulty(difficulty)).play(Inputs.script(), "40m");
        assertThat(songBars(idle)).containsOnly(0L, 1L, 2L);
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void everyCallOfTheLessonWaitsEvenForItsLastNoteAndPassingIsKept(Difficulty difficulty) {
        // Every call is heard twice in four bars. This player gives up half way through each first answer.
        Flux<World<State>> worlds = fight(normal(Boss.ENGINE).difficulty(difficulty), world -> {
                    boolean last = world.count(Fight.FLIGHT) + world.count(Holds.HOLD) <= 2
                            && world.all(Fight.FLIGHT)
                                            .distinctBy(it -> it.data().lands())
                                            .size()
                                    == 1;
                    return (long) world.bar() % 4 == 3 && last ? List.empty() : new Bot(0).play(world);
                })
                .takeWhile(world -> world.bar() < 51)
                .cache();
        assertThat(songBars(worlds).slice(1, 49))
                .isEqualTo(List.rangeBy(1L, 25, 2).flatMap(call -> List.of(call, call + 1, call, call + 1)));
        assertThat(Profile.SAVE.in(worlds.blockLast()).lessons()).containsExactly(difficulty);
    }

    @Test
    void aPlayerWhoHasWonSkipsTheLessonUnlessAnotherJoins() {
        Inputs alone = Inputs.script().tap(FIRE, "0:2").and(VETERAN);
        assertThat(after(alone, "2m").songBar(1)).isEqualTo(Lesson.LAST_BAR);
        assertThat(after(alone.and(Inputs.script().tap(FIRE.forPlayer(2), "0:1")), "2m")
                        .songBar(1))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 25"})
    void restartBeginsTheSameFightAgainWithTheLessonUntilThatIsPassed(boolean taught, long firstBar) {
        Setup setup = hard(Boss.ENGINE).players(2).taught(taught);
        State again = ready(setup).play(told("restart"), "5m").blockLast().state();
        assertThat(again.stage()).isEqualTo(Stage.FIGHT);
        assertThat(again.setup()).isEqualTo(setup);
        assertThat(again.tally()).isEqualTo(Tally.FRESH);
        assertThat(again.songBar(5)).isEqualTo(firstBar);
    }

    @Test
    void aRepeatOfTheLessonAddsLittleToEachLaterChapter() {
        Game<State> game = ready(normal(Boss.ENGINE));
        Inputs restart = Inputs.script(List.of(Input.message("restart", "").at(Duration.ofSeconds(99))));
        assertThat(game.play(restart, "43m")
                        .blockLast()
                        .chapter()
                        .get()
                        .toText(game)
                        .length())
                .isLessThan(60_000);
    }

    @Test
    void leavingGoesToTheTitleAndItsTempo() {
        World<State> left =
                ready(normal(Boss.SEVEN)).play(told(Stages.LEAVE), "8m").blockLast();
        assertThat(left.state()).isEqualTo(State.TITLE.setup(setup -> setup.boss(Boss.SEVEN)));
        assertThat(left.tempo().barLength(7).toDouble()).isEqualTo(4);
    }

    @Test
    void practiceAfterALossOffersThePartThatWasLost() {
        Inputs bot = Duel.GAME
                .bot(world -> {
                    State state = world.state();
                    if (state.stage() == Stage.LOST) {
                        return world.beat() % 1 < 0.5
                                ? List.of(state.item() == Item.GO_ON ? DOWN : FIRE)
                                : List.empty();
                    }
                    return state.songBar(world.bar()) < 32 ? new Bot(0).play(world) : List.empty();
                })
                .bot();
        State offered = ready(normal(Boss.SEVEN))
                .play(bot, "70m")
                .map(World::state)
                .filter(state -> state.stage() == Stage.TITLE)
                .blockFirst();
        assertThat(offered.item()).isEqualTo(Item.SECOND_PART);
    }

    @Test
    void theTitleLeadsToPracticeOfAPartAtASpeed() {
        Inputs inputs = Inputs.script()
                .taps(DOWN, "<[~ x ~ ~] [x x x ~] [x x x ~] ~>")
                .tap(FIRE, "0:2")
                .tap(FIRE, "1:3")
                .tap(FIRE, "2:3");
        assertThat(after(inputs, "4m").setup().practice()).contains(new Practice(1, 85));
    }

    @ParameterizedTest
    @EnumSource(Boss.class)
    void practiceGoesRoundItsPartWithEveryNoteAnsweredAndSavesNothing(Boss boss) {
        Flux<World<State>> worlds = fight(hard(boss).practice(Option.some(new Practice(2, 70))), new Bot(0)::play)
                .takeWhile(world -> world.bar() < 40)
                .cache();
        List<Long> part = List.range((long) boss.starts.get(2), boss.starts.get(3));

        assertThat(songBars(worlds).tail()).isEqualTo(part.appendAll(part).take(38));
        assertThat(worlds.flatMapIterable(world -> world.all(Practice.LAP))
                        .blockFirst()
                        .data())
                .isEqualTo(100);
        assertThat(worlds.all(world -> world.state().tally().missed() == 0).block())
                .isTrue();
        assertThat(Profile.SAVE.in(worlds.blockLast())).isEqualTo(Profile.NEW);
    }

    @Test
    void practiceCannotBeLost() {
        State idle = ready(normal(Boss.ECHO).practice(Option.some(Practice.FIRST)))
                .play(Inputs.script(), "20m")
                .blockLast()
                .state();
        assertThat(idle.tally().missed()).isGreaterThan(15);
        assertThat(idle.tally().life()).isEqualTo(100);
    }

    @Test
    void theLastWinLeadsToTheEndingAndThatToAFreshTitle() {
        State won =
                State.TITLE.setup(setup -> setup.boss(Boss.ECHO)).at(Stage.WON).item(Item.GO_ON);
        assertThat(Duel.GAME
                        .start(world -> world.state(state -> won))
                        .play(Inputs.script().tap(FIRE, "1:1").tap(FIRE, "2:0").tap(FIRE, "4:0"), "5m")
                        .map(World::state)
                        .distinctUntilChanged()
                        .toIterable())
                .endsWith(won.afresh(Stage.ENDING), State.TITLE);
    }

    @Test
    void onlyBossesThatHaveBeenReachedCanBeChosen() {
        Inputs choosing = Inputs.script().tap(LEFT, "0:1");
        assertThat(after(choosing, "1m").boss()).isEqualTo(Boss.ENGINE);
        assertThat(after(choosing.and(VETERAN), "1m").boss()).isEqualTo(Boss.SEVEN);
    }
}
