package dev.downbeat.examples.earlier;

import static dev.downbeat.examples.earlier.FirstLanes.GAME;
import static dev.downbeat.examples.earlier.FirstLanes.NOTE;
import static dev.downbeat.examples.earlier.FirstLanes.SCORE;
import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.examples.lanes.Grade;
import dev.downbeat.examples.lanes.Lane;
import dev.downbeat.examples.lanes.Results;
import dev.downbeat.examples.lanes.Road;
import dev.downbeat.examples.lanes.Song;
import dev.downbeat.examples.lanes.Tally;
import dev.downbeat.music.Note;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;

/** At 120 bpm, started in bar 0, the first notes are due at 4 s in the first lane and at 5 s in the third. */
class FirstLanesTest {
    private static final Tempo STEADY = Tempo.of(120);
    private static final Inputs START = Inputs.script().tap(FIRE, ofMillis(100));

    @Test
    void aNoteIsOnTheLineExactlyOnItsBeat() {
        StepVerifier.withVirtualTime(() -> BeatClock.run(STEADY, clock -> GAME.worlds(clock, START))
                        .filter(world -> world.time().equals(ofSeconds(4)))
                        .next())
                .thenAwait(ofSeconds(5))
                .assertNext(world -> assertThat(world.first(NOTE).get().y()).isCloseTo(Road.LINE, within(1e-6)))
                .verifyComplete();
    }

    @ParameterizedTest
    @CsvSource({"30000,PERFECT", "30400,GREAT", "-30000,PERFECT", "-30400,GREAT", "120000,GOOD", "120400,MISS"})
    void aPressIsJudgedByItsOwnTimeAndNotByItsTick(long lateMicros, Grade grade) {
        Duration error = ofNanos(lateMicros * 1_000);

        Tally tally = tallyAt(
                ofMillis(4_900), START.tap(Lane.FIRST.control, ofSeconds(4).plus(error)));

        assertThat(tally.grades()).containsExactly(grade);
        assertThat(tally.errors()).containsExactly(error);
    }

    @Test
    void aPressInTheWrongLaneCostsTheComboAndLeavesTheNoteToBeMissed() {
        Inputs inputs = START.tap(Lane.FIRST.control, ofSeconds(4)).tap(Lane.FOURTH.control, ofSeconds(5));

        assertThat(tallyAt(ofMillis(4_900), inputs).combo()).isOne();
        assertThat(tallyAt(ofMillis(5_100), inputs).combo()).isZero();
        assertThat(tallyAt(ofMillis(5_100), inputs).grades()).containsExactly(Grade.PERFECT);
        assertThat(tallyAt(ofMillis(5_300), inputs).grades()).containsExactly(Grade.MISS, Grade.PERFECT);
    }

    @Test
    void aNoteIsGradedOnceEvenAtTheEdgeOfItsWindow() {
        assertThat(tallyAt(ofMillis(4_900), START.tap(Lane.FIRST.control, ofMillis(4_250)))
                        .grades())
                .hasSize(1);
    }

    @Test
    void aPerfectPlayerClearsTheSongAtFourTimesThePoints() {
        FirstState end =
                play(STEADY, playerLateBy(Duration.ZERO), ofSeconds(90)).last().state();

        assertThat(end.phase()).isEqualTo(Phase.OVER);
        assertThat(end.tally().accuracy()).isOne();
        assertThat(end.tally().points()).isEqualTo(400 * end.tally().bestCombo() - 6_000);
        assertThat(Results.advice(end.tally())).contains("right on the beat");
    }

    @Test
    void aSteadyLagShowsInTheHistogramAndTheAdviceEvenIfEveryNoteIsMissed() {
        FirstState end =
                play(STEADY, playerLateBy(ofMillis(180)), ofSeconds(30)).last().state();

        assertThat(end.hasFailed()).isTrue();
        assertThat(Results.bins(end.tally()).get(25 + 18))
                .isEqualTo(end.tally().grades().size());
        assertThat(Results.advice(end.tally())).contains("180 ms late");
    }

