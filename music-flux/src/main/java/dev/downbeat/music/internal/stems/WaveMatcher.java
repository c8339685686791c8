package dev.downbeat.music.internal.stems;

/** Finds where in a recording the wave best carries on from another place, so that a splice between them is not heard. */
final class WaveMatcher {
    /** The most frames that are compared. */
    static final int LONGEST = 768;

    /** The first search looks at the means of this many frames. */
    private static final int COARSE = 4;

    private final StemLoop loop;
    private final float[] both;
    private final float[] model = new float[LONGEST];
    private final float[] coarseModel = new float[LONGEST / COARSE];
    private final float[] nearby;
    private final float[] coarseNearby;

    WaveMatcher(StemLoop loop, int widest) {
        this.loop = loop;
        both = new float[2 * (widest + LONGEST)];
        nearby = new float[widest + LONGEST];
        coarseNearby = new float[nearby.length / COARSE];
    }

    /** The frame, from one to another, whose next {@code length} frames are most like those of {@code place}. */
    long bestMatch(long place, long from, long to, int length) {
        int width = (int) (to - from);
        if (width <= 0) {
            return to;
        }
        int compared = Math.min(LONGEST, length);
        readMono(place, compared, model, coarseModel);
        readMono(from, width + compared, nearby, coarseNearby);
        int rough = COARSE * best(coarseModel, compared / COARSE, coarseNearby, 0, width / COARSE);
        return from
                + best(model, compared, nearby, Math.max(0, rough - COARSE + 1), Math.min(width, rough + COARSE - 1));
    }

    /** The offset with the highest normalised correlation. */
    private int best(float[] wanted, int length, float[] wave, int first, int last) {
        int best = first;
        double highest = Double.NEGATIVE_INFINITY;
        double energy = 0;
        for (int i = first; i < first + length - 1; i++) {
            energy += (double) wave[i] * wave[i];
        }
        for (int offset = first; offset <= last; offset++) {
            energy += (double) wave[offset + length - 1] * wave[offset + length - 1];
            double likeness = product(wanted, length, wave, offset) / Math.sqrt(Math.max(0, energy) + 1e-9);
            if (likeness > highest) {
                highest = likeness;
                best = offset;
            }
            energy -= (double) wave[offset] * wave[offset];
        }
        return best;
    }

    /** Four sums, so that one addition need not wait for the last. */
    private static float product(float[] wanted, int length, float[] wave, int offset) {
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        int i = 0;
        for (; i < length - 3; i += 4) {
            a += wanted[i] * wave[offset + i];
            b += wanted[i + 1] * wave[offset + i + 1];
            c += wanted[i + 2] * wave[offset + i + 2];
            d += wanted[i + 3] * wave[offset + i + 3];
        }
        for (; i < length; i++) {
            a += wanted[i] * wave[offset + i];
        }
        return a + b + c + d;
    }

    private void readMono(long from, int count, float[] fine, float[] coarse) {
        loop.read(from, count, both);
        for (int i = 0; i < count; i++) {
            fine[i] = both[2 * i] + both[2 * i + 1];
        }
        for (int i = 0; i < count / COARSE; i++) {
            coarse[i] = fine[COARSE * i] + fine[COARSE * i + 1] + fine[COARSE * i + 2] + fine[COARSE * i + 3];
        }
    }
}
