package dev.downbeat.clock.internal.queue;

import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;

/** One of the engine's hot streams. Each subscriber has a buffer of its own, so none can starve another. */
public final class Broadcast<T> {
    private final ArrayList<Emitter<T>> emitters = new ArrayList<>();
    private boolean emitting;

    /** A stream of whichever broadcast {@code find} gives, on the clock, at each subscription. */
    public static <T> Flux<T> stream(Timeline timeline, Supplier<Broadcast<T>> find) {
        return Emitter.stream(timeline, emitter -> find.get().add(emitter));
    }

    public void add(Emitter<T> emitter) {
        // Subscribers that come and go while nothing is emitted must not pile up.
        if (!emitting && Integer.bitCount(emitters.size()) == 1) {
            emitters.removeIf(Emitter::isClosed);
        }
        emitters.add(emitter);
    }

    /** Those who subscribe meanwhile get the next value, not this one. */
    public void emit(T value) {
        boolean anyClosed = false;
        emitting = true;
        for (int i = 0, count = emitters.size(); i < count; i++) {
            Emitter<T> emitter = emitters.get(i);
            if (!emitter.isClosed()) {
                emitter.next(value);
            }
            anyClosed |= emitter.isClosed();
        }
        emitting = false;
        if (anyClosed) {
            emitters.removeIf(Emitter::isClosed);
        }
    }

    public boolean isHeard() {
        for (int i = emitters.size() - 1; i >= 0; i--) {
            if (!emitters.get(i).isClosed()) {
                return true;
            }
        }
        return false;
    }

    public void end(Consumer<Emitter<T>> how) {
        List.ofAll(emitters).forEach(how);
    }
}
