package dev.downbeat.examples.platformer;

import dev.downbeat.examples.platformer.Machines.Visit;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Ease;
import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Jumper;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.Array;

/** How everything in a level looks and moves to the beat. The pixels themselves are in {@link Pixels}. */
final class Art {
    static final Colour INK = Colour.rgb(0x140C28);
    static final Colour GOLD = Colour.rgb(0xFFD23F);
    static final Colour PINK = Colour.rgb(0xFF5CA8);
    static final Colour CYAN = Colour.rgb(0x4DEEFF);

    static final Picture HEART = sprite(Pixels.HEART);
    static final Picture CLOUD = sprite(Pixels.CLOUD).at(0, 2).layer(6);

    private static final Picture STANDING = sprite(Pixels.HEAD + Pixels.STANDING);
    private static final Picture STRIDING = sprite(Pixels.HEAD + Pixels.STRIDING);
    private static final Picture LEAPING = sprite(Pixels.HEAD + Pixels.LEAPING);
    private static final Picture BUG = sprite(Pixels.BUG);
    private static final Picture NOTE = sprite(Pixels.NOTE);
    private static final Picture PAD = sprite(Pixels.PAD);
    private static final Picture LIFT = sprite(Pixels.LIFT);
    private static final Picture BLOCK = sprite(Pixels.BLOCK);

    private Art() {}

    /** 1 on the beat, falling to 0 before the next. */
    static double kick(World<?> world) {
        return 1 - Ease.OUT.apply(world.phase());
    }

    static Picture turf(Theme theme) {
        return terrain(Pixels.TURF, theme);
    }

    static Picture rock(Theme theme) {
        return terrain(Pixels.ROCK, theme);
    }

    static Picture ledge(Theme theme) {
        return terrain(Pixels.LEDGE, theme).at(0, -7);
    }

    static Picture tuft(Theme theme) {
        return terrain(Pixels.TUFT, theme).at(0, 6);
    }

    /** Where a block will be. */
    static Picture socket(String word) {
        return Picture.rectangle(19, 19).stroke(1.5).colour(colourOf(word).towards(Colour.WHITE, 0.3));
    }

    static Picture hero(Hero hero, World<?> world) {
        Jumper body = hero.body();
        boolean midStride = Math.abs(body.velocity().x()) > 20 && world.beat() * 2 % 1 < 0.5;
        Picture pose = !body.isGrounded() ? LEAPING : midStride ? STRIDING : STANDING;
        double stretch = body.isGrounded()
                ? -0.1 * kick(world)
                : Math.abs(body.velocity().y()) / 3_000;
        boolean blinking = !hero.safety().isOver() && world.beat() * 4 % 1 < 0.5;
        return onItsFeet(body.facesLeft() ? pose.flipped() : pose, 15, stretch)
                .at(0, 12)
                .opacity(blinking ? 0.35 : 1);
    }

    static Picture bug(Entity<Integer> bug, World<?> world) {
        double hop = 7 * Math.max(0, StrictMath.sin(2 * Math.PI * world.phase()));
        return onItsFeet(bug.data() < 0 ? BUG.flipped() : BUG, 9, 0.15 * kick(world))
                .at(0, 8 - hop);
    }

    static Picture note(Entity<Void> note, World<?> world) {
        return Picture.group(
                        Picture.dot().colour(GOLD).glow(16 + 5 * kick(world)).opacity(0.8), NOTE)
                .at(0, 2 * StrictMath.sin(Math.PI * world.beat() + note.x() / 40));
    }

    static Picture pad(World<?> world) {
        Picture wave = Picture.line(-7, 0, 0, -5, 7, 0).colour(PINK).opacity(1 - world.phase());
        return Picture.group(
                wave.at(0, -10 - 18 * world.phase()),
                onItsFeet(PAD, 7, 0.15 * kick(world)).at(0, 5));
    }

    static Picture lift(Entity<Vec> lift) {
        return Picture.group(LIFT.at(-24, 0), LIFT, LIFT.at(24, 0));
    }

