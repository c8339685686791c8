package dev.downbeat.examples.parsec;

import static dev.downbeat.examples.parsec.Enemies.ENEMY;
import static dev.downbeat.examples.parsec.Enemies.PHOTON;
import static dev.downbeat.examples.parsec.Ship.SHIP;
import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.UP;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.examples.common.Played;
import dev.downbeat.music.Note;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Phase;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** These play at 120 bpm, so that a beat is 500 ms and a bar 2 s. */
class ParsecTest {
    private static final Inputs NOBODY = Inputs.script();
    private static final State NEW_GAME = State.TITLE.newGame();
    private static final Game<State> GAME = Parsec.GAME.bpm(120);

    /** The ship over scrolling ground, with no waves. */
    private static Game<State> flight() {
        return field(NEW_GAME).and(Planet.RULES).and(Ship.RULES);
    }

    private static Game<State> field(State state) {
        Seq<Control> controls = GAME.controls();
        return Game.of(state)
                .size(Parsec.WIDTH, Parsec.HEIGHT)
                .controls(controls.head(), controls.tail().toJavaArray(Control[]::new));
    }

    /** A wave against a ship that is out of its reach, far to the left. */
    private static Game<State> attack(int level, Foe foe) {
        return field(NEW_GAME.withWave(wave -> Wave.of(level, foe)))
                .start(world -> world.spawn(SHIP.at(-500, 100)))
                .and(Waves.RULES)
                .and(Enemies.RULES);
    }

    private static Game<State> withFuel(double fuel) {
        return flight().and(Planet.SCROLLING).start(world -> world.update(SHIP, it -> it.with(new Gauges(fuel, 0))));
    }

    private static Game<State> doomed() {
        return GAME.rule(
                "doom",
                on -> on.every("1m", "4n"),
                (world, beat) -> world.all(SHIP).foldLeft(world, World::kill));
    }

    private static Played<State> play(Game<State> game, Inputs inputs, int seconds) {
        return Played.of(game, Parsec.SCORE, inputs, ofSeconds(seconds));
    }

    @Test
    void aHundredStarsDriftLeftInTheTop400RowsAndWrap() {
        Played<State> run = play(GAME, NOBODY.tap(FIRE, ofMillis(10)), 5);
        Seq<Entity<Void>> stars = run.last().all(Sky.STAR);

        assertThat(run.last().size()).isEqualTo(Vec.of(640, 480));
        assertThat(stars).hasSize(100).allMatch(star -> Rect.of(0, 0, 640, 400).contains(star.place()));
        assertThat(stars.map(star -> star.velocity().x()))
                .doesNotHaveDuplicates()
                .allMatch(speed -> speed < 0 && speed >= -200);
    }

    @Test
    void theGroundScrollsByWithNoGaps() {
        Played<State> run = play(GAME.bpm(133), NOBODY, 20);

        assertThat(run.worlds().drop(10)).allSatisfy(world -> {
            double end = 0;
            for (Entity<Planet.Stretch> ground : world.all(Planet.GROUND)) {
                double half = ground.data().terrain().halfWidth();
                assertThat(ground.x() - half).isLessThan(Math.max(0, end) + 0.01);
                end = ground.x() + half;
            }
            assertThat(end).isGreaterThan(Parsec.WIDTH);
        });
    }

    @Test
    void theGroundKills() {
        Played<State> run = play(GAME, NOBODY.tap(FIRE, ofMillis(10)).hold(DOWN, ofMillis(20), ofSeconds(2)), 2);

        assertThat(run.changes(world -> world.state().ships())).containsExactly(5, 4);
        assertThat(run.worlds().flatMap(world -> world.all(SHIP)).last().y()).isCloseTo(Planet.PLAIN - 8, within(2.0));
    }

    @ParameterizedTest
    @CsvSource({"SLOW, 1, 55", "MEDIUM, 2, 130", "FAST, 3, 220"})
    void keysOneToThreeSetTheLift(Lift lift, String key, double speed) {
        Inputs inputs = NOBODY.tap(Lift.SLOW.control, ofMillis(10))
                .tap(lift.control, ofMillis(50))
                .hold(UP, ofMillis(100), ofMillis(600));

        assertThat(lift.control.keys()).contains(key);
        assertThat(play(flight(), inputs, 1).last().only(SHIP).y()).isCloseTo(Ship.START.y() - speed / 2, within(0.01));
    }

    @Test
    void theShipCannotLeaveTheScreen() {
        Inputs inputs = NOBODY.hold(UP, ofMillis(0), ofSeconds(3)).hold(LEFT, ofMillis(0), ofSeconds(3));

        assertThat(play(flight(), inputs, 3).last().only(SHIP).place().distanceTo(Vec.of(30, 14)))
                .isLessThan(3);
    }

