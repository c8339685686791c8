package dev.downbeat.clock.internal.queue;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import reactor.core.Disposable;
import reactor.core.Disposables;

/** What must end when its clock does. Games stop first, so that no rule takes the end of a stream for an event. */
public final class Endings {
    /** A stream that completes at once would keep {@code repeat()} busy for ever. */
    private static final int MAX_LATECOMERS = 10_000;

    private final Set<Runnable> games = new LinkedHashSet<>();
    private final Set<Emitter<?>> streams = new LinkedHashSet<>();
    private boolean over;
    private int latecomers;

    Endings() {}

    public synchronized Disposable addGame(Runnable stop) {
        games.add(stop);
        return () -> forget(games, stop);
    }

    Disposable addStream(Emitter<?> stream) {
        boolean tooMany;
        synchronized (this) {
            if (!over) {
                streams.add(stream);
                return () -> forget(streams, stream);
            }
            tooMany = ++latecomers > MAX_LATECOMERS;
        }
        if (tooMany) {
            stream.error(new RejectedExecutionException("the clock has been disposed of"));
        } else {
            stream.complete();
        }
        return Disposables.disposed();
    }

    void stopGames() {
        copyOf(games).forEach(Runnable::run);
    }

    void completeStreams() {
        synchronized (this) {
            over = true;
        }
        copyOf(streams).forEach(Emitter::complete);
    }

    private synchronized <T> List<T> copyOf(Set<T> open) {
        return List.copyOf(open);
    }

    private synchronized <T> void forget(Set<T> open, T ended) {
        open.remove(ended);
    }
}
