package dev.downbeat.examples.duel;

import dev.downbeat.world.Entity;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;

/** What a verdict looks like: a burst at the target and a riposte to the boss, or a wound. */
final class Sparks {
    /** How long a riposte takes to reach the boss. */
    static final double RIPOSTE_SECONDS = 0.12;

    private static final double SECONDS = 0.4;

    private Sparks() {}

    static Picture of(Entity<Verdict> shown) {
        Verdict verdict = shown.data();
        double gone = Art.share(shown.age(), 0, SECONDS);
        double y = Staff.y(verdict.move());
        Colour colour = Signs.colour(verdict.move());
        if (verdict.isHit()) {
            double size = verdict.timing() == Verdict.Timing.PERFECT ? 1 : 0.6;
            return Picture.group(
                            burst(shown.id(), gone, colour).scaled(size).at(Staff.TARGET_X, 0),
                            riposte(shown, colour).scaled(1, size))
                    .at(0, y);
        }
        return verdict.isMiss()
                ? burst(shown.id(), gone, Colour.RED).at(Actors.heroX(verdict.player()), Art.FLOOR - 60)
                : Picture.empty();
    }

    /** Bursts in every colour, one after another, all over a boss that is going down. */
    static Picture ofFall(Entity<Void> fall) {
        return Picture.group(List.range(0, 12).map(index -> {
            double gone = Art.share(fall.age() - 0.08 * index, 0, SECONDS);
            return gone == 0
                    ? Picture.empty()
                    : burst(index, gone, Signs.colour(Move.ALL.get(index % Move.ALL.size())))
                            .scaled(1 + 0.12 * index)
                            .at(Vec.polar(150 - 12 * index, 2.4 * index).plus(Actors.BOSS_X, Art.FLOOR - 170));
        }));
    }

    private static Picture riposte(Entity<Verdict> shown, Colour colour) {
        double end = Staff.SOURCE_X + 60;
        double head = (end - Staff.TARGET_X) * Art.share(shown.age(), -0.01, RIPOSTE_SECONDS);
        double landed = Art.share(shown.age(), RIPOSTE_SECONDS, SECONDS);
        Picture beam = Picture.polygon(0, 0, head * 0.9, -8, head, 0, head * 0.9, 8)
                .filled()
                .shaded(Gradient.linear(Vec.ZERO, Vec.of(head, 0))
                        .stop(0, colour, 0.1)
                        .stop(0.7, colour)
                        .stop(1, Colour.WHITE))
                .additive()
                .opacity(Art.share(landed, 0.45, 0))
                .at(Staff.TARGET_X, 0);
        return landed == 0
                ? beam
                : Picture.group(beam, burst(shown.id() + 1, landed, colour).at(end, 0));
    }

    private static Picture burst(long seed, double gone, Colour colour) {
        double spread = 1 - StrictMath.pow(1 - gone, 3);
        Picture chips = Picture.group(List.range(0, 12)
                .map(chip -> Picture.rectangle(10 - 6 * gone, 10 - 6 * gone)
                        .filled()
                        .colour(chip % 3 == 0 ? Colour.WHITE : colour)
                        .at(Vec.polar((60 + chip * 37 % 70) * spread + 16, seed + chip * 2.4)
                                .plus(0, 36 * gone * gone))));
        return Picture.group(
                        Art.lamp(100, colour.towards(Colour.WHITE, 0.3)).opacity(1 - gone),
                        Picture.circle(26 + 50 * spread)
                                .stroke(1 + 7 * (1 - spread))
                                .colour(colour),
                        chips)
                .opacity(1 - gone * gone);
    }
}
