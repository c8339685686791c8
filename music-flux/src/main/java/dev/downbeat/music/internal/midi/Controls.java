package dev.downbeat.music.internal.midi;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.automation.Ramp;
import java.util.Arrays;

/**
 * A channel's controllers from the start of a note on. Their changes are kept in beats, so they follow any tempo.
 *
 * @param values as the note starts
 * @param origin the clock's position at the part's tick 0
 * @param beats the clock's position at each game time
 * @param start the note's game time, in nanoseconds
 * @param groups an object for each of the channel's exclusive classes
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
public record Controls(
        Part part, Part.Stroke stroke, int[] values, double origin, Ramp beats, long start, Object[] groups) {
    private static final long SLICE_NANOS = Frames.nanosOf(Frames.SLICE);

    public static Object[] newGroups() {
        Object[] groups = new Object[128];
        Arrays.setAll(groups, unused -> new Object());
        return groups;
    }

    public Follower follow() {
        return new Follower();
    }

    /** The controllers as a note goes on. It allocates nothing. */
    public final class Follower {
        public final int[] values = Controls.this.values.clone();

        private int coming = stroke.changes();
        private double due = dueOf(coming);
        private Ramp pace = beats;
        private double quietUntil = Double.NEGATIVE_INFINITY;

        /** Takes the changes up to the middle of one of the note's slices, and tells whether there were any. */
        @SuppressWarnings("ReferenceEquality") // A change of tempo makes a new ramp.
        public boolean reach(long slice) {
            long nanos = start + slice * SLICE_NANOS + SLICE_NANOS / 2;
            Ramp now = pace.current(nanos);
            if (now == pace && nanos < quietUntil) {
                return false;
            }
            pace = now;
            double position = pace.extendedTo(nanos);
            int before = coming;
            while (due <= position) {
                Part.Change change = part.changes.get(coming++);
                if (change.place() < Controllers.KEY_PRESSURE
                        || change.place() == Controllers.KEY_PRESSURE + stroke.key()) {
                    values[Math.min(change.place(), Controllers.KEY_PRESSURE)] = change.value();
                }
                due = dueOf(coming);
            }
            quietUntil = (double) nanos + (due - position) / pace.slope();
            return coming > before;
        }

        /** The cents by which portamento holds the note back in one of its slices. */
        public double slideAt(long slice) {
            if (stroke.from() == stroke.key()) {
                return 0;
            }
            double nanos = 1e6 * (values[Controllers.SLIDE_TIME] << 7 | values[Controllers.FINE_SLIDE_TIME]);
            return 100 * (stroke.from() - stroke.key()) * Math.max(0, 1 - (double) (slice * SLICE_NANOS) / nanos);
        }

        private double dueOf(int change) {
            return change < part.changes.size()
                    ? origin + (double) part.changes.get(change).tick() / part.resolution
                    : Double.POSITIVE_INFINITY;
        }
    }
}
