package dev.downbeat.clock.internal;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Exceptions;
import reactor.core.Scannable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** One subscriber of an engine stream. It buffers for a slow operator, up to a bound, and keeps its owner. */
public final class Outlet<T> {
    public static final int BACKLOG_LIMIT = 65_536;

    private final FluxSink<T> sink;
    private final @Nullable Owner owner = Owner.current();

    private int limit = BACKLOG_LIMIT;

    private Outlet(FluxSink<T> sink) {
        this.sink = sink;
    }

    /** Returns a stream that opens each subscription on the clock. */
    public static <T> Flux<T> stream(Timeline timeline, Consumer<Outlet<T>> open) {
        return Flux.push(sink -> {
            Outlet<T> outlet = new Outlet<>(sink);
            timeline.enter(() -> {
                try {
                    open.accept(outlet);
                } catch (RuntimeException failure) {
                    sink.error(failure);
                }
            });
        });
    }

    /** Lowers the bound, for values that are large. */
    public Outlet<T> limitedTo(int backlog) {
        limit = backlog;
        return this;
    }

    public void next(T value) {
        Owner.run(owner, () -> {
            sink.next(value);
            if (sink.requestedFromDownstream() == 0 && backlog() > limit) {
                throw Exceptions.failWithOverflow("more than " + limit
                        + " events are waiting for a slow operator; drop some, as with onBackpressureLatest()");
            }
        });
    }

    public void complete() {
        Owner.run(owner, sink::complete);
    }

    public void error(Throwable failure) {
        Owner.run(owner, () -> sink.error(failure));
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
