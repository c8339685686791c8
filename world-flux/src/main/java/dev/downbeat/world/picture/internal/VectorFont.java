package dev.downbeat.world.picture.internal;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** The built-in font: straight strokes on a small grid, with cut corners. */
public final class VectorFont {
    /** The width of a stroke, as a share of the size, unless the picture gives another. */
    public static final double WEIGHT = 1.0 / 9;

    private static final double CAPITAL = 6;
    private static final double GLYPH_WIDTH = 4;
    private static final double ADVANCE = 5.75;
    private static final double LINE_SPACING = 10.5;

    /** The distance between baselines, as a share of the size. */
    public static final double LINE_HEIGHT = LINE_SPACING / CAPITAL;

    /**
     * A character, then its strokes. A point is two digits: x from 0 to 4, and y from 0 at the top of a capital through
     * 6 on the baseline to 8 at the foot of a descender. A stroke of one point is a dot.
     */
    private static final String DRAWINGS = """
            \s
            ! 2024 26
            " 1012 3032
            # 1016 3036 0242 0444
            $ 4111021333443505 2027
            % 4006 0010110100 3545463635
            & 4612112031320405162644
            ' 2022
            ( 30212536
            ) 10212516
            * 2125 0244 4204
            + 2125 0343
            , 2617
            - 0343
            . 26
            / 4006
            0 103041453616050110 3214
            1 112026 0646
            2 0110304142050646
            3 011030414233 23334445361605
            4 36300444
            5 4000023243453606
            6 30100105163645443303
            7 00404126
            8 13020110304142331304051636454433
            9 16364541301001021343
            : 22 25
            ; 22 2517
            < 410345
            = 0242 0444
            > 014305
            ? 01103041422324 26
            @ 3616050110304144242242
            A 0602204246 0444
            B 063645443303 060030414233
            C 4130100105163645
            D 00304145360600
            E 40000646 0333
            F 400006 0333
            G 41301001051636454323
            H 0006 4046 0343
            I 1030 2026 1636
            J 204045361605
            K 0006 401346 0313
            L 000646
            M 0600234046
            N 06004640
            O 103041453616050110
            P 06003041423303
            Q 103041453616050110 2447
            R 06003041423303 2346
            S 413010010213334445361605
            T 0040 2026
            U 000516364540
            V 0002264240
            W 0006234640
            X 0046 4006
            Y 002340 2326
            Z 00400646
            [ 30101636
            \\ 0046
            ] 10303616
            ^ 022042
            _ 0747
            ` 1031
            a 12324346 4414051646
            b 00063645433202
            c 421203051646
            d 40461605031242
            e 044443321203051636
            f 40302126 0343
            g 461605031242473818
            h 0006 02324346
            i 122226 1636 20
            j 2232372818 30
            k 0006 421446 0414
            l 10202536
            m 0602324346 2226
            n 0602324346
            o 123243453616050312
            p 08023243453606
            q 48421203051646
            r 0206 04223243
            s 4212031434453606
            t 10152646 0242
            u 0205164642
            v 022642
            w 0216243642
            x 0246 4206
            y 02051646 42473818
            z 02420646
            { 30212213242536
            | 2027
            } 10212233242516
            ~ 03123443
            \u00A0
            ¡ 22 2428
            ¢ 421203051646 2127
            £ 4130201115064645 0333
            ¥ 002340 2326 1333 1434
            ª 10303313122131 1434
            « 220426 422446
            ° 102030321210
            ± 2125 0343 0646
            µ 0208 05163645 4246
            º 1030331310 1434
            » 022406 224426
            ¿ 22 2425150607183847
            Æ 06022040 202646 0323 2343
            Ð 10304145361610 0323
            Ø 103041453616050110 4006
            Þ 0006 013142433404
            ß 0601102031223344453626
            æ 0212232646 2404051626 2444433223
            ð 1031434536160504133344 1230
            ÷ 21 0343 25
            ø 123243453616050312 4206
            þ 0008 023243453606
            ı 122226 1636
            · 23
            × 0145 4105
            ← 4303 210325
            ↑ 2621 032143
            → 0343 214325
            ↓ 2025 032543
            """;

