package dev.downbeat.music.internal.note;

import io.vavr.control.Option;
import java.time.Duration;

/**
 * A stretch of one clock's music, moved in time to play on another's. Reels that are laid end to end make one unbroken
 * piece, which is how the launcher changes a game's code while its music plays. For one thread at a time.
 *
 * <p>A note belongs to the reel in which it starts, and rings on past its end, as do its buses' echoes. A track or a stem
 * is heard only within the reel, and gives way to the next reel's in 5 ms.
 */
public final class Reel {
    private final ReelSpec spec;

    private Reel(ReelSpec spec) {
        this.spec = spec;
    }

    /** Returns a reel that starts at a time of its notes' own clock, and is heard at a time of the clock that plays it. */
    public static Reel starting(Duration own, Duration heard) {
        return new Reel(new ReelSpec(own.toNanos(), heard.minus(own).toNanos()));
    }

    /** Ends it at a time of its own clock, which must not yet be booked. Only the first call counts. */
    public void endAt(Duration own) {
        spec.endAt(own.toNanos());
    }

    /** Returns a note for the speaker or a mixer to play in this reel; none if it starts outside it. */
    public <N> Option<N> take(NoteHolder<N> note) {
        NoteSpec given = note.playable();
        long time = given.time.toNanos();
        // A note rings on past its reel, but a recording or a carried sound is cut to it.
        boolean isCut = given.isRecording() || given.leash != null;
        boolean belongs = time < spec.until() && (time >= spec.from() || isCut);
        return Option.when(
                belongs,
                () -> note.holding(given.with(placed -> {
                    placed.reel = spec;
                    placed.fades = isCut ? given.fades.prepend(spec.gate()) : given.fades;
                })));
    }
}
