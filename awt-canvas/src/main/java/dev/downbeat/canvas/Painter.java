package dev.downbeat.canvas;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.Node;
import dev.downbeat.world.picture.internal.Style;
import dev.downbeat.world.picture.internal.Transform;
import dev.downbeat.world.picture.internal.VectorFont;
import java.awt.image.BufferedImage;

/**
 * Turns pictures into pixels, antialiased, on black. It needs no display, and gives the same pixels on every run.
 * A painter reuses one image, and is for one thread at a time.
 */
public final class Painter {
    private static final int LONGEST_SIDE = 16_384;
    private static final double DEFAULT_STROKE = 2;

    private final Bitmap bitmap;
    private final Pen pen;
    private final Brush brush;
    private final Stamp stamp;
    private final Outline outline = new Outline();

    private Painter(int width, int height) {
        bitmap = new Bitmap(width, height);
        pen = new Pen(bitmap);
        brush = new Brush(bitmap);
        stamp = new Stamp(bitmap);
    }

    /**
     * Returns a painter of images with a size in pixels.
     *
     * @throws IllegalArgumentException unless each side is from 1 to 16,384
     */
    public static Painter of(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "an image's sides go from 1 to " + LONGEST_SIDE + " pixels, not " + width + " by " + height);
        }
        return new Painter(width, height);
    }

    /**
     * Paints the part of a picture from 0, 0 to {@code field}, as large as fits and centred between black bars. A shape
     * whose place is not a finite number is left out.
     *
     * @param field the width and height to show, in world units
     * @return this painter's image, which the next call paints over
     * @throws IllegalArgumentException unless the field's sides are positive and finite
     */
    public BufferedImage paint(Picture picture, Vec field) {
        Viewport view = Viewport.fit(field, bitmap.width, bitmap.height);
        Node root = Node.of(picture);
        bitmap.clear();
        paintInLayers(new Node(root.figure(), root.transform().then(view.toPixels()), root.style()), view);
        return bitmap.image;
    }

    boolean hasSize(int width, int height) {
        return bitmap.width == width && bitmap.height == height;
    }

    private void paintInLayers(Node node, Viewport view) {
        for (Node shape : PaintOrder.of(node)) {
            paintShape(shape, view);
        }
    }

    private void paintShape(Node shape, Viewport view) {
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
        } else if (figure instanceof Figure.Pixels pixels) {
            stamp.draw(pixels.sprite(), transform, view);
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
