package dev.downbeat.examples.platformer;

import dev.downbeat.clock.Hit;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Collision;
import dev.downbeat.world.Ease;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Jumper;
import dev.downbeat.world.picture.Colour;

/** Bugs hop one tile on every beat, and turn round at a wall or a drop. Land on one; do not walk into it. */
final class Bugs {
    static final Hit<Void> SQUASHED = Hit.on("16n", "squash");

    /** Its data is its heading: -1 for left and 1 for right. */
    static final Kind<Integer> KIND = Kind.named("bug", -1)
            .hitbox(Hitbox.box(18, 14))
            .edges(Edges.FREE)
            .layer(2)
            .draw(Art::bug);

    private static final int POINTS = 50;
    private static final double REBOUND = 330;

    interface Hop {
        World<Run> to(World<Run> world, Entity<Integer> bug, Vec place);
    }

    private Bugs() {}

    static Rules<Run> rules(Level level, Hop hop) {
        return Rules.<Run>empty()
                .start(world -> world.spawn(level.places("bug").map(place -> KIND.at(place.plus(0, 4)))))
                .rule(
                        "bugs hop",
                        on -> on.beats().flatMapIterable(beat -> on.world().all(KIND)),
                        (world, bug) -> step(world, bug, level, hop))
                .rule(
                        "bugs bite, unless they are landed on",
                        on -> on.touching(Hero.KIND, KIND),
                        (world, touch) ->
                                isStomp(touch) ? squash(world, touch.second()) : Hero.hurt(world, touch.second()));
    }

    static World<Run> hop(World<Run> world, Entity<Integer> bug, Vec place) {
        return world.glide(bug, place, "8n", Ease.OUT);
    }

    /** The first edition's timing. */
    static World<Run> hopFromTheNextTick(World<Run> world, Entity<Integer> bug, Vec place) {
        return hop(world, bug, place).update(bug, it -> it.at(bug.place()).moving(Vec.ZERO));
    }

    private static World<Run> step(World<Run> world, Entity<Integer> bug, Level level, Hop hop) {
        Vec ahead = bug.place().plus(bug.data() * Level.TILE, 0);
        boolean clear = !level.isSolidAt(ahead) && level.isSolidAt(ahead.plus(0, Level.TILE));
        return clear ? hop.to(world, bug, ahead) : world.update(bug, now -> now.with(-now.data()));
    }

    private static boolean isStomp(Collision<Hero, Integer> touch) {
        Jumper body = touch.first().data().body();
        return body.velocity().y() > 0 && !body.isGrounded();
    }

    private static World<Run> squash(World<Run> world, Entity<Integer> bug) {
        return Hero.launch(world, REBOUND)
                .kill(bug)
                .state(run -> run.scored(POINTS))
                .hit(SQUASHED)
                .burst(Burst.at(bug.place()).colour(Colour.ORANGE).reach(45));
    }
}
