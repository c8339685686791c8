package dev.downbeat.examples.platformer;

import static dev.downbeat.examples.platformer.Hero.JUMP;
import static dev.downbeat.world.input.Control.RIGHT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.music.Note;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.kit.Jumper;
import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

/** At 120 bpm a beat lasts half a second. Places are tiles of the first level, whose ground starts in row 12. */
class PlatformerTest {
    private static final Run FIRST_LEVEL = Run.TITLE.entering(0);
    private static final Inputs NOBODY = Inputs.script();

    @ParameterizedTest
    @CsvSource({
        "0,120,0",
        "0,100,700",
        "0,140,1300",
        "1,120,0",
        "1,100,700",
        "1,140,1300",
        "2,120,0",
        "2,100,700",
        "2,140,1300"
    })
    void theBotFinishesEveryLevelAndGathersMostOfTheBand(int stage, int bpm, int lateMillis) {
        Game<Run> game = Platformer.startingFrom(Run.TITLE.entering(stage)).bpm(bpm);
        Run end = first(
                        game,
                        game.bot().startingAt(ofMillis(lateMillis)),
                        world -> !world.state().isOn(stage) || !world.state().isPlaying())
                .state();
        assertThat(end.cleared()).isTrue();
        assertThat(end.notes()).isGreaterThanOrEqualTo(Soundtrack.Band.KEYS.notesNeeded());
    }

    @Test
    void theBotStartsByItselfWinsAndStartsAgain() {
        Seq<String> story = play(
                Platformer.GAME,
                clock -> Platformer.GAME
                        .worlds(clock, Platformer.GAME.bot())
                        .map(world ->
                                world.state().phase() + " " + world.state().stage())
                        .distinctUntilChanged()
                        .take(6));
        assertThat(story).containsExactly("TITLE 0", "PLAYING 0", "PLAYING 1", "PLAYING 2", "OVER 2", "PLAYING 0");
    }

    @Test
    void holdingJumpGoesHigherThanTappingIt() {
        Game<Run> game = Platformer.startingFrom(FIRST_LEVEL);
        assertThat(rise(game, NOBODY.hold(JUMP, ofMillis(100), ofSeconds(1)))).isCloseTo(81.6, within(0.1));
        assertThat(rise(game, NOBODY.tap(JUMP, ofMillis(100)))).isBetween(20.0, 40.0);
    }

    @Test
    void aPadThrowsTheHeroHigherThanAJumpWithNoKeyHeld() {
        assertThat(rise(heroAt(57, 11), NOBODY)).isCloseTo(183.7, within(0.2));
    }

    @Test
    void aBlockBearsTheHeroOnlyOnItsOwnSteps() {
        Game<Run> onCyan = heroAt(77, 10);
        assertThat(body(at(onCyan, NOBODY, 1_990)).isGrounded()).isTrue();
        assertThat(body(at(onCyan, NOBODY, 2_050)).isGrounded()).isFalse();
        assertThat(body(at(heroAt(83, 10), NOBODY, 100)).isGrounded()).isFalse();
    }

    @Test
    void aLiftCarriesTheHeroAcrossInABar() {
        World<Run> world = at(heroAt(118, 10), NOBODY, 2_000);
        assertThat(world.only(Hero.KIND).x()).isCloseTo(124.5 * Level.TILE, within(2.0));
        assertThat(body(world).isGrounded()).isTrue();
    }

    @Test
    void aBoltStrikesOnItsStepTakesOneHeartAndKnocksTheHeroAway() {
        Game<Run> underACloud = heroAt(101, 10);
        assertThat(first(underACloud, NOBODY, world -> world.state().hearts() < 5)
                        .time())
                .isEqualTo(ofMillis(500));
        World<Run> later = at(underACloud, NOBODY, 1_400);
        assertThat(later.state().hearts()).isEqualTo(4);
        assertThat(later.only(Hero.KIND).x()).isGreaterThan(103 * Level.TILE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 200})
    void boltsAreHeardABeatBeforeTheyStrikeWhateverTheLatency(int latencyMillis) {
        Seq<Note> notes = notes(heroAt(96, 10), latencyMillis);
        assertThat(times(notes, Machines.BOLT_COMING)).startsWith(ofSeconds(1), ofSeconds(2));
        assertThat(times(notes, Machines.BOLT_CAME)).startsWith(ofMillis(1_500), ofMillis(2_500));
    }

    @Test
    void blocksAreCountedInButOnlyWithinEarshot() {
        Seq<Note> notes = notes(heroAt(72, 10), 60);
        assertThat(times(notes, Machines.BLOCK_COMING)).startsWith(ofMillis(1_500), ofMillis(1_750));
        assertThat(times(notes, Machines.BLOCK_CAME)).startsWith(ofSeconds(2));
        assertThat(times(notes(heroAt(3, 11), 60), Machines.BLOCK_COMING)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "4,kick chords",
        "5,kick chords bass",
        "10,kick chords bass snare hats",
        "20,kick chords bass snare hats keys lead"
    })
    void notesBringInTheBand(int collected, String layers) {
        Run run = Array.range(0, collected).foldLeft(FIRST_LEVEL, (sofar, note) -> sofar.collected());
        assertThat(notes(Platformer.startingFrom(run), 0).map(Note::layer)).containsOnly(layers.split(" "));
    }

