package dev.downbeat.benchmarks.painting;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.internal.ColourStops;
import dev.downbeat.world.picture.internal.Drawing;
import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.PixelGrid;
import dev.downbeat.world.picture.internal.Style;
import dev.downbeat.world.picture.internal.Transform;
import dev.downbeat.world.picture.internal.VectorFont;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/**
 * Paints the games' pictures with Java2D, one call a shape. It has the easier job: it leaves out halos, masks, tints and
 * layers, and paints a gradient in its first colour.
 */
final class Java2dPainter {
    private final BufferedImage image;
    private final Map<PixelGrid, BufferedImage> sprites = new HashMap<>();

    Java2dPainter(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    BufferedImage paint(Picture picture, Vec field) {
        double scale = Math.min(image.getWidth() / field.x(), image.getHeight() / field.y());
        Graphics2D graphics = image.createGraphics();
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        paint(graphics, Drawing.of(picture.scaled(scale)), scale);
        graphics.dispose();
        return image;
    }

    private void paint(Graphics2D graphics, Drawing drawing, double scale) {
        Figure figure = drawing.figure();
        if (figure instanceof Figure.Clipped clipped) {
            paint(graphics, clipped.content().within(drawing), scale);
        } else if (figure.parts().isEmpty()) {
            paintOne(graphics, drawing, scale);
        } else {
            figure.parts().forEach(part -> paint(graphics, part.within(drawing), scale));
        }
    }

    private void paintOne(Graphics2D graphics, Drawing drawing, double scale) {
        Figure figure = drawing.figure();
        Style style = drawing.style();
        Transform toPixels = drawing.transform();
        double width = style.thickness() * scale * (style.stroke() < 0 ? 2 : style.stroke());
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) style.opacity()));
        graphics.setColor(colourOf(style));
        antialias(graphics, true);
        if (figure instanceof Figure.Image sprite) {
            AffineTransform place = affine(toPixels);
            place.translate(-sprite.pixels().width() / 2.0, -sprite.pixels().height() / 2.0);
            graphics.drawImage(sprites.computeIfAbsent(sprite.pixels(), Java2dPainter::imageOf), place, null);
        } else if (figure instanceof Figure.Points points) {
            Path2D path = add(new Path2D.Double(), points, toPixels);
            if (style.filled() && points.closed() && isUprightRectangle(points, toPixels)) {
                antialias(graphics, false);
                graphics.fill(path.getBounds2D());
            } else {
                trace(graphics, path, style.filled() && points.closed(), width);
            }
        } else if (figure instanceof Figure.Circle circle) {
            trace(
                    graphics,
                    affine(toPixels).createTransformedShape(disc(0, 0, circle.radius())),
                    style.filled(),
                    width);
        } else if (figure instanceof Figure.Dot) {
            graphics.fill(disc(toPixels.dx(), toPixels.dy(), width));
        } else if (figure instanceof Figure.Text text) {
            Path2D path = new Path2D.Double();
            VectorFont.layOut(text, (strokes, place) -> strokes.forEach(it -> add(path, it, place.then(toPixels))));
            double usual = style.thickness() * text.size() * VectorFont.WEIGHT * toPixels.scale();
            trace(graphics, path, false, style.stroke() < 0 ? usual : width);
        }
    }

    private static boolean isUprightRectangle(Figure.Points points, Transform toPixels) {
        return points.count() == 4 && toPixels.xy() == 0 && points.x(1) == points.x(2) && points.x(0) == points.x(3);
    }

    private static Color colourOf(Style style) {
        ColourStops ramp = style.light().ramp();
        if (ramp == null) {
            return new Color(style.rgb());
        }
        ColourStops.Stop first = ramp.stops().get(0);
        return new Color((int) (255 * first.opacity()) << 24 | first.rgb(), true);
    }

    private static void antialias(Graphics2D graphics, boolean on) {
        graphics.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                on ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    private static void trace(Graphics2D graphics, Shape shape, boolean filled, double width) {
        if (filled) {
            graphics.fill(shape);
        } else {
            graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(shape);
        }
    }

    private static Path2D add(Path2D path, Figure.Points points, Transform toPixels) {
        for (int i = 0; i < points.count(); i++) {
            double x = toPixels.x(points.x(i), points.y(i));
            double y = toPixels.y(points.x(i), points.y(i));
            if (i == 0) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        if (points.closed() && points.count() > 0) {
            path.closePath();
        }
        return path;
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static AffineTransform affine(Transform map) {
        return new AffineTransform(map.xx(), map.yx(), map.xy(), map.yy(), map.dx(), map.dy());
    }

    private static BufferedImage imageOf(PixelGrid pixels) {
        int type = pixels.isOpaque() ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
        BufferedImage image = new BufferedImage(pixels.width(), pixels.height(), type);
        for (int i = 0; i < pixels.width() * pixels.height(); i++) {
            image.setRGB(i % pixels.width(), i / pixels.width(), pixels.argb(i));
        }
        return image;
    }
}
