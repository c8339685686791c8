package dev.downbeat.canvas.internal.font;

import dev.downbeat.world.geometry.Vec;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A font as the JDK shapes it, in whatever script and direction. */
final class JdkTypeface implements Typeface {
    /** Lines are laid out so large that fitting them to pixels changes nothing. */
    static final float EM = 2048;

    /** How far a straight piece may stray from a curve, as a share of the size. */
    private static final double FLATNESS = 0.001;

    private static final double USUAL_CAPITAL = 0.7;
    static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    private final java.awt.Font font;
    private final double capital;
    private final double lineHeight;
    private final double baseline;

    private final Recent<Optional<BuiltInGlyph>> standIns = new Recent<>(4096, this::standInFor);

    JdkTypeface(java.awt.Font loaded) {
        font = loaded.deriveFont(Map.<TextAttribute, Number>of(
                TextAttribute.SIZE, EM,
                TextAttribute.KERNING, TextAttribute.KERNING_ON,
                TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON));
        Rectangle2D h = font.createGlyphVector(CONTEXT, "H").getVisualBounds();
        boolean hasCapital = font.canDisplay('H') && !h.isEmpty();
        capital = hasCapital ? h.getHeight() : USUAL_CAPITAL * EM;
        baseline = hasCapital ? h.getMaxY() : 0;
        lineHeight = font.getLineMetrics("H", CONTEXT).getHeight() / capital;
    }

    @Override
    public String name() {
        return font.getFontName();
    }

    @Override
    public double lineHeight() {
        return lineHeight;
    }

    @Override
    public double baseline() {
        return baseline / capital;
    }

    @Override
    public boolean has(int letter) {
        return font.canDisplay(letter);
    }

    @Override
    public double width(String line) {
        return layOut(line).getAdvance() / capital;
    }

    private TextLayout layOut(String line) {
        if (line.codePoints().allMatch(letter -> standIn(letter).isEmpty())) {
            return new TextLayout(line, font, CONTEXT);
        }
        // The font may have a letter with its accent, and not the accent alone.
        int[] letters =
                Normalizer.normalize(line, Normalizer.Form.NFC).codePoints().toArray();
        StringBuilder shown = new StringBuilder();
        Map<Integer, BuiltInGlyph> places = new HashMap<>();
        for (int letter : letters) {
            Optional<BuiltInGlyph> standIn = standIn(letter);
            standIn.ifPresent(glyph -> places.put(shown.length(), glyph));
            // A stand-in takes one char, which keeps its letter's direction if it can.
            shown.appendCodePoint(standIn.isPresent() && !Character.isBmpCodePoint(letter) ? '\uFFFC' : letter);
        }
        AttributedString text = new AttributedString(shown.toString(), Map.of(TextAttribute.FONT, font));
        places.forEach((at, glyph) -> text.addAttribute(TextAttribute.CHAR_REPLACEMENT, glyph, at, at + 1));
        return new TextLayout(text.getIterator(), CONTEXT);
    }

    private Optional<BuiltInGlyph> standIn(int letter) {
        return standIns.get(String.valueOf(Character.toChars(letter)));
    }

    /** A font that was cut down may still list a letter whose outline it has lost. */
    private Optional<BuiltInGlyph> standInFor(String character) {
        int letter = character.codePointAt(0);
        int type = Character.getType(letter);
        boolean isUnseen = type == Character.FORMAT || type == Character.CONTROL || type == Character.NON_SPACING_MARK;
        boolean lacks = !font.canDisplay(letter)
                || (Character.isLetterOrDigit(letter)
                        && font.createGlyphVector(CONTEXT, character)
                                .getVisualBounds()
                                .isEmpty());
        return lacks && !isUnseen
                ? Optional.of(new BuiltInGlyph(Character.isSpaceChar(letter) ? " " : character, capital, baseline))
                : Optional.empty();
    }

    @Override
    public List<List<Vec>> outlines(String line) {
        List<List<Vec>> outlines = new ArrayList<>();
        double[] point = new double[6];
        PathIterator path = layOut(line)
                .getOutline(null)
                .getPathIterator(AffineTransform.getScaleInstance(1 / capital, 1 / capital), FLATNESS);
        for (; !path.isDone(); path.next()) {
            int step = path.currentSegment(point);
            if (step == PathIterator.SEG_MOVETO) {
                outlines.add(new ArrayList<>());
            }
            if (step != PathIterator.SEG_CLOSE) {
                outlines.get(outlines.size() - 1).add(Vec.of(point[0], point[1]));
            }
        }
        return outlines;
    }
}
