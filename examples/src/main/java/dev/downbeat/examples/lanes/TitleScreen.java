package dev.downbeat.examples.lanes;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.examples.common.Neon;
import dev.downbeat.world.InputState;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import java.util.Locale;

/** The list of songs, and beside it the chosen song's difficulties and the options. */
final class TitleScreen {
    private static final int SONGS_SHOWN = 7;
    private static final double SONG_HEIGHT = 72;
    private static final double LIST_WIDTH = 860;
    private static final double PANEL_WIDTH = 540;
    private static final int DIFFICULTIES_SHOWN = 5;
    private static final double ROW_HEIGHT = 44;
    private static final int LONGEST_NOTICE = 80;

    private TitleScreen() {}

    static Picture picture(World<State> world) {
        Lobby lobby = world.state().lobby();
        InputState input = world.input();
        return Picture.group(
                box(Road.WIDTH, Road.HEIGHT, Colour.BLACK, 0.7).at(0, Road.HEIGHT / 2),
                box(Road.WIDTH, 580, Colour.BLACK, 0.7).at(0, 470),
                Neon.glow(Picture.text("LANES", 64).thickened(0.6), Colour.CYAN).at(Road.WIDTH / 2, 75),
                Picture.text(tagline(world), 18).colour(Colour.CYAN).at(Road.WIDTH / 2, 150),
                songs(lobby).at(80, 210),
                difficulties(lobby).at(980, 210),
                options(lobby).at(980, 520),
                Picture.text("PRESS " + input.prompt(FIRE) + " TO PLAY", 26)
                        .opacity(1 - 0.5 * world.phase())
                        .at(Road.WIDTH / 2, 805),
                Picture.text(help(lobby, input), 16).colour(Colour.GREY).at(Road.WIDTH / 2, 862));
    }

    /** How to get from the results, or out of a practice loop. */
    static String wayBack(World<State> world) {
        String key = world.input().prompt(Lanes.LEAVE);
        return !world.state().isPlaying()
                ? key + " FOR THE SONGS"
                : world.state().choice().isPractice() ? key + " TO STOP" : "";
    }

    /** Text is cut to a width, since a name may be of any length. */
    static String within(double width, String text, double size) {
        int[] letters = text.codePoints().limit(200).toArray();
        String shown = new String(letters, 0, letters.length);
        for (int kept = letters.length - 1; kept > 0 && Font.BUILT_IN.width(shown, size) > width; kept--) {
            shown = new String(letters, 0, kept) + "...";
        }
        return shown;
    }

    private static String tagline(World<State> world) {
        String notice = world.state().lobby().notice();
        String lanes = world.input()
                .prompts(Lane.FOUR.map(lane -> lane.control).toJavaArray(Control[]::new))
                .take(2)
                .mkString(" or ");
        // The end of a complaint says what is wrong, and its start is mostly a path.
        return notice.isEmpty()
                ? within(1500, "press " + lanes + " as each note crosses the line", 18)
                : notice.substring(Math.max(0, notice.length() - LONGEST_NOTICE));
    }

    private static String help(Lobby lobby, InputState input) {
        String text = keys(input, Lane.THIRD, Lane.SECOND) + (lobby.isAtOptions() ? " OPTION     " : " SONG     ")
                + keys(input, Lane.FIRST, Lane.FOURTH) + (lobby.isAtOptions() ? " CHANGE IT     " : " DIFFICULTY     ")
                + input.prompt(Lanes.OPTIONS) + (lobby.isAtOptions() ? " SONGS     " : " OPTIONS     ")
                + input.prompt(Control.PAUSE) + " SETTINGS";
        return within(1500, text, 16);
    }

    /** The arrows, unless the player has taken them off those lanes. */
    private static String keys(InputState input, Lane less, Lane more) {
        return input.prompts(less.control, more.control).lastOption().getOrElse("");
    }

    private static Picture songs(Lobby lobby) {
        Seq<Listing> all = lobby.songs();
        int chosen = lobby.chosen().song();
        int count = all.last().song() + 1;
        int first = firstShown(chosen, count, SONGS_SHOWN);
        Seq<Picture> rows = all.filter(it -> it.song() >= first && it.song() < first + SONGS_SHOWN)
                .groupBy(Listing::song)
                .values()
                .map(song ->
                        song(song, lobby).at(0, 56 + SONG_HEIGHT * (song.head().song() - first)));
        return Picture.group(
                heading("SONG " + (chosen + 1) + " OF " + count, "LEVELS", LIST_WIDTH), Picture.group(rows));
    }

