package dev.downbeat.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the test's font, at size 5, a capital is 4 by 5 pixels and moves on by 5. See make-fonts.py. */
class FontsTest {
    private static final Font BLOCKS = Fonts.resource(FontsTest.class, "blocks.ttf");

    /** Returns the pixels of a picture whose origin is at x = 10, with a row's solid pixels as #. */
    private static String row(Picture picture, double y) {
        BufferedImage image = Painter.of(20, 1).paint(picture.at(10, 0.5 - y), Vec.of(20, 1));
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < 20; x++) {
            int level = image.getRGB(x, 0) & 255;
            row.append(level > 250 ? '#' : level < 5 ? '.' : '?');
        }
        return row.toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"blocks.ttf", "blocks.otf"})
    void aCapitalIsAsHighAsTheSizeAndKeepsItsHole(String file) {
        Picture text = Fonts.resource(FontsTest.class, file).text("OH", 5, Align.LEFT);

        assertThat(row(text, -3)).isEqualTo("....................");
        assertThat(row(text, -2)).isEqualTo("..........####.####.");
        assertThat(row(text, 0)).isEqualTo("..........#..#.####.");
        assertThat(row(text, 2)).isEqualTo("..........####.####.");
        assertThat(row(text, 3)).isEqualTo("....................");
    }

    @ParameterizedTest
    @CsvSource({"LEFT, ..........####.####.", "CENTRE, .....####.####......", "RIGHT, ####.####..........."})
    void eachLineIsAlignedAndTheBlockIsCentred(Align align, String row) {
        assertThat(BLOCKS.lineHeight(5)).isCloseTo(10, within(0.01));
        assertThat(row(BLOCKS.text("HH\n\nO", 5, align), -10)).isEqualTo(row);
    }

    @ParameterizedTest
    @CsvSource({"HH, 10", "HO, 9", "H H, 12.5", "日日, 20", "ب, 5", "بب, 7", "'', 0"})
    void widthsFollowKerningAndJoinedLetters(String text, double width) {
        assertThat(BLOCKS.width(text, 5)).isCloseTo(width, within(0.01));
        assertThat(BLOCKS.width("\n" + text + "\n", 50)).isCloseTo(10 * width, within(0.1));
    }

    @Test
    void hebrewRunsFromRightToLeft() {
        assertThat(row(BLOCKS.text("אב", 5, Align.LEFT), 2)).isEqualTo("..........####.#....");
    }

    @Test
    void textWrapsByItsOwnWidths() {
        assertThat(BLOCKS.wrap("HH H HHH 日日日", 5, 20)).isEqualTo("HH H\nHHH\n日日\n日");
    }

    @Test
    void theSameTextMakesEqualPictures() {
        assertThat(BLOCKS.text("HO", 9))
                .isEqualTo(Fonts.resource(FontsTest.class, "blocks.ttf").text("HO", 9))
                .isNotEqualTo(BLOCKS.text("OH", 9));
    }

    @Test
    void whatIsNoFontIsRefusedByName(@TempDir Path folder) throws IOException {
        Path web = Files.writeString(folder.resolve("web.woff"), "wOFF and so on and so on");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fonts.read(web))
                .withMessageContaining("web.woff is not a TrueType or OpenType font");
        assertThatThrownBy(() -> Fonts.read(folder.resolve("none.ttf"))).isInstanceOf(IOException.class);
        assertThatIllegalArgumentException().isThrownBy(() -> BLOCKS.text("H", Double.NaN));
    }
}
