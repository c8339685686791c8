package dev.downbeat.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.world.picture.Sprite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritesTest {
    @TempDir
    Path folder;

    private Path saved(BufferedImage image) throws IOException {
        Path file = folder.resolve("sprite.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    @Test
    void aPngKeepsItsColoursAndTransparency() throws IOException {
        int[] argb = {0xFF102030, 0x80FF0000, 0};
        BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 3, 1, argb, 0, 3);

        assertThat(Sprites.read(saved(image))).isEqualTo(Sprite.of(3, 1, argb));
    }

    @ParameterizedTest
    @CsvSource({"10, 64", "11, 16448"})
    void aGreyPngIsNotBrightened(int imageType, int level) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, imageType);
        image.getRaster().setSample(0, 0, 0, level);

        assertThat(Sprites.read(saved(image)).argb(0, 0)).isEqualTo(0xFF404040);
    }

    @Test
    void anImageIsFoundInAModuleThatOpensNothing() throws Exception {
        Path source = Files.createDirectories(folder.resolve("game")).resolve("Cave.java");
        Files.writeString(source, "package game; class Cave {}");
        Files.move(saved(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)), source.resolveSibling("bat.png"));
        Path info = Files.writeString(folder.resolve("module-info.java"), "module cave {}");
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, info.toString(), source.toString());
        Configuration modules =
                ModuleLayer.boot().configuration().resolve(ModuleFinder.of(folder), ModuleFinder.of(), Set.of("cave"));
        Class<?> cave = ModuleLayer.boot()
                .defineModulesWithOneLoader(modules, null)
                .findLoader("cave")
                .loadClass("game.Cave");

        assertThat(cave.getResource("bat.png")).isNull();
        assertThat(Sprites.resource(cave, "bat.png").argb(0, 0)).isEqualTo(0xFF000000);
    }

    @Test
    void aGreyPngOfOneBitKeepsItsClearLevel() {
        Sprite sprite = Sprites.resource(SpritesTest.class, "k1-white.png");

        assertThat(IntStream.range(0, 8).map(x -> sprite.argb(x, 0) >>> 24))
                .containsExactly(0, 0, 0, 0, 255, 255, 255, 255);
    }

    @Test
    void aJpegInPrintersInksHasTheColoursThatImageMagickGives() {
        Sprite sprite = Sprites.resource(SpritesTest.class, "cmyk.jpg");

        assertThat(sprite.argb(28, 8)).isEqualTo(0xFF770088);
    }

    @Test
    void whatIsNoImageIsRefusedByName() throws IOException {
        Path text = Files.writeString(folder.resolve("notes.png"), "hello");
        Path cut = saved(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB));
        Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 44));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sprites.read(text))
                .withMessageContaining("notes.png is not an image");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sprites.read(cut))
                .withMessageContaining("sprite.png is a damaged");
        assertThatThrownBy(() -> Sprites.read(folder.resolve("none.png"))).isInstanceOf(IOException.class);
    }

    @Test
    void aResourceIsFoundBesideAClass() {
        assertThat(Sprites.resource(SpritesTest.class, "orange.png"))
                .isEqualTo(Sprite.of(1, 1, new int[] {0xFFFF8000}));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sprites.resource(SpritesTest.class, "none.png"))
                .withMessageContaining("none.png");
    }
}
