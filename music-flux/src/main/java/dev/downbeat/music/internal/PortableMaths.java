package dev.downbeat.music.internal;

/** Functions that the mixer needs on every slice. Unlike the JDK's, they allocate nothing and are the same everywhere. */
public final class PortableMaths {
    private static final double LN_2 = 0.6931471805599453;

    private PortableMaths() {}

    /** A Padé approximant, for angles up to nearly a quarter of a turn. */
    public static double tan(double x) {
        double squared = x * x;
        return x * (945 - squared * (105 - squared)) / (945 - squared * (420 - 15 * squared));
    }

    /** Two to a power from -1,000 to 1,000, within a part in a million. */
    public static double exp2(double power) {
        double whole = Math.rint(power);
        double x = (power - whole) * LN_2;
        double squared = x * x;
        double sum = 1
                + x
                + squared * (1.0 / 2 + x * (1.0 / 6) + squared * (1.0 / 24 + x * (1.0 / 120) + squared * (1.0 / 720)));
        return sum * Double.longBitsToDouble(((long) whole + Double.MAX_EXPONENT) << 52);
    }

    /** The sine of a number of turns, within 0.002. */
    public static double sineOfTurns(double turns) {
        double x = 2 * (turns - Math.rint(turns));
        double arch = 4 * x * (1 - Math.abs(x));
        return arch * (0.775 + 0.225 * Math.abs(arch));
    }
}
