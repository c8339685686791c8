package dev.downbeat.world;

import dev.downbeat.clock.internal.Outlet;
import dev.downbeat.clock.internal.Timeline;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The streams of spawns and deaths. */
final class Lives {
    private final Map<Kind<?>, Feed<Entity<?>>> spawns = new HashMap<>();
    private final Map<Kind<?>, Feed<Entity<?>>> deaths = new HashMap<>();
    private final Map<Integer, Mourners> mourners = new TreeMap<>();
    private final Timeline timeline;

    private record Mourners(Entity<?> entity, Feed<Entity<?>> feed) {}

    Lives(Timeline timeline) {
        this.timeline = timeline;
    }

    <D> Flux<Entity<D>> spawns(Kind<D> kind) {
        return typed(Feed.stream(timeline, () -> spawns.computeIfAbsent(kind, key -> new Feed<>())));
    }

    <D> Flux<Entity<D>> deaths(Kind<D> kind) {
        return typed(Feed.stream(timeline, () -> deaths.computeIfAbsent(kind, key -> new Feed<>())));
    }

    <D> Mono<Entity<D>> death(Entity<D> entity, Supplier<Population> now) {
        Flux<Entity<?>> death = Outlet.stream(timeline, outlet -> {
            if (now.get().find(entity) == null) {
                outlet.next(entity);
            } else {
                mourners.computeIfAbsent(entity.key(), key -> new Mourners(entity, new Feed<>()))
                        .feed
                        .add(outlet);
            }
        });
        return Lives.<D>typed(death).next();
    }

    void announce(Happening happening) {
        Entity<?> entity = happening.entityOrNull();
        if (entity == null) {
            return;
        }
        Happening.Type type = happening.type();
        Map<Kind<?>, Feed<Entity<?>>> feeds = type == Happening.Type.SPAWN ? spawns : deaths;
        Feed<Entity<?>> feed = feeds.isEmpty() ? null : feeds.get(entity.kind());
        if (feed != null) {
            feed.emit(entity);
        }
        Mourners waiting = type == Happening.Type.DEATH && !mourners.isEmpty() ? mourners.remove(entity.key()) : null;
        if (waiting != null) {
            waiting.feed.emit(entity);
        }
    }

    /** Ends the wait for each entity that was cleared away, and so will never die. */
    void forgetCleared(Population population) {
        for (Mourners waiting : List.ofAll(mourners.values())) {
            if (population.find(waiting.entity) == null) {
                mourners.remove(waiting.entity.key());
                waiting.feed.end(Outlet::complete);
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static <D> Flux<Entity<D>> typed(Flux<Entity<?>> entities) {
        return (Flux<Entity<D>>) (Flux<?>) entities;
    }
}