    static Picture flag(Entity<Boolean> flag, World<?> world) {
        Picture cloth = Picture.polygon(0, 0, 18 + 3 * kick(world), 7, 0, 14).filled();
        return Picture.group(
                flag.data()
                        ? cloth.colour(CYAN).at(0, -34)
                        : cloth.colour(Colour.GREY).at(0, -6),
                Picture.line(0, 11, 0, -35));
    }

    static Picture goal(World<?> world) {
        Picture glint = Picture.polygon(0, 0, 23, -7, 23, 7).filled().opacity(0.55);
        Picture disc = Picture.group(
                Picture.circle(25).filled().colour(GOLD),
                Picture.group(Picture.circle(20), Picture.circle(15)).stroke(1).colour(Colour.ORANGE),
                glint,
                glint.flipped(),
                Picture.circle(9).filled().colour(PINK),
                Picture.circle(2).filled().colour(INK));
        return Picture.group(
                Picture.circle(28 + 24 * world.phase()).colour(GOLD).opacity(1 - world.phase()),
                disc.rotated(world.beat() * Math.PI / 2));
    }

    /** A block flashes as it comes, and flickers through its last beat. */
    static Picture block(Visit visit, World<?> world) {
        double width = visit.zone().area().width();
        boolean flickering = visit.until() - world.beat() < 1 && world.beat() * 2 % 1 > 0.5;
        boolean fresh = world.beat() - visit.from() < 0.1;
        return Picture.group(Array.rangeBy((Level.TILE - width) / 2, width / 2, Level.TILE)
                        .map(x -> BLOCK.at(x, 0)))
                .colour(fresh ? Colour.WHITE : colourOf(visit.zone().word()))
                .opacity(flickering ? 0.55 : 1);
    }

    static Picture bolt(Visit visit, World<?> world) {
        double half = visit.zone().area().height() / 2;
        Dice dice = Rng.seeded((long) (world.beat() * 8))
                .fork((long) visit.zone().area().x())
                .dice();
        Picture fork = Picture.line(Array.rangeClosedBy(-half, half, 12).map(y -> Vec.of(dice.between(-6.0, 6.0), y)));
        return Picture.group(
                fork.stroke(9).colour(INK), fork.stroke(6).colour(GOLD).glow(14), fork.stroke(2.5));
    }

    /** What is coming swells into its place over the beat before. */
    static Picture omen(Visit visit, World<?> world) {
        double near = Math.max(0, Math.min(1, world.beat() - visit.from()));
        Rect area = visit.zone().area();
        return Picture.rectangle(area.width() * near, area.height())
                .filled()
                .colour(colourOf(visit.zone().word()))
                .opacity(0.25 + 0.3 * near);
    }

    private static Colour colourOf(String word) {
        return switch (word) {
            case "cyan" -> CYAN;
            case "pink" -> PINK;
            default -> Colour.WHITE;
        };
    }

    /** Stands a picture on the origin, and stretches it upward or, below 0, squashes it. */
    private static Picture onItsFeet(Picture picture, double halfHeight, double stretch) {
        return picture.at(0, -halfHeight).scaled(1 - stretch, 1 + stretch);
    }

    private static Picture sprite(String rows) {
        Colour[] colours = {INK, Colour.WHITE, Colour.rgb(0xB9B5D8), Colour.rgb(0x5E5A86), GOLD, PINK, CYAN, Colour.RED
        };
        return Picture.sprite(Sprite.parse(rows, "kwlgypcr", colours)).scaled(2);
    }

    private static Picture terrain(String rows, Theme theme) {
        Colour[] colours = {
            theme.turf().towards(Colour.WHITE, 0.5),
            theme.turf(),
            theme.turf().towards(theme.rock(), 0.5),
            theme.rock().towards(Colour.WHITE, 0.1),
            theme.rock(),
            theme.rock().towards(INK, 0.5)
        };
        return Picture.sprite(Sprite.parse(rows, "Tt+Rr-", colours)).scaled(2);
    }
}
