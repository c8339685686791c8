package dev.downbeat.benchmarks;

import dev.downbeat.canvas.Painter;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One frame of 2,000 antialiased ten-sided outlines, each placed and turned afresh, at 1280 by 720. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class PaintBenchmark {
    private static final Vec SCREEN = Vec.of(1280, 720);
    private static final Array<Vec> CORNERS = Array.tabulate(10, i -> Vec.polar(20, i * Math.PI / 5));
    private static final Picture OUTLINE = Picture.polygon(CORNERS).stroke(2);

    private record Pose(Vec place, double angle) {}

    @Param({"downbeat", "java2d"})
    public String subject;

    private final Painter painter = Painter.of(1280, 720);
    private final BufferedImage image = new BufferedImage(1280, 720, BufferedImage.TYPE_INT_RGB);
    private final Path2D path = new Path2D.Double();
    private Array<Pose> poses;
    private double turn;

    @Setup
    public void scatter() {
        Dice dice = Rng.seeded(1).dice();
        poses = Array.fill(
                2000,
                () -> new Pose(Vec.of(dice.between(0, SCREEN.x()), dice.between(0, SCREEN.y())), dice.nextDouble()));
        path.moveTo(CORNERS.head().x(), CORNERS.head().y());
        CORNERS.tail().forEach(corner -> path.lineTo(corner.x(), corner.y()));
        path.closePath();
    }

    @Benchmark
    public BufferedImage frame() {
        turn += 0.01;
        if (subject.equals("downbeat")) {
            return painter.paint(
                    Picture.group(
                            poses.map(pose -> OUTLINE.rotated(pose.angle + turn).at(pose.place))),
                    SCREEN);
        }
        Graphics2D graphics = image.createGraphics();
        graphics.clearRect(0, 0, 1280, 720);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setStroke(new BasicStroke(2));
        graphics.setColor(Color.WHITE);
        for (Pose pose : poses) {
            graphics.setTransform(AffineTransform.getTranslateInstance(pose.place.x(), pose.place.y()));
            graphics.rotate(pose.angle + turn);
            graphics.draw(path);
        }
        graphics.dispose();
        return image;
    }
}
