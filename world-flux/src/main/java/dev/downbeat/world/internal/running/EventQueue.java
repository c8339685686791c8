package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.world.internal.snapshot.Snapshot;
import java.util.ArrayDeque;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The events that rules have emitted, oldest first, until a tick applies them. */
final class EventQueue {
    private static final int MAX_CASCADE_DEPTH = 10_000;
    private static final int MAX_EVENTS_IN_A_TICK = 1_000_000;

    private final ArrayDeque<Event<?>> waiting = new ArrayDeque<>();
    private int depth;
    private int eventsThisTick;

    /** {@code depth} counts the events before it that set each other off within a tick. */
    record Event<S>(
            String rule, Scope<S> scope, UnaryOperator<Snapshot<S>> change, long stamp, boolean byInput, int depth) {
        Snapshot<?> applyTo(Snapshot<?> world) {
            return Blame.call(this::culprit, () -> scope.change(world, change));
        }

        String culprit() {
            return RunningRule.culprit(rule);
        }
    }

    <S> void add(String rule, Scope<S> scope, UnaryOperator<Snapshot<S>> change, long stamp, boolean byInput) {
        if (depth > MAX_CASCADE_DEPTH || ++eventsThisTick > MAX_EVENTS_IN_A_TICK) {
            throw new IllegalStateException("its events have no end within one tick; does it set itself off?");
        }
        waiting.add(new Event<>(rule, scope, change, stamp, byInput, depth + 1));
    }

    /** Returns the next whose scene is still running. What is added until the next call was set off by it. */
    @Nullable
    Event<?> next() {
        Event<?> event = waiting.poll();
        while (event != null && event.scope.isClosed()) {
            event = waiting.poll();
        }
        depth = event == null ? 0 : event.depth;
        return event;
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void beginTick() {
        eventsThisTick = waiting.size();
    }
}
