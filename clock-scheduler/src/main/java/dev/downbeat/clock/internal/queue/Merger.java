package dev.downbeat.clock.internal.queue;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;

/**
 * A {@code flatMap} for streams on the clock. Reactor's looks at every inner stream whenever one ends, which is too
 * slow for thousands, and under slow demand gives their values in another order than they came.
 */
public final class Merger<R> {
    private final Emitter<R> emitter;
    private final Set<Disposable> open = new LinkedHashSet<>();

    private Merger(Emitter<R> emitter) {
        this.emitter = emitter;
    }

    public static <T, R> Flux<R> merge(Publisher<T> values, Function<? super T, ? extends Publisher<R>> inner) {
        return Emitter.direct(emitter -> {
            Merger<R> merger = new Merger<>(emitter);
            emitter.onClose(merger::cancel);
            merger.follow(values, value -> merger.follow(inner.apply(value), merger::emit));
        });
    }

    private <E> void follow(Publisher<E> source, Consumer<E> onNext) {
        Disposable.Swap subscription = Disposables.swap();
        synchronized (this) {
            if (emitter.isClosed()) {
                return;
            }
            open.add(subscription);
        }
        subscription.update(emitter.follow(source, onNext, () -> ended(subscription)));
    }

    private synchronized void emit(R value) {
        emitter.next(value);
    }

    private synchronized void ended(Disposable subscription) {
        if (open.remove(subscription) && open.isEmpty()) {
            emitter.complete();
        }
    }

    private synchronized void cancel() {
        List.copyOf(open).forEach(Disposable::dispose);
    }
}
