package dev.downbeat.examples.parsec;

import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * A stretch of ground, about the middle of its plain. Every stretch starts and ends on the plain, so any two meet.
 *
 * @param skyline x, y, x, y and so on from left to right, with y negative above the plain
 */
record Terrain(Seq<Integer> skyline) {
    private static final int DEPTH = 40;

    static final Terrain PLAIN = of(-280, 0, 280, 0);

    static final Seq<Terrain> SCENERY = Array.of(
            of(-80, 0, -56, -14, -44, -10, -16, -48, -4, -34, 8, -40, 40, -8, 56, -12, 80, 0),
            of(-70, 0, -50, 0, -36, -20, -24, -22, -14, -6, 14, -6, 26, -26, 36, -22, 50, 0, 70, 0),
            of(
                    -70, 0, -52, 0, -52, -22, -30, -22, -30, -8, -20, -8, -20, -44, -10, -44, -8, -56, -6, -44, 4, -44,
                    4, -14, 18, -14, 18, -30, 44, -30, 44, 0, 70, 0),
            of(-90, 0, -60, -10, -30, -12, 0, -26, 22, -28, 50, -10, 90, 0),
            of(-60, 0, -40, 0, -36, -14, -24, -26, -8, -32, 8, -32, 24, -26, 36, -14, 40, 0, 60, 0),
            of(-50, 0, -20, -4, 0, 2, 24, -6, 50, 0));

    private static Terrain of(int... skyline) {
        return new Terrain(Array.ofAll(skyline));
    }

    double halfWidth() {
        return -skyline.head();
    }

    double[] surface() {
        return skyline.toJavaStream().mapToDouble(Integer::doubleValue).toArray();
    }

    /** The surface, closed underneath. It reaches a little under the next stretch, so that no seam shows. */
    double[] body() {
        int half = skyline.head();
        return new Terrain(skyline.appendAll(List.of(1 - half, 0, 1 - half, DEPTH, half, DEPTH))).surface();
    }
}
