package dev.downbeat.examples.parsec;

import dev.downbeat.streams.Dice;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;

/** A hundred stars drift left and wrap, behind a moon and far mountains. The faster a star, the brighter. */
final class Sky {
    private static final double TOP_SPEED = 200;
    private static final double ROWS = 400;
    private static final Picture SQUARE = Picture.rectangle(2, 2).filled();

    static final Kind<Void> STAR = Kind.named("star")
            .layer(-3)
            .init((star, step) -> place(star, step.dice()))
            .draw(star -> SQUARE.colour(
                    Colour.rgb(0x3A4A9A).towards(Colour.WHITE, -star.velocity().x() / TOP_SPEED)));

    private static final Kind<Void> DISTANCE =
            Kind.named("distance").layer(-2).draw((distance, world) -> Art.distance(world.time()));

    private Sky() {}

    static World<State> fill(World<State> world) {
        return world.spawn(List.fill(100, STAR.at(Vec.ZERO))).spawn(DISTANCE.at(Vec.ZERO));
    }

    private static Entity<Void> place(Entity<Void> star, Dice dice) {
        return star.at(dice.between(0, Parsec.WIDTH), dice.between(1, ROWS - 1)).moving(-dice.between(5, TOP_SPEED), 0);
    }
}
