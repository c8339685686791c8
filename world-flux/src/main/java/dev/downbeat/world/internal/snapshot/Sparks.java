package dev.downbeat.world.internal.snapshot;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Ease;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;

/** A burst under way. Each spark's path follows from the time alone, so a tick does no work for it. */
public record Sparks(Vec place, int count, double reach, Colour colour, long from, long until, Rng chance) {
    private static final double STREAK = 0.07;

    public Picture picture(long nanos) {
        double life = Math.max(0, Math.min(1, (double) (nanos - from) / (double) (until - from)));
        double head = Ease.OUT.apply(life);
        double tail = Ease.OUT.apply(Math.max(0, life - STREAK));
        Dice dice = chance.dice();
        return Picture.group(Array.fill(count, () -> {
                    Vec flight = Vec.polar(reach * dice.between(0.25, 1), dice.between(-Math.PI, Math.PI));
                    return Picture.line(flight.times(tail), flight.times(head));
                }))
                .colour(colour)
                .opacity(1 - life * life)
                .at(place);
    }
}
