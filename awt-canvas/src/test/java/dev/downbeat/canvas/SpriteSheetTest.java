package dev.downbeat.canvas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.testing.Fuzz;
import dev.downbeat.world.kit.Animation;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteSheetTest {
    private static final SpriteSheet SHEET = SpriteSheet.resource(SpriteSheetTest.class, "art/walk.json");

    /** The three frames, put back on their canvas of 4 by 2. */
    private static final List<String> FRAMES = List.of("yy..", "...b", "bbgg");

    @TempDir
    Path folder;

    private static String hash() throws IOException {
        return new String(Maps.resource("art/walk.json"), UTF_8);
    }

    private static String array() throws IOException {
        return hash().replace("\"frames\": {", "\"frames\": [")
                .replaceAll("(\"walk [^\"]*\"): \\{", "{ \"filename\": $1,")
                .replace("\n },\n \"meta\"", "\n ],\n \"meta\"");
    }

    private Path place() throws IOException {
        return Maps.unpack(folder).resolveSibling("art/walk.json");
    }

    private SpriteSheet read(String json) throws IOException {
        return SpriteSheet.read(Files.writeString(place(), json));
    }

    /** Returns the number of the frame that shows every 100 ms. */
    private static String play(Animation animation) {
        return List.range(0, 9)
                .map(i -> FRAMES.indexOf(
                        Maps.letters(animation.at(ofMillis(100L * i)).at(2, 1), 4, 1)))
                .mkString();
    }

    @Test
    void framesComeInTheFilesOrderUntrimmedAndForTheirOwnTimes() {
        assertThat(play(SHEET.animation())).isEqualTo("011201120");
    }

    @ParameterizedTest
    @CsvSource({
        "on, 112112112",
        "back, 211021102",
        "sway, 011211011",
        "sway back, 211011211",
        "twice, 011011111",
        "there and back, 011211000"
    })
    void aTagPlaysInItsDirection(String tag, String frames) {
        assertThat(play(SHEET.animation(tag))).isEqualTo(frames);
    }

    @Test
    void everyFormGivesTheSameSheet() throws IOException {
        assertThat(read(array())).isEqualTo(SHEET);
        assertThat(read("\uFEFF" + hash().replace("\n", "\r\n"))).isEqualTo(SHEET);
        assertThat(read(hash().replaceAll("walk \\d+", "walk"))).isEqualTo(SHEET);
        assertThat(read(hash().replace("tiles.png", "C:\\\\art\\\\tiles.png"))).isEqualTo(SHEET);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"frames\"       | \"pictures\"    | it has 0 frames",
                "tiles.png        | gone.png        | needs \"gone.png\", which is not there",
                "\"x\": 4         | \"x\": 8        | \"8\" for its x",
                "\"to\": 1        | \"to\": 3       | frameTag \"twice\" has \"3\" for its to",
                "\"reverse\"      | \"sideways\"    | the direction \"sideways\"",
                "\"rotated\": false | \"rotated\": true | a rotated frame",
            })
    void whatCannotBeReadIsRefusedByName(String good, String bad, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(hash().replace(good, bad)))
                .withMessageContaining("walk.json")
                .withMessageContaining(reason);
    }

    @Test
    void aHashWhoseKeysWereReorderedGoesByTheirNumbersIfNothingElseDiffers() throws IOException {
        assertThat(play(read(hash().replace("walk 9", "walk 12")).animation())).isEqualTo("112011201");
        assertThat(read(hash().replace("walk 9", "idle 12"))).isEqualTo(SHEET);
    }

    @Test
    void anUnknownTagIsToldTheKnownOnes() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SHEET.animation("run"))
                .withMessageContaining("[on, back, sway,");
    }

    @Test
    void damagedSheetsAreReadOrRefusedInOneLine() throws IOException {
        Fuzz.ofText(hash(), array())
                .file(place(), mutant -> play(SpriteSheet.read(mutant).animation()));
    }
}
