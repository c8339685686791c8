package dev.downbeat.clock.internal.queue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import reactor.core.CoreSubscriber;
import reactor.core.Scannable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.GroupedFlux;
import reactor.core.publisher.Sinks;
import reactor.util.concurrent.Queues;

/**
 * One subscription to a {@code groupBy}. Its groups complete oldest first, where Reactor goes by their keys' hashes, which
 * may differ in each JVM. And none holds up the rest, where Reactor stops them all once 256 values are unread.
 */
final class OrderedGroups {
    private static final int VALUES_BETWEEN_COUNTS = 4096;

    private final Map<Sinks.Empty<Object>, Scannable> open = new LinkedHashMap<>();
    private final Blame blame;
    private long values;
    private boolean cancelled;

    private OrderedGroups(Blame blame) {
        this.blame = blame;
    }

    static Flux<Object> of(Flux<Object> operator, Blame blame) {
        return Flux.defer(() -> Blame.unowned(() -> new OrderedGroups(blame).ordered(operator)));
    }

    private Flux<Object> ordered(Flux<Object> operator) {
        return widened(operator)
                .<Object>map(group -> opened((GroupedFlux<?, ?>) group))
                .doOnComplete(() -> List.copyOf(open.keySet()).forEach(Sinks.Empty::tryEmitEmpty))
                .doOnCancel(() -> cancelled = true)
                // One who takes the groups one at a time waits for the first to end, and so must not hold that back.
                .onBackpressureBuffer();
    }

    @SuppressWarnings("unchecked")
    private Flux<?> widened(Flux<Object> operator) {
        return OperatorFields.named("prefetch", operator) instanceof Integer limit
                        && limit == Queues.SMALL_BUFFER_SIZE
                        && OperatorFields.named("source", operator) instanceof Flux<?> source
                        && OperatorFields.named("keySelector", operator) instanceof Function<?, ?> key
                        && OperatorFields.named("valueSelector", operator) instanceof Function<?, ?> value
                ? source.doOnNext(next -> count())
                        .groupBy((Function<Object, ?>) key, (Function<Object, ?>) value, Integer.MAX_VALUE)
                : operator;
    }

    private Group opened(GroupedFlux<?, ?> group) {
        Sinks.Empty<Object> end = Sinks.empty();
        open.put(end, Scannable.from(group));
        return new Group(group.key(), Flux.concat(group, end.asMono()).doOnCancel(() -> open.remove(end)));
    }

    private void count() {
        if (++values % VALUES_BETWEEN_COUNTS != 0) {
            return;
        }
        int unread = open.values().stream()
                .mapToInt(group -> group.scanOrDefault(Scannable.Attr.BUFFERED, 0))
                .sum();
        if (unread > Emitter.BACKLOG_LIMIT) {
            String why = "more than " + Emitter.BACKLOG_LIMIT + " events are waiting in the groups of a groupBy; "
                    + "read every group, as with flatMap, or give it a limit of your own as its last argument";
            // A group that nobody took keeps the source open after its rule has ended, which is no fault of the game's.
            throw cancelled ? new IllegalStateException(why) : blame.refuse(why);
        }
    }

    private static final class Group extends GroupedFlux<Object, Object> {
        private final Object key;
        private final Flux<Object> values;

        Group(Object key, Flux<Object> values) {
            this.key = key;
            this.values = values;
        }

        @Override
        public Object key() {
            return key;
        }

        @Override
        public void subscribe(CoreSubscriber<? super Object> subscriber) {
            values.subscribe(subscriber);
        }
    }
}
