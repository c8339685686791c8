package dev.downbeat.clock.internal.queue;

import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.Flux;
import reactor.util.concurrent.Queues;

/**
 * One subscription to a {@code flatMap} whose limit nobody chose. Reactor runs 256 inner streams and makes the rest wait;
 * this asks for more whenever that many are running. A source with no end is still held back by slow demand.
 */
final class WideFlatMap {
    private static final int REACTORS_LIMIT = Queues.SMALL_BUFFER_SIZE;

    private final Function<Object, Publisher<Object>> mapper;
    private final boolean inOrder;
    private final Blame blame;
    private @Nullable Subscription source;
    private int room = REACTORS_LIMIT + 1;
    private int running;

    private WideFlatMap(Function<Object, Publisher<Object>> mapper, boolean inOrder, Blame blame) {
        this.mapper = mapper;
        this.inOrder = inOrder;
        this.blame = blame;
    }

    /** The new operator has a limit of one more, by which the hook knows to leave it alone. */
    @SuppressWarnings("unchecked")
    static Publisher<Object> of(Publisher<Object> operator, boolean inOrder, Blame blame) {
        if (!(OperatorFields.named("source", operator) instanceof Flux<?> values)
                || !(OperatorFields.named("maxConcurrency", operator) instanceof Integer limit)
                || (limit != REACTORS_LIMIT && !mapsSignals(values))
                || !(OperatorFields.named("mapper", operator) instanceof Function<?, ?> mapper)
                || !(OperatorFields.named("prefetch", operator) instanceof Integer prefetch)
                || delaysErrors(operator)) {
            return operator;
        }
        return Flux.defer(() -> {
            WideFlatMap wide = new WideFlatMap((Function<Object, Publisher<Object>>) mapper, inOrder, blame);
            Flux<?> watched = values.doOnSubscribe(subscription -> wide.source = subscription);
            return inOrder
                    ? watched.flatMapSequential(wide::inner, wide.room, prefetch)
                    : watched.flatMap(wide::inner, wide.room, prefetch);
        });
    }

    /** Only the form with three functions does. It runs 32 streams, and takes no limit. */
    private static boolean mapsSignals(Flux<?> values) {
        return values.getClass().getName().equals("reactor.core.publisher.FluxMapSignal");
    }

    /** Those forms take their limit as an argument, so it is the game's own choice. */
    private static boolean delaysErrors(Object operator) {
        return Boolean.TRUE.equals(OperatorFields.named("delayError", operator))
                || "END".equals(String.valueOf(OperatorFields.named("errorMode", operator)));
    }

    private Publisher<Object> inner(Object value) {
        Publisher<Object> inner = mapper.apply(value);
        if (inner instanceof Callable) {
            return inner;
        }
        if (++running >= room) {
            widen();
        }
        return Flux.from(inner).doOnTerminate(() -> running--);
    }

    private void widen() {
        if (inOrder || room > Emitter.BACKLOG_LIMIT || source == null) {
            throw blame.refuse("more than " + (room - 1) + " streams run at once in a flatMap"
                    + (inOrder ? "Sequential" : "") + "; give it a limit of your own as its second argument, "
                    + "or use on.each(kind, ...) for entities");
        }
        room += REACTORS_LIMIT;
        source.request(REACTORS_LIMIT);
    }
}
