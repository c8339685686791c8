package dev.downbeat.world.replay;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.THRUST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestTest {
    record Gun(int ammo) {}

    @TempDir
    Path folder;

    /** The planted bug: a shot fired while thrusting uses two rounds, but checks for only one. */
    private static Game<Gun> gun(boolean mended) {
        return Game.of(new Gun(3))
                .named("gun")
                .rule("reload", on -> on.every("2m"), (world, bar) -> world.state(gun -> new Gun(3)))
                .rule("fire", on -> on.pressed(FIRE), (world, press) -> {
                    int cost = world.input().down(THRUST) ? 2 : 1;
                    return world.state(gun -> gun.ammo() >= (mended ? cost : 1) ? new Gun(gun.ammo() - cost) : gun);
                });
    }

    private Playtest<Gun> playtest(Game<Gun> game) {
        return Playtest.of(game)
                .saveIn(folder)
                .invariant("ammo is never negative", world -> world.state().ammo() >= 0);
    }

    @Test
    void findsAPlantedBugShrinksItAndKeepsItAsARegressionTest() {
        PlaytestFailure failure = (PlaytestFailure) catchThrowable(playtest(gun(false))::run);
        assertThat(failure)
                .hasMessageMatching(
                        "seed \\d+: invariant \"ammo is never negative\" failed at \\d+:\\d, after 6 inputs; replay: .*");
        assertThat(Replay.read(failure.file()).inputs().map(input -> input.type() + " " + input.control()))
                .containsExactlyInAnyOrder(
                        "PRESS thrust", "PRESS fire", "RELEASE fire", "PRESS fire", "RELEASE fire", "PRESS fire");
        assertThatThrownBy(() -> playtest(gun(false)).replay(failure.file())).isInstanceOf(PlaytestFailure.class);
        playtest(gun(true)).replay(failure.file());
        playtest(gun(true)).deterministic().run();
    }

    @Test
    void whatARuleOrADrawingThrowsIsAFailure() {
        var throwing = gun(true).rule("jam", on -> on.pressed(LEFT), (world, press) -> world.timeScale(-1));
        assertThatThrownBy(playtest(throwing)::run).hasMessageContainingAll("seed 1: rule \"jam\"", "after 1 inputs");
        var badHud = gun(true).hud(world -> Picture.text("" + 6 / world.state().ammo(), 10));
        assertThatThrownBy(playtest(badHud)::run).hasMessageContaining("the HUD failed");
    }

    @Test
    void hiddenStateIsFoundByRunningTwice() {
        AtomicInteger hidden = new AtomicInteger();
        var game = gun(true)
                .rule(
                        "leak",
                        on -> on.at("2:1"),
                        (world, time) -> world.state(gun -> new Gun(10 + hidden.incrementAndGet() * 100)));
        assertThatThrownBy(playtest(game).seeds(1).deterministic()::run)
                .hasMessageContainingAll("not deterministic", "tick 540, at 2:1: state.ammo is");
    }

    /** From bar 2 on, a bar takes seven times as long. */
    private static Game<Gun> slowingIntoSevenFour() {
        Splice song = Splice.at(2, Tempo.of(30).metre(0, 7, 4));
        return gun(true).rule("song", on -> on.at("1:0"), (world, time) -> world.splice(song));
    }

    @Test
    void everyBarIsPlayedAndHasInputWhateverSongIsSplicedIn() {
        ArrayList<World<Gun>> seen = new ArrayList<>();
        playtest(slowingIntoSevenFour())
                .seeds(1)
                .bars(5)
                .invariant("is seen", seen::add)
                .run();

        assertThat(seen.get(seen.size() - 1).bar()).isCloseTo(5, within(0.01));
        assertThat(seen.stream()
                        .filter(world -> world.bar() > 4.5)
                        .map(world -> world.input().down(FIRE))
                        .distinct())
                .hasSize(2);
    }

    @Test
    void aTestsTapsAndItsEndAreInTheBarsOfASplicedSong() {
        List<World<Gun>> worlds = List.ofAll(slowingIntoSevenFour()
                .play(Inputs.script().tap(FIRE, "3:1"), "4m")
                .toIterable());

        assertThat(worlds.find(world -> world.input().down(FIRE)).get().beat()).isCloseTo(16, within(0.01));
        assertThat(worlds.last().bar()).isCloseTo(4, within(0.01));
    }

    @Test
    void theBotCanPlay() {
        var game = gun(false).bot(world -> world.phase() < 0.5 ? List.of(FIRE, THRUST) : List.empty());
        assertThatThrownBy(playtest(game).bot()::run).hasMessageContaining("failed at 0:1");
    }

    @Test
    void theFirstOfTwoBrokenInvariantsIsNamedAndAFatalErrorIsAFailureToo() {
        Playtest<Gun> one = playtest(gun(true)).seeds(1);
        assertThatThrownBy(one.invariant("first", world -> false).invariant("second", world -> false)::run)
                .hasMessageContaining("invariant \"first\" failed at 0:0");
        assertThatThrownBy(one.invariant("deep", world -> {
                    if (world.beat() > 1) {
                        throw new StackOverflowError();
                    }
                    return true;
                })::run)
                .isInstanceOf(PlaytestFailure.class)
                .hasMessageContaining("StackOverflowError");
    }
}
