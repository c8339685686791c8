package dev.downbeat.examples.common;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.clock.Judged;
import dev.downbeat.world.On;
import dev.downbeat.world.input.Input;
import java.time.Duration;
import reactor.core.publisher.Flux;

/** A fire button that repeats, and knows when it is pressed on the beat. */
public final class Trigger {
    /** How near to a beat a press must be. */
    private static final Duration ON_THE_BEAT = Duration.ofMillis(70);

    /** A press this soon after another is mashing, which would find every beat by luck. */
    private static final Duration MASHING = Duration.ofMillis(200);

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

    /** Like {@link #pulls}, for fire that is already down, as when it has just started the game. Completes on release. */
    public static Flux<Duration> alreadyHeld(On<?> on, String repeat) {
        return on.worlds()
                .next()
                .filter(world -> world.input().down(FIRE))
                .flatMapMany(world -> on.after(repeat).repeat().takeUntilOther(on.released(FIRE)));
    }

    /** Emits the time of each deliberate press of fire that is close to a beat. Holding fire does not count. */
    public static Flux<Duration> onTheBeat(On<?> on) {
        return on.pressed(FIRE)
                .transform(on.judge("4n"))
                .scan(Press.NONE, Press::then)
                .filter(Press::pays)
                .map(Press::time);
    }

    private record Press(Duration time, boolean pays) {
        static final Press NONE = new Press(Duration.ofDays(-1), false);

        Press then(Judged<Input> next) {
            Duration now = next.value().time();
            return new Press(now, next.within(ON_THE_BEAT) && now.minus(time).compareTo(MASHING) > 0);
        }
    }
}
