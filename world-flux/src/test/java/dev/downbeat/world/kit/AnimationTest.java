package dev.downbeat.world.kit;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Game;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class AnimationTest {
    private static final List<Picture> FRAMES = List.range(0, 3).map(Picture::circle);
    private static final Animation WALK = Animation.of(FRAMES.get(0), ofMillis(100))
            .then(FRAMES.get(1), ofMillis(100))
            .then(FRAMES.get(2), ofMillis(200));

    /** Returns the number of the frame that shows every 100 ms. */
    private static String play(Animation animation) {
        return List.range(0, 10)
                .map(i -> FRAMES.indexOf(animation.at(ofMillis(100L * i))))
                .mkString();
    }

    /** Returns the number of the frame that shows on each eighth note of the first twelve. */
    private static String playOver(String noteValue, Tempo tempo) {
        StringBuilder frames = new StringBuilder();
        Game<Integer> game = Game.of(0).tempo(tempo).rule("look", on -> on.every("8n"), (world, beat) -> {
            frames.append(FRAMES.indexOf(WALK.over(noteValue, world)));
            return world;
        });
        BeatClock clock = BeatClock.manual(ClockSettings.of(tempo));
        game.worlds(clock).subscribe();
        clock.step(ofMillis(8500));
        return frames.substring(0, 12);
    }

    @Test
    void framesLastTheirOwnTimesAndStartAgain() {
        assertThat(play(WALK)).isEqualTo("0122012201");
        assertThat(WALK.length()).isEqualTo(ofMillis(400));
        assertThat(List.of(-1.0, 0.0999, 0.1, 4000.3).map(seconds -> FRAMES.indexOf(WALK.at(seconds))))
                .containsExactly(0, 0, 1, 2);
    }

    @Test
    void itCanRunBackwardToAndFroOrAFewTimes() {
        assertThat(play(WALK.reversed())).isEqualTo("2210221022");
        assertThat(play(WALK.pingPong())).isEqualTo("0122101221");
        assertThat(play(WALK.times(2))).isEqualTo("0122012222");
        assertThat(play(Animation.of(FRAMES.get(1), ofMillis(0)).pingPong())).isEqualTo("1111111111");
    }

    @Test
    void overANoteValueItLandsOnTheBeatWhateverTheTempoDoes() {
        assertThat(playOver("2n", Tempo.of(120))).isEqualTo("012201220122");
        assertThat(playOver("2n", Tempo.of(97).change(Fraction.of(1), 171))).isEqualTo("012201220122");
        assertThat(playOver("1m", Tempo.of(133).metre(1, 2, 4))).isEqualTo("001122220122");
    }

    @Test
    void aStripIsCutFromLeftToRight() {
        Sprite strip = Sprite.parse("rrgg", "rg", Colour.RED, Colour.GREEN);

        assertThat(Animation.strip(strip, 2, ofMillis(50)).at(ofMillis(50)))
                .isEqualTo(Picture.sprite(Sprite.parse("gg", "g", Colour.GREEN)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Animation.strip(strip, 3, ofMillis(50)))
                .withMessageContaining("4 pixels wide does not divide into 3");
    }
}
