package dev.downbeat.world.picture;

import dev.downbeat.world.picture.internal.LineBreaks;

/**
 * A way to draw and measure text. Every size is the height of a capital letter, so one font can stand in for another. To
 * load a TrueType or OpenType font, use {@code dev.downbeat.canvas.Fonts}.
 *
 * <p>A loaded font's measures can differ slightly from one platform to the next, so use them only for drawing: a rule
 * that depends on them would break replays.
 */
public interface Font {
    /** The font of {@link Picture#text}, which is the same everywhere. */
    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else names that class, so this is always first.
    Font BUILT_IN = BuiltInFont.INSTANCE;

    /**
     * Returns a picture of some text. A {@code \n} starts a new line, and the block, from the top of the first line's
     * capitals to the last line's baseline, is centred on y = 0.
     *
     * @throws IllegalArgumentException if the size is negative or not finite
     */
    Picture text(String text, double size, Align align);

    /** Returns {@linkplain #text(String, double, Align) text} centred on the origin. */
    default Picture text(String text, double size) {
        return text(text, size, Align.CENTRE);
    }

    /** Returns the width of the longest line of some text. */
    double width(String text, double size);

    /** Returns the distance from one line's baseline to the next. */
    double lineHeight(double size);

    /**
     * Returns text with line breaks added so that no line is wider than a width. Lines break between words, after a
     * hyphen, or between characters in scripts that have no spaces; a word that is too long alone breaks between letters.
     */
    default String wrap(String text, double size, double width) {
        return LineBreaks.wrap(text, line -> width(line, size) <= width);
    }
}
