package dev.downbeat.arcade.internal.shell;

import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.PAUSE;
import static dev.downbeat.world.input.Control.POINTER;
import static dev.downbeat.world.input.Control.UP;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.options.Options;
import dev.downbeat.arcade.internal.saves.SaveFile;
import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Score;
import dev.downbeat.music.output.NoteRecorder;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Flux;

class PlayerShellTest {
    private static final Vec FIELD = Vec.of(1280, 720);

    @TempDir
    Path folder;

    private final ArrayList<String> calls = new ArrayList<>();
    private final NoteRecorder heard = new NoteRecorder();
    private BeatClock aside;
    private Duration pausedAt = ofSeconds(1);
    private SettingsStore settings;

    private final Host host = new Host() {
        @Override
        public void pause() {
            calls.add("pause");
        }

        @Override
        public void resume() {
            calls.add("resume" + (aside == null ? "" : " at " + aside.time().toMillis()));
        }

        @Override
        public void restart() {
            calls.add("restart");
        }

        @Override
        public void quit() {
            calls.add("quit");
        }

        @Override
        public void lendInput(boolean toGame) {}

        @Override
        public Option<World<?>> world() {
            BeatClock clock = BeatClock.manual(Tempo.of(120));
            AtomicReference<World<?>> last = new AtomicReference<>();
            Game.of(0).worlds(clock).subscribe(last::set);
            clock.step(pausedAt);
            return Option.some(last.get());
        }

        @Override
        public Option<Duration> soundOffset() {
            return Option.none();
        }

        @Override
        public <T> Flux<World<T>> playAside(Game<T> game, Score<T> score, Inputs inputs) {
            aside = BeatClock.manual(game.tempo());
            Flux<World<T>> worlds = game.worlds(aside, inputs);
            return worlds.takeUntilOther(heard.play(aside, score.notes(aside, worlds)));
        }

        @Override
        public void notice(String line) {
            calls.add(line);
        }

        @Override
        public void fail(Throwable failure) {
            calls.add(failure.getMessage());
        }
    };

    private PlayerShell paused(Extras extras, Option<SaveFile> file, String... args) {
        settings = new SettingsStore(
                List.of(LEFT, FIRE), Options.parse("toy", args).get(), file);
        PlayerShell shell = new PlayerShell(host, extras, settings);
        shell.pause();
        return shell;
    }

    private PlayerShell paused(Extras extras) {
        return paused(extras, Option.none());
    }

    private static void press(PlayerShell shell, Control... controls) {
        List.of(controls).forEach(shell::press);
    }

    @ParameterizedTest
    @CsvSource({"1000, 2000", "1100, 2100", "1400, 1900"})
    void theCountInClicksInStepWithTheGamesNextBeat(int pausedMillis, int resumedMillis) {
        pausedAt = ofMillis(pausedMillis);
        paused(Extras.usual(true).withCountIn(4)).press(FIRE);
        aside.step(ofSeconds(5));

        assertThat(heard.times("blip").map(Duration::toMillis)).containsExactly(0L, 500L, 1000L, 1500L);
        assertThat(calls).containsExactly("pause", "resume at " + resumedMillis);
    }

    @Test
    void pausingAgainCallsTheCountInOff() {
        PlayerShell shell = paused(Extras.usual(true).withCountIn(4));
        shell.press(PAUSE);
        aside.step(ofSeconds(1));
        shell.pause();
        aside.step(ofSeconds(5));

        assertThat(calls).containsExactly("pause", "pause");
        assertThat(shell.isOpen()).isTrue();
    }

    @Test
    void aClickLowersAVolumeOnItsLeftAndMissesOutsideTheMenu() {
        PlayerShell shell = paused(Extras.usual(true));
        for (Vec place : List.of(Vec.of(500, 300), Vec.of(500, 300), Vec.of(800, 300), Vec.of(10, 300))) {
            shell.point(place, FIELD);
            shell.press(POINTER);
        }

        assertThat(shell.musicVolume()).isEqualTo(0.9);
    }

    @Test
    void whatThePlayerChangesIsRememberedAndWhatTheCommandLineSaidIsNot() {
        try (SaveFile file = new SaveFile(folder.resolve("settings.json"), calls::add)) {
            PlayerShell shell =
                    paused(Extras.usual(true), Option.some(file), "--music-volume", "0.2", "--key", "left=Q");
            assertThat(shell.musicVolume()).isEqualTo(0.2);
            press(shell, DOWN, DOWN, DOWN, LEFT, DOWN, FIRE, DOWN, FIRE);
            assertThat(shell.offer(PadButton.RB)).isTrue();
            press(shell, PAUSE, DOWN, DOWN, FIRE);
        }
        try (SaveFile file = new SaveFile(folder.resolve("settings.json"), calls::add)) {
            PlayerShell shell = paused(Extras.usual(true), Option.some(file));

            assertThat(List.of(shell.musicVolume(), shell.effectsVolume())).containsExactly(1.0, 0.9);
            assertThat(shell.isCalm()).isTrue();
            assertThat(settings.current()
                            .bindings()
                            .played()
                            .map(control -> control.keys().head() + " "
                                    + control.buttons().head()))
                    .containsExactly("Left DPAD_LEFT", "Space RB");
        }
    }

    @Test
    void aGamesOwnMenuTakesThePressesAndIsNamedIfItThrows() {
        PlayerShell shell = paused(Extras.usual(true).withMenu(own -> new PauseMenu() {
            @Override
            public Picture picture(Vec size) {
                return Picture.dot();
            }

            @Override
            public void press(Control control) {
                if (control.equals(UP)) {
                    throw new IllegalStateException("jammed");
                }
                own.quit();
            }
        }));
        press(shell, PAUSE, UP);

        assertThat(shell.picture(FIELD)).isEqualTo(Picture.dot());
        assertThat(calls).containsExactly("pause", "quit", "the menu failed: jammed");
    }
}
