package dev.downbeat.music.internal.booking;

import dev.downbeat.music.internal.note.Fade;
import dev.downbeat.music.internal.score.Arrangement;
import io.vavr.collection.List;
import java.util.ArrayList;

/** An arrangement's layers as they play: the score's own for ever, or a section's from its entry until its exit. */
final class ArrangementPlayer<S> {
    static final long NEVER = Long.MAX_VALUE;

    /** Names the key at a game time, in nanoseconds. */
    interface KeyAtTime<S> {
        String at(long nanos, S state);
    }

    private final ArrayList<LayerPlayer<S>> players = new ArrayList<>();
    private final Booking booking;
    private final KeyAtTime<S> keys;
    private final long entry;
    private long exit = NEVER;
    private long cut = NEVER;
    private List<Fade> fades = List.empty();

    ArrangementPlayer(Arrangement<S> arrangement, Booking booking, KeyAtTime<S> keys, long entry) {
        this.booking = booking;
        this.keys = keys;
        this.entry = entry;
        arrangement.layers().forEach((name, choice) -> players.add(new LayerPlayer<>(name, choice, booking)));
    }

    void book(S state) {
        for (int i = 0; i < players.size(); i++) {
            players.get(i).book(state, Math.max(entry, booking.from), Math.min(exit, booking.to), this);
        }
    }

    void fade(Fade fade) {
        fades = fades.prepend(fade);
    }

    /** Notes booked from now on are let go at this time. */
    void cutAt(long nanos) {
        cut = nanos;
    }

    /** No step starts from this time on. */
    void exitAt(long nanos) {
        exit = nanos;
        cut = nanos;
    }

    boolean isOver() {
        return exit <= booking.to;
    }

    List<Fade> fades() {
        return fades;
    }

    String keyAt(long nanos, S state) {
        return keys.at(nanos, state);
    }

    long trimmed(long start, long length) {
        return start + length > cut ? cut - start : length;
    }
}
