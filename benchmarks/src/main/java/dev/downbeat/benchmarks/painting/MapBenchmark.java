package dev.downbeat.benchmarks.painting;

import dev.downbeat.canvas.Painter;
import dev.downbeat.canvas.TiledMap;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A frame of a map from Tiled at 2560 by 1440, and the platforms in it, as the camera pans over 40 by 23 tiles. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class MapBenchmark {
    private static final Vec FIELD = Vec.of(640, 360);

    /** The map's width and height, in tiles. */
    @Param({"1000", "50"})
    public int tiles;

    private final Painter painter = Painter.of(2560, 1440);
    private TiledMap map;
    private int frame;

    @Setup
    public void read() throws IOException {
        Dice dice = Rng.seeded(1).dice();
        BufferedImage sheet = new BufferedImage(128, 128, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 128 * 128).forEach(i -> sheet.setRGB(i % 128, i / 128, dice.between(0, 0xFFFFFF)));
        Path image = Files.createTempFile("tiles", ".png");
        Path file = Files.createTempFile("map", ".tmx");
        ImageIO.write(sheet, "png", image.toFile());
        Files.writeString(file, """
                <map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
                <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="%s"/></tileset>%s%s</map>
                """.formatted(
                        tiles, tiles, image.getFileName(), layer("floor", 1, dice), layer("solid", 0.2, dice)));
        map = TiledMap.read(file);
        Files.delete(file);
        Files.delete(image);
    }

    private String layer(String type, double full, Dice dice) {
        String ids = IntStream.range(0, tiles * tiles)
                .mapToObj(cell -> String.valueOf(dice.chance(full) ? dice.between(1, 63) : 0))
                .collect(Collectors.joining(","));
        return "<layer class='%s' width='%d' height='%d'><data encoding='csv'>%s</data></layer>"
                .formatted(type, tiles, tiles, ids);
    }

    @Benchmark
    public void frame(Blackhole used) {
        frame++;
        Rect view = Rect.around(map.bounds().centre().plus(0.7 * (frame % 100), 0), FIELD.x(), FIELD.y());
        used.consume(map.platformsIn(view));
        used.consume(painter.paint(map.picture(Duration.ZERO).at(-view.x(), -view.y()), FIELD));
    }
}
