package dev.downbeat.web.patches;

/**
 * The functions of {@code StrictMath} that JDK 17 has only as native code. Its specification fixes their algorithms, which
 * are fdlibm's, so the order of each operation matters. A browser's own functions may differ in the last bit.
 */
@Patches("java.lang.StrictMath")
public final class StrictFunctions {
    private static final double LN2_HIGH = 0.6931471803691238;
    private static final double LN2_LOW = 1.9082149292705877e-10;
    private static final double PI_LOW = 1.2246467991473532e-16;

    private static final double[] ARCTANGENTS = {
        0.4636476090008061, 0.7853981633974483, 0.982793723247329, 1.5707963267948966
    };
    private static final double[] ARCTANGENTS_LOW = {
        2.2698777452961687e-17, 3.061616997868383e-17, 1.3903311031230998e-17, 6.123233995736766e-17
    };

    private static final double[] ATAN_EVEN = {
        0.3333333333333293,
        0.14285714272503466,
        0.09090887133436507,
        0.06661073137387531,
        0.049768779946159324,
        0.016285820115365782
    };
    private static final double[] ATAN_ODD = {
        -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735, -0.036531572744216916
    };
    private static final double[] LOG = {
        0.6666666666666735,
        0.3999999999940942,
        0.2857142874366239,
        0.22222198432149784,
        0.1818357216161805,
        0.15313837699209373,
        0.14798198605116586
    };
    private static final double[] LOG_EVEN = {LOG[0], LOG[2], LOG[4], LOG[6]};
    private static final double[] LOG_ODD = {LOG[1], LOG[3], LOG[5]};
    private static final double[] EXPM1 = {
        -0.03333333333333313, 0.0015873015872548146, -7.93650757867488e-5, 4.008217827329362e-6, -2.0109921818362437e-7
    };

    private StrictFunctions() {}

    static double sin(double x) {
        return Sines.of(x, 0);
    }

    static double cos(double x) {
        return Sines.of(x, 1);
    }

    static double atan(double x) {
        int high = high(Math.abs(x));
        if (Double.isNaN(x) || high < 0x3e200000) {
            return x;
        } else if (high >= 0x44100000) {
            return Math.copySign(ARCTANGENTS[3], x);
        } else if (high < 0x3fdc0000) {
            return x - x * atanSeries(x);
        }
        double a = Math.abs(x);
        int near = high < 0x3fe60000 ? 0 : high < 0x3ff30000 ? 1 : high < 0x40038000 ? 2 : 3;
        double rest = switch (near) {
            case 0 -> (2 * a - 1) / (2 + a);
            case 1 -> (a - 1) / (a + 1);
            case 2 -> (a - 1.5) / (1 + 1.5 * a);
            default -> -1 / a;
        };
        return Math.copySign(ARCTANGENTS[near] - ((rest * atanSeries(rest) - ARCTANGENTS_LOW[near]) - rest), x);
    }

