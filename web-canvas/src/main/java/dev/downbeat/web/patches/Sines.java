package dev.downbeat.web.patches;

import java.math.BigInteger;

/** The sine as {@code StrictMath} specifies it. An angle is whole quarter turns and a rest, which is kept in two parts. */
final class Sines {
    /** A quarter turn in three pieces of 33 bits, each with what is left after it. */
    private static final double[] QUARTER = {
        1.5707963267341256, 6.077100506506192e-11,
        6.077100506303966e-11, 2.0222662487959506e-21,
        2.0222662487111665e-21, 8.4784276603689e-32
    };

    private static final double SINE_CUBED = -0.16666666666666632;
    private static final double[] SINE = {
        0.00833333333332249, -0.0001984126982985795, 2.7557313707070068e-6, -2.5050760253406863e-8, 1.58969099521155e-10
    };
    private static final double[] COSINE = {
        0.0416666666666666,
        -0.001388888888887411,
        2.480158728947673e-5,
        -2.7557314351390663e-7,
        2.087572321298175e-9,
        -1.1359647557788195e-11
    };

    private Sines() {}

    /** The sine of an angle and some quarter turns more. */
    static double of(double x, int quartersMore) {
        double a = Math.abs(x);
        int high = high(a);
        if (!Double.isFinite(x)) {
            return Double.NaN;
        } else if (high <= 0x3fe921fb) {
            return quartersMore == 1
                    ? cosine(x, 0)
                    : a < 0x1p-27 ? x : x + x * x * x * (SINE_CUBED + x * x * series(SINE, x * x));
        }
        double sign = x < 0 && quartersMore == 0 ? -1 : 1;
        if (high > 0x413921fb) {
            return sign * Vast.of(a, quartersMore);
        }
        int n = high < 0x4002d97c ? 1 : (int) (a * 0.6366197723675814 + 0.5);
        double rest = a - n * QUARTER[0];
        double lost = n * QUARTER[1];
        if (high == 0x3ff921fb) {
            rest -= QUARTER[2];
            lost = QUARTER[3];
        } else if (n >= 32 || high == high(n * (Math.PI / 2))) {
            for (int piece = 1; piece < 3 && cancelled(a, rest - lost) > 33 * piece - 17; piece++) {
                double before = rest;
                rest = before - n * QUARTER[2 * piece];
                lost = n * QUARTER[2 * piece + 1] - ((before - rest) - n * QUARTER[2 * piece]);
            }
        }
        return sign * inQuarter(n + quartersMore, rest - lost, (rest - (rest - lost)) - lost);
    }

    static double series(double[] coefficients, double x) {
        double sum = 0;
        for (int power = coefficients.length - 1; power >= 0; power--) {
            sum = coefficients[power] + x * sum;
        }
        return sum;
    }

    static int high(double x) {
        return (int) (Double.doubleToRawLongBits(x) >> 32);
    }

    private static int cancelled(double whole, double rest) {
        return Math.getExponent(whole) - Math.getExponent(rest);
    }

    private static double inQuarter(int quarter, double x, double low) {
        double value = (quarter & 1) == 0 ? sine(x, low) : cosine(x, low);
        return (quarter & 2) == 0 ? value : -value;
    }

    private static double sine(double x, double low) {
        double z = x * x;
        double v = z * x;
        return Math.abs(x) < 0x1p-27 ? x : x - ((z * (0.5 * low - v * series(SINE, z)) - low) - v * SINE_CUBED);
    }

    private static double cosine(double x, double low) {
        int high = high(Math.abs(x));
        double z = x * x;
        double series = z * series(COSINE, z);
        double exact = high < 0x3fd33333
                ? 0
                : high > 0x3fe90000 ? 0.28125 : Double.longBitsToDouble((long) (high - 0x200000) << 32);
        return high < 0x3e400000 ? 1 : (1 - exact) - ((0.5 * z - exact) - (z * series - x * low));
    }

    /** Angles of over a million radians, whose rest is found in whole numbers. */
    private static final class Vast {
        private static final int BITS = 1280;
        private static final BigInteger QUARTER_TURN =
                arccotangent(5).shiftLeft(3).subtract(arccotangent(239).shiftLeft(1));
        private static final BigInteger INVERSE =
                BigInteger.ONE.shiftLeft(2 * BITS).divide(QUARTER_TURN);

        static double of(double angle, int quartersMore) {
            long digits = (Double.doubleToRawLongBits(angle) & 0xfffffffffffffL) | 1L << 52;
            // The angle times 2 / pi, by pieces of 24 bits, of which the same are left out as in the specification.
            int power = Math.getExponent(angle) - 23;
            int first = Math.max(0, (power - 3) / 24);
            BigInteger turned = BigInteger.ZERO;
            for (int place = 0; place < 5; place++) {
                for (int piece = 0; piece < 3; piece++) {
                    long own = (piece < 2 ? digits >> (29 - 24 * piece) : digits << 19) & 0xffffff;
                    long other = piece(INVERSE, BITS - 24 * (first + place - piece + 1));
                    turned = turned.add(
                            BigInteger.valueOf(own * other).shiftLeft(BITS + power - 24 * (first + place + 1)));
                }
            }
            BigInteger quarters =
                    turned.shiftRight(BITS - 1).add(BigInteger.ONE).shiftRight(1);
            BigInteger rest = turned.subtract(quarters.shiftLeft(BITS));
            int lowest = power - 24 * (first + 5);
            double[] terms = inRadians(rest.abs().shiftRight(BITS + lowest), lowest);
            double sum = 0;
            for (int i = terms.length - 1; i >= 0; i--) {
                sum += terms[i];
            }
            double low = -sum;
            for (double term : terms) {
                low += term;
            }
            return inQuarter(quarters.intValue() + quartersMore, rest.signum() * sum, rest.signum() * low);
        }

        /** Multiplies by a quarter turn, piece by piece, and gives the largest term first. */
        private static double[] inRadians(BigInteger quarters, int power) {
            double[] terms = new double[(quarters.bitLength() + 23) / 24];
            for (int term = 0; term < terms.length; term++) {
                int shift = 24 * (terms.length - 1 - term);
                for (int piece = 0; piece <= Math.min(4, term); piece++) {
                    double product =
                            piece(quarters, shift + 24 * piece) * (double) piece(QUARTER_TURN, BITS - 23 - 24 * piece);
                    terms[term] += Math.scalb(product, power + shift - 23);
                }
            }
            return terms;
        }

        private static int piece(BigInteger number, int lowestBit) {
            return number.shiftRight(lowestBit).intValue() & 0xffffff;
        }

        private static BigInteger arccotangent(int x) {
            BigInteger sum = BigInteger.ZERO;
            BigInteger power = BigInteger.ONE.shiftLeft(BITS).divide(BigInteger.valueOf(x));
            for (int odd = 1; power.signum() != 0; odd += 2) {
                sum = sum.add(power.divide(BigInteger.valueOf(odd)));
                power = power.divide(BigInteger.valueOf((long) -x * x));
            }
            return sum;
        }
    }
}
