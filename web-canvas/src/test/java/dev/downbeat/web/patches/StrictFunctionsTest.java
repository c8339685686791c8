package dev.downbeat.web.patches;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StrictFunctionsTest {
    private static final double[] EDGES = DoubleStream.of(
                    0,
                    0.5,
                    1,
                    2,
                    2.5,
                    Math.PI,
                    0.49999999999999994,
                    709.7,
                    1e300,
                    0x1p53,
                    Double.MIN_VALUE,
                    Double.MAX_VALUE,
                    Double.POSITIVE_INFINITY,
                    Double.NaN)
            .flatMap(x -> DoubleStream.of(x, -x))
            .toArray();

    private final Random chance = new Random(1);

    /** Of every size, and crowded round quarter turns and powers of two, where the algorithms change their ways. */
    private double[] numbers() {
        return DoubleStream.concat(
                        DoubleStream.of(EDGES), IntStream.range(0, 200_000).mapToDouble(i -> {
                            double near = Math.scalb(chance.nextDouble() - 0.5, -chance.nextInt(60));
                            return switch (i % 5) {
                                case 0 -> i % 20 == 0 ? Double.longBitsToDouble(chance.nextLong()) : near * 1e11;
                                case 1 -> (chance.nextInt(200) - 100) * (Math.PI / 2) + near;
                                case 2 -> Math.scalb(1 + near, chance.nextInt(20) - 10) - chance.nextInt(2);
                                case 3 -> chance.nextGaussian() * 30;
                                default -> chance.nextGaussian();
                            };
                        }))
                .toArray();
    }

    private void assertSame(DoubleUnaryOperator ours, DoubleUnaryOperator jdks) {
        assertThat(DoubleStream.of(numbers())
                        .filter(x -> Double.compare(ours.applyAsDouble(x), jdks.applyAsDouble(x)) != 0)
                        .limit(5))
                .isEmpty();
    }

    private void assertSameOfTwo(DoubleBinaryOperator ours, DoubleBinaryOperator jdks) {
        double[] others = numbers();
        DoubleUnaryOperator other = x -> others[Math.floorMod(Double.hashCode(x), others.length)];
        assertSame(
                x -> ours.applyAsDouble(x, other.applyAsDouble(x)), x -> jdks.applyAsDouble(x, other.applyAsDouble(x)));
        for (double x : EDGES) {
            for (double y : EDGES) {
                assertThat(Double.compare(ours.applyAsDouble(x, y), jdks.applyAsDouble(x, y)))
                        .as("%s, %s", x, y)
                        .isZero();
            }
        }
    }

    @Test
    void anglesAreTheJdksToTheBit() {
        assertSame(StrictFunctions::sin, StrictMath::sin);
        assertSame(StrictFunctions::cos, StrictMath::cos);
        assertSame(StrictFunctions::atan, StrictMath::atan);
        assertSameOfTwo(StrictFunctions::atan2, StrictMath::atan2);
    }

    @Test
    void logarithmsAreTheJdksToTheBit() {
        assertSame(StrictFunctions::log, StrictMath::log);
        assertSame(StrictFunctions::log10, StrictMath::log10);
        assertSame(StrictFunctions::log1p, StrictMath::log1p);
        assertSame(StrictFunctions::expm1, StrictMath::expm1);
    }

    @Test
    void roundingAndRemaindersAreTheJvms() {
        assertSame(x -> NumberPatches.OfMath.round(x) % 1000, x -> Math.round(x) % 1000);
        assertSame(x -> NumberPatches.OfMath.round((float) x), x -> Math.round((float) x));
        assertSame(NumberPatches.OfMath::toRadians, Math::toRadians);
        assertSame(NumberPatches.OfMath::toDegrees, Math::toDegrees);
        assertSameOfTwo(NumberPatches.OfOperators::remainder, (x, y) -> x % y);
        chance.longs(10_000)
                .forEach(x -> assertThat(NumberPatches.OfMath.multiplyHigh(x, 31 * x))
                        .isEqualTo(Math.multiplyHigh(x, 31 * x)));
    }
}