    @Test
    void aHeldLaserWarnsAndThenDestroysTheShip() {
        Played<State> run = play(flight(), NOBODY.hold(FIRE, ofMillis(10), ofSeconds(9)), 6);

        World<State> warned = run.first(world -> world.state().alert() == Alert.OVERHEATING);
        World<State> wrecked = run.first(world -> world.state().ships() == 4);
        assertThat(Hud.message(warned.state())).isEqualTo("LASER OVERHEATING!");
        assertThat(wrecked.time().minus(warned.time())).isBetween(ofSeconds(1), ofSeconds(3));
        assertThat(run.layer("alarm").head().time()).isBetween(warned.time(), wrecked.time());
    }

    @Test
    void onlyAnOverheatingShipFlashes() {
        Gauges hot = new Gauges(1, 0.8);

        assertThat(Art.ship(hot, 0)).isNotEqualTo(Art.ship(hot, 0.25));
        assertThat(Art.ship(Gauges.FRESH, 0)).isEqualTo(Art.ship(Gauges.FRESH, 0.25));
    }

    @Test
    void aLaserLetGoInTimeCoolsDown() {
        Played<State> run = play(flight(), NOBODY.hold(FIRE, ofMillis(10), ofSeconds(4)), 8);

        assertThat(run.at(4000).state().alert()).isEqualTo(Alert.OVERHEATING);
        assertThat(run.last().state()).isEqualTo(NEW_GAME);
        assertThat(run.last().only(SHIP).data().heat()).isZero();
    }

    @Test
    void lowFuelBringsATunnelThatFillsTheTank() {
        Played<State> run = play(withFuel(0.41), GAME.bot(), 16);

        assertThat(run.changes(world -> world.state().alert())).containsExactly(Alert.NONE, Alert.LOW_FUEL, Alert.NONE);
        assertThat(run.spawned(Planet.ROOF)).hasSize(1);
        assertThat(run.last().only(SHIP).data().fuel()).isGreaterThan(0.9);
        assertThat(run.last().state().ships()).isEqualTo(5);
    }

    @Test
    void theTunnelsRoofKills() {
        Game<State> game =
                flight().start(world -> world.spawn(Planet.ROOF.at(300, 200).moving(-Planet.SPEED, 0)));

        assertThat(play(game, NOBODY, 2).last().state().ships()).isEqualTo(4);
    }

    @Test
    void aShotOnTheBeatIsTripleAndLeavesNoHeat() {
        Played<State> run = play(flight().and(Ship.GUNNERY), NOBODY.tap(FIRE, ofMillis(500)), 1);

        assertThat(run.spawned(Ship.LASER)).hasSize(3);
        assertThat(run.at(520).only(SHIP).data().heat()).isZero();
    }

    @Test
    void betweenShipsTheFuelGaugeShowsTheNextShipsTank() {
        World<State> wrecked = play(withFuel(0), NOBODY, 3).first(world -> world.count(SHIP) == 0);

        assertThat(Hud.gaugesIn(wrecked).fuel()).isOne();
    }

