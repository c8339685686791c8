package dev.downbeat.examples.lanes;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.world.InputState;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;

/** The song list and the settings, which are worked with the arrows or the four middle lanes' keys. */
final class TitleScreen {
    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_NOTICE = 80;
    private static final double ROW_HEIGHT = 52;

    private TitleScreen() {}

    static Picture picture(World<State> world) {
        Lobby lobby = world.state().lobby();
        InputState input = world.input();
        String lanes = input.prompts(Lane.FOUR.map(lane -> lane.control).toJavaArray(Control[]::new))
                .take(2)
                .mkString(" or ");
        return Picture.group(
                        Picture.rectangle(Road.WIDTH, Road.HEIGHT)
                                .filled()
                                .colour(Colour.BLACK)
                                .opacity(0.6),
                        Neon.glow(Picture.text("LANES", 100).thickened(0.6), Colour.CYAN)
                                .at(0, -290),
                        Picture.text(tagline(lobby), 20).colour(Colour.CYAN).at(0, -150),
                        Picture.group(Array.of(Choice.Row.values())
                                        .zipWithIndex(
                                                (row, index) -> row(row, lobby).at(0, ROW_HEIGHT * index)))
                                .at(0, -80),
                        Picture.text(
                                        lanes + " work the lanes and this menu, and " + input.prompt(Control.PAUSE)
                                                + " pauses",
                                        18)
                                .at(0, 260),
                        Picture.text("PRESS " + input.prompt(FIRE) + " TO PLAY", 26)
                                .opacity(1 - 0.5 * world.phase())
                                .at(0, 340))
                .at(world.centre());
    }

    /** How to get from the results, or out of a practice loop. */
    static String wayBack(World<State> world) {
        String key = world.input().prompt(Lanes.LEAVE);
        return !world.state().isPlaying()
                ? key + " FOR THE SONGS"
                : world.state().choice().isPractice() ? key + " TO STOP" : "";
    }

    private static String tagline(Lobby lobby) {
        String notice = lobby.notice();
        // The end of a complaint says what is wrong, and its start is mostly a path.
        return notice.isEmpty()
                ? "press each note as it crosses the line"
                : notice.substring(Math.max(0, notice.length() - LONGEST_NOTICE));
    }

    private static Picture row(Choice.Row row, Lobby lobby) {
        boolean chosen = row == lobby.row();
        return Picture.group(
                        Picture.text(row.name().replace('_', ' '), 22, Align.RIGHT)
                                .at(-60, 0),
                        Picture.text(chosen ? "←" : "", 22).at(-15, 0),
                        Picture.text(value(row, lobby) + (chosen ? " →" : ""), 22, Align.LEFT)
                                .at(15, 0))
                .colour(chosen ? Colour.YELLOW : Colour.WHITE);
    }

    private static String value(Choice.Row row, Lobby lobby) {
        Choice choice = lobby.choice();
        int songs = lobby.songs().last().song() + 1;
        return switch (row) {
            case SONG ->
                shortened(lobby.chosen().title())
                        + (songs > 1 ? " (" + (lobby.chosen().song() + 1) + " of " + songs + ")" : "");
            case DIFFICULTY -> shortened(lobby.chosen().difficulty());
            case SPEED -> choice.speed() + "%";
            case SCROLL -> choice.scroll() + "%";
            case LOOP_FROM -> choice.isPractice() ? "bar " + choice.loopFrom() : "off";
            case LOOP_TO ->
                !choice.isPractice() ? "-" : choice.loopTo() == Choice.LAST_BAR ? "the end" : "bar " + choice.loopTo();
        };
    }

    private static String shortened(String name) {
        return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 3) + "..." : name;
    }
}
