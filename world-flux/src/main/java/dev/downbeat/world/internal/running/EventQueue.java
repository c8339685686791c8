package dev.downbeat.world.internal.running;

import dev.downbeat.world.Entity;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The events that rules have emitted, oldest first, until they are applied. */
final class EventQueue {
    private static final int MAX_CASCADE_DEPTH = 10_000;
    private static final int MAX_EVENTS_IN_A_TICK = 1_000_000;

    private final ArrayDeque<Event<?, ?>> waiting = new ArrayDeque<>();
    private int depth;
    private int eventsThisTick;

    /**
     * One event of a rule.
     *
     * @param actor the entity whose own stream emitted it, and with whom it dies
     * @param depth counts the events before it that set each other off within an instant
     */
    record Event<S, E>(
            Reaction<S, E> rule,
            E value,
            long stamp,
            boolean byInput,
            @Nullable Entity<?> actor,
            int depth) {}

    <S, E> void add(Reaction<S, E> rule, E value, long stamp, boolean byInput, @Nullable Entity<?> actor) {
        if (depth > MAX_CASCADE_DEPTH || ++eventsThisTick > MAX_EVENTS_IN_A_TICK) {
            throw new IllegalStateException("its events have no end within one tick; does it set itself off?");
        }
        waiting.add(new Event<>(rule, value, stamp, byInput, actor, depth + 1));
    }

    /** Returns the next whose scene is still running. What is added until the next call was set off by it. */
    @Nullable
    Event<?, ?> next() {
        Event<?, ?> event = waiting.poll();
        while (event != null && event.rule.scope().isClosed()) {
            event = waiting.poll();
        }
        depth = event == null ? 0 : event.depth;
        return event;
    }

    void beginTick() {
        eventsThisTick = waiting.size();
    }
}