    @Test
    void withNoFuelTheShipSinksIntoTheGround() {
        Played<State> run = play(withFuel(0), NOBODY.hold(UP, ofMillis(0), ofSeconds(3)), 3);

        assertThat(Hud.message(run.at(100).state())).isEqualTo("OUT OF FUEL!");
        assertThat(run.last().state().ships()).isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource(names = {"SWOOPER", "LTF", "SAUCER"})
    void rammersComeSeveralAtATimeAndNeverFire(Foe foe) {
        Played<State> run = play(attack(1, foe), NOBODY, 8);

        assertThat(run.changes(world -> world.count(ENEMY))).contains(3);
        assertThat(run.spawned(PHOTON)).isEmpty();
        assertThat(run.spawned(ENEMY)).allMatch(enemy -> foe == Foe.SAUCER ? enemy.x() < 0 : enemy.x() > Parsec.WIDTH);
    }

    @ParameterizedTest
    @EnumSource(names = {"URBITE", "DRAMITE", "BYNITE"})
    void huntersComeOneAtATimeTrackTheShipAndFireOnTheBeat(Foe foe) {
        Played<State> run = Played.of(attack(1, foe), Parsec.SCORE, NOBODY, ofSeconds(12), ofMillis(200));

        assertThat(run.spawned(ENEMY)).hasSize(1);
        assertThat(run.last().only(ENEMY).y()).isCloseTo(run.last().only(SHIP).y(), within(1.0));
        assertThat(run.spawnTimes(PHOTON).distinct())
                .hasSizeGreaterThan(5)
                .allMatch(time -> time.toNanos() % 500_000_000 == 0)
                .isSubsetOf(run.effects("zap").map(Note::time));
    }

    @Test
    void aHunterTakesFiveHits() {
        Entity<Enemies.Enemy> hunter = ENEMY.with(new Enemies.Enemy(Foe.URBITE, 0, Foe.URBITE.armour()));
        Game<State> game = flight().and(Enemies.RULES).start(world -> world.spawn(hunter.at(560, Ship.START.y())));
        Played<State> run = play(game, NOBODY.hold(FIRE, ofMillis(10), ofMillis(600)), 1);

        assertThat(run.changes(
                        world -> world.all(ENEMY).map(it -> it.data().armour()).getOrElse(0)))
                .containsExactly(5, 4, 3, 2, 1, 0);
        assertThat(run.last().state().points()).isEqualTo(300);
    }

    @Test
    void aHunterThatShootsTheShipDownGoesBackToWait() {
        Game<State> game = field(NEW_GAME.withWave(wave -> Wave.of(1, Foe.DRAMITE)))
                .and(Ship.RULES)
                .and(Waves.RULES)
                .and(Enemies.RULES);

        World<State> wrecked =
                play(game, NOBODY, 12).first(world -> world.state().ships() == 4);

        assertThat(wrecked.count(ENEMY) + wrecked.count(PHOTON)).isZero();
        assertThat(wrecked.state().wave()).isEqualTo(Wave.of(1, Foe.DRAMITE));
    }

    @Test
    void eachWaveIsAnnouncedBeforeItEnters() {
        Played<State> run = play(attack(1, Foe.SAUCER), NOBODY, 5);

        assertThat(run.changes(world -> Hud.message(world.state())))
                .containsExactly("ALERT! SAUCERS BEHIND YOU", "SAUCERS");
        assertThat(run.spawnTimes(ENEMY).head()).isEqualTo(ofSeconds(4));
    }

    @Test
    void eachWaveHasItsOwnMusic() {
        Seq<Seq<Double>> tunes = List.of(Foe.values())
                .map(foe -> play(field(NEW_GAME.withWave(it -> Wave.of(1, foe))), NOBODY, 8)
                        .notes()
                        .map(Note::pitch));

        assertThat(tunes).doesNotHaveDuplicates().allMatch(tune -> tune.size() > 40);
    }

    @Test
    void laterLevelsBringMoreAndFasterEnemies() {
        Seq<Entity<Enemies.Enemy>> first = play(attack(1, Foe.LTF), NOBODY, 14).spawned(ENEMY);
        Seq<Entity<Enemies.Enemy>> third = play(attack(3, Foe.LTF), NOBODY, 14).spawned(ENEMY);

        assertThat(third.size()).isGreaterThan(first.size());
        assertThat(third.head().velocity().length())
                .isGreaterThan(first.head().velocity().length());
    }

    @Test
    void theBotFliesALevelsSevenWavesInOrderAndThenTheGroundChangesColour() {
        Played<State> run = play(GAME, GAME.bot(), 130);

        assertThat(run.changes(world -> world.state().wave().foe()))
                .startsWith(
                        Foe.SWOOPER,
                        Foe.URBITE,
                        Foe.LTF,
                        Foe.DRAMITE,
                        Foe.SAUCER,
                        Foe.BYNITE,
                        Foe.ASTEROID,
                        Foe.SWOOPER);
        assertThat(run.spawned(Planet.GROUND)
                        .map(it -> Art.groundColour(it.data().level()))
                        .distinct())
                .containsExactly(Colour.GREEN, Colour.ORANGE);
        assertThat(run.last().state().ships()).isGreaterThanOrEqualTo(3);
    }

    @Test
    void theFifthWreckEndsTheGameAndTheBotStartsAgain() {
        Played<State> run = play(doomed(), GAME.bot(), 14);

        assertThat(run.changes(world -> world.state().ships())).startsWith(5, 4, 3, 2, 1, 0, 5);
        assertThat(run.changes(world -> world.state().phase()))
                .containsExactly(Phase.TITLE, Phase.PLAYING, Phase.OVER, Phase.PLAYING);
    }

    @Test
    void randomPlayAndTheBotBreakNothing() {
        Screen<State> screen = Screen.of(Parsec.GAME);
        Playtest<State> playtest = Playtest.of(Parsec.GAME)
                .seeds(2)
                .bars(20)
                .deterministic()
                .invariant(
                        "no ship without a life",
                        world -> world.count(SHIP) <= Math.min(1, world.state().ships()))
                .invariant("nobody owed", world -> world.state().wave().waiting() >= 0)
                .invariant(
                        "can be drawn",
                        world -> world.phase() > 0.02
                                || !screen.with(world).picture().equals(Picture.empty()));

        playtest.run();
        playtest.bot().run();
    }
}
