package dev.downbeat.music.internal.beatfinding;

import static dev.downbeat.music.internal.beatfinding.Accents.STEPS_A_SECOND;

import java.util.ArrayDeque;
import java.util.Deque;

/** Chooses the run of beats that gathers the most accent while keeping to the tempo, by dynamic programming. */
final class BeatPath {
    /** In steady music, an interval costs this times the square of its relative error. */
    private static final double STIFFNESS = 1000;

    private static final double MACHINE_CLARITY = 0.6;

    /** The tempo path places a change only roughly, so the tempo this far to either side will also do. */
    private static final int LEEWAY = 3 * STEPS_A_SECOND;

    private static final double LEEWAY_COST = 0.3;

    private BeatPath() {}

    /** The beats' times in seconds, to the nearest step, from one end of the recording to the other. */
    static double[] through(float[] accents, TempoPath tempo) {
        double[] totals = new double[accents.length];
        // Accents that repeat poorly are a sign of free playing, which needs more slack.
        double steadiness = Math.max(0.4, Math.min(1, tempo.clarity() / MACHINE_CLARITY));
        double stiffness = STIFFNESS * steadiness * steadiness * steadiness;
        int[] previous = new int[accents.length];
        for (int step = 0; step < accents.length; step++) {
            double period = tempo.periodAt(step);
            double earlier = tempo.periodAt(step - LEEWAY);
            double later = tempo.periodAt(step + LEEWAY);
            totals[step] = Double.NEGATIVE_INFINITY;
            int longest = (int) (1.5 * Math.max(period, Math.max(earlier, later)));
            for (int gap = (int) (0.5 * Math.min(period, Math.min(earlier, later))); gap <= longest; gap++) {
                double aside = LEEWAY_COST + stiffness * Math.min(strain(gap, earlier), strain(gap, later));
                double cost = Math.min(stiffness * strain(gap, period), aside);
                double total = (gap > step ? 0 : totals[step - gap]) - cost + accents[step];
                if (total > totals[step]) {
                    totals[step] = total;
                    previous[step] = step - gap;
                }
            }
        }
        int last = accents.length - 1;
        for (int step = Math.max(0, last - (int) tempo.periodAt(last)); step < accents.length; step++) {
            last = totals[step] > totals[last] ? step : last;
        }
        Deque<Integer> beats = new ArrayDeque<>();
        for (int step = last; step >= 0; step = previous[step]) {
            beats.addFirst(step);
        }
        return beats.stream()
                .mapToDouble(step -> (double) step / STEPS_A_SECOND)
                .toArray();
    }

    private static double strain(int gap, double period) {
        // Half a step of error is only rounding.
        double error = Math.max(0, Math.abs(gap - period) - 0.5) / period;
        return error * error;
    }
}
