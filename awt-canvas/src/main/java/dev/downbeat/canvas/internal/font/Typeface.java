package dev.downbeat.canvas.internal.font;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.world.geometry.Vec;
import java.io.IOException;
import java.util.List;

/** Lays out one line of text. Lengths are in heights of a capital letter. */
public interface Typeface {
    static Typeface read(Asset asset) throws IOException {
        return new JdkTypeface(FontFile.read(asset));
    }

    String name();

    double lineHeight();

    /** How far under the font's own baseline its capitals stand. Some fonts made from pixels have them a row off. */
    double baseline();

    /** Tells whether it has a glyph of its own for a code point. */
    boolean has(int letter);

    double width(String line);

    /** The line starts at the origin. */
    List<List<Vec>> outlines(String line);
}
