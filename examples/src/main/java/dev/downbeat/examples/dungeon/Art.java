package dev.downbeat.examples.dungeon;

import dev.downbeat.world.Ease;
import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** How the hero, the monsters and the loot look and move to the beat. The pixels themselves are in {@link Pixels}. */
final class Art {
    static final Colour INK = Colour.rgb(0x0B0818);
    static final Colour GOLD = Colour.rgb(0xFFD23F);

    static final Picture HEART = sprite(Pixels.HEART);
    static final Picture KEY = sprite(Pixels.KEY);

    private static final Picture HERO = sprite(Pixels.HERO);
    private static final Picture COINS = sprite(Pixels.COINS);
    private static final Picture POTION = sprite(Pixels.POTION);
    private static final Picture SLIME = sprite(Pixels.SLIME);
    private static final Picture BAT = sprite(Pixels.BAT);
    private static final Picture SKELETON = sprite(Pixels.SKELETON);
    private static final Picture WRAITH = sprite(Pixels.WRAITH);
    private static final Picture GOLEM = sprite(Pixels.GOLEM);
    private static final Picture SHADOW =
            Picture.circle(8).scaled(1, 0.35).filled().colour(INK).opacity(0.5).at(0, 8);
    private static final Seq<Colour> MULTIPLIERS = Array.of(Colour.WHITE, Colour.CYAN, Colour.GREEN, Colour.MAGENTA);

    private Art() {}

    /** 1 on the beat, falling to 0 before the next. */
    static double kick(World<?> world) {
        return 1 - Ease.OUT.apply(world.phase());
    }

    static Colour colourOf(Groove groove) {
        return MULTIPLIERS.get(groove.multiplier() - 1);
    }

    static Colour colourOf(Species species) {
        return switch (species) {
            case SLIME -> Colour.GREEN;
            case BAT -> Colour.MAGENTA;
            case SKELETON -> Colour.WHITE;
            case WRAITH -> Colour.CYAN;
            case GOLEM -> Colour.ORANGE;
        };
    }

    static Picture portrait(Species species) {
        return switch (species) {
            case SLIME -> SLIME;
            case BAT -> BAT;
            case SKELETON -> SKELETON;
            case WRAITH -> WRAITH;
            case GOLEM -> GOLEM;
        };
    }

    static Picture hero(Piece piece, World<?> world) {
        return posed(HERO, piece, Colour.WHITE, 0.1 * kick(world));
    }

    /** A monster crouches under a warning sign when it is about to act. */
    static Picture monster(Monster monster, World<?> world) {
        Colour light = Scenery.lit(Colour.WHITE, monster.piece().place(), world);
        double left = (double) monster.health() / monster.species().health;
        Picture health = Picture.group(
                Picture.rectangle(20, 4).colour(INK),
                Picture.rectangle(Rect.of(-9, -1, 18 * left, 2)).colour(Colour.RED));
        return Picture.group(
                posed(portrait(monster.species()), monster.piece(), light, monster.poised() ? 0.2 : 0.05 * kick(world)),
                left < 1 ? health.filled().at(0, 12).layer(3) : Picture.empty(),
                monster.poised()
                        ? Picture.text("!", 8).stroke(2).colour(GOLD).at(0, -19).layer(3)
                        : Picture.empty());
    }

    static Picture loot(Entity<Loot> loot, World<?> world) {
        Colour light = Scenery.lit(Colour.WHITE, loot.place(), world);
        return switch (loot.data()) {
            case GOLD -> COINS.colour(light).at(0, 2);
            case POTION -> POTION.colour(light).at(0, -2 * kick(world));
            case KEY -> Picture.group(halo(GOLD, world), KEY.at(0, -3 * kick(world)));
        };
    }

    static Picture halo(Colour colour, World<?> world) {
        Gradient light = Gradient.radial(Vec.ZERO, 1)
                .stop(0, colour, 0.6)
                .stop(0.4, colour, 0.2)
                .stop(1, colour, 0);
        return Picture.circle(1).filled().shaded(light).additive().scaled(30 + 4 * kick(world));
    }

    static Picture sprite(String rows) {
        Colour[] colours = Array.of(
                        0x0B0818, 0xFFFFFF, 0xC4C0DC, 0x8B87A8, 0x55516E, 0x413D57, 0x2A273B, 0xFFD23F, 0xE8862E,
                        0xFF4057, 0xA3203F, 0x5BF08A, 0x23A35F, 0x7DEBFF, 0x3E7BE8, 0xC46BFF, 0x7436B8, 0xFFCFA3)
                .map(Colour::rgb)
                .toJavaArray(Colour[]::new);
        return Picture.sprite(Sprite.parse(rows, "kwlg432yorRmMcbvVs", colours)).scaled(2);
    }

    /** Hops while it slides, lunges as it strikes, and reddens when it is struck. */
    private static Picture posed(Picture sprite, Piece piece, Colour light, double squash) {
        double toGo = Math.min(1, piece.place().distanceTo(piece.cell().centre(Floor.TILE)) / Floor.TILE);
        Vec lunge = piece.lunge().times(11 * (1 - piece.striking().progress()));
        Picture figure = (piece.lunge().x() < 0 ? sprite.flipped() : sprite)
                .colour(piece.flashing().isOver() ? light : Colour.RED)
                .at(0, -12)
                .scaled(1 + squash, 1 - squash);
        return Picture.group(SHADOW, figure.at(lunge.plus(0, 9 - 7 * StrictMath.sin(Math.PI * toGo))));
    }
}
