package dev.downbeat.arcade.internal.saves;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.Save;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ProfileKeeperTest {
    enum Hat {
        CAP,
        CROWN
    }

    record Slot(String name, int level) {}

    record Profile(int best, int coins, Option<String> shield, Set<Hat> hats, List<Slot> slots, Map<Hat, Slot> byHat) {
        Profile with(int newBest, int newCoins, Set<Hat> newHats) {
            return new Profile(newBest, newCoins, shield, newHats, slots, byHat);
        }
    }

    private static final Profile NEW =
            new Profile(0, 0, Option.some("wooden"), TreeSet.empty(), List.empty(), LinkedHashMap.empty());
    private static final Save<Profile> SAVE = Save.of(NEW);

    @TempDir
    Path folder;

    private final LinkedBlockingQueue<String> notices = new LinkedBlockingQueue<>();

    /** One running copy of a game, joined to its profile as the launcher joins it. */
    private final class Copy {
        final ProfileKeeper keeper;
        final BeatClock clock = BeatClock.manual(Game.of(0).tempo());
        final ArrayDeque<UnaryOperator<World<Integer>>> rules = new ArrayDeque<>();
        World<Integer> world;

        Copy() {
            this(SaveFormat.of(NEW));
        }

        Copy(SaveFormat<?> format) {
            keeper = new ProfileKeeper(new SavePlace(file(), folder.resolve("former.json")), format, notices::add);
            Game.of(0)
                    .rule("play", on -> on.ticks().mapNotNull(tick -> rules.poll()), (it, rule) -> rule.apply(it))
                    .worlds(clock, Inputs.script(keeper.newest()).and(Inputs.from(keeper.changes())))
                    .subscribe(seen -> {
                        world = seen;
                        keeper.store(seen);
                    });
            clock.step(ofMillis(20));
        }

        Copy does(UnaryOperator<World<Integer>> rule) {
            rules.add(rule);
            clock.step(ofMillis(9));
            return this;
        }

        Copy writes(UnaryOperator<Profile> change) {
            return does(it -> SAVE.write(it, change));
        }

        void quits() {
            assertThat(keeper.finish()).isTrue();
        }
    }

    private Path file() {
        return folder.resolve("game/profile.json");
    }

    private String store(int version, String data) throws IOException {
        Files.createDirectories(file().getParent());
        String text = "{\"format\": 1, \"version\": " + version + ", \"data\": " + data.replace('\'', '"') + "}";
        Files.writeString(file(), text);
        return text;
    }

    private Profile atNextLaunch() {
        Copy next = new Copy();
        next.quits();
        return SAVE.in(next.world);
    }

    private String onDisk() throws IOException {
        return Files.readString(file()).replaceAll("\\s", "").replace('"', '\'');
    }

    @Test
    void whatWasWrittenLastComesBackAsItWas() {
        Profile last = new Profile(
                500, 1, Option.none(), TreeSet.of(Hat.CROWN), List.of(new Slot("Al\ud83d", 2)), LinkedHashMap.empty());
        Copy copy = new Copy();
        List.range(0, 500).forEach(best -> copy.writes(old -> old.with(best, 0, old.hats)));
        copy.writes(old -> last).quits();
        assertThat(atNextLaunch()).isEqualTo(last).hasToString(last.toString());
        assertThat(notices).isEmpty();
        assertThat(file().getParent().toFile().list()).containsExactlyInAnyOrder("profile.json", ".lock");
    }

    /** Scores some points, earns a coin and unlocks a hat. */
    interface Style {
        World<Integer> earn(World<Integer> world, int points, Hat hat);
    }

    static Stream<Style> twoCopiesKeepTheBestAndBothUnlocks() {
        return Stream.of(
                (world, points, hat) ->
                        SAVE.write(world, old -> old.with(Math.max(old.best, points), 1, old.hats.add(hat))),
                (world, points, hat) -> points > SAVE.in(world).best
                        ? SAVE.write(world, old -> old.with(points, 1, old.hats.add(hat)))
                        : world,
                (world, points, hat) -> {
                    Profile seen = SAVE.in(world);
                    return SAVE.write(world, ignored -> seen.with(Math.max(seen.best, points), 1, seen.hats.add(hat)));
                });
    }

    @ParameterizedTest
    @MethodSource
    void twoCopiesKeepTheBestAndBothUnlocks(Style style) {
        Copy one = new Copy();
        Copy other = new Copy();
        one.does(world -> style.earn(world, 12, Hat.CROWN)).quits();
        other.does(world -> style.earn(world, 2, Hat.CAP)).quits();
        assertThat(atNextLaunch()).isEqualTo(NEW.with(12, 1, TreeSet.of(Hat.CAP, Hat.CROWN)));
    }

    @Test
    void twoCopiesThatCountAtOnceLoseNoCoinAndEachIsToldOfTheOthers() {
        List<Copy> both = List.of(new Copy(), new Copy());
        for (int coin = 0; coin < 300; coin++) {
            both.head().writes(old -> old.with(0, old.coins + 3, old.hats));
            both.last().writes(old -> old.with(0, old.coins - 1, old.hats));
        }
        while (!both.forAll(copy -> SAVE.in(copy.world).coins == 600) && !Thread.interrupted()) {
            both.forEach(copy -> copy.clock.step(ofMillis(9)));
        }
        both.forEach(Copy::quits);
        assertThat(atNextLaunch().coins).isEqualTo(600);
    }

    @Test
    void aRunThatHasGoneBackCannotLowerTheBest() {
        Copy copy = new Copy().writes(old -> old.with(10, 0, old.hats));
        World<Integer> rewound = Game.of(0)
                .start(world -> SAVE.write(world, old -> old.with(Math.max(old.best, 1), 0, old.hats)))
                .play(Inputs.script(), "4n")
                .blockFirst();
        copy.keeper.store(rewound);
        copy.quits();
        assertThat(atNextLaunch().best).isEqualTo(10);
    }

    @Test
    void aWriteToAKeptWorldIsMadeToThePresentProfile() {
        Copy copy = new Copy();
        World<Integer> kept = copy.world;
        copy.writes(old -> old.with(7, 0, old.hats))
                .does(now -> SAVE.write(kept, old -> old.with(old.best, old.coins + 1, old.hats)));
        assertThat(SAVE.in(copy.world)).isEqualTo(NEW.with(7, 1, NEW.hats));
        copy.quits();
        assertThat(atNextLaunch()).isEqualTo(NEW.with(7, 1, NEW.hats));
    }

    @Test
    void aSaveThatFailedIsTriedAgain() throws Exception {
        Path inTheWay = Files.createFile(file().getParent());
        Copy copy = new Copy();
        List.range(0, 1500).forEach(coin -> copy.writes(old -> old.with(0, old.coins + 1, old.hats)));
        assertThat(notices.poll(30, TimeUnit.SECONDS)).contains("Cannot save", "tried again");
        Files.delete(inTheWay);
        copy.quits();
        assertThat(atNextLaunch().coins).isEqualTo(1500);
    }

    @Test
    void aSaveThatNeverSucceedsIsReportedAtExit() throws IOException {
        Files.createFile(file().getParent());
        assertThat(new Copy().writes(old -> old.with(1, 0, old.hats)).keeper.finish())
                .isFalse();
        assertThat(notices).last().asString().contains("Cannot save " + file(), "are lost");
    }

    @Test
    void whatALaterReleaseAddedOutlivesASaveAtAnyDepth() throws IOException {
        store(
                1,
                "{'best': 70.0, 'pets': [7], 'hats': ['FEZ', 'CAP'], 'shield': {'of': 'iron'},"
                        + " 'slots': [{'name': 'a', 'level': 1, 'pet': 1}, {'name': 'b', 'level': 2, 'pet': 2}],"
                        + " 'byHat': {'FEZ': {'name': 'c'}, 'CAP': {'name': 'd', 'level': 4, 'pet': 4}}}");
        Copy copy = new Copy();
        assertThat(SAVE.in(copy.world).best).isEqualTo(70);
        assertThat(notices).singleElement().asString().contains("the rest is loaded");
        copy.writes(old -> new Profile(
                        71,
                        0,
                        old.shield,
                        old.hats.add(Hat.CROWN),
                        old.slots.update(1, new Slot("b", 3)),
                        old.byHat.put(Hat.CAP, new Slot("d", 5))))
                .quits();
        assertThat(onDisk())
                .contains(
                        "'best':71",
                        "'pets':[7]",
                        "'hats':['FEZ','CAP','CROWN']",
                        "'shield':{'of':'iron'}",
                        "'slots':[{'name':'a','level':1,'pet':1},{'name':'b','level':3,'pet':2}]",
                        "'byHat':{'CAP':{'name':'d','level':5,'pet':4},'FEZ':{'name':'c'}}");
        new Copy()
                .writes(old -> new Profile(71, 0, old.shield, TreeSet.empty(), old.slots.tail(), LinkedHashMap.empty()))
                .quits();
        assertThat(onDisk())
                .contains("'hats':['FEZ']", "'slots':[{'name':'b','level':3,'pet':2}]", "'byHat':{'FEZ':{'name':'c'}}");
    }

    @Test
    void anUnreadableValueThatPlayReplacesIsKeptInACopy() throws IOException {
        String before = store(1, "{'best': 99999999999}");
        new Copy().writes(old -> old.with(5, 0, old.hats)).quits();
        assertThat(atNextLaunch().best).isEqualTo(5);
        assertThat(file().resolveSibling("profile.replaced.json")).hasContent(before);
    }

    @Test
    void aSecondCopyDoesNotReplaceTheFirst() throws IOException {
        String first = store(1, "{'best': '12,500'}");
        new Copy().writes(old -> old.with(5, 0, old.hats)).quits();
        String second = store(1, "{'best': '9,000'}");
        new Copy().writes(old -> old.with(5, 0, old.hats)).quits();
        store(1, "{'best': '9,000'}");
        new Copy().writes(old -> old.with(5, 0, old.hats)).quits();
        assertThat(file().resolveSibling("profile.replaced.older-1.json")).hasContent(first);
        assertThat(file().resolveSibling("profile.replaced.json")).hasContent(second);
        assertThat(file().resolveSibling("profile.replaced.older-2.json")).doesNotExist();
    }

    @Test
    void anOlderReleaseGoesOnFromWhereItWasAndLeavesTheNewerSaveAlone() throws IOException {
        store(1, "{'best': 3}");
        Save<Slot> later = SAVE.next(new Slot("", 0), old -> new Slot("", old.best));
        new Copy(SaveFormat.of(NEW).next(new Slot("", 0), old -> new Slot("", old.best)))
                .does(world -> later.write(world, old -> new Slot("", old.level * 10)))
                .quits();
        new Copy().writes(old -> old.with(old.best + 1, 0, old.hats)).quits();
        assertThat(notices).singleElement().asString().contains("newer version", "profile.version-1.json");
        assertThat(onDisk()).contains("'version':2", "'level':30");
        assertThat(atNextLaunch().best).isEqualTo(4);
    }

    @Test
    void aFileInTheFormerPlaceIsFoundAndLeftThere() throws IOException {
        String former = store(1, "{'best': 3}");
        Files.move(file(), folder.resolve("former.json"));
        new Copy().writes(old -> old.with(old.best + 1, 0, old.hats)).quits();
        assertThat(atNextLaunch().best).isEqualTo(4);
        assertThat(folder.resolve("former.json")).hasContent(former);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileSavedByNotepadIsRead(String encoding) throws IOException {
        Files.write(file(), ("\uFEFF" + store(1, "{'best': 7}").replace(",", ",\r\n") + "\r\n\r\n").getBytes(encoding));
        assertThat(atNextLaunch().best).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"format\":1,\"vers", "[]", "{\"best\":3}", "\0\0\0\0"})
    void aDamagedFileIsKeptAndThePlayerIsTold(String damaged) throws IOException {
        store(1, "{}");
        Files.writeString(file(), damaged);
        new Copy().writes(old -> old.with(5, 0, old.hats)).quits();
        assertThat(notices.peek()).contains("is damaged");
        assertThat(file().resolveSibling("profile.damaged-1.json")).hasContent(damaged);
        assertThat(atNextLaunch().best).isEqualTo(5);
    }

    @Test
    void aFileThatIsDamagedDuringPlayCostsNothing() throws IOException {
        store(1, "{'best': 9}");
        Copy copy = new Copy();
        Files.writeString(file(), "{");
        copy.writes(old -> old.with(old.best, 1, old.hats)).quits();
        assertThat(atNextLaunch()).isEqualTo(NEW.with(9, 1, NEW.hats));
    }
}
