package dev.downbeat.examples.lanes;

import dev.downbeat.clock.Splice;
import dev.downbeat.streams.Pattern;
import java.time.Duration;

/** One time through a sheet, or through the bars that are being practised: from one of its bars up to another. */
record Attempt(Sheet sheet, Splice splice, long firstBar, long endBar) {
    /** Starts on a bar of the game. */
    static Attempt at(long bar, Sheet sheet, Choice choice) {
        long end = sheet.lastBar() + 1;
        long first = choice.isPractice() ? Math.min(choice.loopFrom(), end) - 1 : sheet.firstBar();
        Duration runUp =
                choice.lead().multipliedBy(choice.speed()).dividedBy(100).plusMillis(100);
        Splice splice =
                Splice.at(bar, sheet.tempo()).from(sheet.runUpTo(first, runUp)).speed(choice.speed() / 100.0);
        return new Attempt(sheet, splice, first, choice.isPractice() ? Math.min(choice.loopTo(), end) : end);
    }

    /** The notes, in the game's bars. */
    Pattern<Lane> notes() {
        return splice.shift(Pattern.once(sheet.notes()
                .filter(note -> note.begin().floor() >= firstBar && note.begin().floor() < endBar)));
    }

    /** The game's bar at which it is over. */
    long finish() {
        return endBar - splice.songBar(0);
    }
}
