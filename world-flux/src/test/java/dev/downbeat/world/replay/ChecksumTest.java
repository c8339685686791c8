package dev.downbeat.world.replay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.Ease;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.checksum.Checksum;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.kit.Cooldown;
import dev.downbeat.world.kit.Lifetime;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayWriter;
import dev.downbeat.world.replay.internal.RunSettings;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChecksumTest {
    private static final Kind<Integer> ROCK = Kind.named("rock", 0);

    @TempDir
    Path folder;

    record Idle() {}

    record Dead() {}

    record Walk(int pace) {}

    record Jump(int pace) {}

    record Boss(Object phase) {}

    record Fight(Boss boss, Object more) {}

    record Link(int value, Link next) {}

    enum Up {
        ONE
    }

    enum Down {
        ONE
    }

    private static World<Object> world(Object state, UnaryOperator<World<Object>> start) {
        return Game.of(state).start(start).play(Inputs.script(), "4n").blockFirst();
    }

    private static String sum(World<?> world) {
        Checksum checksum = new Checksum();
        String sum = checksum.of(Snapshot.of(world));
        assertThat(checksum.problem()).isEmpty();
        return sum;
    }

    private static Link chain(int last) {
        return List.range(0, 50_000).foldLeft(new Link(last, null), (rest, i) -> new Link(i, rest));
    }

    static Stream<Arguments> unlikeStates() {
        World<Object> any = world(0, world -> world);
        return Stream.of(
                        Tuple.of(new Idle(), new Dead()),
                        Tuple.of(new Walk(1), new Jump(1)),
                        Tuple.of(Up.ONE, Down.ONE),
                        Tuple.of(1, 1L),
                        Tuple.of(1, "1"),
                        Tuple.of(LocalDate.of(2020, 1, 2), LocalDate.of(2020, 1, 3)),
                        Tuple.of(Either.left(1), Either.right(1)),
                        Tuple.of(Option.none(), List.empty()),
                        Tuple.of(Optional.of(1), Optional.empty()),
                        Tuple.of(Lazy.of(() -> 1), Lazy.of(() -> 2)),
                        Tuple.of(new AtomicReference<>(1), new AtomicReference<>(2)),
                        Tuple.of(
                                new LinkedHashSet<>(java.util.List.of(1, 2)),
                                new LinkedHashSet<>(java.util.List.of(2, 1))),
                        Tuple.of(HashMap.of(1, 2), HashMap.of(2, 1)),
                        Tuple.of(new double[] {0, 1}, new double[] {1, 0}),
                        Tuple.of(Pattern.parse("a b"), Pattern.parse("a b").rev()),
                        Tuple.of(Pattern.parse("a").fast(2), Pattern.parse("a").fast(3)),
                        Tuple.of(Hit.on("4n", "a"), Hit.on("8n", "a")),
                        Tuple.of(any.tween("4n", Ease.IN), any.tween("4n", Ease.OUT)),
                        Tuple.of(Cooldown.of(Duration.ZERO), Lifetime.of(Duration.ZERO)),
                        Tuple.of(
                                Option.of(chain(1)).map(Boss::new),
                                Option.of(chain(2)).map(Boss::new)))
                .map(pair -> Arguments.of(
                        Named.of(pair._1.getClass().getSimpleName(), pair._1), Named.of("another", pair._2)));
    }

    @ParameterizedTest
    @MethodSource
    void unlikeStates(Object one, Object other) {
        assertThat(sum(world(one, world -> world)))
                .isEqualTo(sum(world(one, world -> world)))
                .isNotEqualTo(sum(world(other, world -> world)));
    }

    @Test
    void allThatCanSteerAGameCountsAndWhatIsOnlyDrawnDoesNot() {
        Entity<Integer> rock = ROCK.at(1, 1);
        List<UnaryOperator<World<Object>>> starts = List.of(
                world -> world,
                world -> world.spawn(rock),
                world -> world.spawn(rock).clear(),
                world -> world.spawn(rock.hitbox(Hitbox.box(60, 40))),
                world -> world.spawn(rock.hitbox(Hitbox.box(40, 60))),
                world -> world.spawn(rock.lifetime(ofSeconds(1))),
                world -> world.spawn(rock.lifetime(ofSeconds(2))),
                world -> world.spawn(rock.lifetime("1m")),
                world -> world.spawn(rock.spinning(1)),
                world -> world.spawn(rock).glide(world.spawn(rock).only(ROCK), Vec.ZERO, "1m", Ease.IN),
                world -> world.camera(Vec.ZERO),
                world -> world.roll((rolled, dice) -> rolled));
        assertThat(starts.map(start -> sum(world(0, start)))).doesNotHaveDuplicates();
        assertThat(sum(world(Picture.dot(), world -> world.flash(1))))
                .isEqualTo(sum(world(Picture.circle(4), world -> world)));
    }

    @Test
    void neitherEvaluatingALazyNorTheOrderOfAHashSetMakesADifference() {
        Lazy<Integer> lazy = Lazy.of(() -> 4);
        String before = sum(world(lazy, world -> world));
        assertThat(lazy.get()).isEqualTo(4);
        assertThat(sum(world(lazy, world -> world))).isEqualTo(before);
        assertThat(sum(world(HashSet.of("Aa", "BB"), world -> world)))
                .isEqualTo(sum(world(HashSet.of("BB", "Aa"), world -> world)));
    }

    @Test
    void whatCannotBeReadIsNamedAndFailsOnlyAPlaytestOrAVerification() throws IOException {
        ArrayList<Object> circle = new ArrayList<>();
        circle.add(circle);
        Map.of(
                        new java.util.zip.CRC32(),
                        "state.more[1]: the JDK hides the fields of java.util.zip.CRC32",
                        (Runnable) () -> {},
                        "state.more[1]: it is a lambda")
                .forEach(this::refused);
        refused(Lazy.of(() -> Integer.parseInt("x")), "state.more[1]: reading it threw");
        refused(io.vavr.collection.Stream.from(1), "state.more[1]: it is a lazy sequence");
        refused(circle, "holds itself");
    }

    private void refused(Object value, String why) {
        Game<Fight> game = Game.of(new Fight(new Boss(1), List.of(1, value)));
        Playtest<Fight> playtest = Playtest.of(game).seeds(1).bars(1).saveIn(folder);
        playtest.run();
        assertThatThrownBy(playtest.deterministic()::run).hasMessageContainingAll("cannot read", why);
        Replay replay = Replay.read(folder.resolve("game-seed-1.replay"));
        assertThatThrownBy(() -> replay.verify(game)).hasMessageContaining(why);
        Playtest.of(game.checksum(Fight::boss)).seeds(1).bars(1).deterministic().run();
    }

    @Test
    void twoRunsThatDifferSayWhere() {
        AtomicInteger hidden = new AtomicInteger();
        Game<Fight> calm = Game.of(new Fight(new Boss(new Idle()), Map.of()))
                .start(world -> world.spawn(ROCK.at(1, 1)).spawn(ROCK.at(2, 2)));
        Map.<UnaryOperator<World<Fight>>, String>of(
                        world -> world.state(fight ->
                                        new Fight(new Boss(hidden.get() == 1 ? new Idle() : new Dead()), fight.more)),
                                "state.boss.phase is Idle[] in one and Dead[] in the other",
                        world -> world.state(fight ->
                                        new Fight(fight.boss, Map.of("a", 0, "b", new int[] {7, hidden.get()}))),
                                "state.more[b][1] is 1 in one and 2",
                        world -> world.update(world.all(ROCK).last(), rock -> rock.at(hidden.get(), 2)),
                                "rock 2, x is 1.0 in one and 2.0",
                        world -> hidden.get() == 1
                                        ? world
                                        : world.kill(world.first(ROCK).get()).state(fight -> fight),
                                "rock 1 is alive in only one",
                        world -> world.timeScale(hidden.get()), "world[time scale] is 1.0")
                .forEach((leak, where) -> {
                    hidden.set(0);
                    Game<Fight> game = calm.rule(
                                    "leak",
                                    on -> on.at("0:1").doOnNext(time -> hidden.incrementAndGet()),
                                    (world, time) -> leak.apply(world))
                            .rule(
                                    "hide it",
                                    on -> on.at("0:2"),
                                    (world, time) ->
                                            world.clear().timeScale(1).state(old -> new Fight(new Boss(0), 0)));
                    assertThatThrownBy(Playtest.of(game)
                                    .seeds(1)
                                    .bars(2)
                                    .deterministic()
                                    .saveIn(folder)::run)
                            .hasMessageContaining("tick 60, at 0:1: " + where);
                });
    }

    @Test
    void aStoredReplayNamesThePartAndAGamesOwnChecksumSurvivesARename() throws IOException {
        Kind<Void> odd = Kind.named("big = röck");
        Game<Walk> walking = Game.of(new Walk(3)).start(world -> world.spawn(odd.at(1, 1)));
        assertThatThrownBy(() -> stored(walking)
                        .verify(Game.of(new Jump(3))
                                .start(world -> world.spawn(odd.at(1, 2)).roll((it, dice) -> it))))
                .hasMessageContaining(
                        "bar 0, in state and chance and kind \"big = röck\" and spawns; if the code is unchanged");
        stored(Game.of(new Walk(3)).checksum(Walk::pace))
                .verify(Game.of(new Jump(3)).checksum(Jump::pace));
    }

    @Test
    void aReplayOfAnotherEditionSaysSo() throws IOException {
        Replay replay = stored(Game.of(0).edition(3));
        assertThat(replay.edition()).isEqualTo(3);
        replay.verify(Game.of(0).edition(3));
        assertThatThrownBy(() -> replay.verify(Game.of(1).edition(4)))
                .hasMessage("this replay was played on edition 3 of the game, and this is edition 4");
    }

    @Test
    void aBarsSumIsMadeAsideAndGivenOnceItIsReady() {
        int[][] board = new int[2048][2048];
        ArrayDeque<Runnable> aside = new ArrayDeque<>();
        Game<Fight> game = Game.of(new Fight(new Boss(0), board))
                .rule(
                        "change",
                        On::beats,
                        (world, beat) -> world.state(fight -> new Fight(new Boss(beat.index()), board)));
        Recorder recorder = new Recorder(RunSettings.of(game, 0), aside::add);
        ArrayList<String> given = new ArrayList<>();
        game.play(Inputs.script(), "4m").skip(1).subscribe(world -> {
            Option.of(recorder.see(world, world.time()))
                    .forEach(check ->
                            given.add(check.bar() + " at " + world.time().toMillis()));
            if (world.bar() % 1 == 0.5) {
                aside.remove().run();
            }
        });
        assertThat(aside).isEmpty();
        assertThat(given).containsExactly("0 at 1008", "1 at 3008", "2 at 5008", "3 at 7008");
    }

    /** Each of these games has the same world as the others on every bar line. */
    private static Game<Integer> busy(int flicker, double speed, String life, int pitch, int event) {
        Kind<Void> shot = Kind.named("shot");
        Topic<Integer> topic = Topic.named("news");
        Hit<Integer> hit = Hit.on("16n", "blip");
        return Game.of(0)
                .rule("fire", on -> on.at("0:1"), (world, time) -> {
                    World<Integer> fired =
                            world.state(old -> flicker).spawn(shot.at(1, 1).moving(speed, 0));
                    World<Integer> heard = pitch == 0 ? fired : fired.hit(hit, pitch);
                    return event == 0 ? heard : heard.emit(topic, event);
                })
                .rule("end it", on -> on.at(life), (world, time) -> world.kill(world.only(shot)))
                .rule("settle", on -> on.at("0:3"), (world, time) -> world.state(old -> 0));
    }

    @Test
    void whatHappensWithinABarCounts() throws IOException {
        Replay replay = stored(busy(1, 10, "0:2", 60, 7));
        replay.verify(busy(1, 10, "0:2", 60, 7));
        List.of(
                        Tuple.of(busy(2, 10, "0:2", 60, 7), "changes"),
                        Tuple.of(busy(1, 90, "0:2", 60, 7), "spawns and deaths"),
                        Tuple.of(busy(1, 10, "0:2:1", 60, 7), "deaths"),
                        Tuple.of(busy(1, 10, "0:2", 61, 7), "hits"),
                        Tuple.of(busy(1, 10, "0:2", 60, 8), "events"),
                        Tuple.of(busy(1, 10, "0:2", 0, 0), "hits and events"))
                .forEach(changed -> assertThatThrownBy(() -> replay.verify(changed._1))
                        .hasMessageContaining(", in " + changed._2 + "; if the code is unchanged"));
    }

    @Test
    void aChangeToTheGamesOwnTempoCountsUnlessTheRunWasGivenAnother() throws IOException {
        Game<Integer> game = Game.of(0).tempo(Tempo.of(110));
        assertThatThrownBy(() -> stored(game).verify(game.tempo(Tempo.of(140))))
                .hasMessage("the game's tempo was 110 bpm when this was recorded, and is now 140");
        assertThatThrownBy(() -> stored(game).verify(game.tempo(Tempo.of(110).change(Fraction.of(400), 111))))
                .hasMessageContaining("bar 0, in tempo; if the code is unchanged");
        stored(game, RunSettings.of(game, 1).withBpm(97)).verify(game.tempo(Tempo.of(140)));
    }

    @Test
    void aWorldsHashKnowsTypes() {
        assertThat(world(new Walk(1), world -> world).hash())
                .isEqualTo(sum(world(new Walk(1), world -> world)).substring(0, 16))
                .isNotEqualTo(world(new Jump(1), world -> world).hash());
    }

    private Replay stored(Game<?> game) throws IOException {
        return stored(game, RunSettings.of(game, 1));
    }

    private Replay stored(Game<?> game, RunSettings settings) throws IOException {
        Recording recording = Trial.play(
                        game, List.empty(), settings, Inputs.script(), clock -> clock.at("1:0"), world -> {})
                .recording();
        return Replay.read(Files.writeString(folder.resolve("stored.replay"), ReplayWriter.whole(recording)));
    }
}
