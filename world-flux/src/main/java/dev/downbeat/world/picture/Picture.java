package dev.downbeat.world.picture;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.internal.Drawing;
import dev.downbeat.world.picture.internal.DrawingHolder;
import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.Style;
import dev.downbeat.world.picture.internal.Transform;
import dev.downbeat.world.picture.internal.VectorFont;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something to draw: an immutable value, cheap enough to build afresh for every frame. Two pictures are equal if they
 * were built alike.
 *
 * <p>Lengths are in world units, x grows to the right and y downward. A picture is made about the origin and then
 * placed, each step applying to the result of the last: {@code ship.rotated(angle).at(place)} turns the ship and then
 * moves it. Shapes are white outlines, 2 units wide, until told otherwise. A colour or a width of line given to a group
 * goes to those parts that have none of their own.
 *
 * <p>A radius, size or width that is negative or not finite is an {@link IllegalArgumentException}.
 */
@SuppressWarnings("exports") // The superclass has no member that a game can see.
public final class Picture extends DrawingHolder {
    static {
        StandIn.leftOut(Picture.class);
    }

    private static final Picture EMPTY = new Picture(new Figure.Group(List.of()));
    private static final Picture DOT = new Picture(new Figure.Dot());

    private Picture(Drawing drawing) {
        super(drawing);
    }

    private Picture(Figure figure) {
        this(new Drawing(figure, Transform.IDENTITY, Style.PLAIN));
    }

    /** Returns the picture of nothing. */
    public static Picture empty() {
        return EMPTY;
    }

    /** Returns a solid dot whose radius is the width of a line. */
    public static Picture dot() {
        return DOT;
    }

    /** Returns a circle about the origin. */
    public static Picture circle(double radius) {
        return new Picture(new Figure.Circle(checked("radius", radius)));
    }

    /** Returns a rectangle centred on the origin. */
    public static Picture rectangle(double width, double height) {
        return rectangle(Rect.around(Vec.ZERO, width, height));
    }

    /** Returns a rectangle where it lies. */
    public static Picture rectangle(Rect rect) {
        checked("width", rect.width());
        checked("height", rect.height());
        return polygon(
                rect.x(), rect.y(), rect.right(), rect.y(), rect.right(), rect.bottom(), rect.x(), rect.bottom());
    }

    /**
     * Returns a closed shape through corners given as x, y, x, y and so on.
     *
     * @throws IllegalArgumentException if an x has no y
     */
    public static Picture polygon(double... xy) {
        return through(xy.clone(), true);
    }

    /** Returns a closed shape through some corners. */
    public static Picture polygon(Iterable<Vec> corners) {
        return through(coordinates(corners), true);
    }

    /**
     * Returns one shape with several closed outlines. When it is filled, an outline that runs the other way round from
     * the one about it is a hole.
     */
    public static Picture shape(Iterable<? extends Iterable<Vec>> outlines) {
        return new Picture(new Figure.Outlines(Array.<Iterable<Vec>>ofAll(outlines)
                .map(corners -> new Figure.Points(coordinates(corners), true))
                .toJavaList()));
    }

    /**
     * Returns a line through points given as x, y, x, y and so on. Its ends and corners are round.
     *
     * @throws IllegalArgumentException if an x has no y
     */
    public static Picture line(double... xy) {
        return through(xy.clone(), false);
    }

    /** Returns a line between two points. */
    public static Picture line(Vec from, Vec to) {
        return line(from.x(), from.y(), to.x(), to.y());
    }

    /** Returns a line through some points. */
    public static Picture line(Iterable<Vec> points) {
        return through(coordinates(points), false);
    }

    /** Returns {@linkplain #text(String, double, Align) text} centred on the origin. */
    public static Picture text(String text, double size) {
        return text(text, size, Align.CENTRE);
    }

    /**
     * Returns text in the built-in font, in which every character is as wide as the next. The font has printable ASCII,
     * the letters of Latin-1 and a few signs, such as {@code ← ↑ → ↓ × ·}; any other character is drawn as a box. For
     * other scripts, load a {@link Font}. A {@code \n} starts a new line, and the block is centred on y = 0. Unless
     * given a {@link #stroke}, the lines are a ninth of the size wide, and scale with it.
     *
     * @param size the height of a capital letter
     */
    public static Picture text(String text, double size, Align align) {
        return new Picture(new Figure.Text(text, checked("size", size), align.anchor));
    }

    /** Returns the width of the longest line of some {@linkplain #text(String, double, Align) text}. */
    public static double textWidth(String text, double size) {
        return size * text.lines().mapToDouble(VectorFont::width).max().orElse(0);
    }

    /** Returns a sprite centred on the origin, one unit a pixel. Its pixels stay sharp when it is enlarged. */
    public static Picture sprite(Sprite sprite) {
        return new Picture(new Figure.Image(sprite.pixels));
    }

    /** Returns a sprite centred on the origin and stretched to a size. */
    public static Picture sprite(Sprite sprite, double width, double height) {
        return sprite(sprite)
                .scaled(checked("width", width) / sprite.width(), checked("height", height) / sprite.height());
    }

    /** Returns some pictures as one. On the same {@link #layer}, later parts cover earlier ones. */
    public static Picture group(Picture... parts) {
        return group(Arrays.asList(parts));
    }

    /** Returns some pictures as one. On the same {@link #layer}, later parts cover earlier ones. */
    public static Picture group(Iterable<Picture> parts) {
        return new Picture(new Figure.Group(drawings(parts)));
    }

