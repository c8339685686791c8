package dev.downbeat.world;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;

/** A burst under way. Each spark's path follows from the time alone, so a tick does no work for it. */
record Sparks(Burst burst, long from, long until, Rng chance) {
    private static final double STREAK = 0.07;

    Picture picture(long nanos) {
        double life = Math.max(0, Math.min(1, (double) (nanos - from) / (double) (until - from)));
        double head = Ease.OUT.apply(life);
        double tail = Ease.OUT.apply(Math.max(0, life - STREAK));
        Dice dice = chance.dice();
        return Picture.group(Array.fill(burst.count, () -> {
                    Vec flight = Vec.polar(burst.reach * dice.between(0.25, 1), dice.between(-Math.PI, Math.PI));
                    return Picture.line(flight.times(tail), flight.times(head));
                }))
                .colour(burst.colour)
                .opacity(1 - life * life)
                .at(burst.place);
    }
}
