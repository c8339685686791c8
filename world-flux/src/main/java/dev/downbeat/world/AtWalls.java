package dev.downbeat.world;

import dev.downbeat.world.geometry.Vec;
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

    /** Returns a target, or the place short of it at which a wall is in the way. */
    Vec reach(Entity<?> entity, Vec target, Walls walls) {
        Slide.Arrival arrival =
                this == PASS ? null : Slide.stop(body(entity, walls), entity.place(), target.minus(entity.place()));
        return arrival == null ? target : arrival.place();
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
     * Looks back along the last part of a move. An entity that stops is moved in full and put back at the time of impact, so
     * that whatever happens to it before then comes first.
     */
    static <D> @Nullable Bump<D> stopped(Entity<D> moved, Walls walls, double dt, double span, TickContext context) {
        if ((moved.vx() == 0 && moved.vy() == 0) || moved.traits().glide() != null) {
            return null;
        }
        Vec move = moved.velocity().times(dt);
        Slide.Arrival arrival = Slide.stop(body(moved, walls), moved.place().minus(move), move);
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
