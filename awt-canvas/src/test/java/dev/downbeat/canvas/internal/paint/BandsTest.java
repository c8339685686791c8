package dev.downbeat.canvas.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import dev.downbeat.world.picture.internal.Drawing;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every short cut gives the pixels that the long way does, on random scenes of every kind of shape. */
class BandsTest {
    private static final int WIDTH = 333;
    private static final int HEIGHT = 150;
    private static final Vec FIELD = Vec.of(WIDTH, HEIGHT);

    private static final Seq<Sprite> SPRITES = Array.of(
            Sprite.parse("rgr\ngrr\nrrg", "rg", Colour.RED, Colour.GREEN),
            Sprite.parse(".g.\nr.r", "rg", Colour.RED, Colour.GREEN),
            Sprite.of(2, 2, new int[] {0x80FF8000, 0xFF0000FF, 0, 0x20FFFFFF}));

    static LongStream seeds() {
        return LongStream.range(0, 25);
    }

    private static Picture shape(Dice dice) {
        double size = dice.pick(List.of(3.0, 20.0, 70.0, 200.0));
        Seq<Vec> points = Array.fill(dice.between(2, 6), () -> Vec.polar(size, dice.between(0.0, 7)));
        return switch (dice.between(0, 8)) {
            case 0 -> Picture.line(points).stroke(dice.pick(List.of(0.4, 2.0, 12.0)));
            case 1 -> Picture.polygon(points).filled();
            case 2 -> Picture.circle(size / 2).filled();
            case 3 -> Picture.circle(size / 2).stroke(dice.between(0.5, 9));
            case 4 -> Picture.text("A8", size / 3);
            case 5, 6 ->
                Picture.sprite(dice.pick(SPRITES), size * dice.between(0.3, 2), size)
                        .rotated(dice.pick(List.of(0.0, 0.0, Math.PI / 2, Math.PI, 1.0)));
            default -> Picture.rectangle(size * dice.between(0.3, 2), size).filled();
        };
    }

    private static Picture styled(Dice dice) {
        Picture shape = shape(dice);
        Gradient gradient = dice.pick(
                        List.of(Gradient.linear(Vec.ZERO, Vec.of(0, 900)), Gradient.linear(Vec.ZERO, Vec.of(30, 9))))
                .stop(0, Colour.BLUE)
                .stop(1, Colour.YELLOW, dice.chance(0.5) ? 1 : 0.2);
        shape = dice.chance(0.2) ? shape.shaded(gradient) : shape.colour(Colour.hue(dice.nextDouble()));
        shape = dice.chance(0.3) ? shape.opacity(dice.nextDouble()) : shape;
        shape = dice.chance(0.1) ? shape.additive() : shape;
        shape = dice.chance(0.1) ? shape.glow(9) : shape;
        shape = dice.chance(0.1) ? shape.clipped(shape(dice)) : shape;
        return shape.at(dice.between(0.0, WIDTH), dice.between(0.0, HEIGHT));
    }

    private static Seq<Picture> scene(long seed) {
        Dice dice = Rng.seeded(seed).dice();
        return Array.fill(40, () -> styled(dice));
    }

    private static int[] pixels(Rasteriser rasteriser) {
        return rasteriser.pixels();
    }

    private static int[] afresh(Seq<Picture> scene, int threads) {
        Rasteriser rasteriser = new Rasteriser(WIDTH, HEIGHT, threads);
        rasteriser.paint(Drawing.of(Picture.group(scene)), FIELD);
        return pixels(rasteriser);
    }

