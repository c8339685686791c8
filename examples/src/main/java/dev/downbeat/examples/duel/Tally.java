package dev.downbeat.examples.duel;

/** How one fight is going, for both players together. {@code life} is from 0 to 100. */
record Tally(double life, int perfect, int good, int missed, int strays, int streak, int longest) {
    static final Tally FRESH = new Tally(100, 0, 0, 0, 0, 0, 0);

    private static final double HEALED = 2;
    private static final double MISS_WOUND = 7;
    private static final double STRAY_WOUND = 4;

    /** {@code weight} scales what it does to life: two players share that. */
    Tally after(Verdict.Timing timing, double weight) {
        return switch (timing) {
            case PERFECT, HELD -> hit(1, 0, weight);
            case EARLY, LATE -> hit(0, 1, weight);
            case MISS, DROPPED ->
                new Tally(lifeAfter(-MISS_WOUND * weight), perfect, good, missed + 1, strays, 0, longest);
            case STRAY ->
                new Tally(lifeAfter(-STRAY_WOUND * weight), perfect, good, missed, strays + 1, streak / 2, longest);
        };
    }

    Tally streakAlone() {
        return new Tally(FRESH.life, 0, 0, 0, 0, streak, 0);
    }

    int hits() {
        return perfect + good;
    }

    /** From 0 to 100. */
    int accuracy() {
        return (int) ((100.0 * perfect + 60.0 * good) / Math.max(1, perfect + good + missed + strays / 2.0));
    }

    static String grade(int accuracy) {
        return accuracy >= 97 ? "S" : accuracy >= 90 ? "A" : accuracy >= 78 ? "B" : "C";
    }

    private Tally hit(int perfects, int goods, double weight) {
        return new Tally(
                lifeAfter(HEALED * weight),
                perfect + perfects,
                good + goods,
                missed,
                strays,
                streak + 1,
                Math.max(longest, streak + 1));
    }

    private double lifeAfter(double change) {
        return Math.max(0, Math.min(100, life + change));
    }
}
