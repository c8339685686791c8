package dev.downbeat.examples.lanes;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The title screen: the songs, and what is chosen.
 *
 * @param row the option that is selected, or {@code SONG} in the list
 * @param notice why the last song could not be played, or that one is on its way
 */
record Lobby(Seq<Listing> songs, Choice choice, Choice.Row row, String notice) {
    static final Lobby OWN_SONG = new Lobby(Listing.OWN, Choice.USUAL, Choice.Row.SONG, "");
    static final String LOADING = "LOADING";
    static final Seq<Choice.Row> OPTIONS =
            Array.of(Choice.Row.SPEED, Choice.Row.SCROLL, Choice.Row.LOOP_FROM, Choice.Row.LOOP_TO);

    /** The first line is the choice, and each of the others a listing. */
    static Lobby parse(String text) {
        Seq<String> lines = Array.of(text.split("\n", -1));
        return new Lobby(lines.tail().map(Listing::parse), Choice.parse(lines.head()), Choice.Row.SONG, "");
    }

    static String text(Seq<Listing> songs, Choice choice) {
        return songs.map(Listing::text).prepend(choice.text()).mkString("\n");
    }

    Listing chosen() {
        return songs.get(choice.entry());
    }

    boolean isLoading() {
        return notice.equals(LOADING);
    }

    Lobby saying(String words) {
        return new Lobby(songs, choice, row, words);
    }

    boolean isAtOptions() {
        return OPTIONS.contains(row);
    }

    /** From the songs to the options, or back. */
    Lobby switched() {
        return new Lobby(songs, choice, isAtOptions() ? Choice.Row.SONG : OPTIONS.head(), "");
    }

    /** To another song, or another option. */
    Lobby down(int step) {
        return isAtOptions() ? moved(step, OPTIONS) : stepped(Choice.Row.SONG, step);
    }

    /** To another difficulty, or another value of the option. */
    Lobby across(int step) {
        return stepped(isAtOptions() ? row : Choice.Row.DIFFICULTY, step);
    }

    Lobby moved(int step, Seq<Choice.Row> rows) {
        return new Lobby(songs, choice, rows.get(Math.floorMod(rows.indexOf(row) + step, rows.size())), "");
    }

    Lobby stepped(Choice.Row setting, int step) {
        return new Lobby(songs, choice.stepped(setting, step, songs), row, "");
    }
}
