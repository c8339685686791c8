package dev.downbeat.music.internal.booking;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.note.Fade;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.score.Arrangement;
import dev.downbeat.music.internal.score.Blame;
import dev.downbeat.music.internal.score.LayerSpec;
import dev.downbeat.music.internal.score.StepReader;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Books one layer's steps as the state has them. */
final class LayerPlayer<S> {
    private final String name;
    private final Arrangement.LayerChoice<S> choice;
    private final Booking booking;
    private final StepReader reader;

    private @Nullable Object steps;
    private @Nullable StepCursor cursor;
    private @Nullable Fade level;

    LayerPlayer(String name, Arrangement.LayerChoice<S> choice, Booking booking) {
        this.name = name;
        this.choice = choice;
        this.booking = booking;
        this.reader = new StepReader(name, booking.voices);
    }

    /** Books the steps from one time up to another. */
    void book(S state, long from, long to, ArrangementPlayer<S> arrangement) {
        try {
            LayerSpec<? super S> layer = choice.layer().apply(state);
            Fade fade = follow(layer.level(state), layer.options().fade, from);
            StepCursor place = follow(layer.steps(state), from);
            for (Onset<?> step = place.next(to); step != null; step = place.next(to)) {
                Fraction start = booking.tempo.positionOfBars(step.begin());
                Fraction end = booking.tempo.positionOfBars(step.end());
                long nanos = booking.nanosOf(start);
                List<Fade> fades = arrangement.fades().prepend(fade);
                for (NoteSpec note : reader.notes(layer, step, state)) {
                    long length = arrangement.trimmed(nanos, booking.lengthOf(note, start, end));
                    booking.add(note, arrangement.keyAt(nanos, state), nanos, length, fades);
                }
            }
        } catch (RuntimeException failure) {
            throw Blame.on("layer", name, failure);
        }
    }

    private StepCursor follow(Object newest, long from) {
        if (cursor == null || !newest.equals(steps)) {
            cursor = new StepCursor(LayerSpec.patternOf(newest), booking, from);
            steps = newest;
        }
        return cursor;
    }

    private Fade follow(double target, @Nullable NoteValue over, long from) {
        if (level == null || (over == null && level.to() != target)) {
            level = Fade.steady(target);
        } else if (over != null && level.to() != target) {
            long end = booking.nanosOf(over.after(booking.positionAt(from), booking.tempo));
            level = new Fade(level.at(from), target, from, end, false);
        }
        return level;
    }
}
