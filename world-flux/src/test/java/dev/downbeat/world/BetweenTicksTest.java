package dev.downbeat.world;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Glides, chains of contacts and chapters that fall between ticks give one story at any tempo and tick rate. */
class BetweenTicksTest {
    private static final Kind<Void> HERO = Kind.named("hero").radius(10);
    private static final Kind<Void> COIN = Kind.named("coin").radius(10);
    private static final Kind<Void> BLAST = Kind.named("blast").radius(100).lifetime("32n");
    private static final Kind<Void> PUCK = Kind.named("puck").radius(10).slidesOnWalls();
    private static final Kind<Void> SHOT = Kind.named("shot").radius(10).stopsAtWalls();
    private static final Topic<String> INTRO = Topic.named("intro");
    private static final Walls WALL = Walls.of(Rect.of(310, 0, 20, 400));
    private static final Game<String> GAME = Game.of("").size(1000, 1000);

    @Test
    void aChangeAsAGlideEndsIsKept() {
        assertStory(
                gliding(HERO, 300, "4n")
                        .rule("on", on -> on.at("0:2"), (world, time) -> world.update(HERO, it -> it.at(700, 700)))
                        .rule(
                                "look",
                                on -> on.at("1:0"),
                                (world, time) -> tell(world, world.only(HERO).x())),
                "700.0@4.00");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0})
    void aGlideIsSweptFromItsStartAtAnyTimeScale(double scale) {
        assertStory(
                gliding(HERO, 900, "16n")
                        .start(world -> world.timeScale(scale).spawn(List.of(COIN.at(125, 100), COIN.at(600, 100))))
                        .start(world -> world.spawn(List.fill(20, HERO.at(0, 500))))
                        .rule("take", on -> on.collisions(HERO, COIN), (world, hit) -> tell(world, "coin")),
                "coin@1.00 coin@1.15");
    }

    @Test
    void aGlideBumpsADoorThatShutsOnItsWayAndStopsThere() {
        for (Kind<Void> kind : List.of(SHOT, PUCK)) {
            assertStory(
                    gliding(kind, 500, "1m")
                            .rule("shut", on -> on.at("0:2"), (world, time) -> world.walls(WALL))
                            .rule("bump", on -> on.bumps(kind), (world, bump) -> tell(world, "bump"))
                            .rule(
                                    "look",
                                    on -> on.at("1:3"),
                                    (world, time) -> tell(
                                            world, Math.round(world.only(kind).x()))),
                    "bump@3.00 300@7.00");
        }
    }

    @Test
    void aGlideThatMeetsAWallBeforeItsFirstTickBumpsIt() {
        assertStory(
                gliding(SHOT, 50_100, "16n")
                        .start(world -> world.walls(WALL))
                        .rule(
                                "bump",
                                on -> on.bumps(SHOT),
                                (world, bump) ->
                                        tell(world, Math.round(bump.entity().x()))),
                "300@1.00");
    }

    @Test
    void leavingTheFieldKillsAtThatMoment() {
        Kind<Void> bird = Kind.named("bird").radius(10).edges(Edges.KILL);

        assertStory(
                gliding(bird, 1920, "2n").rule("gone", on -> on.deaths(bird), (world, it) -> tell(world, "gone")),
                "gone@2.00");
    }

    @Test
    void aChainOfContactsHappensInOneInstant() {
        assertStory(
                GAME.start(world -> world.spawn(List.range(0, 9).map(i -> COIN.at(200 + 90 * i, 200))))
                        .rule("fuse", on -> on.at("0:1"), (world, time) -> world.spawn(BLAST.at(110, 200)))
                        .rule(
                                "chain",
                                on -> on.collisions(BLAST, COIN),
                                (world, hit) -> tell(world, "boom")
                                        .kill(hit.second())
                                        .spawn(BLAST.at(hit.second().place()))),
                "boom@1.00 ".repeat(9).trim());
    }

    @Test
    void aContactThatStartsAChapterIsToldOnce() {
        Game<String> exit = gliding(HERO, 300, "4n")
                .start(world -> world.spawn(COIN.at(220, 100)))
                .rule("exit", on -> on.collisions(HERO, COIN), (world, hit) -> tell(world, "exit"));
        Game<String> ambush = GAME.start(world -> world.spawn(HERO.at(100, 100)))
                .rule("spawn", on -> on.at("0:1"), (world, time) -> world.spawn(COIN.at(100, 100)))
                .rule("hit", on -> on.collisions(HERO, COIN), (world, hit) -> tell(world, "hit"));

        assertStoryInChapters(exit, "exit@1.50");
        assertStoryInChapters(ambush, "hit@1.00");
    }

    @Test
    void aTouchThatStartsAChapterIsToldOnceATick() {
        Game<Integer> game = Game.of(0)
                .start(world -> world.spawn(List.of(HERO.at(100, 100), COIN.at(100, 100))))
                .rule("burn", on -> on.touching(HERO, COIN), (world, touch) -> world.state(count -> count + 1));

        assertThat(game.chapters(count -> count)
                        .play(Inputs.script(), "4n")
                        .blockLast()
                        .state())
                .isEqualTo(game.play(Inputs.script(), "4n").blockLast().state())
                .isGreaterThan(50);
    }

    @Test
    void aSceneThatStartsWithAChapterHearsWhatItsCauseDidAndNobodyElseHearsThatTwice() {
        Rules<String> scene = Rules.<String>empty()
                .rule("hear", on -> on.events(INTRO), BetweenTicksTest::tell)
                .rule("see", on -> on.spawns(COIN), (world, coin) -> tell(world, "coin"))
                .rule("mourn", on -> on.deaths(HERO), (world, hero) -> tell(world, "dead"));
        Game<String> game = GAME.start(world -> world.spawn(HERO.at(1, 1)))
                .rule(
                        "level",
                        on -> on.at("0:1"),
                        (world, time) -> tell(world, "level")
                                .emit(INTRO, "intro")
                                .spawn(COIN.at(1, 1))
                                .kill(world.only(HERO)))
                .rule("always", on -> on.events(INTRO), (world, words) -> tell(world, "always"))
                .during(story -> !story.isEmpty(), scene);
        String story = "level@1.00 always@1.00 intro@1.00 coin@1.00 dead@1.00";

        assertStory(game, story);
        assertStory(game.chapters(String::isEmpty), story);
        assertResumes(game.chapters(String::isEmpty), story);
    }

    @Test
    void aChapterJustBeforeAWallKeepsTheBumpAndOneThatABounceStartsAddsNone() {
        for (Kind<Void> kind : List.of(SHOT, PUCK)) {
            Game<String> game = GAME.start(
                            world -> world.walls(WALL).spawn(kind.at(100, 100).moving(650, 0)))
                    .rule(
                            "level",
                            on -> on.after(ofMillis(306)).filter(time -> time.toMillis() < 400),
                            (world, time) -> world.state(story -> "level"))
                    .rule(
                            "bounce",
                            on -> on.bumps(kind),
                            (world, bump) -> world.state(story -> story + " bump")
                                    .update(bump.entity(), it -> it.moving(-50, 0)));

            assertStory(game.chapters(story -> story), "level bump");
            assertResumes(game.chapters(String::isEmpty), "level bump");
        }
    }

    private static Game<String> gliding(Kind<Void> kind, double x, String length) {
        return GAME.start(world -> world.spawn(kind.at(100, 100)))
                .rule(
                        "glide",
                        on -> on.at("0:1"),
                        (world, time) -> world.glide(world.first(kind).get(), Vec.of(x, 100), length, Ease.LINEAR));
    }

    private static World<String> tell(World<String> world, Object news) {
        return world.state(story -> String.format(Locale.ROOT, "%s %s@%.2f", story, news, world.beat())
                .trim());
    }

    private static void assertStoryInChapters(Game<String> game, String story) {
        Game<String> divided = game.chapters(told -> Math.min(told.length(), 99));
        assertStory(divided, story);
        assertResumes(divided, story);
    }

    private static void assertResumes(Game<String> game, String story) {
        Chapter<String> chapter = game.play(settings(97, 30), Inputs.script(), "2m")
                .blockLast()
                .chapter()
                .get();

        assertThat(game.from(Chapter.fromText(chapter.toText(game), game))
                        .play(Inputs.script(), "2m")
                        .blockLast()
                        .state())
                .isEqualTo(story);
    }

    private static void assertStory(Game<String> game, String story) {
        for (int bpm : new int[] {97, 110, 133}) {
            for (int tickRate : new int[] {30, 120, 144}) {
                assertThat(game.play(settings(bpm, tickRate), Inputs.script(), "2m")
                                .blockLast()
                                .state())
                        .as("at %d bpm and %d ticks a second", bpm, tickRate)
                        .isEqualTo(story);
            }
        }
    }

    private static ClockSettings settings(int bpm, int tickRate) {
        return ClockSettings.of(Tempo.of(bpm)).tickRate(tickRate);
    }
}
