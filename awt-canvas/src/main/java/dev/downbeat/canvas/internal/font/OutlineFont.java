package dev.downbeat.canvas.internal.font;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A TrueType or OpenType font, whose outlines become ordinary filled shapes. */
public final class OutlineFont implements Font {
    static {
        StandIn.leftOut(OutlineFont.class);
    }

    private final Typeface face;

    /** Lines of size 1 that start at the origin, and their widths. Text is mostly the same from frame to frame. */
    private final Recent<Picture> shapes;

    private final Recent<Double> widths;

    private OutlineFont(Typeface face) {
        this.face = face;
        shapes = new Recent<>(256, line -> Picture.shape(face.outlines(line)).filled());
        widths = new Recent<>(4096, face::width);
    }

    public static OutlineFont read(Asset asset) throws IOException {
        return new OutlineFont(Typeface.read(asset));
    }

    @Override
    public Picture text(String text, double size, Align align) {
        if (!(size >= 0 && Double.isFinite(size))) {
            throw new IllegalArgumentException("a picture's size must be 0 or more and finite, not " + size);
        }
        double anchor = switch (align) {
            case LEFT -> 0;
            case CENTRE -> 0.5;
            case RIGHT -> 1;
        };
        List<String> lines = text.lines().toList();
        List<Picture> placed = new ArrayList<>();
        double y = (1 - (lines.size() - 1) * face.lineHeight()) / 2;
        for (String line : lines) {
            if (!line.isEmpty()) {
                placed.add(shapes.get(line).at(-anchor * widths.get(line), y - face.baseline()));
            }
            y += face.lineHeight();
        }
        return Picture.group(placed).scaled(size);
    }

    @Override
    public double width(String text, double size) {
        return size
                * text.lines()
                        .filter(line -> !line.isEmpty())
                        .mapToDouble(widths::get)
                        .max()
                        .orElse(0);
    }

    @Override
    public double lineHeight(double size) {
        return size * face.lineHeight();
    }

    @Override
    public String toString() {
        return "font " + face.name();
    }
}
