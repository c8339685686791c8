package dev.downbeat.world.internal.walls;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.collision.Impacts;
import io.vavr.collection.Seq;

/** The outlines of walls, as flat arrays of edges that run clockwise. */
public final class Outlines {
    /** An edge is the x and y of its start, those of its direction, and its length. */
    static final int EDGE = 5;

    final BoxGrid grid;
    final double[][] edges;
    final Vec[][] corners;

    public Outlines(Seq<Seq<Vec>> shapes) {
        grid = new BoxGrid(shapes.map(Rect::around));
        corners = shapes.map(Outlines::clockwise).toJavaArray(Vec[][]::new);
        edges = new double[corners.length][];
        for (int shape = 0; shape < edges.length; shape++) {
            edges[shape] = edgesOf(corners[shape]);
        }
    }

    public boolean isEmpty() {
        return edges.length == 0;
    }

    public boolean contains(double x, double y) {
        return grid.anyAlong(x, y, 0, 0, 0, shape -> Impacts.contains(corners[shape], Vec.of(x, y)));
    }

    private static Vec[] clockwise(Seq<Vec> shape) {
        Seq<Vec> fromFirst = shape.map(corner -> corner.minus(shape.head()));
        double area = fromFirst.zipWith(fromFirst.tail(), Impacts::cross).fold(0.0, Double::sum);
        return (area < 0 ? shape.reverse() : shape).toJavaArray(Vec[]::new);
    }

    private static double[] edgesOf(Vec[] corners) {
        double[] edges = new double[EDGE * corners.length];
        for (int i = 0; i < corners.length; i++) {
            Vec edge = corners[(i + 1) % corners.length].minus(corners[i]);
            double length = edge.length();
            edges[EDGE * i] = corners[i].x();
            edges[EDGE * i + 1] = corners[i].y();
            edges[EDGE * i + 2] = length == 0 ? 1 : edge.x() / length;
            edges[EDGE * i + 3] = length == 0 ? 0 : edge.y() / length;
            edges[EDGE * i + 4] = length;
        }
        return edges;
    }
}
