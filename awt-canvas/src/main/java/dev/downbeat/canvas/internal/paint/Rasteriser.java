package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.internal.Drawing;
import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.Style;
import dev.downbeat.world.picture.internal.Transform;
import dev.downbeat.world.picture.internal.VectorFont;
import java.awt.image.BufferedImage;

/** Paints drawings into one image, shape by shape. It is for one thread at a time. */
public final class Rasteriser {
    private static final double DEFAULT_STROKE = 2;

    private final Bitmap bitmap;
    private final Pen pen;
    private final Brush brush;
    private final Stamp stamp;
    private final Outline outline = new Outline();

    /** Makes the image, whose size is in pixels. */
    public Rasteriser(int width, int height) {
        bitmap = new Bitmap(width, height);
        pen = new Pen(bitmap);
        brush = new Brush(bitmap);
        stamp = new Stamp(bitmap);
    }

    /** Paints the part of a drawing from 0, 0 to {@code field} over the last, as large as fits. */
    public BufferedImage paint(Drawing root, Vec field) {
        Viewport view = Viewport.fit(field, bitmap.width, bitmap.height);
        bitmap.clear();
        paintInLayers(new Drawing(root.figure(), root.transform().then(view.toPixels()), root.style()), view);
        return bitmap.image;
    }

    /** Tells whether the image has a size. */
    public boolean hasSize(int width, int height) {
        return bitmap.width == width && bitmap.height == height;
    }

    private void paintInLayers(Drawing drawing, Viewport view) {
        for (Drawing shape : PaintOrder.of(drawing)) {
            paintShape(shape, view);
        }
    }

    private void paintShape(Drawing shape, Viewport view) {
        Figure figure = shape.figure();
        Transform transform = shape.transform();
        Style style = shape.style();
        bitmap.ink(style.rgb() == Style.UNSET ? Colour.WHITE.rgb() : style.rgb(), style.opacity());
        double width = lineWidth(style, DEFAULT_STROKE * view.scale(), view);
        if (figure instanceof Figure.Points points) {
            outline.set(points, transform);
            paintOutline(style, width, view);
        } else if (figure instanceof Figure.Circle circle) {
            paintCircle(circle.radius(), transform, style, width, view);
        } else if (figure instanceof Figure.Dot) {
            pen.ring(transform.dx(), transform.dy(), 0, width, view);
        } else if (figure instanceof Figure.Text text) {
            paintText(text, transform, style, view);
        } else if (figure instanceof Figure.Image image) {
            stamp.draw(image.pixels(), transform, view);
        } else if (figure instanceof Figure.Levels stack) {
            stack.levels().forEach(level -> paintInLayers(level.within(shape), view));
        }
    }

    private void paintOutline(Style style, double width, Viewport view) {
        if (style.filled() && outline.closed) {
            brush.fill(outline, view);
        } else {
            pen.trace(outline, width, view);
            pen.lift();
        }
    }

    private void paintCircle(double radius, Transform transform, Style style, double width, Viewport view) {
        double pixels = radius * transform.scale();
        if (transform.xx() != transform.yy() || transform.xy() != -transform.yx()) {
            outline.setEllipse(radius, transform);
            paintOutline(style, width, view);
        } else if (style.filled()) {
            pen.ring(transform.dx(), transform.dy(), 0, pixels, view);
        } else {
            pen.ring(transform.dx(), transform.dy(), pixels - width / 2, pixels + width / 2, view);
        }
    }

    private void paintText(Figure.Text text, Transform transform, Style style, Viewport view) {
        double width = lineWidth(style, text.size() * VectorFont.WEIGHT * transform.scale(), view);
        VectorFont.layOut(text, (strokes, place) -> {
            Transform toPixels = place.then(transform);
            for (Figure.Points stroke : strokes) {
                outline.set(stroke, toPixels);
                pen.trace(outline, width, view);
            }
        });
        pen.lift();
    }

    private static double lineWidth(Style style, double pixelsIfUnset, Viewport view) {
        return style.thickness() * (style.stroke() < 0 ? pixelsIfUnset : style.stroke() * view.scale());
    }
}
