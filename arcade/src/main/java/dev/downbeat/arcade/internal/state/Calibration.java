package dev.downbeat.arcade.internal.state;

import static java.time.Duration.ofMillis;

import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import java.time.Duration;

/** Tapping along to a click, as a game. Nothing on its screen moves with the beat, so the player must go by ear. */
final class Calibration {
    static final int BPM = 75;
    static final Duration BEAT = Duration.ofMinutes(1).dividedBy(BPM);

    /** Sound is often late but never early, so a tap belongs to the next click only if it is this close to it. */
    private static final Duration EARLIEST = ofMillis(200);

    private static final double UNITS_A_MILLI = 0.9;

    static final Control TAP = Control.named("tap");

    static final Vec SIZE = Vec.of(960, 540);

    static final Score<Taps> SCORE = Score.<Taps>in("c:major").layer("clicks", taps -> taps.isDone() ? "~" : "x*4");

    private Calibration() {}

    /** {@code offset} is the latency that the clock already allows for, which is part of what is measured. */
    static Game<Taps> game(Duration offset) {
        return Game.of(Taps.NONE)
                .bpm(BPM)
                .controls(TAP)
                .rule(
                        "tap",
                        on -> on.pressed(TAP),
                        (world, press) ->
                                world.state(taps -> taps.with(lagOf(press.time().plus(offset)))));
    }

    private static Duration lagOf(Duration tap) {
        return Duration.ofNanos(Math.floorMod(tap.plus(EARLIEST).toNanos(), BEAT.toNanos()))
                .minus(EARLIEST);
    }

    /** Drawn about the origin, within {@link #SIZE}. */
    static Picture picture(Taps taps, Skin skin, String key) {
        Font font = skin.font();
        Picture headline = taps.isDone()
                ? font.text("YOUR LATENCY IS " + Math.round(millis(taps.latency())) + " ms", 34)
                        .colour(Colour.GREEN)
                : font.text("TAP " + key + " ON EACH CLICK", 34);
        String hint = taps.restarted()
                ? "Those taps were too uneven. Once more."
                : "Go by ear. To set it by eye instead, press ← or →.";
        return Picture.group(
                        headline.at(0, -160),
                        font.text(taps.isDone() ? "You can stop tapping." : hint, 16)
                                .colour(Colour.GREY)
                                .at(0, -100),
                        progress(taps).at(0, -20),
                        ruler(taps, skin).at(-200 * UNITS_A_MILLI, 120))
                .colour(skin.ink());
    }

    private static Picture progress(Taps taps) {
        return Picture.group(Array.range(0, Taps.NEEDED).map(index -> {
            Picture light = Picture.circle(10).at(40 * (index - (Taps.NEEDED - 1) / 2.0), 0);
            return index < taps.lags().size() ? light.filled() : light.colour(Colour.GREY);
        }));
    }

    private static Picture ruler(Taps taps, Skin skin) {
        Font font = skin.font();
        Picture scale = Picture.group(
                Picture.line(-200 * UNITS_A_MILLI, 0, 600 * UNITS_A_MILLI, 0),
                Picture.group(Array.rangeClosedBy(-200, 600, 100)
                        .map(ms -> font.text("" + ms, 12).at(ms * UNITS_A_MILLI, 22))),
                font.text("ms after the click", 12).at(200 * UNITS_A_MILLI, 54));
        Picture marks =
                Picture.group(taps.lags().map(lag -> Picture.line(0, -4, 0, -44).at(millis(lag) * UNITS_A_MILLI, 0)));
        return Picture.group(scale.colour(Colour.GREY), marks.colour(skin.accent()));
    }

    private static double millis(Duration time) {
        return time.toNanos() / 1e6;
    }
}