    private static Picture song(Seq<Listing> difficulties, Lobby lobby) {
        Listing song = difficulties.head();
        boolean chosen = song.song() == lobby.chosen().song();
        Seq<Integer> levels = difficulties
                .map(Listing::level)
                .filter(level -> level > 0)
                .distinct()
                .sorted();
        String range = levels.size() > 1 ? levels.head() + " - " + levels.last() : levels.mkString();
        return Picture.group(
                        highlight(chosen, !lobby.isAtOptions(), LIST_WIDTH, SONG_HEIGHT - 6),
                        Picture.text(within(LIST_WIDTH - 200, song.title(), 20), 20, Align.LEFT)
                                .at(20, song.artist().isEmpty() ? 0 : -12),
                        Picture.text(within(LIST_WIDTH - 200, song.artist(), 14), 14, Align.LEFT)
                                .colour(Colour.GREY)
                                .at(20, 17),
                        Picture.text(range, 18, Align.RIGHT).at(LIST_WIDTH - 20, 0))
                .colour(chosen ? Colour.YELLOW : Colour.WHITE);
    }

    private static Picture difficulties(Lobby lobby) {
        Listing chosen = lobby.chosen();
        Seq<Listing> all = lobby.songs().filter(it -> it.song() == chosen.song());
        Seq<Picture> rows = all.drop(firstShown(all.indexOf(chosen), all.size(), DIFFICULTIES_SHOWN))
                .take(DIFFICULTIES_SHOWN)
                .map(it -> row(
                        it.difficulty(),
                        it.level() > 0 ? "" + it.level() : "",
                        it.equals(chosen),
                        !lobby.isAtOptions()));
        return Picture.group(heading("DIFFICULTY", "LEVEL", PANEL_WIDTH), column(rows));
    }

    private static Picture options(Lobby lobby) {
        Seq<Picture> rows = Lobby.OPTIONS.map(option ->
                row(option.name().replace('_', ' '), value(option, lobby.choice()), option == lobby.row(), true));
        return Picture.group(heading("OPTIONS", "", PANEL_WIDTH), column(rows));
    }

    private static String value(Choice.Row option, Choice choice) {
        return switch (option) {
            case SPEED -> choice.speed() + "%";
            case SCROLL -> choice.scroll() + "%";
            case LOOP_FROM -> choice.isPractice() ? "bar " + choice.loopFrom() : "off";
            default ->
                !choice.isPractice() ? "-" : choice.loopTo() == Choice.LAST_BAR ? "the end" : "bar " + choice.loopTo();
        };
    }

    /** A long list scrolls to keep what is chosen in its middle. */
    private static int firstShown(int chosen, int count, int shown) {
        return Math.max(0, Math.min(chosen - shown / 2, count - shown));
    }

    private static Picture heading(String left, String right, double width) {
        return Picture.group(
                        Picture.text(left, 14, Align.LEFT).at(20, -6),
                        Picture.text(right, 14, Align.RIGHT).at(width - 20, -6),
                        Picture.line(0, 14, width, 14).stroke(1))
                .colour(Colour.GREY);
    }

    private static Picture column(Seq<Picture> rows) {
        return Picture.group(rows.zipWithIndex((row, index) -> row.at(0, 44 + ROW_HEIGHT * index)));
    }

    private static Picture row(String name, String value, boolean chosen, boolean inUse) {
        return Picture.group(
                        highlight(chosen, inUse, PANEL_WIDTH, ROW_HEIGHT - 4),
                        Picture.text(within(PANEL_WIDTH - 130, name.toUpperCase(Locale.ROOT), 18), 18, Align.LEFT)
                                .at(20, 0),
                        Picture.text(value, 18, Align.RIGHT).at(PANEL_WIDTH - 20, 0))
                .colour(chosen ? Colour.YELLOW : Colour.WHITE);
    }

    private static Picture highlight(boolean chosen, boolean inUse, double width, double height) {
        return chosen && inUse ? box(width, height, Colour.YELLOW, 0.2) : Picture.empty();
    }

    /** From the middle of its left edge. */
    private static Picture box(double width, double height, Colour colour, double opacity) {
        return Picture.rectangle(Rect.of(0, -height / 2, width, height))
                .filled()
                .colour(colour)
                .opacity(opacity);
    }
}
