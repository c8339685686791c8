package dev.downbeat.arcade.internal.state;

import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;

/**
 * Shows a latency as a ball that should land on each click, for the player to adjust by eye, and then to save or not.
 *
 * @param now the time of the clicks' clock, which allows for the latency that is in use
 */
record LatencySheet(CalibrationPage.Exit exit, long millis, Duration now, Option<Page.Interlude<?>> interlude)
        implements Sheet {
    /** The speaker's own latency is all that tapping early can take off. */
    private static final int LEAST = -60;

    private static final int MOST = 1000;
    private static final double RANGE = MOST - LEAST;
    private static final int STEP = 5;

    /** No headphones are this late. */
    private static final int DOUBTFUL = 400;

    static State open(State state, CalibrationPage.Exit exit, Duration latency) {
        Page.Interlude<Integer> clicks = new Page.Interlude<>(
                Game.of(0).bpm(Calibration.BPM),
                Score.<Integer>in("c:major").layer("clicks", "x*4"),
                LatencySheet::seen);
        return state.opening(MenuPage.of(
                new LatencySheet(exit, held((double) latency.toNanos() / 1e6), Duration.ZERO, Option.some(clicks))));
    }

    @Override
    public String title() {
        return "CALIBRATE";
    }

    @Override
    public Seq<Row> rows(State state) {
        return List.<Row>of(new Slider(
                        "LATENCY",
                        millis + " ms",
                        (millis - LEAST) / RANGE,
                        STEP / RANGE,
                        level -> MenuPage.showing(
                                state, new LatencySheet(exit, held(LEAST + level * RANGE), now, interlude))))
                .appendAll(Option.when(
                        !exit.quits(),
                        new Item("SAVE AND START AFRESH", () -> saved(state).restarted())))
                .append(new Item(exit.quits() ? "SAVE" : "SAVE FOR NEXT TIME", () -> back(saved(state))))
                .append(new Item("TAP AGAIN", () -> CalibrationPage.open(state, exit)))
                .append(new Item("CANCEL", () -> back(state)));
    }

    @Override
    public State back(State state) {
        return exit.from(state);
    }

    @Override
    public Picture extra(State state, Vec size) {
        Skin skin = state.launch().extras().skin;
        long beat = Calibration.BEAT.toNanos();
        Duration heard = now.plus(state.launch().offset()).minusMillis(millis);
        double phase = (double) Math.floorMod(heard.toNanos(), beat) / (double) beat;
        String hint = millis > DOUBTFUL
                ? "That is very late. Tap with each click, not after it."
                : "The ball should land on the click. If it lands first, add latency.";
        double scale = Math.min(size.x(), size.y()) / 720;
        return Picture.group(
                        Picture.circle(12).filled().at(0, -232 - 4 * 100 * phase * (1 - phase)),
                        Picture.rectangle(160, 6)
                                .filled()
                                .opacity(phase < 0.1 ? 1 : 0.3)
                                .at(0, -217),
                        skin.font().text(hint, 14).at(0, 220))
                .colour(skin.ink())
                .scaled(scale)
                .stroke(1.6 * scale)
                .at(size.times(0.5));
    }

    private State saved(State state) {
        return state.calibrated(Duration.ofMillis(millis));
    }

    private static State seen(State state, World<Integer> world) {
        LatencySheet sheet = (LatencySheet) ((MenuPage) state.page().get()).sheet();
        return MenuPage.showing(state, new LatencySheet(sheet.exit, sheet.millis, world.time(), sheet.interlude));
    }

    private static long held(double millis) {
        return Math.max(LEAST, Math.min(MOST, Math.round(millis)));
    }
}
