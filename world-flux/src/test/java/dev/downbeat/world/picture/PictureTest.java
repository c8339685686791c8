package dev.downbeat.world.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PictureTest {
    @Test
    void thousandsOfFoldedPicturesCanBeComparedHashedAndPrinted() {
        IntFunction<Picture> folded =
                first -> List.range(1, 20_000).map(Picture::circle).fold(Picture.circle(first), Picture::group);

        assertThat(folded.apply(0)).isEqualTo(folded.apply(0)).hasSameHashCodeAs(folded.apply(0));
        assertThat(folded.apply(0)).isNotEqualTo(folded.apply(1));
        assertThat(folded.apply(0).toString()).endsWith("Circle[radius=19998.0]], Circle[radius=19999.0]]");
    }

    @Test
    void picturesBuiltAlikeAreEqual() {
        Supplier<Picture> scene = () -> Picture.group(
                Picture.polygon(16, 0, -10, -9, -10, 9).rotated(1).at(3, 4),
                Picture.text("hi", 10).colour(Colour.RED),
                Picture.sprite(Sprite.parse("r.", "r", Colour.RED)));

        assertThat(scene.get()).isEqualTo(scene.get()).hasSameHashCodeAs(scene.get());
        assertThat(Picture.dot().at(1, 2).at(3, 4)).isEqualTo(Picture.dot().at(Vec.of(4, 6)));
        assertThat(Picture.dot().flipped().flipped()).isEqualTo(Picture.dot());
    }

    @Test
    void everyChangeMakesAnotherPicture() {
        Picture line = Picture.line(0, 0, 1, 1);

        assertThat(List.of(
                        line,
                        Picture.polygon(0, 0, 1, 1),
                        line.at(1, 0),
                        line.rotated(1),
                        line.scaled(2),
                        line.flipped(),
                        line.colour(Colour.RED),
                        line.filled(),
                        line.stroke(3),
                        line.thickened(3),
                        line.opacity(0.5),
                        line.layer(1),
                        Picture.group(line),
                        Picture.stack(line)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPictureKeepsNoHoldOnTheCallersArray() {
        double[] xy = {0, 0, 1, 1};
        Picture line = Picture.line(xy);
        xy[0] = 9;

        assertThat(line).isEqualTo(Picture.line(0, 0, 1, 1));
    }

    @Test
    void badShapesAreRefusedWithTheirValue() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Picture.polygon(1, 2, 3))
                .withMessageContaining("3 numbers");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Picture.circle(-1))
                .withMessageContaining("-1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Picture.dot().stroke(Double.NaN))
                .withMessageContaining("NaN");
    }

    @Test
    void textIsAsWideAsItsLongestLine() {
        assertThat(Picture.textWidth("", 12)).isZero();
        assertThat(Picture.textWidth("i", 12)).isEqualTo(8);
        assertThat(Picture.textWidth("a\nWW", 12)).isEqualTo(19.5);
    }

    @Test
    void aTypedSpriteIsClearWhereARowHasDotsSpacesOrNothing() {
        Sprite sprite = Sprite.parse("r. w\r\nw\r\n", "rw", Colour.rgb(0xFF0000), Colour.WHITE);

        assertThat(sprite).isEqualTo(Sprite.of(4, 2, new int[] {0xFFFF0000, 0, 0, -1, -1, 0, 0, 0}));
        assertThat(sprite.part(2, 0, 2, 1)).isEqualTo(Sprite.of(2, 1, new int[] {0, -1}));
    }

    @Test
    void badSpritesAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sprite.parse("r\nrx", "r", Colour.RED))
                .withMessageContaining("'x' in row 2, column 2");
        assertThatIllegalArgumentException().isThrownBy(() -> Sprite.parse("r", "rw", Colour.RED));
        assertThatIllegalArgumentException().isThrownBy(() -> Sprite.parse("", "r", Colour.RED));
        assertThatIllegalArgumentException().isThrownBy(() -> Sprite.of(2, 2, new int[3]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sprite.of(2, 2, new int[4]).part(1, 0, 2, 1));
    }

    @Test
    void coloursMixAndGoRoundTheWheel() {
        assertThat(Colour.BLACK.towards(Colour.rgb(200, 100, 0), 0.5)).isEqualTo(Colour.rgb(100, 50, 0));
        assertThat(Colour.RED.towards(Colour.BLUE, 7)).isEqualTo(Colour.BLUE);
        assertThat(List.of(0.0, 1 / 3.0, -1 / 3.0, 1.5)
                        .map(turns -> Colour.hue(turns).toString()))
                .containsExactly("#FF0000", "#00FF00", "#0000FF", "#00FFFF");
        assertThatIllegalArgumentException().isThrownBy(() -> Colour.rgb(0xFF123456));
        assertThatIllegalArgumentException().isThrownBy(() -> Colour.rgb(0, 256, 0));
    }
}
