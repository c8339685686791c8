package dev.downbeat.arcade.internal.saves;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.Toy;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.Branch;
import dev.downbeat.arcade.internal.run.Playthrough;
import dev.downbeat.arcade.internal.run.Supervisor;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.On;
import dev.downbeat.world.World;
import dev.downbeat.world.internal.snapshot.ProfileSlot;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Mono;

class SaveFileTest {
    private static final String SAVED = "{\"format\":1,\"version\":1,\"data\":{\"best\":%d}}";

    @TempDir
    Path folder;

    private final CopyOnWriteArrayList<String> notices = new CopyOnWriteArrayList<>();

    private Path file() {
        return folder.resolve("profile.json");
    }

    private Option<Integer> readThenWrite(int... bests) {
        try (SaveFile file = new SaveFile(file(), notices::add)) {
            Option<Integer> read = file.read(
                    text -> Versioned.parse(text, 1).data().get("best").getAsInt());
            Arrays.stream(bests).forEach(best -> file.write(SAVED.formatted(best)));
            return read;
        }
    }

    @Test
    void theLastOfManyWritesIsOnDiskOnceItIsClosed() {
        assertThat(readThenWrite(java.util.stream.IntStream.rangeClosed(1, 500).toArray()))
                .isEmpty();
        assertThat(readThenWrite()).containsExactly(500);
        assertThat(notices).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("profile.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileSavedByNotepadIsRead(String encoding) throws IOException {
        Files.write(file(), ("\uFEFF" + SAVED.formatted(7).replace(",", ",\r\n") + "\r\n\r\n").getBytes(encoding));
        assertThat(readThenWrite()).containsExactly(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"format\":1,\"vers", "[]", "{\"best\":3}", "\0\0\0\0"})
    void aDamagedFileIsKeptAndThePlayerIsTold(String damaged) throws IOException {
        Files.writeString(file(), damaged);

        assertThat(readThenWrite(5)).isEmpty();

        assertThat(notices.get(0)).contains("is damaged");
        assertThat(Files.readString(folder.resolve("profile.damaged-1.json"))).isEqualTo(damaged);
        assertThat(readThenWrite()).containsExactly(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"format\":1,\"version\":2,\"data\":{}}", "{\"format\":2}"})
    void aNewerFileIsNeverTouched(String newer) throws IOException {
        Files.writeString(file(), newer);

        assertThat(readThenWrite(5)).isEmpty();

        assertThat(notices).singleElement().asString().contains("newer version");
        assertThat(file()).hasContent(newer);
    }

    @Test
    void aRewindStoresNothingWhileItCatchesUp() throws IOException {
        play(2, ofSeconds(5), text -> text, 0);
        assertThat(file()).doesNotExist();

        play(4, ofSeconds(5), text -> text, 0);
        assertThat(readThenWrite()).containsExactly(3);
    }

    @Test
    void aFieldThatALaterReleaseAddedOutlivesASave() throws IOException {
        Files.writeString(file(), "{\"format\":1,\"version\":1,\"data\":{\"best\":0,\"hats\":[7]}}");

        play(1, Duration.ZERO, stored -> SAVED.formatted(0), 5);

        assertThat(file()).content().containsIgnoringWhitespaces("{\"best\":5,\"hats\":[7]}");
    }

    /** Plays a game that saves its bar's number, plus a bonus, on each bar line. */
    private void play(int bars, Duration rewoundTo, UnaryOperator<String> upToDate, int bonus) throws IOException {
        Game<Long> saving = Toy.GAME.rule("save", On::bars, (world, bar) ->
                (World<Long>) ProfileSlot.filled(world, SAVED.formatted(bar.bar() + bonus)));
        Launch<Long> launch = Toy.launch(saving, folder, "--headless --bars " + bars);
        Branch branch = new Branch(List.empty(), rewoundTo, Option.some(rewoundTo), true);
        try (Supervisor supervisor = new Supervisor();
                ProfileKeeper keeper = new ProfileKeeper(new SaveFile(file(), notices::add), upToDate)) {
            Playthrough<Long> playthrough = new Playthrough<>(launch, branch, List.of(keeper::follow), supervisor);
            BeatClock clock = BeatClock.manual(playthrough.clockSettings());
            playthrough.play(clock, Inputs.script(), Mono.never()).subscribe();
            clock.step(ofSeconds(9));
        }
    }

    @Test
    void eachSystemHasItsUsualFolderAndNoNameEscapesIt() {
        java.util.Map<String, String> home = java.util.Map.of("HOME", folder.toString());

        assertThat(GameFolders.of("rocks", home, "Linux").profile())
                .isEqualTo(folder.resolve(".local/share/downbeat/games/rocks/profile.json"));
        assertThat(GameFolders.of("rocks", home, "Mac OS X").profile())
                .startsWithRaw(folder.resolve("Library/Application Support"));
        assertThat(GameFolders.of("rocks", java.util.Map.of("APPDATA", folder.toString()), "Windows 11")
                        .profile())
                .startsWithRaw(folder.resolve("downbeat"));
        assertThat(List.of("../..", "岩", "石", "con", "Rocks", "rocks")
                        .map(name ->
                                GameFolders.of(name, home, "Linux").profile().getParent()))
                .allMatch(own -> own.normalize().getParent().endsWith("games"))
                .extracting(own -> own.toString().toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates();
    }
}
