package dev.downbeat.arcade.internal.shell;

import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import io.vavr.control.Option;
import java.time.Duration;
import reactor.core.publisher.Flux;

/** The window, the speaker and the run, as the shell needs them. */
public interface Host {
    void pause();

    void resume();

    void restart();

    void quit();

    /** Gives the keys and the pointer to the game, or takes them for a menu. */
    void lendInput(boolean toGame);

    /** The snapshot on the screen. */
    Option<World<?>> world();

    /** How late the player's sound is taken to be in this run; none if the run is muted. */
    Option<Duration> soundOffset();

    /** Plays a small game on a clock of its own, through the speaker, while the real one stands. */
    <T> Flux<World<T>> playAside(Game<T> game, Score<T> score, Inputs inputs);

    /** Shows the player a line for a few seconds. */
    void notice(String line);

    void fail(Throwable failure);
}