    static double atan2(double y, double x) {
        boolean leftward = high(x) < 0;
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        } else if (x == 1) {
            return atan(y);
        } else if (Double.isInfinite(x) && Double.isInfinite(y)) {
            return Math.copySign((leftward ? 3 : 1) * (Math.PI / 4), y);
        } else if (y == 0 || Double.isInfinite(x)) {
            return Math.copySign(leftward ? Math.PI : 0, y);
        } else if (x == 0 || Double.isInfinite(y)) {
            return Math.copySign(Math.PI / 2, y);
        }
        int steepness = (high(Math.abs(y)) - high(Math.abs(x))) >> 20;
        double angle =
                steepness > 60 ? Math.PI / 2 + PI_LOW / 2 : leftward && steepness < -60 ? 0 : atan(Math.abs(y / x));
        return Math.copySign(leftward ? Math.PI - (angle - PI_LOW) : angle, y);
    }

    static double log(double x) {
        if (!(x > 0) || Double.isInfinite(x)) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
        }
        double normal = x < Double.MIN_NORMAL ? x * 0x1p54 : x;
        int digits = high(normal) & 0xfffff;
        int over = (digits + 0x95f64) & 0x100000;
        double k = Math.getExponent(normal) - (x < Double.MIN_NORMAL ? 54 : 0) + (over >> 20);
        double f = withHigh(normal, digits | (over ^ 0x3ff00000)) - 1;
        if ((0xfffff & (2 + digits)) < 3) {
            return k * LN2_HIGH - ((f * f * (0.5 - 0.3333333333333333 * f) - k * LN2_LOW) - f);
        }
        double s = f / (2 + f);
        double z = s * s;
        double w = z * z;
        double series = z * series(LOG_EVEN, w) + w * series(LOG_ODD, w);
        double half = 0.5 * f * f;
        return ((digits - 0x6147a) | (0x6b851 - digits)) > 0
                ? k * LN2_HIGH - ((half - (s * (half + series) + k * LN2_LOW)) - f)
                : k * LN2_HIGH - ((s * (f - series) - k * LN2_LOW) - f);
    }

    static double log10(double x) {
        if (!(x > 0) || Double.isInfinite(x)) {
            return log(x);
        }
        double normal = x < Double.MIN_NORMAL ? x * 0x1p54 : x;
        int k = Math.getExponent(normal) - (x < Double.MIN_NORMAL ? 54 : 0);
        int below = k >>> 31;
        double rest = log(withHigh(normal, (high(normal) & 0xfffff) | ((0x3ff - below) << 20)));
        return ((k + below) * 3.694239077158931e-13 + 0.4342944819032518 * rest) + (k + below) * 0.30102999566361177;
    }

    static double log1p(double x) {
        if (!(x > -1) || Double.isInfinite(x)) {
            return log(x + 1);
        } else if (Math.abs(x) < 0x1p-29) {
            return Math.abs(x) < 0x1p-54 ? x : x - x * x * 0.5;
        } else if (x > 0 ? high(x) < 0x3fda827a : high(x) <= 0xbfd2bec3) {
            return x - (0.5 * x * x - log1pSeries(x));
        }
        double whole = x < 0x1p53 ? 1 + x : x;
        int digits = high(whole) & 0xfffff;
        boolean over = digits >= 0x6a09e;
        int k = Math.getExponent(whole) + (over ? 1 : 0);
        double lost = x >= 0x1p53 ? 0 : (whole >= 2 ? 1 - (whole - x) : x - (whole - 1)) / whole;
        double low = k == 0 ? 0 : k * LN2_LOW + lost;
        double f = withHigh(whole, digits | (over ? 0x3fe00000 : 0x3ff00000)) - 1;
        double half = 0.5 * f * f;
        return (over ? (0x100000 - digits) >> 2 : digits) == 0
                ? k * LN2_HIGH - ((half * (1 - 0.6666666666666666 * f) - low) - f)
                : k * LN2_HIGH - ((half - (log1pSeries(f) + low)) - f);
    }

    static double expm1(double x) {
        int high = high(Math.abs(x));
        if (Double.isNaN(x) || high < 0x3c900000) {
            return x;
        } else if (x > 709.782712893384 || (x < 0 && high >= 0x4043687a)) {
            return x > 0 ? Double.POSITIVE_INFINITY : -1;
        }
        int k = high <= 0x3fd62e42
                ? 0
                : high < 0x3ff0a2b2 ? (x < 0 ? -1 : 1) : (int) (1.4426950408889634 * x + Math.copySign(0.5, x));
        double upper = x - k * LN2_HIGH;
        double r = upper - k * LN2_LOW;
        double lost = (upper - r) - k * LN2_LOW;
        double h = r * (0.5 * r);
        double series = 1 + h * series(EXPM1, h);
        double t = 3 - series * (0.5 * r);
        double ratio = h * ((series - t) / (6 - r * t));
        double e = k == 0 ? r * ratio - h : (r * (ratio - lost) - lost) - h;
        if (k == 0) {
            return r - e;
        } else if (k == -1) {
            return 0.5 * (r - e) - 0.5;
        } else if (k == 1) {
            return r < -0.25 ? -2 * (e - (r + 0.5)) : 1 + 2 * (r - e);
        } else if (k < 0 || k > 56) {
            return doubled(1 - (e - r), k) - 1;
        }
        return doubled(k < 20 ? (1 - doubled(1, -k)) - (e - r) : (r - (e + doubled(1, -k))) + 1, k);
    }

    private static double atanSeries(double x) {
        double z = x * x;
        return z * series(ATAN_EVEN, z * z) + z * z * series(ATAN_ODD, z * z);
    }

    private static double log1pSeries(double f) {
        double s = f / (2 + f);
        return s * (0.5 * f * f + s * s * series(LOG, s * s));
    }

    private static double series(double[] coefficients, double x) {
        return Sines.series(coefficients, x);
    }

    private static double doubled(double x, int times) {
        return withHigh(x, high(x) + (times << 20));
    }

    private static int high(double x) {
        return Sines.high(x);
    }

    private static double withHigh(double x, int high) {
        return Double.longBitsToDouble((long) high << 32 | (Double.doubleToRawLongBits(x) & 0xffffffffL));
    }
}