    private static void assertSame(int[] actual, int[] expected) {
        assertThat(Arrays.mismatch(actual, expected))
                .as("the first pixel that differs")
                .isEqualTo(-1);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyNumberOfThreadsPaintTheSamePixels(long seed) {
        assertSame(afresh(scene(seed), 4), afresh(scene(seed), 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whatWasPaintedBeforeMakesNoDifference(long seed) {
        Rasteriser changes = new Rasteriser(WIDTH, HEIGHT, 2);
        Rasteriser whole = new Rasteriser(WIDTH, HEIGHT, 2);
        Dice dice = Rng.seeded(-seed).dice();
        Seq<Picture> scene = scene(seed);
        for (int frame = 0; frame < 8; frame++) {
            scene = scene.update(
                    dice.between(0, scene.size() - 1),
                    part -> dice.chance(0.5) ? part.at(0.25, 0) : part.colour(Colour.hue(dice.nextDouble())));
            Arrays.fill(pixels(whole), 0x123456);
            whole.paint(Drawing.of(Picture.group(scene)), FIELD);
            changes.paintChanges(Drawing.of(Picture.group(scene)), FIELD);

            assertSame(pixels(whole), afresh(scene, 1));
            assertSame(pixels(changes), pixels(whole));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void skippingHiddenShapesAndRepeatedRowsMakesNoDifference(long seed) {
        List<Shape> shapes = PaintOrder.of(
                Drawing.of(Picture.group(scene(seed))), Viewport.fit(FIELD, WIDTH, HEIGHT), new Stencils());
        int[] plain = new int[WIDTH * HEIGHT];
        Band band = new Band(WIDTH);
        for (int top = 0; top < HEIGHT; top += Band.HEIGHT) {
            band.start(top, Math.min(HEIGHT, top + Band.HEIGHT));
            for (Shape shape : shapes) {
                band.open(0, WIDTH);
                band.paint(List.of(shape), band.bounds());
            }
            band.copyTo(plain);
        }

        assertSame(afresh(scene(seed), 1), plain);
    }

    private static Sprite blob(Dice dice) {
        int width = dice.pick(List.of(1, 7, 26, 64));
        int[] argb = new int[width * dice.between(1, 40)];
        double solid = dice.pick(List.of(0.5, 0.95, 1.0));
        Arrays.setAll(
                argb, i -> (dice.chance(solid) ? 255 : dice.pick(List.of(0, 0, 90))) << 24 | dice.between(0, 0xFFFFFF));
        return Sprite.of(width, argb.length / width, argb);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aCrowdOfSpritesIsPaintedAsEachWouldBeInTurn(long seed) {
        Dice dice = Rng.seeded(seed).dice();
        Seq<Sprite> blobs = Array.fill(4, () -> blob(dice));
        Seq<Picture> scene = Array.fill(600, () -> {
            double scale = dice.pick(List.of(1.0, 1.0, 1.5, 2.0, dice.between(1.0, 3)));
            Picture sprite = Picture.sprite(dice.pick(blobs))
                    .scaled(dice.pick(List.of(scale, -scale)), dice.pick(List.of(scale, scale, -scale)))
                    .colour(dice.pick(List.of(Colour.WHITE, Colour.YELLOW)))
                    .opacity(dice.pick(List.of(1.0, 1.0, 1.0, 0.6)));
            Vec place = Vec.of(dice.between(-40, 4 * WIDTH) / 4.0, dice.between(-40, 4 * HEIGHT) / 4.0);
            return dice.chance(0.03) ? styled(dice) : (dice.chance(0.05) ? sprite.additive() : sprite).at(place);
        });
        List<Shape> shapes =
                PaintOrder.of(Drawing.of(Picture.group(scene)), Viewport.fit(FIELD, WIDTH, HEIGHT), new Stencils());
        int[] plain = new int[WIDTH * HEIGHT];
        Band band = new Band(WIDTH);
        for (int top = 0; top < HEIGHT; top += Band.HEIGHT) {
            band.start(top, Math.min(HEIGHT, top + Band.HEIGHT));
            shapes.stream()
                    .filter(shape -> !shape.bounds().intersection(band.bounds()).isEmpty())
                    .forEach(shape -> shape.paint(band, shape.bounds().intersection(band.bounds())));
            band.copyTo(plain);
        }

        assertThat(shapes)
                .filteredOn(shape -> shape instanceof Image image && Crowd.takes(image))
                .isNotEmpty();
        assertSame(afresh(scene, 1), plain);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void penAndMarkerAgreeWithTheDistanceFromTheLine(long seed) {
        Dice dice = Rng.seeded(seed).dice();
        double width = dice.pick(List.of(1.0, 3.0, 9.0, 40.0));
        Seq<Vec> points = Array.fill(
                dice.between(2, 5),
                () -> Vec.of(
                        dice.pick(List.of(40.5, dice.between(-50.0, 400))),
                        dice.pick(List.of(70.0, dice.between(-50.0, 200)))));
        int[] painted = afresh(Array.of(Picture.line(points).stroke(width)), 1);

        int worst = 0;
        for (int i = 0; i < painted.length; i++) {
            double nearest = Double.MAX_VALUE;
            for (int k = 1; k < points.size(); k++) {
                Vec from = points.get(k - 1);
                Vec to = points.get(k);
                nearest = Math.min(
                        nearest,
                        java.awt.geom.Line2D.ptSegDist(
                                from.x(), from.y(), to.x(), to.y(), i % WIDTH + 0.5, Math.floorDiv(i, WIDTH) + 0.5));
            }
            int level = (int) (255 * Math.max(0, Math.min(1, width / 2 + 0.5 - nearest)));
            worst = Math.max(worst, Math.abs(level - (painted[i] & 255)));
        }
        assertThat(worst).isLessThanOrEqualTo(2);
    }
}
