package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.Topic;
import dev.downbeat.world.internal.snapshot.Effect;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** The streams of the events that rules emit to each other. */
public final class Topics {
    private final Map<Topic<?>, Broadcast<Object>> listeners = new HashMap<>();
    private final Timeline timeline;
    private Effect.@Nullable Emission announcing;

    Topics(Timeline timeline) {
        this.timeline = timeline;
    }

    @SuppressWarnings("unchecked")
    public <E> Flux<E> events(Topic<E> topic) {
        return (Flux<E>) Broadcast.stream(timeline, () -> listeners.computeIfAbsent(topic, key -> new Broadcast<>()));
    }

    /** The emission that rules are hearing of just now, whose stamp their own events take. */
    Effect.@Nullable Emission announcing() {
        return announcing;
    }

    void announce(Effect.Emission emission) {
        Broadcast<Object> heard = listeners.get(emission.topic());
        if (heard != null) {
            announcing = emission;
            heard.emit(emission.event());
            announcing = null;
        }
    }
}
