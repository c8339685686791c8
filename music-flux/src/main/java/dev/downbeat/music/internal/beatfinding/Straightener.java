package dev.downbeat.music.internal.beatfinding;

import static dev.downbeat.music.internal.beatfinding.Accents.STEPS_A_SECOND;

import dev.downbeat.music.internal.beatfinding.Attacks.Attack;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns roughly placed beats into exact ones: one rigid grid if that explains the music, and otherwise the fewest
 * stretches of constant tempo that do.
 */
final class Straightener {
    private static final int SHORTEST_STRETCH = 3;
    private static final int PASSAGE = 12;
    private static final double LEAST_GAP = 0.125;
    private static final double LEAST_JITTER = 0.001;
    private static final double LEAST_SHARE_IN_ALL = 0.85;
    private static final double LEAST_SHARE_IN_A_PASSAGE = 0.4;

    private final Attacks attacks;
    private final float[] starts;

    Straightener(Attacks attacks, float[] starts) {
        this.attacks = attacks;
        this.starts = starts;
    }

    /** Times are in seconds. There must be at least three. */
    double[] straighten(double[] rough) {
        double[] rigid = rigidGrid(rough);
        return explains(rigid, rough) ? rigid : stretches(rough);
    }

    private double[] rigidGrid(double[] rough) {
        StraightGrid guess = mostInStep(rough);
        int first = (int) Math.floor(-guess.start() / guess.period());
        int count = (int) ((double) starts.length / STEPS_A_SECOND / guess.period()) + 3;
        StraightGrid line = new StraightGrid(guess.at(first), guess.period());
        for (int round = 0; round < 2; round++) {
            line = line.settledOn(attacksNear(timesOf(line, count)));
        }
        return timesOf(line, count);
    }

    /** The grid near the usual interval that most beats agree with, wherever in between they have strayed. */
    private static StraightGrid mostInStep(double[] beats) {
        int span = Math.min(8, beats.length - 1);
        double usual = Curves.median(IntStream.range(span, beats.length)
                .mapToDouble(i -> (beats[i] - beats[i - span]) / span)
                .toArray());
        StraightGrid best = new StraightGrid(beats[0], usual);
        double most = 0;
        for (double stretch = 0.99; stretch < 1.01; stretch += 0.04 / Math.max(100, beats.length)) {
            double turn = 2 * Math.PI / (usual * stretch);
            double x = 0;
            double y = 0;
            for (double beat : beats) {
                x += StrictMath.cos(beat * turn);
                y += StrictMath.sin(beat * turn);
            }
            if (x * x + y * y > most) {
                most = x * x + y * y;
                best = new StraightGrid(StrictMath.atan2(y, x) / turn, usual * stretch);
            }
        }
        return best;
    }

    /** Whether the grid meets nearly as many starts of sound as the free beats do, in all and in every passage. */
    private boolean explains(double[] grid, double[] free) {
        double all = soundOn(free, 0, Double.MAX_VALUE);
        double chance = 0.1 * PASSAGE * all / free.length;
        return soundOn(grid, 0, Double.MAX_VALUE) >= LEAST_SHARE_IN_ALL * all
                && IntStream.range(PASSAGE, free.length).allMatch(end -> {
                    double from = free[end - PASSAGE];
                    return soundOn(grid, from, free[end]) + chance
                            >= LEAST_SHARE_IN_A_PASSAGE * soundOn(free, from, free[end]);
                });
    }

    private double soundOn(double[] beats, double from, double to) {
        double sum = 0;
        for (double beat : beats) {
            // The root, so that an off-beat that is merely louder does not outvote the grid.
            sum += beat >= from && beat < to ? Math.sqrt(Curves.peak(starts, beat * STEPS_A_SECOND, 1)) : 0;
        }
        return sum;
    }

    private double[] stretches(double[] rough) {
        List<Attack> heard = attacksNear(rough);
        int[] stretchStart = cheapestCuts(heard, 25 * jitterSquared(heard));
        double[] times = new double[rough.length];
        for (int end = rough.length; end > 0; end = stretchStart[end]) {
            List<Attack> stretch = heard.subList(stretchStart[end], end);
            StraightGrid.Fit fit = new StraightGrid.Fit();
            for (int beat = 0; beat < stretch.size(); beat++) {
                fit.add(beat, stretch.get(beat).time(), weightOf(stretch.get(beat)));
            }
            double[] fitted = timesOf(fit.line().settledOn(stretch), stretch.size());
            System.arraycopy(fitted, 0, times, stretchStart[end], fitted.length);
        }
        // Two stretches are fitted apart, so in aimless sound they can crowd each other where they meet.
        for (int beat = 1; beat < times.length; beat++) {
            times[beat] = Math.max(times[beat], times[beat - 1] + LEAST_GAP);
        }
        return times;
    }

    /** For each count of beats, where the last stretch starts when that many are cut up at the least cost. */
    private static int[] cheapestCuts(List<Attack> heard, double costOfCut) {
        double[] costs = new double[heard.size() + 1];
        int[] stretchStart = new int[heard.size() + 1];
        for (int end = 1; end <= heard.size(); end++) {
            costs[end] = Double.POSITIVE_INFINITY;
            StraightGrid.Fit fit = new StraightGrid.Fit();
            for (int start = end - 1; start >= 0; start--) {
                fit.add(start, heard.get(start).time(), weightOf(heard.get(start)));
                if (end - start >= SHORTEST_STRETCH && costs[start] + costOfCut + fit.error() < costs[end]) {
                    costs[end] = costs[start] + costOfCut + fit.error();
                    stretchStart[end] = start;
                }
            }
        }
        return stretchStart;
    }

    /** The variance of the playing, from the third differences of the times, in which a glide in tempo cancels. */
    private static double jitterSquared(List<Attack> heard) {
        double[] times = heard.stream().mapToDouble(Attack::time).toArray();
        double jitter = Curves.median(IntStream.range(3, times.length)
                .mapToDouble(i -> Math.abs(times[i] - 3 * times[i - 1] + 3 * times[i - 2] - times[i - 3]) / 3)
                .toArray());
        return jitter * jitter + LEAST_JITTER * LEAST_JITTER;
    }

    private static double weightOf(Attack attack) {
        return attack.weight() * attack.weight() + 0.002;
    }

    private List<Attack> attacksNear(double[] times) {
        return Arrays.stream(times).mapToObj(attacks::near).toList();
    }

    private static double[] timesOf(StraightGrid line, int count) {
        return IntStream.range(0, count).mapToDouble(line::at).toArray();
    }
}
