package dev.downbeat.web.patches;

import dev.downbeat.web.patches.Patches.Added;
import java.util.regex.Pattern;
import org.teavm.jso.JSBody;

/** TeaVM's rounding, remainders and decimals are near the JVM's. A run is the same only if they are equal. */
public final class NumberPatches {
    private NumberPatches() {}

    @Patches("java.lang.Math")
    static final class OfMath {
        static long round(double x) {
            double whole = Math.floor(x);
            return (long) (x - whole >= 0.5 ? whole + 1 : whole);
        }

        static int round(float x) {
            return (int) Math.floor(x + 0.5);
        }

        static double toRadians(double degrees) {
            return degrees * (Math.PI / 180);
        }

        static double toDegrees(double radians) {
            return radians * (180 / Math.PI);
        }

        /** The JDK's {@code hypot} calls it. */
        @Added(isStatic = true)
        static double powerOfTwoD(int power) {
            return Double.longBitsToDouble((power + 1023L) << 52);
        }

        @Added(isStatic = true)
        static long multiplyHigh(long a, long b) {
            long middle = (a >> 32) * (b & 0xffffffffL) + (((a & 0xffffffffL) * (b & 0xffffffffL)) >>> 32);
            long carry = (middle & 0xffffffffL) + (a & 0xffffffffL) * (b >> 32);
            return (a >> 32) * (b >> 32) + (middle >> 32) + (carry >> 32);
        }
    }

    /** The operator {@code %}. */
    @Patches("org.teavm.backend.wasm.WasmRuntime")
    static final class OfOperators {
        /** Long division in binary, each step of which is exact. */
        static double remainder(double a, double b) {
            double divisor = Math.abs(b);
            double rest = Math.abs(a);
            if (!(rest < Double.POSITIVE_INFINITY && divisor > 0)) {
                return Double.NaN;
            } else if (divisor == 1) {
                return Math.copySign(rest - Math.floor(rest), a);
            }
            double step = divisor;
            while (2 * step <= rest && step < Double.POSITIVE_INFINITY) {
                step *= 2;
            }
            for (; rest >= divisor; step /= 2) {
                rest = rest >= step ? rest - step : rest;
            }
            return Math.copySign(rest, a);
        }

        static float remainder(float a, float b) {
            return (float) remainder((double) a, (double) b);
        }
    }

    @Patches("java.lang.Double")
    static final class OfDouble {
        private static final Pattern DECIMAL =
                Pattern.compile("[+-]?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?)");

        static double parseDouble(String text) {
            if (!DECIMAL.matcher(text.trim()).matches()) {
                throw new NumberFormatException("For input string: \"" + text + "\"");
            }
            return Decimals.parse(text);
        }
    }

    @Patches("java.lang.Float")
    static final class OfFloat {
        static float parseFloat(String text) {
            return (float) Double.parseDouble(text);
        }
    }

    /** All printing of numbers ends here. */
    @Patches("java.lang.AbstractStringBuilder")
    static final class OfText {
        static Object insert(Object text, int at, double x) {
            return inserted(text, at, Decimals.of(x, Decimals.shortest(Math.abs(x))));
        }

        static Object insert(Object text, int at, float x) {
            int places = 1;
            while (places < 8 && (float) Decimals.parse(Decimals.rounded(x, places)) != x) {
                places++;
            }
            return inserted(text, at, Decimals.of(x, Decimals.rounded(Math.abs(x), places)));
        }

        @SuppressWarnings("JdkObsolete") // A game may use either.
        private static Object inserted(Object text, int at, String number) {
            return text instanceof StringBuilder plain
                    ? plain.insert(at, number)
                    : ((StringBuffer) text).insert(at, number);
        }
    }

    static final class Decimals {
        /** Lays out digits such as {@code 1.25e+2} as Java does. */
        static String of(double x, String scientific) {
            String sign = Double.doubleToRawLongBits(x) < 0 && !Double.isNaN(x) ? "-" : "";
            int e = scientific.indexOf('e');
            if (e < 0) {
                return sign + scientific;
            }
            int power = Integer.parseInt(scientific.substring(e + 1));
            boolean plain = power >= -3 && power < 7;
            int point = plain ? Math.max(0, power) + 1 : 1;
            String digits = "0".repeat(plain ? Math.max(0, -power) : 0)
                    + scientific.substring(0, e).replace(".", "")
                    + "0".repeat(point);
            int end = digits.length();
            while (end > point + 1 && digits.charAt(end - 1) == '0') {
                end--;
            }
            return sign + digits.substring(0, point) + "." + digits.substring(point, end) + (plain ? "" : "E" + power);
        }

        @JSBody(params = "text", script = "return parseFloat(text);")
        static native double parse(String text);

        @JSBody(params = "x", script = "return x.toExponential();")
        static native String shortest(double x);

        @JSBody(
                params = {"x", "places"},
                script = "return x.toExponential(places);")
        static native String rounded(double x, int places);
    }
}
