package dev.downbeat.world.internal.running;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Step;
import dev.downbeat.world.internal.collision.Kinematics;
import dev.downbeat.world.internal.snapshot.Effect.DueBump;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Population;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** Moves a run's entities. Its one implementation stays beside {@link Entity}, which it must copy without any detour. */
public interface Mover extends Kinematics {
    /** Adds a rule's update to each entity of a kind, until the result is disposed. */
    <S, D> Disposable add(Scope<S> scope, Kind<D> kind, BiFunction<Entity<D>, ? super Step<S>, Entity<D>> change);

    /** Runs each kind's updates, and moves everyone by a tick. */
    Population move(Snapshot<?> before);

    /** Notes an entity whose life began or changed after that move, in case it ends within the tick. */
    void note(Entity<?> entity, TickContext context);

    /** Notes whether an entity that stops at walls, or that glides, has met one in at most the last {@code seconds}. */
    <D> void noteStop(Entity<D> entity, double seconds, Snapshot<?> world);

    void noteBump(DueBump<?> bump);

    /** Hands over the bumps of this tick that it has found since it last did. */
    List<DueBump<?>> takeBumps();

    /** Hands over those whose lifetime ends within this tick, or who left the field in it. */
    List<Entity<?>> takeSpent();

    /** Returns when within the tick such an entity ends; never, if it has since died or been reprieved. */
    long endOf(Entity<?> noted, Snapshot<?> world);

    /** As {@link #endOf}, which gives the tick's own time for one that left the field; this gives the moment that it did. */
    long leftAt(Entity<?> noted, Snapshot<?> world);

    /** Returns an entity at rest, with no glide. */
    <D> Entity<D> halted(Entity<D> entity);

    /** Returns null for a kind that carries none. */
    @Nullable
    Object dataOf(Entity<?> entity);

    /** Returns an entity as if it had been spawned just now, with another id. */
    <D> Entity<D> reborn(Entity<D> entity, int id, TickContext context);
}
