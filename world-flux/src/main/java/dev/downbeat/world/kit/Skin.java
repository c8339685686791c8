package dev.downbeat.world.kit;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;

/** The font and colours of a game's {@link Cards} and {@link Menu menus}. Immutable. */
public final class Skin {
    /** The built-in font, in white with a cyan accent, on black. */
    public static final Skin DEFAULT = new Skin(Font.BUILT_IN, Colour.WHITE, Colour.CYAN, Colour.BLACK);

    private final Font font;
    private final Colour ink;
    private final Colour accent;
    private final Colour paper;

    private Skin(Font font, Colour ink, Colour accent, Colour paper) {
        this.font = font;
        this.ink = ink;
        this.accent = accent;
        this.paper = paper;
    }

    /** Returns this in another font. */
    public Skin font(Font font) {
        return new Skin(font, ink, accent, paper);
    }

    /** Returns the font. */
    public Font font() {
        return font;
    }

    /** Returns this with another colour for plain text. */
    public Skin ink(Colour ink) {
        return new Skin(font, ink, accent, paper);
    }

    /** Returns the colour of plain text. */
    public Colour ink() {
        return ink;
    }

    /** Returns this with another colour for headlines and for what is selected. */
    public Skin accent(Colour accent) {
        return new Skin(font, ink, accent, paper);
    }

    /** Returns the colour of headlines and of what is selected. */
    public Colour accent() {
        return accent;
    }

    /** Returns this with another colour for the veil that lies between the game and the text. */
    public Skin paper(Colour paper) {
        return new Skin(font, ink, accent, paper);
    }

    /** Returns the colour of the veil. */
    public Colour paper() {
        return paper;
    }

    Colour faint() {
        return ink.towards(paper, 0.4);
    }

    /** Text of a size, or smaller if it would be too wide. */
    Picture fitted(String text, double size, double width, Align align) {
        return font.text(text, Math.min(size, width / Math.max(1e-9, font.width(text, 1))), align);
    }

    Picture headline(String text, double size, double width) {
        return fitted(text, size, width, Align.CENTRE)
                .thickened(0.6)
                .colour(accent)
                .glow(size / 4);
    }

    Picture veil(Vec size, double opacity) {
        return Picture.rectangle(size.x(), size.y()).filled().colour(paper).opacity(opacity);
    }
}
