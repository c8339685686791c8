package dev.downbeat.world.internal.running;

import dev.downbeat.world.Bump;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Step;
import dev.downbeat.world.internal.collision.Kinematics;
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

    /** Notes whether an entity that stops at walls has met one, in at most the last {@code seconds} of its move. */
    <D> void noteStop(Entity<D> entity, double seconds, Snapshot<?> world);

    /** Notes the bump of one that slides on. */
    <D> void noteSlide(Entity<D> moved, Bump<D> bump);

    /** Hands over the bumps of this tick that it has found since it last did. */
    List<Bumps.Due<?>> takeBumps();

    /** Hands over those whose lifetime ends within this tick, or who left the field in it. */
    List<Entity<?>> takeSpent();

    /** Returns when within the tick such an entity ends; never, if it has since died or been reprieved. */
    long endOf(Entity<?> noted, Snapshot<?> world);

    /** Returns null for a kind that carries none. */
    @Nullable
    Object dataOf(Entity<?> entity);

    /** Returns an entity as if it had been spawned just now, with another id. */
    <D> Entity<D> reborn(Entity<D> entity, int id, TickContext context);
}
