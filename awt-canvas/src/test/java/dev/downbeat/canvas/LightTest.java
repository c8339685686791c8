package dev.downbeat.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Gradient;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

/** Gradients, added light, halos and masks. */
class LightTest {
    private static final Colour RED = Colour.rgb(0xFF0000);
    private static final Colour BLUE = Colour.rgb(0x0000FF);
    private static final Picture ALL =
            Picture.rectangle(Rect.of(0, 0, 100, 100)).filled();

    /** Black at the centre of pixel 0, and white at that of pixel 85, so three levels a pixel. */
    private static final Gradient RIGHTWARD = greys(Gradient.linear(Vec.of(0.5, 0), Vec.of(85.5, 0)));

    private static Gradient greys(Gradient gradient) {
        return gradient.stop(0, Colour.BLACK).stop(1, Colour.WHITE);
    }

    private static int rgb(Picture picture, int x, int y) {
        BufferedImage image = Painter.of(100, 100).paint(picture, Vec.of(100, 100));
        return image.getRGB(x, y) & 0xFFFFFF;
    }

    private static int level(Picture picture, int x, int y) {
        return rgb(picture, x, y) & 255;
    }

    @Test
    void aLinearGradientRunsBetweenItsPlacesAndHoldsItsEnds() {
        Picture downward = ALL.shaded(greys(Gradient.linear(Vec.of(0, 0.5), Vec.of(0, 85.5))));

        assertThat(List.of(0, 10, 50, 85, 99).map(x -> level(ALL.shaded(RIGHTWARD), x, 7)))
                .containsExactly(0, 30, 150, 255, 255);
        assertThat(List.of(0, 10, 50, 85, 99).map(y -> level(downward, 7, y))).containsExactly(0, 30, 150, 255, 255);
    }

    @Test
    void aRadialGradientGoesByDistance() {
        Picture disc = ALL.shaded(greys(Gradient.radial(Vec.of(10.5, 10.5), 85)));

        assertThat(level(disc, 10, 10)).isZero();
        assertThat(level(disc, 40, 50)).isEqualTo(150);
    }

    @Test
    void aGradientMovesWithLaterStepsButNotEarlierOnes() {
        assertThat(level(ALL.shaded(RIGHTWARD).at(20, 0), 30, 7)).isEqualTo(30);
        assertThat(level(ALL.at(20, 0).shaded(RIGHTWARD), 30, 7)).isEqualTo(90);
        assertThat(level(ALL.shaded(RIGHTWARD).rotated(Math.PI / 2).at(100, 0), 7, 10))
                .isEqualTo(30);
    }

    @Test
    void aGradientIsAColour() {
        Sprite red = Sprite.parse("r", "r", RED);

        assertThat(level(Picture.group(ALL.at(5, 0)).shaded(RIGHTWARD), 10, 7)).isEqualTo(30);
        assertThat(level(Picture.line(0, 0, 99, 99).stroke(3).shaded(RIGHTWARD), 10, 10))
                .isEqualTo(30);
        assertThat(rgb(Picture.sprite(red, 200, 200).shaded(RIGHTWARD), 10, 7)).isEqualTo(30 << 16);
        assertThat(rgb(Picture.group(ALL.colour(RED)).shaded(RIGHTWARD), 10, 7)).isEqualTo(RED.rgb());
        assertThat(rgb(Picture.group(ALL.shaded(RIGHTWARD)).colour(RED), 10, 7)).isEqualTo(0x1E1E1E);
        assertThat(ALL.shaded(RIGHTWARD).colour(RED)).isEqualTo(ALL.colour(RED));
    }

    @Test
    void aFadeToAClearStopNeverShowsThatStopsColour() {
        Gradient fade =
                Gradient.linear(Vec.of(0.5, 0), Vec.of(85.5, 0)).stop(1, RED, 0).stop(0, BLUE);

        assertThat(rgb(ALL.shaded(fade), 50, 7)).isEqualTo(105);
    }

