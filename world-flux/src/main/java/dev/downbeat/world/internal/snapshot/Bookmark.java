package dev.downbeat.world.internal.snapshot;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.time.Duration;

/**
 * All of a run at the end of an instant, but for what its operators hold. The instant may lie between ticks: the entities
 * have then made the coming tick's move.
 *
 * @param clock the run's settings, with the tempo map as it has become
 * @param stateBefore that of the last snapshot, for the score
 * @param untold the input between the instant and the tick, which that move has seen and the rules have not
 * @param unheard the hits that were asked for, and are still to sound
 */
public record Bookmark(
        ClockSettings clock,
        long tick,
        long stamp,
        Object state,
        Object stateBefore,
        Population population,
        Feel feel,
        Rng chance,
        Vec size,
        HeldInput input,
        Seq<Input> untold,
        Seq<SceneMark> scenes,
        Seq<Effect.Sound> unheard,
        LooseEnds looseEnds) {

    public static Bookmark of(BookmarkHolder chapter) {
        return chapter.bookmark;
    }

    public static Bookmark of(
            Snapshot<?> world,
            Object stateBefore,
            Seq<Input> untold,
            Seq<SceneMark> scenes,
            Seq<Effect.Sound> unheard,
            LooseEnds looseEnds) {
        TickContext context = world.context();
        long tick = Math.max(0, context.tick());
        ClockSettings clock = ClockSettings.of(context.tempo())
                .seed(context.run().seed())
                .latency(context.run().latency())
                .tickRate(context.run().tickRate())
                .origin(Duration.ofNanos(Timeline.tickTime(tick, context.run().tickRate())));
        return new Bookmark(
                clock,
                tick,
                context.musicalTime().toNanos(),
                world.state(),
                stateBefore,
                world.population(),
                world.feel(),
                world.chance(),
                context.size(),
                context.input(),
                untold,
                scenes,
                unheard,
                looseEnds);
    }

    /** For a file, which has no use for sparks, and could not hold every look that they can have. */
    public Bookmark holding(Object otherState, Object otherBefore) {
        return new Bookmark(
                clock,
                tick,
                stamp,
                otherState,
                otherBefore,
                population,
                feel.withSparks(List.empty()),
                chance,
                size,
                input,
                untold,
                scenes,
                unheard,
                looseEnds);
    }

    /** The time of its tick. */
    public Duration time() {
        return clock.origin().get();
    }
}
