package dev.downbeat.examples.lanes;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;

/**
 * What the player has set on the title screen.
 *
 * @param entry which line of the song list
 * @param speed of the song, in per cent
 * @param scroll of the road, in per cent
 * @param loopFrom the first bar to practise, counted from 1; or 0 to play the song through
 * @param layers whether the game's own song plays over another
 */
record Choice(int entry, int speed, int scroll, int loopFrom, int loopTo, boolean layers) {
    static final Choice USUAL = new Choice(1, 100, 100, 0, 4, false);
    static final int SLOWEST = 50;
    static final int FASTEST = 150;
    static final int FASTEST_SCROLL = 300;
    static final int LAST_BAR = 9999;

    /** What can be set. */
    enum Row {
        SONG,
        DIFFICULTY,
        SPEED,
        SCROLL,
        LOOP_FROM,
        LOOP_TO
    }

    static Choice parse(String text) {
        Seq<Integer> n = Array.of(text.split(" ", -1)).map(Integer::parseInt);
        return new Choice(n.get(0), n.get(1), n.get(2), n.get(3), n.get(4), n.get(5) == 1);
    }

    String text() {
        return Array.of(entry, speed, scroll, loopFrom, loopTo, layers ? 1 : 0).mkString(" ");
    }

    boolean isPractice() {
        return loopFrom > 0;
    }

    /** How long a note is on the road. */
    Duration lead() {
        return Duration.ofMillis(2000L * 100 / scroll);
    }

    /** Moves one row's setting a step up or down. */
    Choice stepped(Row row, int step, Seq<Listing> songs) {
        int from = row == Row.LOOP_FROM ? within(loopFrom + step, 0, LAST_BAR) : loopFrom;
        // The end moves with the start, so the loop keeps its length.
        int to = row == Row.LOOP_TO ? loopTo + step : loopTo + Math.max(1, from) - Math.max(1, loopFrom);
        return new Choice(
                entryAfter(row, step, songs),
                row == Row.SPEED ? within(speed + 5 * step, SLOWEST, FASTEST) : speed,
                row == Row.SCROLL ? within(scroll + 25 * step, SLOWEST, FASTEST_SCROLL) : scroll,
                from,
                within(to, Math.max(1, from), LAST_BAR),
                layers);
    }

    private int entryAfter(Row row, int step, Seq<Listing> songs) {
        int song = songs.get(entry).song();
        if (row == Row.SONG) {
            int next = Math.floorMod(song + step, songs.last().song() + 1);
            return next == song ? entry : songs.indexWhere(listing -> listing.song() == next);
        }
        int next = within(entry + step, 0, songs.size() - 1);
        return row == Row.DIFFICULTY && songs.get(next).song() == song ? next : entry;
    }

    private static int within(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
