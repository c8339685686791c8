package dev.downbeat.world.picture.internal;

import dev.downbeat.world.geometry.Rect;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a picture shows, before it is placed and styled. */
public sealed interface Figure {
    /** Returns the drawings that this is made of, which are all that it holds; a single shape has none. */
    default List<Drawing> parts() {
        return List.of();
    }

    /** A circle about the origin. */
    record Circle(double radius) implements Figure {}

    /** A disc at the origin whose radius is the width of a line. */
    record Dot() implements Figure {}

    /** Lines of text whose capitals are {@code size} high, each with a share of its width, {@code anchor}, before the origin. */
    record Text(String text, double size, double anchor) implements Figure {}

    /** A sprite centred on the origin, one unit a pixel. */
    record Image(PixelGrid pixels) implements Figure {}

    /** Parts whose layers are sorted together with those around the group. */
    record Group(List<Drawing> parts) implements Figure {}

    /** Levels drawn strictly in order, each sorting its own layers. */
    record Levels(List<Drawing> parts) implements Figure {}

    /** A level that shows only where a mask would be painted. */
    record Clipped(Drawing content, Drawing mask) implements Figure {
        @Override
        public List<Drawing> parts() {
            return List.of(content, mask);
        }
    }

    /** A group that is made while it is painted, from the area that can be seen. */
    record InView(Function<? super Rect, ? extends DrawingHolder> look) implements Figure {}

    /** Closed outlines that are filled as one. */
    record Outlines(List<Points> outlines) implements Figure {}

    /** Straight lines through points. */
    final class Points implements Figure {
        private final double[] xy;
        private final boolean closed;

        /** Keeps the array, which holds x and y in turn and which nobody may change afterwards. */
        public Points(double[] xy, boolean closed) {
            this.xy = xy;
            this.closed = closed;
        }

        /** Returns the number of points. */
        public int count() {
            return xy.length / 2;
        }

        /** Returns a point's x. */
        public double x(int point) {
            return xy[2 * point];
        }

        /** Returns a point's y. */
        public double y(int point) {
            return xy[2 * point + 1];
        }

        /** Tells whether the last point is joined to the first. */
        public boolean closed() {
            return closed;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Points points && closed == points.closed && Arrays.equals(xy, points.xy);
        }

        @Override
        public int hashCode() {
            return 31 * Arrays.hashCode(xy) + Boolean.hashCode(closed);
        }

        @Override
        public String toString() {
            return (closed ? "Polygon" : "Line") + Arrays.toString(xy);
        }
    }
}
