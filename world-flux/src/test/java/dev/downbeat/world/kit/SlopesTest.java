package dev.downbeat.world.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.awt.geom.Path2D;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlopesTest {
    private static final double TICK = 1.0 / 120;
    private static final Platform FLOOR = Platform.solid(Rect.of(-500, 0, 2000, 20));
    private static final Jumper HERO = Jumper.at(Rect.of(0, -24, 16, 24));

    @ParameterizedTest
    @ValueSource(doubles = {3, 32, 64, 75})
    void itWalksOverAHillOfTilesWithoutLeavingTheGroundOrSlowing(double height) {
        Walls hill = Walls.of(List.of(
                FLOOR,
                Platform.solid(shape(50, 0, 82, -height / 2, 82, 0)),
                Platform.solid(shape(82, -height / 2, 114, -height, 114, -height / 2)),
                Platform.solid(Rect.of(82, -height / 2, 32, height / 2)),
                Platform.solid(Rect.of(114, -height, 40, height)),
                Platform.solid(shape(154, -height, 218, 0, 154, 0))));
        Jumper hero = HERO;
        double highest = 0;
        for (int i = 0; i < 240; i++) {
            hero = hero.run(i < 120 ? 1 : -1).step(TICK, hill);
            highest = Math.min(highest, hero.bounds().bottom());
            assertThat(hero.isGrounded() && !hero.isCrushed())
                    .as("at %s", hero.bounds())
                    .isTrue();
            assertThat(hero.bounds().x()).isCloseTo(280 * TICK * (i < 120 ? i + 1 : 239 - i), within(1e-4));
        }
        assertThat(highest).isCloseTo(-height, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 0.1, 0.5, 0.95})
    void itWalksOverALipOfAnyShapeAndDownAgain(double lip) {
        for (Platform bump : List.of(
                Platform.solid(Rect.of(50, -lip, 40, 16)),
                Platform.oneWay(Rect.of(50, -lip, 40, 16)),
                Platform.solid(shape(50, 16, 50.1, -lip, 90, -lip / 2, 90.1, 16)),
                Platform.solid(shape(40, 16, 50, -lip, 90, -lip, 100, 16)))) {
            Seq<Jumper> path = thereAndBack(Walls.of(List.of(FLOOR, bump)), 120);

            assertThat(path).as("%s", bump).allMatch(Jumper::isGrounded).noneMatch(Jumper::isCrushed);
            assertThat(path.map(it -> it.bounds().bottom()).min().get()).isCloseTo(-lip, within(1e-6));
            assertThat(path.get(119).bounds().x()).isCloseTo(160, within(2.0));
            assertThat(path.last().bounds().x()).isCloseTo(0, within(2.0));
        }
    }

    @Test
    void itWalksOverAHillOfTilesThatWereDrawnByHand() {
        for (int seed = 0; seed < Integer.getInteger("levels", 20); seed++) {
            Random random = new Random(seed);
            Seq<Seq<Vec>> tiles = Array.range(0, 4)
                    .flatMap(i -> Array.of(
                                    shape(0, 0, 16, 0, 16, -16),
                                    Rect.of(16, -16, 16, 16).corners())
                            .map(tile -> tile.map(it -> it.plus(32 + 16 * i, -16 * i))))
                    .appendAll(Array.range(7, 16)
                            .map(i -> Rect.of(16 * i, -64, 16, 16).corners()));
            Walls hill = Walls.of(tiles.map(
                            tile -> tile.map(it -> it.plus(random.nextDouble(-0.2, 0.2), random.nextDouble(-0.2, 0.2))))
                    .map(Platform::solid)
                    .append(FLOOR));
            Seq<Jumper> path = thereAndBack(hill, 120);

            assertThat(path).as("seed %d", seed).allMatch(Jumper::isGrounded).noneMatch(Jumper::isCrushed);
            assertThat(path.get(119).bounds().x()).as("seed %d", seed).isCloseTo(160, within(3.0));
            assertThat(path.last().bounds().x()).as("seed %d", seed).isCloseTo(0, within(3.0));
        }
    }

    @Test
    void itWalksOutOfADipInWhichItIsWedged() {
        Walls dip = Walls.of(List.of(
                FLOOR,
                Platform.solid(shape(-50, -0.5, -0.01, -0.5, 0.3, 16, -50, 16)),
                Platform.solid(shape(16.01, -0.5, 400, -0.5, 400, 16, 15.7, 16))));
        Jumper wedged = Jumper.at(Rect.of(-0.005, -30, 16.01, 24)).step(1, dip);

        assertThat(wedged.bounds().bottom()).isBetween(-0.4, -0.1);
        assertThat(wedged.walk(1).step(1, dip).bounds().x()).isCloseTo(160, within(1.0));
    }

    @Test
    void aWholeUnitOrALipWithNoHeadroomOrALipThatIsHighForTheBodyIsAWall() {
        Platform lip = Platform.solid(Rect.of(50, -0.5, 40, 16));
        Platform roof = Platform.solid(Rect.of(0, -40, 200, 16));
        Platform step = Platform.solid(Rect.of(50, -1, 40, 16));
        Jumper small = Jumper.at(Rect.of(0, -2, 16, 2));

        assertThat(HERO.walk(1).step(1, List.of(FLOOR, step)).bounds()).isEqualTo(Rect.of(34, -24, 16, 24));
        assertThat(HERO.walk(1).step(1, List.of(FLOOR, lip, roof)).bounds()).isEqualTo(Rect.of(34, -24, 16, 24));
        assertThat(small.walk(1).step(1, List.of(FLOOR, lip)).bounds()).isEqualTo(Rect.of(34, -2, 16, 2));
    }

    @Test
    void itStandsStillOnASlopeAndJumpsFromIt() {
        Walls ramp = Walls.of(List.of(Platform.solid(shape(-100, 100, 100, 0, 100, 100))));
        Jumper landed = HERO.step(2, ramp);

        assertThat(landed.bounds().x()).isZero();
        assertThat(landed.bounds().bottom()).isCloseTo(42, within(1e-6));
        assertThat(landed.jump().step(0.1, ramp).bounds().bottom()).isLessThan(10);
    }

    @Test
    void itCannotClimbACliffAndSlipsToItsFoot() {
        Walls cliff = Walls.of(List.of(FLOOR, Platform.solid(shape(50, 0, 150, -400, 150, 0))));
        Jumper hero = HERO;
        for (int i = 0; i < 600; i++) {
            hero = hero.walk(1).jump().step(TICK, cliff);
            assertThat(hero.bounds().bottom()).isGreaterThan(-83);
        }
        hero = hero.walk(0).step(2, cliff);
        assertThat(hero.bounds().bottom()).isCloseTo(0, within(1e-6));
        assertThat(hero.isGrounded()).isTrue();
    }

    @Test
    void aOneWaySlopeIsClimbedFromItsFootAndPassedFromBehind() {
        Walls stairs = Walls.of(List.of(FLOOR, Platform.oneWay(shape(50, 0, 250, -100))));

        assertThat(HERO.walk(1).step(1, stairs).bounds().bottom()).isCloseTo(-63, within(1e-4));
        assertThat(Jumper.at(Rect.of(260, -24, 16, 24))
                        .walk(-1)
                        .step(2, stairs)
                        .bounds()
                        .x())
                .isCloseTo(-60, within(1e-4));
    }

    @Test
    void itNeverEntersRandomHillsOrCeilings() {
        for (int seed = 0; seed < Integer.getInteger("levels", 20); seed++) {
            Random random = new Random(seed);
            Seq<Vec> ground =
                    Array.rangeClosed(-8, 8).map(i -> Vec.of(i * 40 + random.nextInt(20), random.nextInt(80)));
            Seq<Seq<Vec>> shapes = Array.of(
                    ground.append(Vec.of(400, 200)).append(Vec.of(-400, 200)),
                    ground.map(it -> it.plus(9, -60 - random.nextInt(70)))
                            .filter(it -> Math.abs(it.x()) > 60 && it.x() > 0)
                            .append(Vec.of(300, -300)));
            Walls walls = Walls.of(shapes.map(Platform::solid));
            Jumper hero = HERO;
            for (int i = 0; i < 500; i++) {
                hero = i % 50 == 0 ? hero.run(random.nextInt(4) == 0 ? -1 : 1) : hero;
                hero = (random.nextInt(40) == 0 ? hero.jump() : hero).step(TICK, walls);
                Rect box = hero.bounds();
                assertThat(hero.isCrushed()).as("seed %d, tick %d", seed, i).isFalse();
                assertThat(shapes).noneMatch(it -> area(it).intersects(box.x() + 1e-3, box.y() + 1e-3, 15.998, 23.998));
            }
        }
    }

    @Test
    void aLiftThatCarriesItIntoACeilingCrushesIt() {
        Platform roof = Platform.solid(Rect.of(-100, -50, 300, 16));
        Platform lift = Platform.solid(Rect.of(-40, 0, 96, 16)).moving(Vec.of(0, -40));
        Jumper hero = HERO;
        int tick = 0;
        for (; !hero.isCrushed() && tick < 100; tick++) {
            hero = hero.step(TICK, List.of(roof, lift));
            lift = lift.step(TICK);
        }
        assertThat(tick).isEqualTo(31);
    }

    @Test
    void aFerryCarriesItOnlyIfItBearsMoreOfItThanTheShore() {
        Platform ferry = Platform.oneWay(Rect.of(13, 0, 48, 8)).moving(Vec.of(60, 0));
        List<Platform> platforms = List.of(Platform.solid(Rect.of(-100, 0, 112, 16)), ferry);

        assertThat(HERO.step(1, platforms).bounds().x()).isZero();
        assertThat(Jumper.at(Rect.of(8, -24, 16, 24))
                        .step(1, platforms)
                        .bounds()
                        .x())
                .isCloseTo(68, within(1e-6));
    }

    private static Seq<Jumper> thereAndBack(Walls walls, int ticks) {
        return Array.range(0, 2 * ticks)
                .scanLeft(HERO, (hero, i) -> hero.walk(i < ticks ? 1 : -1).step(TICK, walls))
                .tail();
    }

    private static Seq<Vec> shape(double... xy) {
        return Array.tabulate(xy.length / 2, i -> Vec.of(xy[2 * i], xy[2 * i + 1]));
    }

    private static Path2D area(Seq<Vec> corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners.last().x(), corners.last().y());
        corners.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path;
    }
}
