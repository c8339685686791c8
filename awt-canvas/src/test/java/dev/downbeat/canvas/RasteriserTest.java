package dev.downbeat.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The painter against Java2D, on shapes strewn over the image and across its edges. */
class RasteriserTest {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private final Random random = new Random(1);
    private final ArrayList<Picture> pictures = new ArrayList<>();
    private final ArrayList<Shape> shapes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"2000, 20, 2", "300, 40, 0.5", "300, 40, 9", "20, 2000, 3"})
    void outlinesAreNearIdentical(int count, double radius, double width) {
        addPolygons(count, radius, 0);

        assertNearIdentical(all().stroke(width), java2d(width, false));
    }

    @Test
    void sharpCornersAreNearIdentical() {
        addPolygons(300, 50, 0.7);

        assertNearIdentical(all(), java2d(2, false));
    }

    @ParameterizedTest
    @CsvSource({"300, 40", "3, 600"})
    void solidPolygonsAreNearIdentical(int count, double radius) {
        addPolygons(count, radius, 0.7);

        assertNearIdentical(all().filled(), java2d(0, true));
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "0.5, false", "0.5, true"})
    void circlesAndEllipsesAreNearIdentical(double squash, boolean filled) {
        for (int i = 0; i < 200; i++) {
            Vec centre = somewhere();
            double radius = 4 + 30 * random.nextDouble();
            pictures.add(Picture.circle(radius).scaled(1, squash).at(centre));
            shapes.add(new Ellipse2D.Double(
                    centre.x() - radius, centre.y() - radius * squash, 2 * radius, 2 * radius * squash));
        }

        assertNearIdentical(filled ? all().filled() : all(), java2d(2, filled));
    }

    private Picture all() {
        return Picture.group(pictures);
    }

    private Vec somewhere() {
        return Vec.of(random.nextDouble(-30, WIDTH + 30), random.nextDouble(-30, HEIGHT + 30));
    }

    private void addPolygons(int count, double radius, double jaggedness) {
        for (int i = 0; i < count; i++) {
            Vec centre = somewhere();
            double turn = random.nextDouble();
            Seq<Vec> corners = Array.tabulate(
                    10,
                    k -> centre.plus(
                            Vec.polar(radius * (1 - jaggedness * random.nextDouble()), turn + k * Math.PI / 5)));
            if (radius > WIDTH) {
                corners = corners.update(0, centre);
            }
            Path2D path = new Path2D.Double();
            path.moveTo(corners.head().x(), corners.head().y());
            corners.tail().forEach(corner -> path.lineTo(corner.x(), corner.y()));
            path.closePath();
            shapes.add(path);
            pictures.add(Picture.polygon(corners));
        }
    }

    private BufferedImage java2d(double width, boolean filled) {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        shapes.forEach(filled ? graphics::fill : graphics::draw);
        graphics.dispose();
        return image;
    }

    /** Of the pixels that either inks, the mean is within 6 levels of 255, and 99.9% are within 48. */
    private static void assertNearIdentical(Picture picture, BufferedImage expected) {
        BufferedImage painted = Painter.of(WIDTH, HEIGHT).paint(picture, Vec.of(WIDTH, HEIGHT));
        int[] ours = painted.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
        int[] theirs = expected.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
        int[] differences = IntStream.range(0, ours.length)
                .filter(i -> ((ours[i] | theirs[i]) & 255) != 0)
                .map(i -> Math.abs((ours[i] & 255) - (theirs[i] & 255)))
                .sorted()
                .toArray();
        assertThat(differences.length).isGreaterThan(10_000);
        assertThat(Arrays.stream(differences).average().orElseThrow()).isLessThan(6);
        assertThat(differences[(int) (differences.length * 0.999)]).isLessThan(48);
    }
}
