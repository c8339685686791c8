package dev.downbeat.world.kit;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JumperTest {
    private static final Platform FLOOR = Platform.solid(Rect.of(-5_000, 0, 10_000, 16));
    private static final Platform LEDGE = Platform.solid(Rect.of(-100, 0, 116, 500));

    /** Stands on y = 0, from x = 0 to 16. */
    private static final Jumper HERO = Jumper.at(Rect.of(0, -24, 16, 24));

    @ParameterizedTest
    @ValueSource(ints = {60, 120, 144, 240})
    void aBodyWalksOverTheSeamsBetweenTilesWithoutCatchingOrLeavingTheGround(int rate) {
        var tiles = Array.range(0, 100).map(i -> Platform.solid(Rect.of(16 * i, 0, 16, 16)));
        var path = path(Jumper.at(Rect.of(8, -24, 16, 24)).walk(1), 9, rate, tiles);
        assertThat(path.last().bounds().x()).isCloseTo(1_448, within(1e-6));
        assertThat(path).allMatch(Jumper::isGrounded);
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120, 240})
    void aJumpReachesTheSameApexAtAnyTickRate(int rate) {
        assertThat(highest(path(HERO.jump(), 1, rate, List.of(FLOOR)))).isCloseTo(81.63, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120, 240})
    void aOneWayPlatformIsPassedFromBelowAndLandedOnFromAbove(int rate) {
        assertThat(path(HERO.jump(), 1, rate, List.of(FLOOR, Platform.oneWay(Rect.of(-50, -90, 100, 8)))))
                .isEqualTo(path(HERO.jump(), 1, rate, List.of(FLOOR)));
        var path = path(HERO.jump(), 1, rate, List.of(FLOOR, Platform.oneWay(Rect.of(-50, -60, 100, 8))));
        assertThat((path.indexWhere(Jumper::isGrounded) + 1.0) / rate).isCloseTo(0.618, within(1.0 / rate));
        assertThat(path.last().bounds().bottom()).isEqualTo(-60);
    }

    @ParameterizedTest
    @CsvSource({"0,-50", "0,300", "70,0", "-70,40"})
    void aMovingPlatformCarriesItsRider(double across, double down) {
        Rect bounds = Rect.of(-10, 0, 40, 8);
        for (Platform lift : List.of(Platform.solid(bounds), Platform.oneWay(bounds))) {
            var path = path(HERO, 2, 120, List.of(lift.moving(Vec.of(across, down))));
            assertThat(path.last().bounds().x()).isCloseTo(2 * across, within(1e-6));
            assertThat(path.last().bounds().bottom()).isCloseTo(2 * down, within(1e-6));
            assertThat(path).allMatch(Jumper::isGrounded);
        }
    }

    @Test
    void aRiderStaysOnAPlatformThatFollowsACurve() {
        Jumper hero = HERO;
        for (int tick = 0; tick < 600; tick++) {
            double angle = tick / 60.0;
            var lift = Platform.oneWay(Rect.of(-50, 80 * Math.sin(angle), 100, 8));
            hero = hero.step(1 / 60.0, List.of(lift.moving(Vec.of(0, 80 * Math.cos(angle)))));
            assertThat(hero.isGrounded()).isTrue();
        }
    }

    @Test
    void aMovingWallPushesABodyButNeverIntoAStillOne() {
        var pusher = Platform.solid(Rect.of(-30, -50, 10, 50)).moving(Vec.of(100, 0));
        var path = path(HERO, 2, 120, List.of(FLOOR, Platform.solid(Rect.of(100, -50, 10, 50)), pusher));
        assertThat(path.get(59).bounds().x()).isCloseTo(30, within(1e-6));
        assertThat(path.last().bounds().right()).isEqualTo(100);
    }

    @Test
    void aLiftNeverPushesItsRiderThroughACeiling() {
        var lift = Platform.solid(Rect.of(-10, 0, 40, 8)).moving(Vec.of(0, -50));
        assertThat(highest(path(HERO, 3, 120, List.of(lift, Platform.solid(Rect.of(-50, -80, 100, 6))))))
                .isCloseTo(50, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120, 144, 240})
    void aKnockbackMovesTheBodyEquallyFarAtAnyTickRate(int rate) {
        double sumOfTheFade = 300 / (-60 * Math.log(0.85));
        assertThat(path(HERO.impulse(Vec.of(300, 0)), 3, rate, List.of(FLOOR))
                        .last()
                        .bounds()
                        .x())
                .isCloseTo(sumOfTheFade, within(1e-5));
        assertThat(highest(path(HERO.impulse(Vec.of(0, -300)), 1, rate, List.of(FLOOR))))
                .isCloseTo(14.3, within(0.05));
    }

    @Test
    void anImpulseKeepsEightyFivePerCentEachSixtiethOfASecond() {
        Vec velocity =
                HERO.impulse(Vec.of(-300, 0)).step(1 / 60.0, List.of(FLOOR)).velocity();
        assertThat(velocity.x()).isCloseTo(-255, within(1e-9));
    }

    @Test
    void theHelpersGiveTheDefaultFigures() {
        assertThat(JumperSettings.DEFAULT.jumpHeight()).isCloseTo(81.6, within(0.05));
        assertThat(JumperSettings.DEFAULT.airtime()).isCloseTo(0.816, within(0.0005));
        assertThat(JumperSettings.DEFAULT.walkingReach()).isCloseTo(130.6, within(0.05));
        assertThat(JumperSettings.DEFAULT.runningReach()).isCloseTo(228.6, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 120, 144, 240})
    void aGapJustUnderTheReachIsClearedAndOneJustOverIsMissed(int rate) {
        var floaty = JumperSettings.DEFAULT
                .gravity(700)
                .jumpSpeed(450)
                .terminalSpeed(200)
                .walkSpeed(90)
                .runSpeed(150);
        for (JumperSettings settings : List.of(JumperSettings.DEFAULT, floaty)) {
            Jumper hero = Jumper.at(HERO.bounds(), settings).jump();
            assertThat(clears(hero.walk(1), settings.walkingReach() - 0.3, rate))
                    .isTrue();
            assertThat(clears(hero.walk(1), settings.walkingReach() + 0.3, rate))
                    .isFalse();
            assertThat(clears(hero.run(1), settings.runningReach() - 0.3, rate)).isTrue();
            assertThat(clears(hero.run(1), settings.runningReach() + 0.3, rate)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"80,0.078,true", "80,0.083,false", "0,0.005,false", "200,0.19,true"})
    void aJumpStillWorksJustAfterALedge(int coyoteMillis, double late, boolean jumps) {
        Jumper hero = Jumper.at(HERO.bounds(), JumperSettings.DEFAULT.coyoteTime(ofMillis(coyoteMillis)));
        Jumper falling = hero.walk(1).step(0.1 + late, List.of(LEDGE));
        assertThat(falling.isGrounded()).isFalse();
        assertThat(falling.jump().step(0.001, List.of(LEDGE)).justJumped()).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"100,0.097,true", "100,0.103,false", "0,0.005,false"})
    void aJumpAskedForJustBeforeLandingHappensOnLanding(int bufferMillis, double early, boolean jumps) {
        JumperSettings settings = JumperSettings.DEFAULT.jumpBuffer(ofMillis(bufferMillis));
        Jumper falling = Jumper.at(HERO.bounds(), settings).jump().step(settings.airtime() - early, List.of(FLOOR));
        assertThat(falling.jump().step(0.2, List.of(FLOOR)).justJumped()).isEqualTo(jumps);
    }

    @Test
    void thereIsNoSecondJumpInTheAirNorOffABouncePad() {
        Jumper standing = HERO.step(0.01, List.of(FLOOR));
        assertThat(standing.jump()
                        .step(0.01, List.of(FLOOR))
                        .jump()
                        .step(0.01, List.of(FLOOR))
                        .justJumped())
                .isFalse();
        assertThat(highest(path(standing.jump().launch(700), 1, 120, List.of(FLOOR))))
                .isCloseTo(250, within(0.05));
    }

    @Test
    void aFallLevelsOffAtTheTerminalSpeed() {
        assertThat(HERO.step(5, List.empty()).velocity()).isEqualTo(Vec.of(0, 600));
    }

    @Test
    void thinWallsAndCeilingsStopABodyAtAnySpeed() {
        var box =
                List.of(FLOOR, Platform.solid(Rect.of(50, -99, 0.1, 99)), Platform.solid(Rect.of(-99, -60, 199, 0.1)));
        assertThat(HERO.impulse(Vec.of(1e6, 0)).step(0.1, box).bounds().right()).isEqualTo(50);
        assertThat(highest(path(HERO.launch(1e6), 1, 1_200, box))).isCloseTo(35.9, within(1e-9));
    }

    @Test
    void theFacingFollowsTheLastMove() {
        assertThat(HERO.facesLeft()).isFalse();
        assertThat(HERO.run(-1).walk(0).impulse(Vec.of(300, 0)).facesLeft()).isTrue();
    }

    @Test
    void aWholeRunEndsInTheSamePlaceAtAnyTickRate() {
        var level = List.of(
                FLOOR,
                Platform.solid(Rect.of(120, -70, 40, 70)),
                Platform.oneWay(Rect.of(150, -30, 300, 8)).moving(Vec.of(20, -15)));
        Seq<Rect> ends = List.of(30, 60, 240)
                .map(rate -> path(HERO.walk(1).jump().impulse(Vec.of(200, -100)), 2, rate, level)
                        .last()
                        .bounds());
        assertThat(ends.head().bottom()).isCloseTo(-60, within(1e-6));
        assertThat(ends).allMatch(end -> end.centre().distanceTo(ends.head().centre()) < 1e-6);
    }

    @Test
    void badNumbersAreRefusedByName() {
        assertThatThrownBy(() -> HERO.step(-1, List.empty())).hasMessageContaining("step in seconds");
        assertThatThrownBy(() -> HERO.walk(Double.NaN)).hasMessageContaining("direction");
        assertThatThrownBy(() -> JumperSettings.DEFAULT.gravity(0)).hasMessageContaining("gravity");
        assertThatThrownBy(() -> Platform.solid(Rect.of(0, 0, -5, 5))).hasMessageContaining("width");
    }

    private static boolean clears(Jumper hero, double gap, int rate) {
        var farSide = Platform.solid(Rect.of(16 + gap, 0, 1_000, 500));
        return path(hero, 2, rate, List.of(LEDGE, farSide)).last().isGrounded();
    }

    private static double highest(Seq<Jumper> path) {
        return -path.map(hero -> hero.bounds().bottom()).min().get();
    }

    /** Returns the body after each tick. */
    private static Seq<Jumper> path(Jumper start, int seconds, int rate, Seq<Platform> level) {
        var path = new ArrayList<Jumper>();
        Jumper hero = start;
        Seq<Platform> platforms = level;
        for (int tick = 0; tick < seconds * rate; tick++) {
            hero = hero.step(1.0 / rate, platforms);
            platforms = platforms.map(platform -> platform.step(1.0 / rate));
            path.add(hero);
        }
        return Array.ofAll(path);
    }
}