    /**
     * Returns pictures laid strictly one over another, from back to front. Layers are sorted within each and never
     * between them; to what is around it, the whole stack is one shape on one layer.
     */
    public static Picture stack(Picture... backToFront) {
        return new Picture(new Figure.Levels(drawings(Arrays.asList(backToFront))));
    }

    /**
     * Returns a picture that is made each time it is painted, from the area that can then be seen, so that a huge scene
     * costs only what is on the screen. The area is in the picture's own units, whatever the camera or later steps do.
     *
     * @param look a pure function, which is called on the painter's thread
     */
    public static Picture inView(Function<? super Rect, Picture> look) {
        return new Picture(new Figure.InView(look));
    }

    /** Returns this moved, so that what was at the origin is at a place. */
    public Picture at(Vec place) {
        return at(place.x(), place.y());
    }

    /** Returns this moved, so that what was at the origin is at x, y. */
    public Picture at(double x, double y) {
        return with(drawing().transform().moved(x, y));
    }

    /** Returns this turned clockwise about the origin by an angle in radians. */
    public Picture rotated(double angle) {
        return angle == 0 ? this : with(drawing().transform().then(Transform.rotation(angle)));
    }

    /** Returns this enlarged about the origin. Lines keep their width. */
    public Picture scaled(double factor) {
        return scaled(factor, factor);
    }

    /** Returns this stretched about the origin, and mirrored where a factor is negative. Lines keep their width. */
    public Picture scaled(double across, double down) {
        return with(drawing().transform().then(Transform.scaling(across, down)));
    }

    /** Returns this mirrored left to right. */
    public Picture flipped() {
        return scaled(-1, 1);
    }

    /** Returns this in a colour. A sprite is tinted: its pixels are multiplied by the colour. */
    public Picture colour(Colour colour) {
        return with(drawing().style().withRgb(colour.rgb()));
    }

    /**
     * Returns this with a gradient for its colour. The gradient lies in the picture as it is now, and moves with it in
     * later steps. Like a colour, it tints a sprite, and goes to those parts of a group that have no colour of their own.
     */
    public Picture shaded(Gradient gradient) {
        return with(drawing().style().withRamp(gradient.ramp.after(drawing().transform())));
    }

    /** Returns this as light: each shape adds its colour to what is under it, instead of covering it. */
    public Picture additive() {
        return with(drawing().style().withLight(drawing().style().light().adding()));
    }

    /**
     * Returns this with a halo of light round each line, shape and letter, in its own colour. Sprites get none. Like the
     * width of a line, the halo is not scaled, and goes to the parts that have none.
     *
     * @param reach how far from the edge the halo fades to nothing, in world units
     */
    public Picture glow(double reach) {
        return with(drawing().style().withLight(drawing().style().light().withGlow(checked("reach", reach))));
    }

    /**
     * Returns only as much of this as lies within a mask, which is any picture, taken as {@link #filled}. The mask's
     * colours do not matter, but where it is half opaque, this is half seen. Like a {@link #stack}, the result is one
     * shape on one layer: the one that this was on.
     *
     * <p>Masks can be nested 64 deep. A single upright rectangle costs nothing, and does not count towards that.
     */
    public Picture clipped(Picture mask) {
        return new Picture(new Figure.Clipped(layer(0).drawing(), mask.filled().drawing()))
                .layer(drawing().style().layer());
    }

    /** Returns this with its polygons, rectangles and circles solid and without outline. */
    public Picture filled() {
        return with(drawing().style().withFill());
    }

    /** Returns this with lines of a width in world units. The default is 2. */
    public Picture stroke(double width) {
        return with(drawing().style().withStroke(checked("width", width)));
    }

    /** Returns this with the width of every line in it multiplied. */
    public Picture thickened(double factor) {
        return with(drawing().style().thickened(checked("factor", factor)));
    }

    /** Returns this with the opacity of every shape in it multiplied: 0 or less is unseen, 1 or more unchanged. */
    public Picture opacity(double opacity) {
        return with(drawing().style().faded(Math.max(0, Math.min(1, opacity))));
    }

    /** Returns this on a layer. Higher covers lower; the default is 0; a part's layer is added to its group's. */
    public Picture layer(int layer) {
        return with(drawing().style().withLayer(layer));
    }

    private Drawing drawing() {
        return Drawing.of(this);
    }

    private Picture with(Transform transform) {
        return new Picture(new Drawing(drawing().figure(), transform, drawing().style()));
    }

    private Picture with(Style style) {
        return new Picture(new Drawing(drawing().figure(), drawing().transform(), style));
    }

    private static Picture through(double[] xy, boolean closed) {
        if (xy.length % 2 != 0) {
            throw new IllegalArgumentException("points are pairs of x and y, which " + xy.length + " numbers are not");
        }
        return new Picture(new Figure.Points(xy, closed));
    }

    private static double[] coordinates(Iterable<Vec> points) {
        Array<Vec> all = Array.ofAll(points);
        double[] xy = new double[2 * all.size()];
        for (int i = 0; i < all.size(); i++) {
            xy[2 * i] = all.get(i).x();
            xy[2 * i + 1] = all.get(i).y();
        }
        return xy;
    }

    private static List<Drawing> drawings(Iterable<Picture> pictures) {
        List<Drawing> drawings = new ArrayList<>();
        for (Picture picture : pictures) {
            drawings.add(picture.drawing());
        }
        return drawings;
    }

    private static double checked(String name, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException("a picture's " + name + " must be 0 or more and finite, not " + value);
        }
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Picture picture && drawing().equals(picture.drawing());
    }

    @Override
    public int hashCode() {
        return drawing().hashCode();
    }

    @Override
    public String toString() {
        return drawing().toString();
    }
}
