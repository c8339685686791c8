package dev.downbeat.clock.internal.tempo;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** Steady stretches and ramps, one after another. */
public final class PlannedPace implements Pace {
    private final Stretch[] stretches;

    private PlannedPace(Stretch... stretches) {
        this.stretches = stretches;
    }

    public static PlannedPace steady(double bpm) {
        return new PlannedPace(new Stretch(0, 0, bpm, bpm, 0));
    }

    /** Replaces everything from {@code beats} on. */
    public PlannedPace from(double beats, double bpm, long rampNanos) {
        int current = last(Stretch::startBeats, beats);
        int kept = stretches[current].startBeats == beats ? current : current + 1;
        Stretch[] next = Arrays.copyOf(stretches, kept + 1);
        next[kept] = new Stretch(beats, nanosOf(beats), rampNanos == 0 ? bpm : bpmAt(beats), bpm, (double) rampNanos);
        return new PlannedPace(next);
    }

    /** The same between two positions, and for a stretch beyond each, since a conversion may round across them. */
    PlannedPace between(double from, double to) {
        int first = Math.max(0, last(Stretch::startBeats, from) - 1);
        int end = Math.min(stretches.length, last(Stretch::startBeats, to) + 2);
        return new PlannedPace(Arrays.copyOfRange(stretches, first, end));
    }

    public PlannedPace scaledTo(double bpm) {
        double factor = bpm / stretches[0].fromBpm;
        return new PlannedPace(Arrays.stream(stretches)
                .map(old -> new Stretch(
                        old.startBeats,
                        old.startNanos / factor,
                        old.fromBpm == stretches[0].fromBpm ? bpm : old.fromBpm * factor,
                        old.toBpm == stretches[0].fromBpm ? bpm : old.toBpm * factor,
                        old.rampNanos / factor))
                .toArray(Stretch[]::new));
    }

    @Override
    public double nanosOf(double beats) {
        return stretches[last(Stretch::startBeats, beats)].nanosOf(beats);
    }

    @Override
    public double beatsAt(double nanos) {
        return stretches[last(Stretch::startNanos, nanos)].beatsAt(nanos);
    }

    @Override
    public double bpmAt(double beats) {
        return stretches[last(Stretch::startBeats, beats)].bpmAt(beats);
    }

    private int last(ToDoubleFunction<Stretch> start, double point) {
        return Search.last(stretches.length, i -> start.applyAsDouble(stretches[i]) <= point);
    }

    /** A ramp that is linear in time, then its final tempo for good. A steady stretch has a ramp of no length. */
    private record Stretch(double startBeats, double startNanos, double fromBpm, double toBpm, double rampNanos) {
        double nanosOf(double beats) {
            double into = beats - startBeats;
            if (into >= rampBeats()) {
                return startNanos + rampNanos + (into - rampBeats()) * NANOS_PER_MINUTE / toBpm;
            }
            return startNanos + into * NANOS_PER_MINUTE / ((fromBpm + bpmAt(beats)) / 2);
        }

        double beatsAt(double nanos) {
            double into = nanos - startNanos;
            if (into >= rampNanos) {
                return startBeats + rampBeats() + (into - rampNanos) * toBpm / NANOS_PER_MINUTE;
            }
            double reached = into <= 0 ? fromBpm : fromBpm + (toBpm - fromBpm) * into / rampNanos;
            return startBeats + into * (fromBpm + reached) / 2 / NANOS_PER_MINUTE;
        }

        double bpmAt(double beats) {
            double into = beats - startBeats;
            if (into >= rampBeats()) {
                return toBpm;
            }
            // Under constant acceleration, the square of the speed grows in step with the distance.
            double share = into <= 0 ? 0 : into / rampBeats();
            return Math.sqrt(fromBpm * fromBpm + (toBpm * toBpm - fromBpm * fromBpm) * share);
        }

        private double rampBeats() {
            return rampNanos * (fromBpm + toBpm) / 2 / NANOS_PER_MINUTE;
        }
    }
}
