package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.score.ScorePart;
import dev.downbeat.music.internal.score.ScoreSpec;
import dev.downbeat.music.internal.score.Sound;
import dev.downbeat.music.internal.score.StepReader;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/** The notes of hits and stingers. Each is held until it is within the horizon, since later times are provisional. */
final class OneShotPlayer<S> {
    /** No hit can claim a line that is this far in the past. */
    private static final long MEMORY_NANOS = 1_000_000_000;

    private final ScoreSpec<S> score;
    private final Booking booking;
    private final ArrayList<Held> held = new ArrayList<>();
    private final HashMap<String, StepReader> readers = new HashMap<>();
    private final HashMap<Claim, Strike<?>> claims = new HashMap<>();
    private final HashSet<String> warnedOf = new HashSet<>();
    private int claimsWorthSweeping;
    private long soonestStart = Long.MAX_VALUE;
    private Tempo timedBy;

    /** Strikes with equal claims sound once. */
    private record Claim(String hit, @Nullable Object data, Object lineOrTime) {}

    /** A note that waits. A stinger's is {@code tentative} while its change of section can still be called off. */
    private record Held(
            NoteSpec note, Fraction position, @Nullable Fraction stepEnd, long soonest, boolean tentative) {}

    OneShotPlayer(ScoreSpec<S> score, Booking booking) {
        this.score = score;
        this.booking = booking;
        this.timedBy = booking.tempo;
    }

    void take(Strike<?> strike, S state, long now) {
        String hit = strike.hit().name();
        if (!score.sounds().containsKey(hit) && !score.isSilent() && warnedOf.add(hit)) {
            System.err.println("hit \"" + hit + "\" has no sound; give it one with score.sound(hit, ...)");
        }
        Object data = strike.data().getOrNull();
        long heard = strike.time(booking.tempo).toNanos();
        Object where = strike.line().isDefined() ? strike.line().get() : heard;
        forgetClaimsBefore(now - MEMORY_NANOS);
        if (claims.putIfAbsent(new Claim(hit, data, where), strike) != null) {
            return;
        }
        Fraction line = strike.line().getOrElse(() -> booking.positionAt(heard));
        long soonest = heard > booking.nanosOf(line) || strike.line().isEmpty() ? heard : now + booking.latency;
        try {
            for (Sound<S> sound : score.sounds().getOrElse(hit, List.empty())) {
                hold(
                        sound.notes(reader(hit), data, state, booking.seed),
                        hit,
                        strike.hit().pan(),
                        line,
                        soonest,
                        false);
            }
        } catch (RuntimeException failure) {
            throw ScorePart.failed("hit", hit, failure);
        }
    }

    void sting(Sound<Object> stinger, Fraction line, S state) {
        String name = Sound.STINGER;
        hold(stinger.notes(reader(name), null, state, booking.seed), name, 0, line, booking.from, true);
    }

    void withdrawStingers() {
        held.removeIf(Held::tentative);
    }

    void confirmStingers() {
        held.replaceAll(each -> new Held(each.note, each.position, each.stepEnd, each.soonest, false));
    }

    @SuppressWarnings("ReferenceEquality") // A change of tempo makes a new map.
    void book(S state, ArrangementPlayer.KeyAtTime<S> keys) {
        if (soonestStart < booking.to || timedBy != booking.tempo) {
            timedBy = booking.tempo;
            soonestStart = Long.MAX_VALUE;
            held.removeIf(each -> bookIfDue(each, state, keys));
        }
    }

    private boolean bookIfDue(Held each, S state, ArrangementPlayer.KeyAtTime<S> keys) {
        long start = startOf(each);
        if (start >= booking.to) {
            soonestStart = Math.min(soonestStart, start);
            return false;
        }
        long length = each.note.endsOnLine
                ? booking.nanosOf(each.position) - start
                : booking.lengthOf(each.note, each.position, each.stepEnd);
        try {
            if (length > 0 || !each.note.endsOnLine) {
                booking.add(each.note, keys.at(start, state), start, length, List.empty());
            }
        } catch (RuntimeException failure) {
            throw ScorePart.failed(each.note.effect ? "hit" : "layer", each.note.layer, failure);
        }
        return true;
    }

    private long startOf(Held each) {
        NoteValue value = each.note.value;
        long start = booking.nanosOf(each.position);
        if (each.note.endsOnLine) {
            start = value == null
                    ? start - each.note.heldFor().toNanos()
                    : booking.nanosOf(value.before(each.position, booking.tempo));
        }
        return Math.max(start, each.soonest);
    }

    private void hold(
            Iterable<Onset<NoteSpec>> notes, String name, double pan, Fraction line, long soonest, boolean stinger) {
        Fraction bar = booking.tempo.barLength(booking.tempo.barAt(line));
        for (Onset<NoteSpec> onset : notes) {
            NoteSpec note = onset.value().with(t -> {
                t.layer = name;
                t.effect = !stinger;
                t.pan = Checks.pan(t.pan + pan);
            });
            Fraction end =
                    onset.length().signum() == 0 ? null : line.plus(onset.end().times(bar));
            Held each = new Held(note, line.plus(onset.begin().times(bar)), end, soonest, stinger);
            held.add(each);
            soonestStart = Math.min(soonestStart, startOf(each));
        }
    }

    private StepReader reader(String name) {
        return readers.computeIfAbsent(name, unused -> new StepReader(name, booking.voices));
    }

    private void forgetClaimsBefore(long nanos) {
        if (claims.size() > claimsWorthSweeping) {
            claims.values().removeIf(strike -> strike.time(booking.tempo).toNanos() < nanos);
            claimsWorthSweeping = 2 * claims.size() + 16;
        }
    }
}
