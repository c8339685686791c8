package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.automation.Automation;
import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.midi.Part;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.note.Route;
import dev.downbeat.music.internal.score.Arrangement;
import dev.downbeat.music.internal.score.Knob;
import dev.downbeat.music.internal.score.LayerSpec;
import dev.downbeat.music.internal.score.ScorePart;
import dev.downbeat.music.internal.score.StepReader;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Books one layer's steps, MIDI part, stem or song, as the state has them. */
final class LayerPlayer<S> {
    /** A note that was silent when it was booked is still worth joining if this much of it is left. */
    private static final Duration WORTH_JOINING = Duration.ofMillis(500);

    private final String name;
    private final Arrangement.LayerChoice<S> choice;
    private final Booking booking;
    private final Routing<S> routing;
    private final StepReader reader;
    private final ArrayList<NoteSpec> unheard = new ArrayList<>();

    private @Nullable Object steps;
    private Fraction topBars = Fraction.ZERO;
    private @Nullable StepCursor cursor;
    private @Nullable PartPlayer part;
    private @Nullable Automation level;
    private @Nullable OwnBus panner;
    private @Nullable StemPlayer<S> stem;
    private @Nullable SongPlayer<S> song;

    LayerPlayer(String name, Arrangement.LayerChoice<S> choice, Booking booking, Routing<S> routing) {
        this.name = name;
        this.choice = choice;
        this.booking = booking;
        this.routing = routing;
        this.reader = new StepReader(name, booking.voices);
    }

    /** Books from one time up to another. */
    void book(S state, long from, long to, ArrangementPlayer<S> arrangement) {
        try {
            LayerSpec<? super S> layer = choice.layer().apply(state);
            followPan(layer, state, from);
            if (stem == null && layer.options().stem != null) {
                stem = new StemPlayer<>(name, booking, bus -> panned(routing.through(bus)), arrangement, steps == null);
            }
            if (stem != null) {
                stem.book(layer, state, from, to);
            }
            if (song == null && layer.options().song != null) {
                song = new SongPlayer<>(name, booking, bus -> panned(routing.through(bus)), arrangement);
            }
            if (song != null) {
                song.book(layer, state, from, to);
            }
            bookSteps(layer, state, from, to, arrangement);
        } catch (RuntimeException failure) {
            throw ScorePart.failed("layer", name, failure);
        }
    }

    /** A song has no notes of its own to take a fixed pan. */
    private void followPan(LayerSpec<? super S> layer, S state, long from) {
        Knob.Following<? super S> following = layer.pan();
        double side = Checks.pan(layer.side(state) + (layer.options().song == null ? 0 : layer.options().pan));
        if (panner == null) {
            panner = following == null && side == 0 ? null : new OwnBus(booking, 1, side);
        } else if (following == null) {
            panner.pan().moveTo(side, from, from + StemPlayer.QUICK_FADE_NANOS);
        } else {
            booking.fade(panner.pan(), side, following.fade(), from);
        }
    }

    private @Nullable Route panned(@Nullable Route named) {
        return panner == null ? named : panner.before(named);
    }

    private void bookSteps(LayerSpec<? super S> layer, S state, long from, long to, ArrangementPlayer<S> arrangement) {
        Ramp fade = follow(layer.level(state), layer.options().fade, from);
        StepCursor place =
                follow(layer.steps(state), layer.options().fromTop ? arrangement.topBars() : Fraction.ZERO, from);
        for (Onset<?> step = place.next(to); step != null; step = place.next(to)) {
            Fraction start = booking.tempo.positionOfBars(step.begin());
            Fraction end = booking.tempo.positionOfBars(step.end());
            Onset<?> written =
                    new Onset<>(step.begin().minus(topBars), step.end().minus(topBars), step.value());
            for (NoteSpec note : reader.notes(layer, written, state, booking.seed)) {
                bookNote(new Onset<>(start, end, note), layer, fade, state, from, arrangement);
            }
        }
        Part chosen = layer.options().part;
        if (chosen == null) {
            part = null;
            return;
        }
        part = part == null ? new PartPlayer(booking) : part;
        PartPlayer.Choice wanted = new PartPlayer.Choice(chosen, layer.options().splice, topBars);
        for (Onset<NoteSpec> note = part.next(wanted, from, to); note != null; note = part.next(wanted, from, to)) {
            Fraction bars = booking.tempo.barsAt(note.begin()).minus(topBars);
            NoteSpec shaped = reader.shaped(note.value(), layer.options(), bars, booking.seed);
            bookNote(new Onset<>(note.begin(), note.end(), shaped), layer, fade, state, from, arrangement);
        }
    }

    /** The note's span is in beats. */
    private void bookNote(
            Onset<NoteSpec> note, LayerSpec<?> layer, Ramp fade, S state, long from, ArrangementPlayer<S> arrangement) {
        long nanos = booking.nanosOf(note.begin());
        long length = arrangement.trimmed(nanos, booking.lengthOf(note.value(), note.begin(), note.end()));
        List<Ramp> fades = arrangement.fades().prepend(fade);
        NoteSpec placed = booking.place(note.value(), arrangement.keyAt(nanos, state), nanos, length, fades);
        if (panner != null) {
            placed = placed.with(t -> t.route = routing.of(t, this::panned));
        }
        if (Booking.isHeard(placed)) {
            booking.add(placed);
        } else if (layer.options().fade != null && placed.gain > 0) {
            unheard.removeIf(earlier -> !isWorthJoining(earlier, from));
            unheard.add(placed);
        }
    }

    private StepCursor follow(Object newest, Fraction top, long from) {
        if (cursor == null || !newest.equals(steps) || !top.equals(topBars)) {
            Pattern<?> pattern = LayerSpec.patternOf(newest);
            cursor = new StepCursor(top.signum() == 0 ? pattern : pattern.late(top), booking, from);
            steps = newest;
            topBars = top;
        }
        return cursor;
    }

    private Ramp follow(double target, @Nullable NoteValue over, long from) {
        if (level == null || (over == null && level.target() != target)) {
            level = Automation.at(target);
            unheard.clear();
        } else if (over != null && level.target() != target) {
            booking.fade(level, target, over, from);
            unheard.stream()
                    .filter(note -> isWorthJoining(note, from))
                    .forEach(note -> booking.add(joined(note, from)));
            unheard.clear();
        }
        return level.newest();
    }

    private static boolean isWorthJoining(NoteSpec note, long nanos) {
        return (note.time.plus(note.heldFor()).toNanos() > nanos || note.patch().isStruck())
                && note.end().minus(WORTH_JOINING).toNanos() >= nanos;
    }

    /** The rest of a note from a time on. */
    private static NoteSpec joined(NoteSpec note, long nanos) {
        return note.with(t -> {
            t.time = Duration.ofNanos(nanos);
            t.length =
                    Duration.ofNanos(Math.max(0, note.time.plus(note.heldFor()).toNanos() - nanos));
            t.missed = t.time.minus(note.time);
        });
    }
}
