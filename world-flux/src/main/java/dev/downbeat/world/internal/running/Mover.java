package dev.downbeat.world.internal.running;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Step;
import dev.downbeat.world.internal.collision.Kinematics;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Population;
import java.util.function.BiFunction;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import reactor.core.Disposable;

/** Moves a run's entities. Its one implementation stays beside {@link Entity}, which it must copy without any detour. */
public interface Mover extends Kinematics {
    /** Adds a rule's update to each entity of a kind, until the result is disposed. */
    <S, D> Disposable add(Scope<S> scope, Kind<D> kind, BiFunction<Entity<D>, ? super Step<S>, Entity<D>> change);

    /** Runs each kind's updates, and moves everyone by a tick. */
    Population move(Snapshot<?> before);

    /** Gives each entity that outlived its lifetime or left the field in that move, with the time at which it did. */
    void expire(Supplier<Snapshot<?>> now, ObjLongConsumer<Entity<?>> kill);

    /** Returns an entity as if it had been spawned just now, with another id. */
    <D> Entity<D> reborn(Entity<D> entity, int id, TickContext context);
}
