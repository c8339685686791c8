package dev.downbeat.streams.internal.notation;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.internal.pattern.Load;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads the words of the notation that are numbers. */
final class Numbers {
    private static final java.util.regex.Pattern DECIMAL = java.util.regex.Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)");

    /** Past this, a decimal is taken for a program's print-out of a fraction, such as 0.3333333333333333. */
    private static final int EXACT_PLACES = 9;

    private static final BigInteger NEAREST_DENOMINATOR = BigInteger.valueOf(10_000_000);

    private Numbers() {}

    /** Writes a number in its shortest form, and leaves any other word alone. */
    static String normalised(String word) {
        return DECIMAL.matcher(word).matches() ? written(new BigDecimal(word)) : word;
    }

    static String written(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** The role, such as "a speed", is for the error. */
    static BigDecimal decimal(String word, String role) {
        if (!DECIMAL.matcher(word).matches()) {
            throw new IllegalArgumentException("expected a number as " + role + ", but found \"" + word + '"');
        }
        return new BigDecimal(word).stripTrailingZeros();
    }

    static Fraction fraction(String word, String role) {
        BigDecimal number = decimal(word, role);
        return number.scale() <= EXACT_PLACES ? Fraction.of(number) : nearest(number);
    }

    static int whole(String word, String role) {
        BigDecimal number = decimal(word, role);
        if (number.scale() > 0 || number.toBigInteger().abs().bitLength() >= Integer.SIZE) {
            throw new IllegalArgumentException(
                    "expected a whole number of at most nine digits as " + role + ", but found " + word);
        }
        return number.intValue();
    }

    /** The last convergent of the continued fraction whose denominator is small enough. */
    private static Fraction nearest(BigDecimal number) {
        BigInteger[] rest = {number.unscaledValue().abs(), BigInteger.TEN.pow(number.scale())};
        BigInteger[] before = {BigInteger.ZERO, BigInteger.ONE};
        BigInteger[] best = {BigInteger.ONE, BigInteger.ZERO};
        while (rest[1].signum() != 0) {
            BigInteger[] term = rest[0].divideAndRemainder(rest[1]);
            BigInteger[] next = {
                term[0].multiply(best[0]).add(before[0]),
                term[0].multiply(best[1]).add(before[1])
            };
            if (next[1].compareTo(NEAREST_DENOMINATOR) > 0) {
                break;
            }
            before = best;
            best = next;
            rest = new BigInteger[] {rest[1], term[1]};
        }
        if (best[0].signum() == 0) {
            throw Load.tooFine();
        }
        return Fraction.of(number.signum() * best[0].longValueExact(), best[1].longValueExact());
    }
}