    @Test
    void impossibleGradientsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Gradient.linear(Vec.ZERO, Vec.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> Gradient.radial(Vec.ZERO, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RIGHTWARD.stop(50, RED))
                .withMessageContaining("0 to 1");
    }

    @Test
    void lightAddsUpToWhiteAndNoFurther() {
        Picture dim = ALL.colour(Colour.rgb(0x10A0F0));

        assertThat(rgb(Picture.group(dim, dim).additive(), 9, 9)).isEqualTo(0x20FFFF);
        assertThat(rgb(Picture.group(dim, dim.additive().opacity(0.25)), 9, 9)).isEqualTo(0x14C8FF);
    }

    @Test
    void aHaloFadesEvenlyFromAnyEdgeToItsReach() {
        Seq<Picture> edgesAtFifty = List.of(
                Picture.line(49, 0, 49, 99),
                Picture.polygon(0, 0, 50, 0, 50, 99, 0, 99).filled(),
                Picture.circle(30).filled().at(20, 50.5),
                Picture.circle(29).at(20, 50.5));

        for (Picture shape : edgesAtFifty) {
            Seq<Integer> levels = List.of(49, 50, 55, 60, 70).map(x -> level(shape.glow(20), x, 50));
            assertThat(levels.toJavaList())
                    .zipSatisfy(
                            List.of(255, 138, 62, 21, 0),
                            (level, expected) -> assertThat(level).isCloseTo(expected, within(2)));
        }
    }

    @Test
    void aHaloIsLightInTheShapesColour() {
        Picture line = Picture.line(49, 0, 49, 99).colour(BLUE).glow(20);

        assertThat(rgb(Picture.group(ALL.colour(RED), line), 55, 50)).isCloseTo(0xFF003E, within(2));
    }

    @Test
    void aMaskOfAnyShapeAndColourShowsOnlyWhatIsWithinIt() {
        Seq<Picture> masks = List.of(
                Picture.rectangle(20, 20),
                Picture.circle(10).colour(Colour.BLACK),
                Picture.polygon(-12, -9, 12, -9, 0, 14).shaded(RIGHTWARD),
                Picture.sprite(Sprite.parse("...\n.k.\n...", "k", Colour.BLACK), 60, 60));

        for (Picture mask : masks) {
            Picture scene = Picture.group(
                    ALL.colour(BLUE), ALL.colour(RED).clipped(mask.at(30, 30)).at(20, 20));
            assertThat(List.of(38, 50, 62).map(x -> rgb(scene, x, 50))).containsExactly(0xFF, 0xFF0000, 0xFF);
        }
    }

    @Test
    void masksNestAndFadeAndOpacityIsAppliedOnce() {
        Picture disc = Picture.circle(30).at(50, 50);
        Picture lens = ALL.clipped(disc.at(-20, 0)).clipped(disc.at(20, 0));

        assertThat(List.of(35, 50, 65).map(x -> level(lens, x, 50))).containsExactly(0, 255, 0);
        assertThat(level(ALL.clipped(disc.opacity(0.5)), 50, 50)).isEqualTo(128);
        assertThat(level(ALL.clipped(disc).opacity(0.5), 50, 50)).isEqualTo(128);
        assertThat(level(ALL.clipped(Picture.empty()), 50, 50)).isZero();
    }

    @Test
    void aClippedPictureStaysOnItsLayer() {
        Picture front = ALL.colour(RED).layer(1).clipped(Picture.circle(200));

        assertThat(rgb(Picture.group(front, ALL), 9, 9)).isEqualTo(RED.rgb());
    }

    @Test
    void tooManyMasksOneWithinAnotherAreRefused() {
        Picture deep = List.range(0, 5000).foldLeft(ALL, (picture, i) -> picture.clipped(Picture.circle(200)));

        assertThatIllegalArgumentException().isThrownBy(() -> level(deep, 0, 0)).withMessageContaining("64 masks");
    }
}
