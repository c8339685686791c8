package dev.downbeat.world;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.FollowingCamera;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolidKindsTest {
    private static final Walls THIN = Walls.of(Rect.of(1000, -5000, 1, 10_000));
    private static final Kind<Void> HERO =
            Kind.named("hero").radius(10).slidesOnWalls().mass(1);
    private static final Kind<Void> SHOT = Kind.named("shot").radius(2).stopsAtWalls();
    private static final Kind<Void> MARK = Kind.named("mark").radius(1).edges(Edges.FREE);
    private static final Game<List<Object>> GAME =
            Game.<List<Object>>of(List.empty()).bpm(110).start(world -> world.walls(THIN));

    @ParameterizedTest
    @ValueSource(ints = {30, 120, 144})
    void aShotStopsAtItsTimeOfImpactAndMeetsOnlyWhatIsBeforeTheWall(int tickRate) {
        World<List<Object>> end = after(
                GAME.start(world ->
                                world.spawn(List.of(SHOT.at(0, 0).moving(9980, 0), MARK.at(990, 0), MARK.at(1010, 0))))
                        .rule(
                                "mark",
                                on -> on.collisions(SHOT, MARK),
                                (world, c) -> noting(world, c.second().x()))
                        .rule("wall", on -> on.bumps(SHOT), SolidKindsTest::noting),
                tickRate,
                500);

        assertThat(end.state()).hasSize(2).startsWith(990.0);
        Bump<?> bump = (Bump<?>) end.state().last();
        assertThat(bump.time().toNanos()).isCloseTo(100_000_000L, within(10L));
        assertThat(bump.normal()).isEqualTo(Vec.of(-1, 0));
        assertThat(bump.entity().velocity()).isEqualTo(Vec.of(9980, 0));
        assertThat(end.only(SHOT).x()).isCloseTo(998, within(1e-6));
        assertThat(end.only(SHOT).velocity()).isEqualTo(Vec.ZERO);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 120, 144})
    void aSliderKeepsItsSpeedAlongTheWallAndBumpsOnce(int tickRate) {
        World<List<Object>> end = after(
                GAME.start(world -> world.spawn(HERO.at(900, 0)))
                        .update(HERO, (hero, step) -> hero.moving(360, 1200))
                        .rule(
                                "wall",
                                on -> on.bumps(HERO),
                                (world, bump) ->
                                        noting(world, bump.time().plusNanos(500).toMillis())),
                tickRate,
                1000);

        assertThat(end.state()).containsExactly(250L);
        assertThat(end.only(HERO).place().distanceTo(Vec.of(990, 1200))).isLessThan(1e-4);
    }

    @Test
    void whatIsSpawnedBetweenTicksOrInAWallIsHeldToo() {
        World<List<Object>> end = after(
                GAME.rule(
                                "fire",
                                on -> on.at("0:1"),
                                (world, line) -> world.spawn(List.of(
                                        SHOT.at(995, 0).moving(9000, 0),
                                        SHOT.at(1000.5, 50).moving(9000, 0),
                                        HERO.at(985, 99).moving(9000, 0))))
                        .rule(
                                "wall",
                                on -> on.bumps(SHOT),
                                (world, bump) ->
                                        noting(world, Math.round(bump.entity().x() * 10))),
                30,
                1000);

        assertThat(end.state()).containsExactly(10_005L, 9980L);
        assertThat(end.only(HERO).x()).isCloseTo(990, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 120, 144, 1000})
    void aSliderThatIsSpawnedJustShortOfAWallBumpsItAtTheSameTimeAtAnyTickRate(int tickRate) {
        World<List<Object>> end = after(
                GAME.rule(
                                "fire",
                                on -> on.at("0:1"),
                                (world, line) -> world.spawn(HERO.at(981, 0).moving(9000, 50)))
                        .rule(
                                "wall",
                                on -> on.bumps(HERO),
                                (world, bump) -> noting(world, bump.time().toNanos() / 1000)),
                tickRate,
                1000);

        assertThat(end.state()).containsExactly(60_000_000L / 110 + 1000);
    }

    @Test
    void aKillJustBeforeTheWallCallsTheBumpOff() {
        World<List<Object>> end = after(
                GAME.start(world -> world.spawn(SHOT.at(0, 0).moving(9500, 0)))
                        .rule("kill", on -> on.after(ofMillis(104)), (world, time) -> world.kill(world.only(SHOT)))
                        .rule("wall", on -> on.bumps(SHOT), SolidKindsTest::noting),
                30,
                500);

        assertThat(end.state()).isEmpty();
    }

    @Test
    void aChapterThatBeginsJustBeforeTheWallKeepsTheBump() {
        World<List<Object>> end = after(
                GAME.chapters(List::isEmpty)
                        .start(world -> world.spawn(SHOT.at(0, 0).moving(9500, 0)))
                        .rule("turn", on -> on.after(ofMillis(104)), (world, time) -> noting(world, "page")),
                30,
                500);

        assertThat(end.chapter()).isNotEmpty();
        assertThat(end.only(SHOT).x()).isCloseTo(998, within(1e-6));
    }

    @Test
    void aGlideEndsAtTheWall() {
        Game<List<Object>> game = GAME.start(world -> world.spawn(HERO.at(900, 0)))
                .start(world -> world.glide(world.only(HERO), Vec.of(1200, 0), "4n", Ease.OUT));

        assertThat(after(game, 120, 1000).only(HERO).x()).isCloseTo(990, within(1e-6));
    }

    @Test
    void theLighterGivesWayMoreAndNobodyIsPushedThroughAWall() {
        Kind<Void> heavy = Kind.named("heavy").radius(10).mass(3);
        Kind<Void> ram =
                Kind.named("ram").hitbox(Hitbox.box(40, 400)).edges(Edges.FREE).mass(Double.POSITIVE_INFINITY);
        World<List<Object>> end = after(
                GAME.start(world -> world.spawn(List.of(
                        HERO.at(100, 100),
                        heavy.at(112, 100),
                        HERO.at(950, 2000),
                        ram.at(880, 2000).moving(100, 0)))),
                120,
                900);

        assertThat(end.all(HERO).head().place()).isEqualTo(Vec.of(94, 100));
        assertThat(end.only(heavy).place()).isEqualTo(Vec.of(114, 100));
        assertThat(end.all(HERO).last().x()).isCloseTo(990, within(1e-6));
        assertThat(end.only(ram).x()).isCloseTo(970, within(1e-6));
    }

    @Test
    void aCrowdOnOneSpotSpreadsUntilNoneOverlap() {
        var crowd = after(GAME.start(world -> world.spawn(Array.fill(60, HERO.at(980, 0)))), 120, 3000)
                .all(HERO);

        assertThat(crowd.combinations(2)
                        .map(pair -> pair.head().distanceTo(pair.last()))
                        .min()
                        .get())
                .isGreaterThan(19.9);
        assertThat(crowd).allMatch(it -> it.x() < 990.001 && Math.abs(it.y()) < 200);
    }

    @Test
    void aCollisionGivesTheShortestWayApart() {
        Kind<Void> floor = Kind.named("floor").hitbox(Hitbox.box(400, 20));
        Kind<Void> thing = Kind.named("thing");
        World<List<Object>> end = after(
                GAME.start(world -> world.spawn(List.of(
                                floor.at(300, 300),
                                thing.at(450, 287).hitbox(Hitbox.box(10, 10)),
                                thing.at(200, 285).radius(8),
                                thing.at(250, 307).radius(1),
                                thing.at(150, 294).hitbox(Hitbox.box(2, 2)))))
                        .rule(
                                "met",
                                on -> on.collisions(thing, floor),
                                (world, c) -> noting(
                                        world, c.normal().times(c.depth()).y())),
                120,
                50);

        assertThat(end.state()).containsExactly(-2.0, -3.0, 4.0, -5.0);
    }

    @Test
    void listeningForAKindThatPassesThroughWallsIsAnError() {
        assertThatThrownBy(() -> GAME.rule("wall", on -> on.bumps(MARK), SolidKindsTest::noting)
                        .play(Inputs.script(), "4n")
                        .blockLast())
                .hasMessageContaining("stopsAtWalls()");
    }

    @Test
    void theWallsAreInTheChecksum() {
        assertThat(after(GAME.start(world -> world.walls(Walls.of(Rect.of(1001, -5000, 1, 10_000)))), 120, 9)
                        .hash())
                .isNotEqualTo(after(GAME, 120, 9).hash());
    }

    @Test
    void movingToAPlaceSurvivesATimeScaleOfZero() {
        Game<List<Object>> game = GAME.start(world -> world.spawn(MARK.at(0, 0)))
                .update(MARK, (it, step) -> it.movingTo(it.place().plus(1, 0), step.dt()))
                .rule("stop", on -> on.after(ofMillis(105)), (world, time) -> world.timeScale(0));

        assertThat(after(game, 100, 500).only(MARK).x()).isCloseTo(11, within(1e-9));
    }

    @Test
    void aCameraThatIsZoomedInReachesTheLevelsCorner() {
        FollowingCamera<List<Object>> camera =
                FollowingCamera.<List<Object>>on(world -> Vec.of(20, 20)).within(world -> Rect.of(0, 0, 2000, 2000));
        Game<List<Object>> game = GAME.size(800, 600).start(world -> camera.snap(world.camera(Vec.ZERO, 2)));

        assertThat(after(game, 120, 9).camera()).isEqualTo(Vec.of(200, 150));
    }

    private static World<List<Object>> noting(World<List<Object>> world, Object news) {
        return world.state(all -> all.append(news));
    }

    private static <S> World<S> after(Game<S> game, int tickRate, long millis) {
        BeatClock clock = BeatClock.manual(ClockSettings.of(Tempo.of(110)).tickRate(tickRate));
        ArrayList<World<S>> worlds = new ArrayList<>();
        game.worlds(clock).subscribe(worlds::add);
        clock.step(ofMillis(millis));
        return worlds.get(worlds.size() - 1);
    }
}
