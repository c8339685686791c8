package dev.downbeat.world;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Platform;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Walls laid by chance, and what Java2D says of them by trying every edge. */
final class RandomLevel {
    static final int TILES = 14;
    static final double TILE = 32;
    static final double SIDE = TILES * TILE;

    final Random random;
    final Walls walls;
    final boolean[][] blocked = new boolean[TILES][TILES];
    private final List<Line2D> edges = new ArrayList<>();
    private final List<Path2D> areas = new ArrayList<>();

    /** Tiles are left unjoined, for the sake of their seams. */
    RandomLevel(long seed, double tileShare, int shapes) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<Platform> platforms = new ArrayList<>();
        for (int row = 0; row < TILES; row++) {
            for (int column = 0; column < TILES; column++) {
                blocked[row][column] =
                        row % (TILES - 1) == 0 || column % (TILES - 1) == 0 || random.nextDouble() < tileShare;
                if (blocked[row][column]) {
                    platforms.add(Platform.solid(Rect.of(column * TILE, row * TILE, TILE, TILE)));
                }
            }
        }
        for (int i = 0; i < shapes; i++) {
            Vec middle = anywhere();
            int count = 2 + random.nextInt(6);
            double start = random.nextDouble() * 7;
            double turn = (random.nextBoolean() ? 2 : -2) * Math.PI / count;
            platforms.add(Platform.solid(Array.range(0, count)
                    .map(k -> middle.plus(Vec.polar(8 + random.nextInt(40), start + k * turn)))));
        }
        walls = Walls.of(platforms);
        platforms.forEach(platform -> {
            areas.add(area(platform.corners()));
            edges.addAll(edges(platform.corners()));
        });
    }

    static Path2D area(Seq<Vec> corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners.head().x(), corners.head().y());
        corners.tail().forEach(corner -> path.lineTo(corner.x(), corner.y()));
        path.closePath();
        return path;
    }

    private static List<Line2D> edges(Seq<Vec> corners) {
        return corners.zipWith(corners.rotateLeft(1), RandomLevel::line).asJava();
    }

    private static Line2D line(Vec from, Vec to) {
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }

    Vec anywhere() {
        return Vec.of(TILE + random.nextDouble() * (SIDE - 2 * TILE), TILE + random.nextDouble() * (SIDE - 2 * TILE));
    }

    Vec freeFor(double radius) {
        while (true) {
            Vec place = anywhere();
            if (room(place, place) > radius) {
                return place;
            }
        }
    }

    boolean holds(Vec place) {
        return areas.stream().anyMatch(area -> area.contains(place.x(), place.y()));
    }

    /** The least distance from a line to any wall. */
    double room(Vec from, Vec to) {
        Line2D way = line(from, to);
        double least = holds(from) ? 0 : Double.MAX_VALUE;
        for (Line2D edge : edges) {
            least = !from.equals(to) && edge.intersectsLine(way) ? 0 : least;
            least = Math.min(least, Math.min(edge.ptSegDist(from.x(), from.y()), edge.ptSegDist(to.x(), to.y())));
            least = from.equals(to) ? least : Math.min(least, way.ptSegDist(edge.getP1()));
        }
        return least;
    }

    boolean overlaps(Seq<Vec> corners) {
        Path2D body = area(corners);
        return holds(corners.head())
                || edges.stream()
                        .anyMatch(edge -> body.contains(edge.getP1())
                                || edges(corners).stream().anyMatch(edge::intersectsLine));
    }
}
