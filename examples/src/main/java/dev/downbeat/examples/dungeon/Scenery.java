package dev.downbeat.examples.dungeon;

import dev.downbeat.streams.Rng;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A floor, lit by the hero's lantern, and by its tiles when they turn into a dance floor. */
final class Scenery {
    private static final int COLUMNS_SEEN = 25;
    private static final int ROWS_SEEN = 15;
    private static final double LANTERN = 10 * Floor.TILE;
    private static final double GLOOM = 0.3;

    /** Light comes in a few strengths, which suits the pixels. */
    private static final double SHADES = 12;

    private static final Seq<Colour> STONE =
            Array.of(0xCDBDFF, 0xA5F5DF, 0xFFC0A5, 0xB0D2FF).map(Colour::rgb);

    private static final Picture FLAGSTONE = Art.sprite(Pixels.FLAGSTONE);
    private static final Picture CRACKED = Art.sprite(Pixels.CRACKED);
    private static final Picture WALL = Art.sprite(Pixels.WALL);
    private static final Picture WALL_TOP = Art.sprite(Pixels.WALL_TOP);
    private static final Picture TORCH = Art.sprite(Pixels.TORCH);
    private static final Picture STAIRS = Art.sprite(Pixels.STAIRS);
    private static final Picture GRATE = Art.sprite(Pixels.GRATE);

    private Scenery() {}

    static Picture of(Floor floor, World<?> world) {
        Cell corner = Cell.at(world.camera(), Floor.TILE).plus(-COLUMNS_SEEN / 2, -ROWS_SEEN / 2);
        return Picture.group(Architect.block(corner, COLUMNS_SEEN, ROWS_SEEN)
                .map(cell -> tile(floor, cell, world).at(cell.centre(Floor.TILE))));
    }

    /** Returns a colour as it looks at a place: dimmer the further it is from the hero. */
    static Colour lit(Colour colour, Vec place, World<?> world) {
        double distance = place.distanceTo(world.only(Hero.KIND).place()) / (LANTERN + 10 * Art.kick(world));
        double light = Math.max(GLOOM, Math.min(1, 1.45 * (1 - distance)));
        return Art.INK.towards(colour, Math.ceil(light * SHADES) / SHADES);
    }

    private static Picture tile(Floor floor, Cell cell, World<?> world) {
        Colour stone = lit(STONE.get((floor.depth() - 1) % STONE.size()), cell.centre(Floor.TILE), world);
        double wear = Rng.seeded(cell.column()).fork(cell.row()).dice().nextDouble();
        if (cell.equals(floor.stairs())) {
            boolean locked = world.all(Loot.KIND).exists(loot -> loot.data() == Loot.KEY);
            return Picture.group(STAIRS, locked ? GRATE : Art.halo(Art.GOLD, world));
        }
        if (floor.isOpen(cell)) {
            return Picture.group((wear < 0.15 ? CRACKED : FLAGSTONE).colour(stone), disco(cell, world));
        }
        if (floor.isOpen(cell.plus(0, 1))) {
            return Picture.group(WALL.colour(stone), cell.column() % 4 == 0 ? torch(world) : Picture.empty());
        }
        boolean isWall = Architect.block(cell.plus(-1, -1), 3, 3).exists(floor::isOpen);
        return WALL_TOP.colour(isWall ? stone : stone.towards(Art.INK, 0.75));
    }

    /** Every other tile lights up on each beat, more brightly the higher the multiplier. */
    private static Picture disco(Cell cell, World<?> world) {
        if (!(world.state() instanceof Crawl crawl) || (cell.column() + cell.row() + (long) world.beat()) % 2 != 0) {
            return Picture.empty();
        }
        double strength = (0.03 + 0.1 * crawl.groove().multiplier()) * (0.55 + 0.45 * Art.kick(world));
        return Picture.rectangle(Rect.of(-12, -12, 22, 22))
                .filled()
                .colour(lit(Art.colourOf(crawl.groove()), cell.centre(Floor.TILE), world))
                .opacity(strength);
    }

    private static Picture torch(World<?> world) {
        return Picture.group(Art.halo(Colour.ORANGE, world), world.beat() * 2 % 1 < 0.5 ? TORCH : TORCH.flipped())
                .layer(1);
    }
}
