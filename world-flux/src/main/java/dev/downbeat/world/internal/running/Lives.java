package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Merger;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Happening;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Ids;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The streams of spawns and deaths. */
public final class Lives {
    private final Map<Kind<?>, Broadcast<Entity<?>>> spawns = new HashMap<>();
    private final Map<Kind<?>, Broadcast<Entity<?>>> deaths = new HashMap<>();
    private final Map<Integer, Mourners> mourners = new TreeMap<>();
    private final Map<Kind<?>, Broadcast<Entity<?>>> returns = new HashMap<>();
    private final Map<String, Kind<?>> kinds = new HashMap<>();
    private final ArrayDeque<Entity<?>> returned = new ArrayDeque<>();
    private final Retelling retelling;
    private final Timeline timeline;
    private final Supplier<Population> population;
    private @Nullable Kind<?> lastSpawned;

    private @Nullable Entity<?> actor;

    private record Act<E>(Entity<?> actor, E event) {}

    private record Mourners(Entity<?> entity, Broadcast<Entity<?>> feed) {}

    Lives(Timeline timeline, Supplier<Population> population, Retelling retelling) {
        this.retelling = retelling;
        this.timeline = timeline;
        this.population = population;
    }

    /** Notes a kind that a rule depends on, so that the spawn of another with its name is an error and no silence. */
    public <D> Kind<D> known(Kind<D> kind) {
        Population.requireOneKindAName(kinds.computeIfAbsent(kind.name(), name -> kind), kind);
        return kind;
    }

    public <D> Flux<Entity<D>> spawns(Kind<D> kind) {
        return retelling.once(stream(spawns, kind));
    }

    public <D> Flux<Entity<D>> deaths(Kind<D> kind) {
        return retelling.once(stream(deaths, kind));
    }

    /** Follows a stream for each of a kind, while it lives. */
    public <D, E> Flux<E> each(Kind<D> kind, Function<? super Entity<D>, ? extends Publisher<E>> stream) {
        Flux<Act<E>> acts = Merger.merge(
                living(kind),
                entity -> Flux.from(stream.apply(entity))
                        .takeUntilOther(death(entity))
                        .map(event -> new Act<>(entity, event)));
        return Emitter.direct(emitter -> emitter.onClose(emitter.follow(
                acts,
                act -> {
                    Entity<?> outer = actor;
                    actor = act.actor;
                    emitter.next(act.event);
                    actor = outer;
                },
                emitter::complete)));
    }

    /** The entity whose stream is emitting just now. One event may reach both it and the rule that kills it. */
    @Nullable
    Entity<?> actor() {
        return actor;
    }

    /** Emits those of a kind who are alive, and then each that is spawned, or that a checkpoint brings back. */
    private <D> Flux<Entity<D>> living(Kind<D> kind) {
        return Emitter.stream(timeline, emitter -> {
            Population now = population.get();
            // A scene can start between a spawn or a return and the news of it.
            Set<Long> early = new HashSet<>(returned.stream().map(Entity::id).toList());
            Flux<Entity<D>> later = spawns(kind).filter(entity -> entity.id() >= now.nextId());
            emitter.onClose(emitter.follow(later, emitter::next, () -> {}));
            emitter.onClose(emitter.follow(
                    stream(returns, kind).filter(entity -> !early.remove(entity.id())), emitter::next, () -> {}));
            Arrays.asList(now.entities(kind)).forEach(emitter::next);
        });
    }

    public <D> Mono<Entity<D>> death(Entity<D> entity) {
        Flux<Entity<?>> death = Emitter.stream(timeline, emitter -> {
            if (population.get().find(entity) == null) {
                emitter.next(entity);
            } else {
                mourners.computeIfAbsent(Ids.of(entity), key -> new Mourners(entity, new Broadcast<>()))
                        .feed
                        .add(emitter);
            }
        });
        return Lives.<D>typed(death).next();
    }

    /** Notes those whom a checkpoint has brought back from the dead. */
    void wentBack(Population before, Population after) {
        for (Column<?> column : after.columns()) {
            for (Entity<?> entity : column.entities()) {
                if (entity.id() < before.nextId() && before.find(entity) == null) {
                    returned.add(entity);
                }
            }
        }
    }

    void announceReturns() {
        for (Entity<?> entity = returned.poll(); entity != null; entity = returned.poll()) {
            emit(returns, entity);
        }
    }

    void announce(Occurrence happening) {
        Entity<?> entity = happening.entity();
        if (entity == null) {
            return;
        }
        if (happening.type() == Happening.Type.SPAWN) {
            lastSpawned = entity.kind() == lastSpawned ? lastSpawned : known(entity.kind());
            emit(spawns, entity);
            return;
        }
        emit(deaths, entity);
        Mourners waiting = mourners.isEmpty() ? null : mourners.remove(Ids.of(entity));
        if (waiting != null) {
            waiting.feed.emit(entity);
        }
    }

    /** Ends the wait for each entity that was cleared away, and so will never die. */
    void forgetCleared() {
        for (Mourners waiting : List.ofAll(mourners.values())) {
            if (population.get().find(waiting.entity) == null) {
                mourners.remove(Ids.of(waiting.entity));
                waiting.feed.end(Emitter::complete);
            }
        }
    }

    private <D> Flux<Entity<D>> stream(Map<Kind<?>, Broadcast<Entity<?>>> byKind, Kind<D> kind) {
        return typed(Broadcast.stream(timeline, () -> byKind.computeIfAbsent(known(kind), key -> new Broadcast<>())));
    }

    private static void emit(Map<Kind<?>, Broadcast<Entity<?>>> byKind, Entity<?> entity) {
        Broadcast<Entity<?>> heard = byKind.isEmpty() ? null : byKind.get(entity.kind());
        if (heard != null) {
            heard.emit(entity);
        }
    }

    @SuppressWarnings("unchecked")
    private static <D> Flux<Entity<D>> typed(Flux<Entity<?>> entities) {
        return (Flux<Entity<D>>) (Flux<?>) entities;
    }
}
