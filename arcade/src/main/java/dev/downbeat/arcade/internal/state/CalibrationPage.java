package dev.downbeat.arcade.internal.state;

import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import io.vavr.control.Option;
import java.time.Duration;

/**
 * Measures how late sound is heard, as the player taps along to a click. A {@link LatencySheet} then offers the result.
 *
 * @param tappedAt when the last tap came, on the clicks' clock
 */
public record CalibrationPage(Exit exit, Taps taps, Duration tappedAt, Option<Interlude<?>> interlude) implements Page {
    /** The player will tap on for a while after the last tap that counts, and must not choose from a menu by that. */
    private static final Duration STILL_TAPPING = Duration.ofMillis(1500);

    /** Where calibrating ends: on the page that it covered, or with the window, if it is all that the window is for. */
    record Exit(Option<Page> under, boolean quits) {
        State from(State state) {
            return quits ? state.quit() : state.opening(under);
        }
    }

    public static State openAlone(State state) {
        return open(state, new Exit(Option.none(), true));
    }

    static State open(State state) {
        return state.launch().options().usesSpeaker()
                ? open(state, new Exit(state.page(), false))
                : state.saying("Calibrating needs sound, and this run is muted.");
    }

    static State open(State state, Exit exit) {
        Interlude<Taps> clicks =
                new Interlude<>(Calibration.game(state.launch().offset()), Calibration.SCORE, CalibrationPage::seen);
        return state.opening(new CalibrationPage(exit, Taps.NONE, Duration.ZERO, Option.some(clicks)));
    }

    @Override
    public Picture picture(State state, Vec size) {
        Skin skin = state.launch().extras().skin;
        double scale = Math.min(size.x() / Calibration.SIZE.x(), size.y() / Calibration.SIZE.y());
        return Picture.stack(
                        Picture.rectangle(size.x(), size.y()).filled().colour(skin.paper()),
                        Calibration.picture(taps, skin, state.player().onPad() ? "A" : "SPACE")
                                .scaled(scale)
                                .stroke(1.6 * scale))
                .at(size.times(0.5));
    }

    @Override
    public State press(State state, Control control) {
        if (control.equals(Control.PAUSE)) {
            return exit.from(state);
        } else if (control.equals(Control.FIRE) || control.equals(Control.POINTER)) {
            return state.doing(new Effect.ToInterlude(Input.press(Calibration.TAP)))
                    .doing(new Effect.ToInterlude(Input.release(Calibration.TAP)));
        }
        return LatencySheet.open(
                state, exit, taps.isDone() ? taps.latency() : state.launch().offset());
    }

    private static State seen(State state, World<Taps> world) {
        CalibrationPage page = (CalibrationPage) state.page().get();
        Taps taps = world.state();
        Duration tappedAt = world.input().pressed(Calibration.TAP) ? world.time() : page.tappedAt;
        return taps.isDone() && world.time().minus(tappedAt).compareTo(STILL_TAPPING) > 0
                ? LatencySheet.open(state, page.exit, taps.latency())
                : state.opening(new CalibrationPage(page.exit, taps, tappedAt, page.interlude));
    }
}
