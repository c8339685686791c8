package dev.downbeat.music.internal.beatfinding;

import static dev.downbeat.music.internal.beatfinding.Accents.STEPS_A_SECOND;

import java.util.stream.IntStream;

/**
 * The length of the beat in each second of a recording. A tempo scores by how well the accents repeat after a beat, its
 * parts, and one, two and four bars; the best path through those scores changes tempo only when that pays.
 */
final class TempoPath {
    private static final double SLOWEST = 50;
    private static final double FASTEST = 220;

    /** Listeners tap nearest to this tempo, when the music allows half or double. */
    private static final double PREFERRED = 135;

    private static final int PER_OCTAVE = 144;
    private static final int TEMPOS = (int) (PER_OCTAVE * log2(FASTEST / SLOWEST)) + 1;
    private static final int LAGS = (int) (16 * 60 * STEPS_A_SECOND / SLOWEST) + 2;
    private static final int REACH_SECONDS = 3;

    private static final double GLIDE_COST = 0.3;
    private static final double JUMP_COST = 25;

    /** A jump by 2:1, 3:2 or 4:3 is more often a new rhythm than a new tempo. */
    private static final double SIMPLE_RATIO_COST = 60;

    private final double[] periods;
    private final double clarity;

    TempoPath(float[] accents) {
        float[][] repeats = repeats(Curves.detrend(accents, STEPS_A_SECOND));
        int[] path = bestPath(repeats);
        periods = IntStream.of(path).mapToDouble(TempoPath::periodOf).toArray();
        clarity = IntStream.range(0, path.length)
                .mapToDouble(second -> fit(repeats[second], periods[second]))
                .average()
                .orElse(0);
    }

    /** The beat's length, in steps, around a step. */
    double periodAt(int step) {
        return periods[Math.max(0, Math.min(periods.length - 1, step / STEPS_A_SECOND))];
    }

    /** How well the accents repeat at this tempo: about 0.1 for noise, and near 1 for a metronome. */
    double clarity() {
        return clarity;
    }

    /** The autocorrelation around each second, as {@code [second][lag]}. */
    private static float[][] repeats(float[] accents) {
        int seconds = accents.length / STEPS_A_SECOND + 1;
        float[][] repeats = new float[seconds][LAGS];
        float[] padded = new float[accents.length + 2 * LAGS];
        System.arraycopy(accents, 0, padded, LAGS, accents.length);
        for (int lag = 0; lag < LAGS; lag++) {
            float[] products = new float[seconds];
            for (int second = 0; second < seconds; second++) {
                products[second] = product(padded, LAGS + second * STEPS_A_SECOND - lag / 2, lag);
            }
            float[] nearby = Curves.mean(products, -REACH_SECONDS, REACH_SECONDS + 1);
            for (int second = 0; second < seconds; second++) {
                repeats[second][lag] = nearby[second];
            }
        }
        double floor = 0.1 * STEPS_A_SECOND * Curves.rms(accents) * Curves.rms(accents) + 1e-9;
        for (float[] second : repeats) {
            double power = second[0] + floor;
            for (int lag = 0; lag < LAGS; lag++) {
                second[lag] = (float) (second[lag] / power);
            }
        }
        return repeats;
    }

    private static float product(float[] curve, int from, int lag) {
        float sum = 0;
        for (int i = from; i < from + STEPS_A_SECOND; i++) {
            sum += curve[i] * curve[i + lag];
        }
        return sum;
    }

    private static double fit(float[] repeats, double period) {
        double beat = Curves.between(repeats, period);
        // A tempo at which every other beat is empty is too fast, however near the preferred one.
        double gaps = 0.8 * Math.max(0, 0.1 - beat);
        return 0.06 * Math.max(Curves.between(repeats, period / 2), 0.7 * Curves.between(repeats, period / 3))
                + 0.3 * beat
                - gaps
                + 0.12 * Curves.between(repeats, 2 * period)
                + Math.max(0.9 * fitOfBars(repeats, 3 * period), fitOfBars(repeats, 4 * period));
    }

    private static double fitOfBars(float[] repeats, double bar) {
        return 0.32 * Curves.between(repeats, bar)
                + 0.26 * Curves.between(repeats, 2 * bar)
                + 0.2 * Curves.between(repeats, 4 * bar);
    }

    private static int[] bestPath(float[][] repeats) {
        double[] costs =
                IntStream.range(0, TEMPOS).mapToDouble(TempoPath::changeCost).toArray();
        double[] periods =
                IntStream.range(0, TEMPOS).mapToDouble(TempoPath::periodOf).toArray();
        int[][] cameFrom = new int[repeats.length][TEMPOS];
        double[] totals = new double[TEMPOS];
        for (int second = 0; second < repeats.length; second++) {
            double[] next = new double[TEMPOS];
            for (int tempo = 0; tempo < TEMPOS; tempo++) {
                int from = bestBefore(tempo, totals, costs);
                double octaves = (double) tempo / PER_OCTAVE - log2(PREFERRED / SLOWEST);
                double score = 15 * fit(repeats[second], periods[tempo]) - 3 * octaves * octaves;
                next[tempo] = totals[from] - costs[Math.abs(tempo - from)] + score;
                cameFrom[second][tempo] = from;
            }
            totals = next;
        }
        int[] path = new int[repeats.length];
        int tempo = bestBefore(0, totals, new double[TEMPOS]);
        for (int second = path.length - 1; second >= 0; second--) {
            path[second] = tempo;
            tempo = cameFrom[second][tempo];
        }
        return path;
    }

    private static int bestBefore(int tempo, double[] totals, double[] costs) {
        int best = tempo;
        double most = totals[tempo];
        for (int from = 0; from < TEMPOS; from++) {
            double total = totals[from] - costs[Math.abs(tempo - from)];
            if (total > most) {
                most = total;
                best = from;
            }
        }
        return best;
    }

    private static double changeCost(int distance) {
        double ratio = StrictMath.pow(2, (double) distance / PER_OCTAVE);
        if (ratio > 1.9) {
            return 3 * SIMPLE_RATIO_COST;
        }
        boolean simple = Math.abs(ratio - 1.5) < 0.04 || Math.abs(ratio - 4.0 / 3) < 0.03;
        return simple ? SIMPLE_RATIO_COST : Math.min(JUMP_COST * ratio, GLIDE_COST * distance * (1 + distance / 10.0));
    }

    private static double periodOf(int tempo) {
        return 60 * STEPS_A_SECOND / (SLOWEST * StrictMath.pow(2, (double) tempo / PER_OCTAVE));
    }

    private static double log2(double value) {
        return StrictMath.log(value) / StrictMath.log(2);
    }
}
