package dev.downbeat.web.build;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.assets.Budget;
import dev.downbeat.canvas.internal.assets.ImageFiles;
import dev.downbeat.canvas.internal.font.Typeface;
import dev.downbeat.web.page.BakedImage;
import dev.downbeat.web.page.BakedTypeface;
import dev.downbeat.world.picture.Sprite;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers a game's resources. Images and fonts need AWT to be read, so that is done here, and the page gets the result. */
final class Assets {
    private Assets() {}

    /** Takes all that is in a folder of classes. Of a jar, which holds libraries too, it takes the main class's package. */
    static Map<String, byte[]> of(String main, List<File> classPath) throws IOException {
        Map<String, byte[]> assets = new TreeMap<>();
        String own = main.substring(0, main.lastIndexOf('.') + 1).replace('.', '/');
        for (File entry : classPath) {
            if (entry.isDirectory()) {
                gather(entry.toPath(), entry.toPath(), assets);
            } else if (entry.isFile() && !own.isEmpty()) {
                try (FileSystem jar = FileSystems.newFileSystem(entry.toPath())) {
                    gather(jar.getPath("/"), jar.getPath("/" + own), assets);
                }
            }
        }
        return assets;
    }

    private static void gather(Path root, Path folder, Map<String, byte[]> assets) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString().replace('\\', '/');
                // A page is public, and a hidden file was never meant to be.
                if (!name.matches("META-INF/.*|.*\\.class|(.*/)?\\..*") && !assets.containsKey(name)) {
                    assets.put(name, baked(file, name));
                }
            }
        }
    }

    private static byte[] baked(Path file, String name) throws IOException {
        Asset asset = Asset.of(file);
        return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "png", "gif", "jpg", "jpeg", "bmp" -> {
                Sprite sprite = ImageFiles.read(asset, new Budget(asset));
                int[] argb = new int[sprite.width() * sprite.height()];
                Arrays.setAll(argb, i -> sprite.argb(i % sprite.width(), i / sprite.width()));
                yield BakedImage.bake(sprite.width(), sprite.height(), argb);
            }
            case "ttf", "otf", "ttc" -> BakedTypeface.bake(Typeface.read(asset));
            case "mp3", "m4a", "flac" ->
                throw new IllegalArgumentException(
                        name + " cannot be decoded in a browser; save it as Ogg Vorbis, Opus or WAV");
            default -> Files.readAllBytes(file);
        };
    }
}
