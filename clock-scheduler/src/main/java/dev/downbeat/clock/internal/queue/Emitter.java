package dev.downbeat.clock.internal.queue;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.Exceptions;
import reactor.core.Scannable;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.util.context.Context;

/**
 * One subscriber of an engine stream. Each value is made when it is due, and waits here for a slow operator, up to a
 * bound. So demand never changes a value.
 */
public final class Emitter<T> {
    public static final int BACKLOG_LIMIT = 65_536;

    private final FluxSink<T> sink;
    private final @Nullable Blame blame = Blame.current();
    private final Disposable.Composite cleanUps = Disposables.composite();
    private int limit = BACKLOG_LIMIT;

    private Emitter(FluxSink<T> sink) {
        this.sink = sink;
        sink.onDispose(cleanUps);
    }

    /** Returns a stream that opens each subscription on the subscriber's thread. */
    public static <T> Flux<T> direct(Consumer<Emitter<T>> open) {
        return Flux.push(sink -> open.accept(new Emitter<>(sink)));
    }

    /** Returns a stream that opens each subscription on the clock, and completes when the clock is disposed of. */
    public static <T> Flux<T> stream(Timeline timeline, Consumer<Emitter<T>> open) {
        return direct(emitter -> emitter.openOn(timeline, () -> open.accept(emitter)));
    }

    /** Returns the same values, taken from the source as they come, for operators that read the clock or the world. */
    public static <T> Flux<T> eager(Publisher<T> source) {
        return direct(emitter -> emitter.onClose(emitter.follow(source, emitter::next, emitter::complete)));
    }

    public void openOn(Timeline timeline, Runnable open) {
        onClose(timeline.endings().addStream(this));
        timeline.enter(() -> {
            try {
                if (!isClosed()) {
                    open.run();
                }
            } catch (RuntimeException failure) {
                sink.error(failure);
            }
        });
    }

    /** Takes all of a source's values for this subscriber, who gets its error and gives it its context. */
    public <E> Disposable follow(Publisher<E> source, Consumer<? super E> onNext, Runnable onComplete) {
        BaseSubscriber<E> follower = new BaseSubscriber<>() {
            @Override
            public Context currentContext() {
                return context();
            }

            @Override
            protected void hookOnNext(E value) {
                onNext.accept(value);
                // A source that emits while it is being subscribed to cannot be cancelled in any other way.
                if (isClosed()) {
                    cancel();
                }
            }

            @Override
            protected void hookOnError(Throwable failure) {
                error(failure);
            }

            @Override
            protected void hookOnComplete() {
                onComplete.run();
            }
        };
        source.subscribe(follower);
        return follower;
    }

    public Context context() {
        return Context.of(sink.contextView());
    }

    /** Lowers the bound, for values that are large. */
    public Emitter<T> limitedTo(int backlog) {
        limit = backlog;
        return this;
    }

    public void next(T value) {
        Blame.run(blame, () -> {
            sink.next(value);
            int waiting = sink.requestedFromDownstream() == 0 ? backlog() : 0;
            if (waiting > 0 && blame != null) {
                blame.noteHeldUp(this);
            }
            if (waiting > limit) {
                throw Exceptions.failWithOverflow("more than " + limit
                        + " events are waiting for a slow operator; drop some, as with onBackpressureLatest()");
            }
        });
    }

    public void complete() {
        Blame.run(blame, sink::complete);
    }

    public void error(Throwable failure) {
        Blame.run(blame, () -> sink.error(failure));
    }

    public boolean isClosed() {
        return sink.isCancelled();
    }

    /** Runs {@code cleanUp} when the stream ends or is cancelled, which any thread may do. */
    public void onClose(Disposable cleanUp) {
        cleanUps.add(cleanUp);
    }

    int backlog() {
        return Scannable.from(sink).scanOrDefault(Scannable.Attr.BUFFERED, 0);
    }
}
