package dev.downbeat.streams.internal.pattern;

/** Euclidean rhythms: some pulses spread as evenly as they can be over some steps. */
public final class Euclid {
    /** One character a step: 1 for a pulse and 0 for a rest. */
    private final String steps;

    /** Negative {@code pulses} swaps pulses and rests. */
    public Euclid(int pulses, int steps) {
        requireFit(pulses, steps);
        Load.requireSteps(steps);
        this.steps = pulses < 0 ? spread("0", -pulses, "1", steps + pulses) : spread("1", pulses, "0", steps - pulses);
    }

    public static boolean fits(long pulses, long steps) {
        return Math.abs(pulses) <= steps;
    }

    public static void requireFit(long pulses, long steps) {
        if (!fits(pulses, steps)) {
            throw new IllegalArgumentException(
                    pulses + " pulses do not fit in " + steps + " steps; give no more pulses than steps, as in (3,8)");
        }
    }

    /** Plays whatever a node holds at each of the pulses. */
    public static <T> PatternNode<T> sampling(PatternNode<Boolean> pulses, PatternNode<T> node) {
        return Joins.merged(pulses, node, (pulse, value) -> value);
    }

    /** Returns the pulses, moved later by some steps and wrapped round. */
    public PatternNode<Boolean> rotated(long rotation) {
        int count = steps.length();
        return count == 0
                ? Cells.rest()
                : new Cells<>(count, step -> steps.charAt(Math.floorMod(step - rotation, count)) == '1' ? true : null);
    }

    /** Bjorklund's pairing. The groups in either list are all alike, so one of each and two counts are enough. */
    private static String spread(String pulse, int pulses, String rest, int rests) {
        String first = pulse;
        String second = rest;
        int firsts = pulses;
        int seconds = rests;
        while (firsts > 1 && seconds > 1) {
            if (firsts > seconds) {
                String leftover = first;
                first += second;
                second = leftover;
                int pairs = seconds;
                seconds = firsts - pairs;
                firsts = pairs;
            } else {
                int rounds = Math.max(1, seconds / firsts - 1);
                first += second.repeat(rounds);
                seconds -= rounds * firsts;
            }
        }
        return first.repeat(firsts) + second.repeat(seconds);
    }
}
