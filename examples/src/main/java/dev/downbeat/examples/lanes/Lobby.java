package dev.downbeat.examples.lanes;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The title screen: the songs, and what is chosen.
 *
 * @param notice why the last song could not be played, or that one is on its way
 */
record Lobby(Seq<Listing> songs, Choice choice, Choice.Row row, String notice) {
    static final Lobby OWN_SONG = new Lobby(Listing.OWN, Choice.USUAL, Choice.Row.SONG, "");
    static final String LOADING = "LOADING";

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

    Lobby moved(int rows) {
        Seq<Choice.Row> all = Array.of(Choice.Row.values());
        return new Lobby(songs, choice, all.get(Math.floorMod(all.indexOf(row) + rows, all.size())), "");
    }

    Lobby stepped(int step) {
        return new Lobby(songs, choice.stepped(row, step, songs), row, "");
    }
}
