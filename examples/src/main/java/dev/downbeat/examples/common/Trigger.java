package dev.downbeat.examples.common;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.world.On;
import java.time.Duration;
import reactor.core.publisher.Flux;

/** A fire button that repeats. */
public final class Trigger {
    private Trigger() {}

    /**
     * Emits the game time at each press of fire, and again after every note value for which it stays held. Never
     * completes.
     *
     * <pre>
     * fire held         --#---#########---
     * pulls(on, "8n")   --x---x--x--x-----
     * </pre>
     */
    public static Flux<Duration> pulls(On<?> on, String repeat) {
        return on.pressed(FIRE)
                .switchMap(press ->
                        on.after(repeat).repeat().startWith(press.time()).takeUntilOther(on.released(FIRE)));
    }
}
