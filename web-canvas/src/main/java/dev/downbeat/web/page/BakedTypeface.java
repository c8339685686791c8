package dev.downbeat.web.page;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.font.Typeface;
import dev.downbeat.world.geometry.Vec;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;

/** A font whose letters the build has turned into outlines. They are set side by side, with the kerning of Latin-1. */
public final class BakedTypeface implements Typeface {
    private static final int MARK = 0x44424631;
    private static final int MOST_LETTERS = 8000;
    private static final int UNKNOWN = 0xfffd;

    /** A capital letter is this many steps high. */
    private static final double STEPS = 2048;

    private final String name;
    private final double lineHeight;
    private final double baseline;
    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final Map<Integer, Double> kerning = new HashMap<>();

    private record Glyph(double advance, List<List<Vec>> outlines) {}

    private BakedTypeface(DataInputStream in) throws IOException {
        name = in.readUTF();
        lineHeight = in.readDouble();
        baseline = in.readDouble();
        for (int letters = in.readInt(); letters > 0; letters--) {
            int letter = in.readInt();
            Glyph glyph = new Glyph(in.readDouble(), new ArrayList<>());
            for (int outlines = in.readChar(); outlines > 0; outlines--) {
                List<Vec> points = new ArrayList<>();
                for (int count = in.readChar(); count > 0; count--) {
                    points.add(Vec.of(in.readShort() / STEPS, in.readShort() / STEPS));
                }
                glyph.outlines.add(points);
            }
            glyphs.put(letter, glyph);
        }
        for (int pair = in.readChar(); pair != 0; pair = in.readChar()) {
            kerning.put(pair, in.readShort() / STEPS);
        }
    }

    public static Typeface read(Asset asset) throws IOException {
        try (DataInputStream in = new DataInputStream(asset.open())) {
            if (in.readInt() != MARK) {
                throw new IllegalArgumentException(
                        asset.name() + " is not a font; name it .ttf, .otf or .ttc if it is");
            }
            return new BakedTypeface(in);
        }
    }

    public static byte[] bake(Typeface face) throws IOException {
        int[] letters = IntStream.rangeClosed(' ', Character.MAX_CODE_POINT)
                .filter(letter -> letter < 0x100 || letter == UNKNOWN || face.has(letter))
                .toArray();
        if (letters.length > MOST_LETTERS) {
            throw new IllegalArgumentException("the font " + face.name() + " has " + letters.length
                    + " characters, and a page takes " + MOST_LETTERS + "; cut it down to those that the game shows");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(MARK);
        out.writeUTF(face.name());
        out.writeDouble(face.lineHeight());
        out.writeDouble(face.baseline());
        out.writeInt(letters.length);
        for (int letter : letters) {
            out.writeInt(letter);
            out.writeDouble(face.width(Character.toString(letter)));
            write(face.outlines(Character.toString(letter)), out);
        }
        writeKerning(face, out);
        return bytes.toByteArray();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public double lineHeight() {
        return lineHeight;
    }

    @Override
    public double baseline() {
        return baseline;
    }

    @Override
    public boolean has(int letter) {
        return glyphs.containsKey(letter);
    }

    @Override
    public double width(String line) {
        return set(line, (glyph, x) -> {});
    }

    @Override
    public List<List<Vec>> outlines(String line) {
        List<List<Vec>> all = new ArrayList<>();
        set(
                line,
                (glyph, x) -> glyph.outlines.forEach(points -> all.add(points.stream()
                        .map(point -> Vec.of(point.x() + x, point.y()))
                        .toList())));
        return all;
    }

    private double set(String line, ObjDoubleConsumer<Glyph> each) {
        double x = 0;
        int before = 0;
        for (int letter :
                Normalizer.normalize(line, Normalizer.Form.NFC).codePoints().toArray()) {
            Glyph glyph = Objects.requireNonNull(glyphs.get(has(letter) ? letter : letter < ' ' ? ' ' : UNKNOWN));
            x += letter < 0x100 ? kerning.getOrDefault(before << 8 | letter, 0.0) : 0;
            each.accept(glyph, x);
            x += glyph.advance;
            before = letter;
        }
        return x;
    }

    private static void write(List<List<Vec>> outlines, DataOutputStream out) throws IOException {
        out.writeChar(outlines.size());
        for (List<Vec> points : outlines) {
            out.writeChar(points.size());
            for (Vec point : points) {
                out.writeShort((int) Math.round(point.x() * STEPS));
                out.writeShort((int) Math.round(point.y() * STEPS));
            }
        }
    }

    private static void writeKerning(Typeface face, DataOutputStream out) throws IOException {
        double[] widths = new double[0x100];
        int[] latin = IntStream.range(' ', widths.length).filter(face::has).toArray();
        Arrays.stream(latin).forEach(letter -> widths[letter] = face.width(Character.toString(letter)));
        for (int first : latin) {
            for (int second : latin) {
                double apart = face.width(Character.toString(first) + Character.toString(second))
                        - widths[first]
                        - widths[second];
                if (Math.abs(apart * STEPS) >= 1) {
                    out.writeChar(first << 8 | second);
                    out.writeShort((int) Math.round(apart * STEPS));
                }
            }
        }
        out.writeChar(0);
    }
}
