package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.picture.internal.Drawing;
import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.Style;
import dev.downbeat.world.picture.internal.Transform;
import dev.downbeat.world.picture.internal.VectorFont;
import java.util.List;

/** Turns each figure into the shapes that paint it, and lists those that can be seen. */
final class Shapes {
    private static final double DEFAULT_STROKE = 2;

    /** Upright rectangles at least this many pixels each way get whole-pixel edges, so that tiles meet without seams. */
    private static final double TILE = 4;

    /** A halo that reaches fewer pixels than this could not be seen. */
    private static final double LEAST_GLOW = 0.5;

    /** A figure's ink and clip, and the width of its lines and the reach of its halo in pixels. */
    private record Look(Ink ink, Bounds clip, boolean filled, double width, double glow) {}

    private final List<Shape> shapes;
    private final Stencils stencils;
    private final double pixelsPerUnit;
    private final boolean inMask;

    Shapes(List<Shape> shapes, Stencils stencils, double pixelsPerUnit, boolean inMask) {
        this.shapes = shapes;
        this.stencils = stencils;
        this.pixelsPerUnit = pixelsPerUnit;
        this.inMask = inMask;
    }

    /** Takes a single figure that is placed in pixels. */
    void add(Drawing drawing, Bounds clip) {
        Figure figure = drawing.figure();
        Transform toPixels = drawing.transform();
        Look look = look(drawing, clip);
        if (figure instanceof Figure.Image image) {
            keep(Image.of(image.pixels(), toPixels, look.ink, clip));
        } else if (figure instanceof Figure.Points points) {
            addOutline(Segments.of(points, toPixels), look.filled && points.closed(), look);
        } else if (figure instanceof Figure.Outlines shape) {
            Segments edges = new Segments(
                    shape.outlines().stream().mapToInt(Figure.Points::count).sum());
            shape.outlines().forEach(outline -> edges.add(outline, toPixels));
            addOutline(edges, look.filled, look);
        } else if (figure instanceof Figure.Circle circle) {
            addCircle(circle.radius(), toPixels, look);
        } else if (figure instanceof Figure.Dot) {
            addRing(toPixels, look.width, true, look);
        } else if (figure instanceof Figure.Text text) {
            Segments strokes = new Segments(4 * text.text().length());
            VectorFont.layOut(text, (glyph, place) -> {
                Transform glyphToPixels = place.then(toPixels);
                glyph.forEach(stroke -> strokes.add(stroke, glyphToPixels));
            });
            addOutline(strokes, false, look);
        }
    }

    private Look look(Drawing drawing, Bounds clip) {
        Style style = drawing.style();
        double usualWidth = drawing.figure() instanceof Figure.Text text
                ? text.size() * VectorFont.WEIGHT * drawing.transform().scale()
                : DEFAULT_STROKE * pixelsPerUnit;
        return new Look(
                Ink.of(style, inMask),
                clip,
                style.filled(),
                style.thickness() * (style.stroke() < 0 ? usualWidth : style.stroke() * pixelsPerUnit),
                style.light().glow() * pixelsPerUnit);
    }

    private void addOutline(Segments whole, boolean filled, Look look) {
        Segments outline = whole.fenced();
        double width = filled ? 0 : look.width;
        if (look.glow >= LEAST_GLOW) {
            Bounds lit = outline.within(look.clip, steady(width) / 2 + look.glow);
            keep(look.ink.adding(), new Stroke(lit, outline.coarsened(look.glow / 3), steady(width), look.glow));
        }
        if (!filled && Dash.takes(outline, width)) {
            keep(new Dash(outline.within(look.clip, width / 2 + 0.5), look.ink, outline, width));
        } else if (!filled) {
            keep(look.ink, new Stroke(outline.within(look.clip, width / 2 + 0.5), outline, width, 0));
        } else if (outline.isUprightRectangle()
                && outline.maxX - outline.minX >= TILE
                && outline.maxY - outline.minY >= TILE) {
            keep(new Box(outline.within(look.clip, 0), look.ink));
        } else {
            keep(look.ink, new Polygon(outline.within(look.clip, 0.5), outline));
        }
    }

    private void addCircle(double radius, Transform toPixels, Look look) {
        if (toPixels.xx() != toPixels.yy() || toPixels.xy() != -toPixels.yx()) {
            addOutline(Segments.ofEllipse(radius, toPixels), look.filled, look);
        } else {
            addRing(toPixels, radius * toPixels.scale(), look.filled, look);
        }
    }

    private void addRing(Transform toPixels, double radius, boolean filled, Look look) {
        double x = toPixels.dx();
        double y = toPixels.dy();
        double width = filled ? 0 : look.width;
        double outer = radius + width / 2;
        if (look.glow >= LEAST_GLOW) {
            Bounds lit = around(x, y, radius + steady(width) / 2 + look.glow, look.clip);
            keep(look.ink.adding(), new RingHalo(lit, x, y, radius, steady(width), look.glow));
        }
        keep(new Ring(around(x, y, outer + 0.5, look.clip), look.ink, x, y, filled ? 0 : outer - width, outer));
    }

    /** A halo starts from a width of whole pixels, so that it can keep its coverage while its line pulses. */
    private static double steady(double width) {
        return Math.floor(width);
    }

    private static Bounds around(double x, double y, double reach, Bounds clip) {
        return clip.within(x - reach, y - reach, x + reach, y + reach);
    }

    private void keep(Ink ink, Outline outline) {
        if (!outline.bounds().isEmpty()) {
            shapes.add(new Stencilled(outline.bounds(), ink, stencils.of(outline)));
        }
    }

    private void keep(Shape shape) {
        if (!shape.bounds().isEmpty()) {
            shapes.add(shape);
        }
    }
}