    /** Marks that combine with any letter. Their y goes from 0 to 2, in a space of their own above or below it. */
    private static final String ACCENTS = """
            \u0300 1032
            \u0301 3012
            \u0302 122032
            \u0303 02103240
            \u0308 12 32
            \u030A 1030321210
            \u030C 102230
            \u0327 203112
            """;

    private static final int CEDILLA = 0x327;
    private static final double ACCENT_SCALE = 0.6;

    private static final List<Figure.Points> UNKNOWN = strokes("0040460600");
    private static final Map<Integer, List<Figure.Points>> GLYPHS = glyphs();

    private VectorFont() {}

    /** Returns the width of one line of text whose size is 1. */
    public static double width(String line) {
        int characters = characters(line).length;
        return characters == 0 ? 0 : ((characters - 1) * ADVANCE + GLYPH_WIDTH) / CAPITAL;
    }

    /** Hands over each character's strokes, with the map that puts them in their place. */
    public static void layOut(Figure.Text text, BiConsumer<List<Figure.Points>, Transform> glyphs) {
        List<String> lines = text.text().lines().toList();
        double unit = text.size() / CAPITAL;
        double top = -(CAPITAL + (lines.size() - 1) * LINE_SPACING) / 2;
        for (String line : lines) {
            double left = -text.anchor() * width(line) * CAPITAL;
            for (int character : characters(line)) {
                glyphs.accept(
                        GLYPHS.getOrDefault(character, UNKNOWN),
                        new Transform(unit, 0, 0, unit, left * unit, top * unit));
                left += ADVANCE;
            }
            top += LINE_SPACING;
        }
    }

    /** A letter and its accent are one character, however they were typed. */
    private static int[] characters(String line) {
        return Normalizer.normalize(line, Normalizer.Form.NFC).codePoints().toArray();
    }

    private static Map<Integer, List<Figure.Points>> glyphs() {
        Map<Integer, List<Figure.Points>> plain = table(DRAWINGS);
        Map<Integer, List<Figure.Points>> glyphs = new HashMap<>(plain);
        table(ACCENTS)
                .forEach((mark, accent) -> plain.keySet().forEach(letter -> {
                    int[] joined = characters(Character.toString(letter) + Character.toString(mark));
                    if (joined.length == 1) {
                        double top = mark == CEDILLA ? 6.4 : isTall(letter) ? -2.2 : -0.3;
                        List<Figure.Points> strokes = new ArrayList<>(
                                plain.getOrDefault(letter == 'i' ? Integer.valueOf('ı') : letter, UNKNOWN));
                        accent.forEach(stroke -> strokes.add(lowered(stroke, top)));
                        glyphs.putIfAbsent(joined[0], strokes);
                    }
                }));
        return Map.copyOf(glyphs);
    }

    private static boolean isTall(int letter) {
        return Character.isUpperCase(letter) || "bdfhjklt".indexOf(letter) >= 0;
    }

    private static Figure.Points lowered(Figure.Points accent, double top) {
        double[] xy = new double[2 * accent.count()];
        Arrays.setAll(xy, i -> i % 2 == 0 ? accent.x(i / 2) : top + ACCENT_SCALE * accent.y(i / 2));
        return new Figure.Points(xy, false);
    }

    private static Map<Integer, List<Figure.Points>> table(String drawings) {
        return drawings.lines()
                .collect(Collectors.toUnmodifiableMap(line -> line.codePointAt(0), line -> strokes(line.substring(1))));
    }

    private static List<Figure.Points> strokes(String drawing) {
        return Arrays.stream(drawing.split(" "))
                .filter(stroke -> !stroke.isEmpty())
                .map(stroke -> new Figure.Points(
                        stroke.chars().mapToDouble(digit -> digit - '0').toArray(), false))
                .toList();
    }
}