    @Test
    void doingNothingEndsTheGameAndFireStartsAFreshOne() {
        Seq<World<FirstState>> worlds = play(STEADY, START.tap(FIRE, ofSeconds(30)), ofSeconds(31));

        assertThat(worlds.map(world -> world.state().phase()).distinct()).contains(Phase.OVER);
        assertThat(worlds.last().state()).isEqualTo(new FirstState(Phase.PLAYING, 15, 15 + Song.BARS, Tally.FRESH, 0));
    }

    @Test
    void theBotStartsPlaysWellAndStartsAgainAndEveryScreenDraws() {
        Seq<World<FirstState>> worlds = play(GAME.tempo(), GAME.bot(), ofSeconds(95));

        FirstState results = worlds.map(World::state)
                .find(state -> state.phase() == Phase.OVER)
                .get();
        assertThat(results.tally().accuracy()).isGreaterThan(0.85);
        assertThat(worlds.last().state().isPlaying()).isTrue();
        assertThat(worlds.last().state().best()).isEqualTo(results.tally().points());
        assertThat(worlds.sliding(1, 120)
                        .map(second -> Screen.of(GAME).with(second.head()).picture())
                        .toList())
                .doesNotHaveDuplicates();
    }

    @Test
    void theTuneIsHeardOnItsNotesWhateverTheLatency() {
        BeatClock clock = BeatClock.manual(ClockSettings.of(STEADY).latency(ofMillis(200)));
        Flux<Note> tune = SCORE.notes(clock, GAME.worlds(clock, START))
                .filter(note -> note.voice().equals("lead"));

        assertThat(collect(clock, tune.map(Note::time), ofMillis(6_100)))
                .containsExactly(ofSeconds(4), ofSeconds(5), ofSeconds(6));
    }

    @Test
    void onARecordInThreeTheNotesFallOnItsBeatsAndTheResultsComeBeforeItEnds() {
        Seq<Duration> beats = Array.tabulate(100, beat -> ofMillis(700 + 400L * beat - beat * beat / 4));
        Tempo waltz = BeatMap.of(beats, Array.tabulate(100, beat -> (beat + 2) % 3 + 1))
                .tempo();

        Seq<World<FirstState>> worlds = play(waltz, GAME.bot(), beats.last().minusSeconds(7));

        Seq<Fraction> arrivals = worlds.flatMap(world -> world.all(NOTE))
                .distinctBy(Entity::id)
                .map(note -> note.data().arrival());
        assertThat(arrivals)
                .hasSizeGreaterThan(50)
                .allMatch(arrival -> arrival.times(2).isWhole());
        assertThat(worlds.last().state().phase()).isEqualTo(Phase.OVER);
        assertThat(worlds.last().state().hasFailed()).isFalse();
    }

    @Test
    void survivesAPlaytestByTheBotAndByRandomKeys() {
        Playtest<FirstState> playtest = Playtest.of(GAME)
                .invariant(
                        "notes are only on the road in play",
                        world -> world.state().isPlaying() || world.count(NOTE) == 0)
                .invariant(
                        "no note outlives its window",
                        world -> world.all(NOTE).forAll(note -> note.data().beatsAway(world) > -0.6))
                .seeds(3)
                .bars(16)
                .deterministic();

        playtest.run();
        playtest.bot().run();
    }

    private static Inputs playerLateBy(Duration lag) {
        return Song.TUNE
                .onsets(Fraction.ZERO, Fraction.of(Song.BARS))
                .foldLeft(
                        START,
                        (inputs, note) -> inputs.tap(
                                Lane.of(note.value()).control,
                                STEADY.timeOf(note.begin().times(4)).plus(lag)));
    }

    private static Tally tallyAt(Duration time, Inputs inputs) {
        return play(STEADY, inputs, time).last().state().tally();
    }

    private static Seq<World<FirstState>> play(Tempo tempo, Inputs inputs, Duration length) {
        BeatClock clock = BeatClock.manual(tempo);
        return collect(clock, GAME.worlds(clock, inputs), length);
    }

    private static <T> Seq<T> collect(BeatClock clock, Flux<T> stream, Duration length) {
        ArrayList<T> seen = new ArrayList<>();
        var done = stream.doOnNext(seen::add).then().toFuture();
        clock.step(length);
        done.getNow(null);
        return Array.ofAll(seen);
    }
}
