package dev.downbeat.examples.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class MapCommandTest {
    private static final String MAP = """
            <map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
             <objectgroup color="#ff0000"><object type="solid" x="8" y="8" width="32" height="16"/></objectgroup>
            </map>
            """;

    @TempDir
    Path folder;

    private final StringWriter said = new StringWriter();

    private int draw(Path map) {
        return new CommandLine(new MapCommand())
                .setOut(new PrintWriter(said))
                .setErr(new PrintWriter(said))
                .execute(map.toString(), "--png", folder.resolve("out.png").toString());
    }

    @Test
    void aMapIsDescribedAndDrawnWithItsObjectsOutlined() throws IOException {
        assertThat(draw(Files.writeString(folder.resolve("a.tmx"), MAP))).isZero();

        assertThat(said).hasToString("48 by 32 pixels, in cells of 16 by 16; platforms: 1; objects: 1\n");
        assertThat(ImageIO.read(folder.resolve("out.png").toFile()).getRGB(20, 8))
                .isEqualTo(0xFFFF0000);
    }

    @Test
    void aMapThatCannotBeReadIsOneLineAndNoImage() throws IOException {
        assertThat(draw(Files.writeString(folder.resolve("a.tmx"), MAP.replace("orthogonal", "hexagonal"))))
                .isEqualTo(2);
        assertThat(draw(folder.resolve("none.tmx"))).isEqualTo(2);

        assertThat(said.toString()).hasLineCount(2).contains("hexagonal", "none.tmx: there is no such file");
        assertThat(folder.resolve("out.png")).doesNotExist();
    }
}
