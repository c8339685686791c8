package dev.downbeat.world.picture;

import dev.downbeat.world.picture.internal.VectorFont;

/** {@link Picture#text} as a font. */
enum BuiltInFont implements Font {
    INSTANCE;

    @Override
    public Picture text(String text, double size, Align align) {
        return Picture.text(text, size, align);
    }

    @Override
    public double width(String text, double size) {
        return Picture.textWidth(text, size);
    }

    @Override
    public double lineHeight(double size) {
        return size * VectorFont.LINE_HEIGHT;
    }

    @Override
    public String toString() {
        return "the built-in font";
    }
}
