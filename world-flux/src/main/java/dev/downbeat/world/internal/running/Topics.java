package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.Topic;
import dev.downbeat.world.internal.snapshot.Effect;
import java.util.HashMap;
import java.util.Map;
import reactor.core.publisher.Flux;

/** The streams of the events that rules emit to each other. */
public final class Topics {
    private final Map<Topic<?>, Broadcast<Object>> listeners = new HashMap<>();
    private final Retelling retelling;
    private final Timeline timeline;
    private final RuleObserver observer;

    Topics(Timeline timeline, RuleObserver observer, Retelling retelling) {
        this.retelling = retelling;
        this.timeline = timeline;
        this.observer = observer;
    }

    @SuppressWarnings("unchecked")
    public <E> Flux<E> events(Topic<E> topic) {
        observer.listening(topic);
        return (Flux<E>) retelling.once(
                Broadcast.stream(timeline, () -> listeners.computeIfAbsent(topic, key -> new Broadcast<>())));
    }

    void announce(Effect.Emission emission) {
        Broadcast<Object> heard = listeners.get(emission.topic());
        if (heard != null) {
            heard.emit(emission.event());
        }
    }
}
