package dev.downbeat.examples.lanes;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Cards;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;

/** The screen after a performance: the grades, a histogram of the timing errors, and what they suggest. */
public final class Results {
    private static final int BIN_MILLIS = 10;
    private static final int BINS_A_SIDE = (int) Grade.MISS.window.toMillis() / BIN_MILLIS;
    private static final double BIN_WIDTH = 15;
    private static final double TALLEST = 260;

    /** A lag this small is the player's feel, not the equipment's fault. */
    private static final long NEGLIGIBLE_MILLIS = 20;

    private Results() {}

    static Picture picture(World<? extends Stage> world) {
        Stage state = world.state();
        Tally tally = state.tally();
        Picture headline = Picture.text(state.hasFailed() ? "GAME OVER" : "RANK " + rank(tally), 70);
        return Picture.group(
                        Picture.rectangle(Road.WIDTH, Road.HEIGHT)
                                .filled()
                                .colour(Colour.BLACK)
                                .opacity(0.8),
                        Neon.glow(headline.thickened(0.6), state.hasFailed() ? Colour.RED : Colour.CYAN)
                                .at(0, -330),
                        table(state).at(-640, -170),
                        histogram(tally).at(270, 110),
                        Picture.text(advice(tally), 22).at(0, 260),
                        Picture.text("PRESS " + world.input().prompt(Control.FIRE) + " TO PLAY AGAIN", 25)
                                .colour(Colour.YELLOW)
                                .opacity(1 - 0.6 * world.phase())
                                .at(0, 350))
                .at(world.centre());
    }

    /** How many errors are nearest to each multiple of 10 ms, from the earliest that counts to the latest. */
    public static Seq<Integer> bins(Tally tally) {
        return Array.rangeClosed(-BINS_A_SIDE, BINS_A_SIDE)
                .map(bin -> tally.errors().count(error -> Math.round(millis(error) / BIN_MILLIS) == bin));
    }

    /** It is empty unless the player has been steady enough to judge by. */
    public static String advice(Tally tally) {
        return tally.lag().map(lag -> advice(Math.round(millis(lag)))).getOrElse("");
    }

    private static String advice(long lag) {
        return Math.abs(lag) <= NEGLIGIBLE_MILLIS
                ? "You are right on the beat."
                : "You play steadily, but " + Math.abs(lag) + (lag > 0 ? " ms late" : " ms early")
                        + ".\nIf it felt on time, choose CALIBRATE in the pause menu.";
    }

    private static String rank(Tally tally) {
        double accuracy = tally.accuracy();
        return accuracy >= 0.95 ? "S" : accuracy >= 0.85 ? "A" : accuracy >= 0.7 ? "B" : accuracy >= 0.5 ? "C" : "D";
    }

    private static Picture table(Stage state) {
        Tally tally = state.tally();
        Seq<Picture> rows = Array.of(Grade.values())
                .map(grade -> row(grade.name(), "" + tally.count(grade)).colour(grade.colour()))
                .append(row("BEST COMBO", "" + tally.bestCombo()))
                .append(row("ACCURACY", Math.round(100 * tally.accuracy()) + "%"))
                .append(row(tally.points() > state.best() ? "NEW BEST" : "POINTS", Cards.digits(tally.points()))
                        .colour(Colour.YELLOW));
        return Picture.group(rows.zipWithIndex((row, index) -> row.at(0, 52 * index)));
    }

    private static Picture row(String name, String value) {
        return Picture.group(
                Picture.text(name, 22, Align.LEFT),
                Picture.text(value, 22, Align.RIGHT).at(400, 0));
    }

    private static Picture histogram(Tally tally) {
        Seq<Integer> bins = bins(tally);
        double unit = TALLEST / Math.max(1, bins.max().get());
        double half = (BINS_A_SIDE + 0.5) * BIN_WIDTH;
        Picture axis = Picture.group(
                Picture.line(-half, 4, half, 4),
                Picture.group(Array.of(-200, -100, 0, 100, 200)
                        .map(ms -> Picture.text("" + ms, 14).at(xOf(ms), 28))),
                Picture.text("← EARLY", 16, Align.LEFT).at(-half, 62),
                Picture.text("ms", 16).at(0, 62),
                Picture.text("LATE →", 16, Align.RIGHT).at(half, 62));
        return Picture.group(
                Picture.group(bins.zipWithIndex((count, bin) -> bar((bin - BINS_A_SIDE) * BIN_MILLIS, count * unit))),
                axis.colour(Colour.GREY),
                Picture.group(tally.lag()
                        .map(lag ->
                                Picture.polygon(0, 0, -9, -16, 9, -16).filled().at(xOf(millis(lag)), -TALLEST - 10))));
    }

    private static Picture bar(int millis, double height) {
        return Picture.rectangle(Rect.of(xOf(millis) - BIN_WIDTH / 2 + 1.5, -height, BIN_WIDTH - 3, height))
                .filled()
                .colour(Grade.of(Duration.ofMillis(millis)).colour());
    }

    private static double xOf(double millis) {
        return millis / BIN_MILLIS * BIN_WIDTH;
    }

    private static double millis(Duration time) {
        return time.toNanos() / 1e6;
    }
}
