package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.vavr.collection.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    private final Dice dice = Rng.seeded(42).dice();

    /** Saved replays depend on these numbers. */
    @Test
    void theSequenceForASeedNeverChanges() {
        assertThat(List.fill(2, dice::nextDouble)).containsExactly(0.7415648787718233, 0.1599103928769201);
        assertThat(List.fill(5, () -> dice.between(1, 100))).containsExactly(30, 83, 26, 32, 63);
        assertThat(dice.shuffle(List.of(1, 2, 3, 4, 5))).containsExactly(1, 4, 2, 3, 5);
        assertThat(dice.roll("2d6+3")).isEqualTo(11);
        assertThat(Rng.seeded(42).fork(7).state()).isEqualTo(-4538944217318885498L);
        assertThat(Rng.seeded(42).fork("map").state()).isEqualTo(-5039372319928397721L);
    }

    @Test
    void theGeneratorIsSplitMix64() {
        var reference = new SplittableRandom(42);
        assertThat(List.fill(100, dice::nextDouble)).isEqualTo(List.fill(100, () -> reference.nextDouble()));
    }

    @Test
    void aSnapshotRestoresTheSequence() {
        dice.roll("3d6");
        Rng saved = dice.snapshot();
        Dice restored = Rng.seeded(saved.state()).dice();
        assertThat(List.fill(9, restored::nextDouble)).isEqualTo(List.fill(9, dice::nextDouble));
        assertThat(dice.snapshot()).isEqualTo(restored.snapshot()).isNotEqualTo(saved);
    }

    @Test
    void forksAreIndependentOfEachOtherAndOfTheirParent() {
        Rng root = Rng.seeded(0);
        var streams = List.of(root, root.fork(0), root.fork(1), root.fork("Aa"), root.fork("BB"), root.fork(""))
                .appendAll(List.of(root.fork(0).fork(1), root.fork(1).fork(0)))
                .map(Rng::dice)
                .map(one -> List.fill(4_000, () -> one.chance(0.5)));
        streams.combinations(2)
                .forEach(pair -> assertThat(pair.head()
                                .zipWith(pair.last(), Boolean::equals)
                                .count(same -> same))
                        .isBetween(1_850, 2_150));
    }

    @Test
    void rangesIncludeBothEndsAndMayBeAsWideAsAnInt() {
        assertThat(List.fill(200, () -> dice.between(-1, 2))).containsOnly(-1, 0, 1, 2);
        assertThat(List.fill(50, () -> Integer.signum(dice.between(Integer.MIN_VALUE, Integer.MAX_VALUE))))
                .containsOnly(-1, 1);
        assertThat(List.fill(200, () -> (int) dice.between(2.0, 5.0))).containsOnly(2, 3, 4);
    }

    @Test
    void picksFollowTheirWeights() {
        var picks = List.fill(8_000, () -> dice.weighted(List.of("", "a", "bbb"), String::length));
        assertThat(picks).containsOnly("a", "bbb");
        assertThat(picks.count("a"::equals) / 8_000.0).isCloseTo(0.25, within(0.02));
        assertThat(List.fill(50, () -> dice.pick(List.of("a", "b")))).containsOnly("a", "b");
    }

    @Test
    void everyOrderOfAShuffleIsEquallyLikely() {
        var orders = List.fill(6_000, () -> dice.shuffle(List.of(1, 2, 3))).groupBy(order -> order);
        assertThat(orders.values().map(List::size)).hasSize(6).allMatch(count -> Math.abs(count - 1_000) < 100);
    }

    @ParameterizedTest
    @CsvSource({"2d6+3,5,15", "d20,1,20", "3D8 - 1,2,23", "d4-d4,-3,3", "7,7,7", "-d2 + 1,-1,0"})
    void aRollCoversItsRange(String notation, int lowest, int highest) {
        assertThat(List.fill(5_000, () -> dice.roll(notation)).distinct())
                .hasSameElementsAs(List.rangeClosed(lowest, highest));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "d", "2d", "d0", "0d6", "2d6+", "2d6 3", "2x6", "1001d6", "d9999999", "99999999999d6"})
    void aBadRollIsRefusedAndDrawsNothing(String notation) {
        assertThatThrownBy(() -> dice.roll(notation))
                .isExactlyInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining('"' + notation + '"');
        assertThat(dice.snapshot()).isEqualTo(Rng.seeded(42));
    }

    @Test
    void impossibleDrawsAreRefused() {
        assertThatThrownBy(() -> dice.between(3, 2)).hasMessageContaining("3 to 2");
        assertThatThrownBy(() -> dice.between(0, Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> dice.chance(Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> dice.pick(List.empty())).hasMessageContaining("no options");
        assertThatThrownBy(() -> dice.weighted(List.of(0.0), w -> w)).hasMessageContaining("add up to 0");
        assertThatThrownBy(() -> dice.weighted(List.of(2.0, -1.0), w -> w)).hasMessageContaining("-1.0");
    }
}
