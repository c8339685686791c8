package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FractionTest {
    @Test
    void isKeptInLowestTermsWithTheSignOnTop() {
        assertThat(Fraction.of(6, -8)).hasToString("-3/4");
        assertThat(Fraction.of(0, 12)).isEqualTo(Fraction.ZERO).hasSameHashCodeAs(Fraction.ZERO);
        assertThat(Fraction.of(Long.MIN_VALUE, 2)).isEqualTo(Fraction.of(Long.MIN_VALUE / 2));
    }

    @Test
    void floorAndCeilingRoundDownAndUpBelowZeroToo() {
        assertThat(Fraction.of(-1, 2).floor()).isEqualTo(-1);
        assertThat(Fraction.of(-1, 2).ceil()).isZero();
        assertThat(Fraction.of(-3).ceil()).isEqualTo(-3);
    }

    @Test
    void decimalsAreExact() {
        assertThat(Fraction.of(new BigDecimal("0.333"))).isEqualTo(Fraction.of(333, 1000));
        assertThat(Fraction.parse(" -1.5 / 2 ")).isEqualTo(Fraction.of(-3, 4));
        assertThat(Fraction.parse("1200")).isEqualTo(Fraction.of(1200));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x", "1/0", "1/2/3", "1e999999999", "99999999999999999999"})
    void otherTextIsRefusedWithTheAcceptedForms(String text) {
        assertThatThrownBy(() -> Fraction.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("try 3, -0.75 or 2/3");
    }

    @Test
    void dividingByZeroThrows() {
        assertThatThrownBy(() -> Fraction.ONE.dividedBy(0)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void arithmeticAgreesWithBigIntegersAndThrowsOnlyWhenTheResultDoesNotFit() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 2_000; i++) {
            Fraction x = any(random);
            Fraction y = any(random);
            BigInteger ad = product(x.numerator(), y.denominator());
            BigInteger bc = product(x.denominator(), y.numerator());
            BigInteger bd = product(x.denominator(), y.denominator());
            assertThat(Integer.signum(x.compareTo(y))).isEqualTo(ad.compareTo(bc));
            check(() -> x.plus(y), ad.add(bc), bd);
            check(() -> x.minus(y), ad.subtract(bc), bd);
            check(() -> x.times(y), product(x.numerator(), y.numerator()), bd);
            check(() -> x.dividedBy(y), bc.signum() < 0 ? ad.negate() : ad, bc.abs());
        }
    }

    private static void check(Supplier<Fraction> actual, BigInteger top, BigInteger bottom) {
        BigInteger common = top.gcd(bottom).max(BigInteger.ONE);
        BigInteger numerator = top.divide(common);
        BigInteger denominator = bottom.divide(common);
        if (bottom.signum() == 0 || numerator.bitLength() > 63 || denominator.bitLength() > 63) {
            assertThatThrownBy(actual::get).isInstanceOf(ArithmeticException.class);
        } else {
            assertThat(actual.get().numerator()).isEqualTo(numerator.longValue());
            assertThat(actual.get().denominator()).isEqualTo(denominator.longValue());
        }
    }

    private static BigInteger product(long a, long b) {
        return BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
    }

    private static Fraction any(SplittableRandom random) {
        return Fraction.of(
                random.nextLong() >> random.nextInt(64), Math.max(1, random.nextLong() >>> random.nextInt(1, 64)));
    }
}
