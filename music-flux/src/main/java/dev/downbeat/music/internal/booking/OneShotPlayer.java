package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.Hit;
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
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/** The notes of hits and stingers. Each is held until it is within the horizon, since later times are provisional. */
final class OneShotPlayer<S> {
    /** No hit can claim a line that is this far in the past. */
    private static final long MEMORY_NANOS = 1_000_000_000;

    /** Strikes whose pans are this far apart are heard as two. */
    private static final double APART = 0.6;

    private static final Hit<Void> STINGER = Hit.named(Sound.STINGER);

    private final ScoreSpec<S> score;
    private final Booking booking;
    private final ArrayList<Held> held = new ArrayList<>();
    private final HashMap<String, StepReader> readers = new HashMap<>();
    private final HashMap<Claim, List<Claimant>> claims = new HashMap<>();
    private final HashSet<String> warnedOf = new HashSet<>();
    private int claimsWorthSweeping;
    private long soonestStart = Long.MAX_VALUE;
    private Tempo timedBy;

    /** Strikes with equal claims sound once on each side. */
    private record Claim(String hit, @Nullable Object data, Object lineOrTime) {}

    private static final class Claimant {
        final Strike<?> strike;
        boolean isBooked;

        Claimant(Strike<?> strike) {
            this.strike = strike;
        }
    }

    /** A note that waits. A stinger's is {@code tentative} while its change of section can still be called off. */
    private record Held(
            NoteSpec note,
            Fraction position,
            @Nullable Fraction stepEnd,
            long soonest,
            boolean tentative,
            @Nullable Claimant cause) {}

    OneShotPlayer(ScoreSpec<S> score, Booking booking) {
        this.score = score;
        this.booking = booking;
        this.timedBy = booking.tempo;
    }

    void take(Strike<?> strike, S state, long now) {
        String hit = strike.hit().name();
        Seq<Sound<S>> sounds = soundsOf(strike.hit());
        Object data = strike.data().getOrNull();
        long heard = strike.time(booking.tempo).toNanos();
        forgetClaimsBefore(now - MEMORY_NANOS);
        Claimant claimant = new Claimant(strike);
        if (strike.hit().gain() == 0 || !wins(claimant, heard)) {
            return;
        }
        Fraction line = strike.line().getOrElse(() -> booking.positionAt(heard));
        long soonest = heard > booking.nanosOf(line) || strike.line().isEmpty() ? heard : now + booking.latency;
        try {
            for (Sound<S> sound : sounds) {
                hold(sound.notes(reader(hit), data, state, booking.seed), claimant, line, soonest);
            }
        } catch (RuntimeException failure) {
            throw ScorePart.failed("hit", hit, failure);
        }
    }

    void sting(Sound<Object> stinger, Fraction line, S state) {
        hold(stinger.notes(reader(Sound.STINGER), null, state, booking.seed), null, line, booking.from);
    }

    Seq<Sound<S>> soundsOf(Hit<?> hit) {
        if (!score.sounds().containsKey(hit.name()) && !score.isSilent() && warnedOf.add(hit.name())) {
            System.err.println("hit \"" + hit + "\" has no sound; give it one with score.sound(hit, ...)");
        }
        return score.sounds().getOrElse(hit.name(), List.empty());
    }

    void withdrawStingers() {
        held.removeIf(Held::tentative);
    }

    void confirmStingers() {
        held.replaceAll(each -> new Held(each.note, each.position, each.stepEnd, each.soonest, false, each.cause));
    }

    @SuppressWarnings("ReferenceEquality") // A change of tempo makes a new map.
    void book(S state, ArrangementPlayer.KeyAtTime<S> keys) {
        if (soonestStart < booking.to || timedBy != booking.tempo) {
            timedBy = booking.tempo;
            soonestStart = Long.MAX_VALUE;
            held.removeIf(each -> bookIfDue(each, state, keys));
        }
    }

    /** A louder strike takes the place of one that still waits. If that has been booked, only a far louder one is heard too. */
    private boolean wins(Claimant claimant, long heard) {
        Strike<?> strike = claimant.strike;
        Hit<?> hit = strike.hit();
        Claim claim =
                new Claim(hit.name(), strike.data().getOrNull(), strike.line().<Object>fold(() -> heard, line -> line));
        List<Claimant> earlier = claims.getOrDefault(claim, List.empty());
        List<Claimant> rivals =
                earlier.filter(other -> Math.abs(other.strike.hit().pan() - hit.pan()) < APART);
        if (rivals.exists(rival -> hit.gain() <= rival.strike.hit().gain() * (rival.isBooked ? 2 : 1))) {
            return false;
        }
        rivals.filter(rival -> !rival.isBooked).forEach(rival -> held.removeIf(each -> rival.equals(each.cause)));
        claims.put(claim, earlier.removeAll(rivals).prepend(claimant));
        return true;
    }

    private boolean bookIfDue(Held each, S state, ArrangementPlayer.KeyAtTime<S> keys) {
        long start = startOf(each);
        if (start >= booking.to) {
            soonestStart = Math.min(soonestStart, start);
            return false;
        }
        if (each.cause != null) {
            each.cause.isBooked = true;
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

    private void hold(Iterable<Onset<NoteSpec>> notes, @Nullable Claimant cause, Fraction line, long soonest) {
        Hit<?> hit = cause == null ? STINGER : cause.strike.hit();
        Fraction bar = booking.tempo.barLength(booking.tempo.barAt(line));
        for (Onset<NoteSpec> onset : notes) {
            NoteSpec note = onset.value().with(t -> {
                t.layer = hit.name();
                t.effect = cause != null;
                t.pan = Checks.pan(t.pan + hit.pan());
                t.gain *= hit.gain();
            });
            Fraction end =
                    onset.length().signum() == 0 ? null : line.plus(onset.end().times(bar));
            Held each = new Held(note, line.plus(onset.begin().times(bar)), end, soonest, cause == null, cause);
            held.add(each);
            soonestStart = Math.min(soonestStart, startOf(each));
        }
    }

    StepReader reader(String name) {
        return readers.computeIfAbsent(name, unused -> new StepReader(name, booking.voices));
    }

    private void forgetClaimsBefore(long nanos) {
        if (claims.size() > claimsWorthSweeping) {
            claims.values()
                    .removeIf(all -> all.head().strike.time(booking.tempo).toNanos() < nanos);
            claimsWorthSweeping = 2 * claims.size() + 16;
        }
    }
}
