package dev.downbeat.world;

import static dev.downbeat.world.RandomLevel.TILE;
import static dev.downbeat.world.RandomLevel.TILES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.walls.Slide;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.kit.Platform;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Holds the geometry of walls against brute force. */
class WallsTest {
    private static final int LEVELS = Integer.getInteger("levels", 10);
    private static final Kind<Void> BODY = Kind.named("body").slidesOnWalls();

    @Test
    void aRayEndsAtTheFirstWall() {
        int hits = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            RandomLevel level = new RandomLevel(seed, 0.05, 8);
            for (int i = 0; i < 60; i++) {
                Vec from = level.anywhere();
                Vec to = level.anywhere();
                assertThat(level.walls.contains(from)).isEqualTo(level.holds(from));
                assertThat(level.walls.isClear(from, to)).isEqualTo(level.room(from, to) > 0);
                for (Walls.Spot spot : level.walls.ray(from, to).filter(any -> !level.holds(from))) {
                    hits++;
                    assertThat(level.room(spot.place(), spot.place())).isLessThan(1e-4);
                    assertThat(level.room(from, from.towards(spot.place(), 0.9999)))
                            .isPositive();
                    assertThat(spot.normal().dot(to.minus(from))).isNegative();
                }
            }
        }
        assertThat(hits).isGreaterThan(10 * LEVELS);
    }

    @Test
    void wallsThatMeetAtACornerLeaveNoGap() {
        Walls walls = Walls.of(Rect.of(0, 0, 10, 10), Rect.of(10, 10, 10, 10));

        assertThat(walls.isClear(Vec.of(20, 0), Vec.of(0, 20))).isFalse();
        assertThat(walls.path(Vec.of(15, 5), Vec.of(5, 15), 0)).hasSizeGreaterThan(1);
        assertThat(walls.isClear(Vec.of(0, 5), Vec.of(-5, 5)))
                .as("from a wall's face, outwards")
                .isTrue();
        assertThat(walls.isClear(Vec.of(10, 5), Vec.of(5, 5))).as("and inwards").isFalse();
    }

    @Test
    void platformsInAnAreaAreThoseThatOverlapIt() {
        RandomLevel level = new RandomLevel(1, 0.4, 30);
        Walls walls = level.walls.and(Walls.of(Rect.of(-1e9, 200, 2e9, 5), Rect.of(1e7, 1e7, 1, 1)));
        for (int i = 0; i < 300; i++) {
            Rect area = Rect.around(Array.of(level.anywhere(), level.anywhere().times(i % 3 == 0 ? 1e5 : 1)));
            assertThat(walls.platformsIn(area))
                    .containsExactlyElementsOf(
                            walls.platforms().filter(it -> it.bounds().overlaps(area)));
        }
    }

    @Test
    void aCircleNeverEntersOrCrossesAWallAtAnySpeed() {
        for (int seed = 0; seed < LEVELS; seed++) {
            RandomLevel level = new RandomLevel(seed, 0.15, 8);
            double radius = seed % 5 * 3.5;
            Entity<Void> body = BODY.at(level.freeFor(radius)).radius(radius);
            for (int i = 0; i < 200; i++) {
                Vec move = Vec.polar(i % 7 == 0 ? 3000 : 25, Math.floorDiv(i, 10) * 2.4 + i % 2);
                Slide.Arrival stop = Slide.stop(AtWalls.body(body, level.walls), body.place(), move);
                Vec straight = stop == null ? body.place().plus(move) : stop.place();
                assertThat(level.room(body.place(), straight)).isGreaterThan(Math.max(1e-7, radius - 1e-4));
                if (stop != null) {
                    assertThat(level.room(straight, straight)).isCloseTo(radius, within(1e-4));
                }
                body = body.at(AtWalls.SLIDE.end(body, move, level.walls));
                assertThat(level.room(body.place(), body.place())).isGreaterThan(Math.max(1e-7, radius - 1e-4));
                assertThat(Rect.of(0, 0, RandomLevel.SIDE, RandomLevel.SIDE).contains(body.place()))
                        .isTrue();
            }
        }
    }

    @Test
    void norDoesAPolygon() {
        for (int seed = 0; seed < LEVELS; seed++) {
            RandomLevel level = new RandomLevel(seed, 0.15, 8);
            Hitbox hitbox = seed % 2 == 0 ? Hitbox.box(20, 10) : Hitbox.polygon(12, 0, -8, 7, -8, -7);
            Entity<Void> body = BODY.at(level.freeFor(13)).hitbox(hitbox).facing(seed % 4 < 2 ? 0 : 0.7);
            for (int i = 0; i < 200; i++) {
                Vec move = Vec.polar(i % 7 == 0 ? 3000 : 25, Math.floorDiv(i, 10) * 2.4 + i % 2);
                Slide.Arrival stop = Slide.stop(AtWalls.body(body, level.walls), body.place(), move);
                if (stop != null) {
                    assertThat(level.overlaps(outline(body.at(stop.place()), 0.9999)))
                            .isFalse();
                    assertThat(level.overlaps(outline(body.at(stop.place()), 1.0001)))
                            .isTrue();
                }
                body = body.at(AtWalls.SLIDE.end(body, move, level.walls));
                assertThat(level.overlaps(outline(body, 0.9999))).isFalse();
                assertThat(Rect.of(0, 0, RandomLevel.SIDE, RandomLevel.SIDE).contains(body.place()))
                        .isTrue();
            }
        }
    }

    @Test
    void nothingCatchesOnASeamOrInAPassageOfItsOwnWidth() {
        Walls passage = Walls.of(Array.range(0, 60)
                .flatMap(i -> Array.of(Rect.of(i * 0.3, -16, 0.3, 16), Rect.of(i * 0.3, 16, 0.3, 16)))
                .map(Platform::solid));
        for (Hitbox hitbox : Array.of(Hitbox.circle(8), Hitbox.box(16, 16), Hitbox.box(3, 5), Hitbox.circle(0))) {
            Entity<Void> body = BODY.at(0.3, 8).hitbox(hitbox);
            for (int i = 0; i < 100; i++) {
                body = body.at(AtWalls.SLIDE.end(body, Vec.of(0.15, i < 50 ? 3 : -3), passage));
            }
            assertThat(body.x()).as("%s", hitbox).isCloseTo(15.3, within(1e-3));
        }
    }

    @Test
    void aBodyThatIsPutInAWallComesOutAtTheNearestFace() {
        Walls block = Walls.of(Rect.of(0, 0, 50, 100), Rect.of(50, 0, 50, 100));

        Vec out = AtWalls.SLIDE.end(BODY.at(49, 30).radius(6), Vec.ZERO, block);

        assertThat(out.distanceTo(Vec.of(49, -6))).isLessThan(1e-6);
    }

    @Test
    void amongTilesAWayIsFoundIfThereIsOneAndIsNoLongerThanTheStepsOfIt() {
        int found = 0;
        int refused = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            RandomLevel level = new RandomLevel(seed, 0.36, 0);
            double radius = Array.of(2.0, 9.0, 15.5, 16.0).get(seed % 4);
            Cell goal = Cell.at(level.freeFor(1), TILE);
            Map<Cell, Integer> steps = stepsTo(goal, level);
            for (int i = 0; i < 20; i++) {
                Cell start = Cell.at(level.freeFor(1), TILE);
                Seq<Vec> path = level.walls.path(start.centre(TILE), goal.centre(TILE), radius);
                assertThat(path.nonEmpty()).as("seed %d, from %s", seed, start).isEqualTo(steps.containsKey(start));
                if (path.nonEmpty()) {
                    assertThat(lengthOf(start.centre(TILE), path, level, radius))
                            .isLessThanOrEqualTo(steps.get(start) * TILE + 1);
                    found++;
                } else {
                    assertThat(level.walls.towards(start.centre(TILE), goal.centre(TILE), radius))
                            .isEqualTo(Vec.ZERO);
                    refused++;
                }
            }
        }
        assertThat(Math.min(found, refused)).isGreaterThan(3 * LEVELS);
    }

    @Test
    void whoeverHasAPathGetsThereByFollowingTheDirections() {
        int walked = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            RandomLevel level = new RandomLevel(seed, 0.2, seed % 2 * 7);
            double radius = 3 + seed % 5 * 3;
            Vec target = level.freeFor(radius);
            for (int i = 0; i < 6; i++) {
                Entity<Void> body = BODY.at(level.freeFor(radius)).radius(radius);
                Seq<Vec> path = level.walls.path(body.place(), target, radius);
                double allowed = path.isEmpty() ? 0 : 1.25 * lengthOf(body.place(), path, level, radius) + 30;
                for (; allowed > 0 && body.place().distanceTo(target) > 2; allowed -= 2) {
                    Vec move = level.walls.towards(body.place(), target, radius).times(2);
                    body = body.at(AtWalls.SLIDE.end(body, move, level.walls));
                }
                if (path.nonEmpty()) {
                    assertThat(body.place().distanceTo(target))
                            .as("seed %d, walker %d", seed, i)
                            .isLessThanOrEqualTo(2);
                    walked++;
                }
            }
        }
        assertThat(walked).isGreaterThan(3 * LEVELS);
    }

    @Test
    void aNarrowDoorIsFoundWhereverItIs() {
        Walls wall = Walls.of(Rect.of(-900, 100, 1017.3, 9), Rect.of(133.4, 100, 2000, 9));

        assertThat(wall.path(Vec.of(500, 0), Vec.of(500, 300), 8).map(Vec::x)).allMatch(x -> x > 0 && x <= 500);
        assertThat(wall.path(Vec.of(500, 0), Vec.of(500, 300), 8.1).map(Vec::x)).anyMatch(x -> x < -900);
    }

    @Test
    void aLargeChaserClosesInOnATargetThatHugsAWall() {
        Walls wall = Walls.of(Rect.of(0, 0, 20, 200));
        Vec target = Vec.of(22, 100);
        Entity<Void> body = BODY.at(-50, 100).radius(12);
        for (int i = 0; i < 300; i++) {
            body = body.at(AtWalls.SLIDE.end(
                    body, wall.towards(body.place(), target, 12).times(2), wall));
        }
        assertThat(body.place().distanceTo(target)).isLessThan(10.5);
    }

    @Test
    void earlierQuestionsChangeNoAnswer() {
        RandomLevel level = new RandomLevel(3, 0.25, 4);
        for (int i = 0; i < 40; i++) {
            Vec from = level.freeFor(6);
            Vec to = level.freeFor(6);
            assertThat(level.walls.towards(from, to, 6))
                    .isEqualTo(Walls.of(level.walls.platforms()).towards(from, to, 6));
        }
    }

    @Test
    void ledgesAreNoWallsAndMovingPlatformsAreRefused() {
        Platform ledge = Platform.oneWay(Rect.of(0, 10, 50, 5));

        assertThat(Walls.of(Array.of(ledge)).path(Vec.of(9, 0), Vec.of(9, 30), 2))
                .containsExactly(Vec.of(9, 30));
        assertThatThrownBy(() -> Walls.of(Array.of(ledge.moving(Vec.of(1, 0))))).hasMessageContaining("stand still");
    }

    private static Seq<Vec> outline(Entity<?> body, double scale) {
        return body.hitbox()
                .corners()
                .map(it -> it.times(scale).rotated(body.angle()).plus(body.place()));
    }

    private static double lengthOf(Vec from, Seq<Vec> path, RandomLevel level, double radius) {
        path.prepend(from)
                .zip(path)
                .forEach(leg -> assertThat(level.room(leg._1, leg._2)).isGreaterThan(radius - 1e-4));
        return path.prepend(from).zipWith(path, Vec::distanceTo).sum().doubleValue();
    }

    private static Map<Cell, Integer> stepsTo(Cell goal, RandomLevel level) {
        Map<Cell, Integer> steps = new HashMap<>(Map.of(goal, 0));
        for (var queue = new ArrayDeque<>(steps.keySet()); !queue.isEmpty(); ) {
            Cell cell = queue.remove();
            for (Cell next : cell.neighbours()) {
                if (!level.blocked[next.row() % TILES][next.column()]
                        && steps.putIfAbsent(next, steps.get(cell) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return steps;
    }
}
