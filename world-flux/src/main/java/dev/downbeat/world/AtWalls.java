package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.walls.Slide;
import dev.downbeat.world.internal.walls.Sweep;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a kind does at a world's walls. */
enum AtWalls {
    PASS,
    SLIDE,
    STOP;

    /** Returns where a move that nothing sweeps, such as a push, comes to. */
    Vec end(Entity<?> entity, Vec move, Walls walls) {
        Slide slide = this == PASS ? null : Slide.of(body(entity, walls), entity.place(), move);
        return slide == null ? entity.place().plus(move) : slide.to();
    }

    /** Returns null if no wall is in the way. */
    static @Nullable Slide slide(Entity<?> entity, Walls walls, double dt) {
        return Slide.of(body(entity, walls), entity.place(), entity.velocity().times(dt));
    }

    /** Gives an entity the velocity that takes it to the end of its slide, so that the move is swept. */
    static <D> Entity<D> steered(Entity<D> entity, @Nullable Slide slide, double dt) {
        Entity<D> freed = slide == null ? entity : entity.at(slide.from());
        return slide == null || dt == 0 ? freed : freed.movingTo(slide.to(), dt);
    }

    /**
     * Looks back along at most the last seconds of a move. An entity that stops or glides is moved in full and put back at
     * the time of impact, so that whatever happens to it before then comes first.
     */
    <D> @Nullable Bump<D> stop(Entity<D> moved, double seconds, Snapshot<?> world) {
        boolean glides = moved.traits().glide() != null;
        if (this == PASS || (!glides && (this == SLIDE || (moved.vx() == 0 && moved.vy() == 0)))) {
            return null;
        }
        TickContext context = world.context();
        double pace = moved.kind().scale(1, world.feel().timeScale());
        double dt = Math.min(moved.age(), seconds * pace);
        double span = glides ? Math.min(seconds, context.dt()) : dt == 0 ? 0 : dt / pace;
        Vec glided = Glides.travel(moved, span, context);
        Vec move = glided == null ? moved.velocity().times(dt) : glided;
        Slide.Arrival arrival =
                Slide.stop(body(moved, world.feel().walls()), moved.place().minus(move), move);
        return arrival == null ? null : bump(moved, arrival, span, context);
    }

    /** For a move that covers the last {@code span} seconds of game time. */
    static <D> Bump<D> bump(Entity<D> entity, Slide.Arrival arrival, double span, TickContext context) {
        long time = context.time() - Math.round((1 - arrival.share()) * span * 1e9);
        return new Bump<>(entity.at(arrival.place()), arrival.normal(), Duration.ofNanos(Math.max(0, time)));
    }

    static Sweep body(Entity<?> entity, Walls walls) {
        return Sweep.of(walls.outlines(), entity.hitbox(), entity.angle());
    }
}
