package dev.downbeat.examples.platformer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.downbeat.streams.Pattern;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Cell;
import dev.downbeat.world.kit.Platform;
import dev.downbeat.world.kit.Tile;
import dev.downbeat.world.kit.TileMap;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * A tile map, and the patterns that run its machines. A pattern's words are properties of tiles: on the step
 * {@code cyan}, the cyan blocks are there.
 *
 * @param platforms everything that blocks the hero and never changes
 * @param ground the tops of those that can be stood on
 */
record Level(
        String name,
        Theme theme,
        TileMap map,
        Pattern<String> blocks,
        Pattern<String> bolts,
        Seq<Platform> platforms,
        Seq<Rect> ground,
        Seq<Zone> zones) {
    static final double TILE = 24;

    private static final String LAYER = "level";
    private static final double BOLT_WIDTH = 12;

    static final Seq<Level> ALL = Array.of(
            load("Sunset Strip", "sunset.txt", Theme.SUNSET, "<cyan pink>", "~ [early ~] ~ [late ~]"),
            load("After Hours", "midnight.txt", Theme.MIDNIGHT, "<cyan pink>", "[early ~] ~ [late ~] ~"),
            load("Thunder Peak", "storm.txt", Theme.STORM, "cyan pink", "early(2,8), late(2,8,2)"));

    /** Where a block or a bolt comes, on each step that is its word. */
    record Zone(String word, Rect area) {}

    /** Returns the middle of each tile that has a property. */
    Seq<Vec> places(String property) {
        return map.cells(LAYER, property).map(cell -> cell.centre(TILE));
    }

    Vec start() {
        return places("start").head();
    }

    Seq<Zone> zones(String word) {
        return zones.filter(zone -> zone.word.equals(word));
    }

    boolean isSolidAt(Vec place) {
        return map.tileAt(LAYER, Cell.at(place, TILE)).exists(tile -> tile.is("solid"));
    }

    Picture picture(Rect view) {
        return map.picture(LAYER, view);
    }

    private static Level load(String name, String file, Theme theme, String blocks, String bolts) {
        TileMap map = legend(theme).layer(LAYER, read(file));
        Seq<Rect> solids = map.merge(LAYER, "solid");
        Seq<Rect> ledges = map.merge(LAYER, "ledge");
        Rect bounds = map.bounds();
        Seq<Rect> sides =
                Array.of(-TILE, bounds.right()).map(x -> Rect.of(x, -bounds.height(), TILE, 3 * bounds.height()));
        Seq<Zone> blockZones =
                Array.of("cyan", "pink").flatMap(word -> map.merge(LAYER, word).map(area -> new Zone(word, area)));
        Seq<Zone> boltZones = Array.of("early", "late")
                .flatMap(word -> map.merge(LAYER, word).map(cloud -> new Zone(word, boltUnder(cloud, solids, bounds))));
        return new Level(
                name,
                theme,
                map,
                Pattern.parse(blocks),
                Pattern.parse(bolts),
                solids.appendAll(sides).map(Platform::solid).appendAll(ledges.map(Platform::oneWay)),
                map.merge(LAYER, "turf").appendAll(ledges),
                blockZones.appendAll(boltZones));
    }

    private static TileMap legend(Theme theme) {
        return TileMap.of(
                TILE,
                Tile.of('#', "solid", "turf").draw(Art.turf(theme)),
                Tile.of('%', "solid").draw(Art.rock(theme)),
                Tile.of('=', "ledge").draw(Art.ledge(theme)),
                Tile.of('"').draw(Art.tuft(theme)),
                Tile.of('C', "cyan").draw(Art.socket("cyan")),
                Tile.of('P', "pink").draw(Art.socket("pink")),
                Tile.of('1', "early").draw(Art.CLOUD),
                Tile.of('2', "late").draw(Art.CLOUD),
                Tile.of('L', "lift"),
                Tile.of('^', "pad"),
                Tile.of('b', "bug"),
                Tile.of('o', "note"),
                Tile.of('S', "start"),
                Tile.of('F', "flag"),
                Tile.of('G', "goal"));
    }

    /** A bolt reaches from its cloud to the ground, or out of the level. */
    private static Rect boltUnder(Rect cloud, Seq<Rect> solids, Rect bounds) {
        Rect shaft = Rect.of(cloud.centre().x() - BOLT_WIDTH / 2, cloud.bottom(), BOLT_WIDTH, bounds.height());
        double ground = solids.filter(shaft::overlaps).map(Rect::y).min().getOrElse(bounds.bottom());
        return Rect.of(shaft.x(), shaft.y(), BOLT_WIDTH, ground - shaft.y());
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(Level.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
