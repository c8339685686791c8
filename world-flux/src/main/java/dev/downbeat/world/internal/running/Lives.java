package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Happening;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.storage.Ids;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The streams of spawns and deaths. */
public final class Lives {
    private final Map<Kind<?>, Broadcast<Entity<?>>> spawns = new HashMap<>();
    private final Map<Kind<?>, Broadcast<Entity<?>>> deaths = new HashMap<>();
    private final Map<Integer, Mourners> mourners = new TreeMap<>();
    private final Timeline timeline;

    private record Mourners(Entity<?> entity, Broadcast<Entity<?>> feed) {}

    Lives(Timeline timeline) {
        this.timeline = timeline;
    }

    public <D> Flux<Entity<D>> spawns(Kind<D> kind) {
        return typed(Broadcast.stream(timeline, () -> spawns.computeIfAbsent(kind, key -> new Broadcast<>())));
    }

    public <D> Flux<Entity<D>> deaths(Kind<D> kind) {
        return typed(Broadcast.stream(timeline, () -> deaths.computeIfAbsent(kind, key -> new Broadcast<>())));
    }

    public <D> Mono<Entity<D>> death(Entity<D> entity, Supplier<Population> now) {
        Flux<Entity<?>> death = Emitter.stream(timeline, emitter -> {
            if (now.get().find(entity) == null) {
                emitter.next(entity);
            } else {
                mourners.computeIfAbsent(Ids.of(entity), key -> new Mourners(entity, new Broadcast<>()))
                        .feed
                        .add(emitter);
            }
        });
        return Lives.<D>typed(death).next();
    }

    void announce(Occurrence happening) {
        Entity<?> entity = happening.entity();
        if (entity == null) {
            return;
        }
        Happening.Type type = happening.type();
        Map<Kind<?>, Broadcast<Entity<?>>> feeds = type == Happening.Type.SPAWN ? spawns : deaths;
        Broadcast<Entity<?>> feed = feeds.isEmpty() ? null : feeds.get(entity.kind());
        if (feed != null) {
            feed.emit(entity);
        }
        Mourners waiting = type == Happening.Type.DEATH && !mourners.isEmpty() ? mourners.remove(Ids.of(entity)) : null;
        if (waiting != null) {
            waiting.feed.emit(entity);
        }
    }

    /** Ends the wait for each entity that was cleared away, and so will never die. */
    void forgetCleared(Population population) {
        for (Mourners waiting : List.ofAll(mourners.values())) {
            if (population.find(waiting.entity) == null) {
                mourners.remove(Ids.of(waiting.entity));
                waiting.feed.end(Emitter::complete);
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static <D> Flux<Entity<D>> typed(Flux<Entity<?>> entities) {
        return (Flux<Entity<D>>) (Flux<?>) entities;
    }
}
