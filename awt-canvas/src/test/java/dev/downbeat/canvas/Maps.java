package dev.downbeat.canvas;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Small maps to test with. Their tiles are 2 by 2: 1 is red and green over blue and white, 2 yellow, 3 blue, 4 green. */
final class Maps {
    private static final Map<Integer, Character> LETTERS =
            Map.of(0, '.', 0xFF0000, 'r', 0xFF00, 'g', 0xFF, 'b', 0xFFFFFF, 'w', 0xFFFF00, 'y');

    private Maps() {}

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Maps.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** Copies the art into a folder, and returns a folder for maps beside it. */
    static Path unpack(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("art"));
        for (String name : List.of("art/tiles.png", "art/tiles.tsx", "art/coin.tx")) {
            Files.write(folder.resolve(name), resource(name));
        }
        return Files.createDirectories(folder.resolve("maps"));
    }

    /** Returns a map of 2 by 1 cells. */
    static String tmx(String attributes, String body) {
        return "<map orientation='orthogonal' width='2' height='1' tilewidth='2' tileheight='2' " + attributes
                + "><tileset firstgid='1' source='../art/tiles.tsx'/>" + body + "</map>";
    }

    static String layer(String attributes, String csv) {
        return "<layer name='ground' width='2' height='1' " + attributes + "><data encoding='csv'>" + csv
                + "</data></layer>";
    }

    /** Returns a picture's pixels as letters, with a space between rows. */
    static String letters(Picture picture, int width, int height) {
        BufferedImage image = Painter.of(width, height).paint(picture, Vec.of(width, height));
        StringBuilder letters = new StringBuilder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                letters.append(LETTERS.getOrDefault(image.getRGB(x, y) & 0xFFFFFF, '?'));
            }
            letters.append(' ');
        }
        return letters.toString().strip();
    }
}
