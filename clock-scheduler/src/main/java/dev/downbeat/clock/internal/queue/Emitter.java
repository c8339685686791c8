package dev.downbeat.clock.internal.queue;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Exceptions;
import reactor.core.Scannable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** One subscriber of an engine stream. It buffers for a slow operator, up to a bound, and keeps its blame. */
public final class Emitter<T> {
    public static final int BACKLOG_LIMIT = 65_536;

    private final FluxSink<T> sink;
    private final @Nullable Blame blame = Blame.current();

    private int limit = BACKLOG_LIMIT;

    private Emitter(FluxSink<T> sink) {
        this.sink = sink;
    }

    /** Returns a stream that opens each subscription on the clock. */
    public static <T> Flux<T> stream(Timeline timeline, Consumer<Emitter<T>> open) {
        return Flux.push(sink -> {
            Emitter<T> emitter = new Emitter<>(sink);
            timeline.enter(() -> {
                try {
                    open.accept(emitter);
                } catch (RuntimeException failure) {
                    sink.error(failure);
                }
            });
        });
    }

    /** Lowers the bound, for values that are large. */
    public Emitter<T> limitedTo(int backlog) {
        limit = backlog;
        return this;
    }

    public void next(T value) {
        Blame.run(blame, () -> {
            sink.next(value);
            if (sink.requestedFromDownstream() == 0 && backlog() > limit) {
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
        sink.onDispose(cleanUp);
    }

    private int backlog() {
        return Scannable.from(sink).scanOrDefault(Scannable.Attr.BUFFERED, 0);
    }
}
