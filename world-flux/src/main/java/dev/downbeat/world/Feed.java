package dev.downbeat.world;

import dev.downbeat.clock.internal.Outlet;
import dev.downbeat.clock.internal.Timeline;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;

/** One of the engine's hot streams. Each subscriber has a buffer of its own, so none can starve another. */
final class Feed<T> {
    private final ArrayList<Outlet<T>> outlets = new ArrayList<>();
    private boolean emitting;

    /** A stream of whichever feed {@code find} gives, on the clock, at each subscription. */
    static <T> Flux<T> stream(Timeline timeline, Supplier<Feed<T>> find) {
        return Outlet.stream(timeline, outlet -> find.get().add(outlet));
    }

    void add(Outlet<T> outlet) {
        // Subscribers that come and go while nothing is emitted must not pile up.
        if (!emitting && Integer.bitCount(outlets.size()) == 1) {
            outlets.removeIf(Outlet::isClosed);
        }
        outlets.add(outlet);
    }

    /** Those who subscribe meanwhile get the next value, not this one. */
    void emit(T value) {
        boolean anyClosed = false;
        emitting = true;
        for (int i = 0, count = outlets.size(); i < count; i++) {
            Outlet<T> outlet = outlets.get(i);
            if (!outlet.isClosed()) {
                outlet.next(value);
            }
            anyClosed |= outlet.isClosed();
        }
        emitting = false;
        if (anyClosed) {
            outlets.removeIf(Outlet::isClosed);
        }
    }

    boolean isHeard() {
        for (int i = outlets.size() - 1; i >= 0; i--) {
            if (!outlets.get(i).isClosed()) {
                return true;
            }
        }
        return false;
    }

    void end(Consumer<Outlet<T>> how) {
        List.ofAll(outlets).forEach(how);
    }
}