    @Test
    void walkingCollectsNotesAndTheCameraFollows() {
        World<Run> world =
                at(Platformer.startingFrom(FIRST_LEVEL), NOBODY.hold(RIGHT, ofMillis(0), ofSeconds(9)), 4_000);
        assertThat(world.state().notes()).isEqualTo(3);
        assertThat(world.state().score()).isEqualTo(30);
        assertThat(world.camera().x() - world.only(Hero.KIND).x()).isCloseTo(48, within(1.0));
    }

    @Test
    void landingOnABugSquashesItAndMeetingOneHurts() {
        World<Run> stomped = at(heroAt(39, 9), NOBODY, 400);
        assertThat(stomped.count(Bugs.KIND)).isOne();
        assertThat(stomped.state().hearts()).isEqualTo(5);
        assertThat(at(heroAt(37, 11), NOBODY, 1_400).state().hearts()).isEqualTo(4);
    }

    @Test
    void aFallCostsAHeartAndLeadsBackToTheLastFlag() {
        World<Run> back = first(
                heroAt(68, 10),
                NOBODY.hold(RIGHT, ofMillis(0), ofSeconds(9)),
                world -> world.state().hearts() < 5);
        assertThat(back.only(Hero.KIND).place()).isEqualTo(Cell.of(70, 10).centre(Level.TILE));
    }

    @Test
    void theLastHeartEndsTheGameAndJumpStartsAFreshOneAfterABar() {
        Inputs inputs = NOBODY.hold(RIGHT, ofMillis(0), ofSeconds(60));
        Duration over = first(heroAt(68, 10), inputs, world -> !world.state().isPlaying())
                .time();
        Inputs again = inputs.tap(JUMP, over.plusSeconds(1)).tap(JUMP, over.plusSeconds(3));
        assertThat(at(heroAt(68, 10), again, over.toMillis() + 2_000).state().phase())
                .isEqualTo(Phase.OVER);
        assertThat(at(heroAt(68, 10), again, over.toMillis() + 3_100).state()).isEqualTo(FIRST_LEVEL);
    }

    @Test
    void randomPlayAndTheBotNeverEndUpInARockOrBreakTheDrawing() {
        Playtest<Run> playtest = Playtest.of(Platformer.GAME)
                .invariant(
                        "the hero is outside the rock",
                        world -> !world.state()
                                .level()
                                .isSolidAt(world.only(Hero.KIND).place()))
                .invariant(
                        "it can be drawn",
                        world -> world.phase() != 0
                                || !Screen.of(Platformer.GAME)
                                        .with(world)
                                        .picture()
                                        .equals(Picture.empty()))
                .deterministic();
        playtest.seeds(2).bars(8).run();
        playtest.bot().seeds(1).bars(12).run();
    }

    private static Game<Run> heroAt(int column, int row) {
        Vec place = Cell.of(column, row).centre(Level.TILE);
        return Platformer.startingFrom(FIRST_LEVEL)
                .rule(
                        "place the hero",
                        on -> Mono.just(place),
                        (world, there) -> world.clear(Hero.KIND).spawn(Hero.entity(there)));
    }

    private static Jumper body(World<Run> world) {
        return world.only(Hero.KIND).data().body();
    }

    private static double rise(Game<Run> game, Inputs inputs) {
        Seq<Double> heights = play(
                game,
                clock -> game.worlds(clock, inputs)
                        .take(120)
                        .map(world -> world.only(Hero.KIND).y()));
        return heights.head() - heights.min().get();
    }

    private static Seq<Duration> times(Seq<Note> notes, Hit<?> hit) {
        return notes.filter(note -> note.layer().equals(hit.name())).map(Note::time);
    }

    private static Seq<Note> notes(Game<Run> game, int latencyMillis) {
        return play(
                ClockSettings.of(game.tempo()).latency(ofMillis(latencyMillis)),
                clock -> Platformer.SCORE.notes(clock, game.worlds(clock).take(480)));
    }

    private static World<Run> at(Game<Run> game, Inputs inputs, long millis) {
        return first(game, inputs, world -> world.time().toMillis() >= millis);
    }

    private static World<Run> first(Game<Run> game, Inputs inputs, Predicate<World<Run>> test) {
        return play(game, clock -> game.worlds(clock, inputs).filter(test).take(1))
                .head();
    }

    private static <T> Seq<T> play(Game<Run> game, Function<BeatClock, Flux<T>> streams) {
        return play(ClockSettings.of(game.tempo()), streams);
    }

    private static <T> Seq<T> play(ClockSettings settings, Function<BeatClock, Flux<T>> streams) {
        var all = new ArrayList<T>();
        StepVerifier.withVirtualTime(() ->
                        BeatClock.run(settings, streams).doOnNext(all::add).then())
                .thenAwait(ofSeconds(180))
                .expectComplete()
                .verify(ofSeconds(60));
        return Array.ofAll(all);
    }
}
