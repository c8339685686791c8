package dev.downbeat.arcade.internal.live;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import reactor.core.publisher.Flux;

/** The window, as the deck needs it. */
public interface Stage {
    /** Shows these worlds from now on, in place of any others. */
    <S> void show(Launch<S> launch, BeatClock clock, Flux<World<S>> worlds);

    /** Has the player's devices say again what is held. */
    void retellInput();

    /** A line that goes by itself. */
    void say(String line);

    /** A line that stays until another takes its place; the empty one clears it. */
    void pin(String line);

    /** Draws over the world, in its own coordinates. Any thread may call it. */
    void trace(Picture trails);
}
