package dev.downbeat.world.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 17, 600})
    void agreesWithThePlainSearchHoweverUnevenlyIdsRise(int count) {
        Dice dice = Rng.seeded(count).dice();
        int[] ids = IntStream.iterate(3, id -> id + (dice.chance(0.01) ? 900 : dice.between(1, 3)))
                .limit(count)
                .toArray();
        int[] wanted = IntStream.range(0, 12_000).toArray();
        assertThat(Arrays.stream(wanted).map(id -> Ids.search(ids, id)).toArray())
                .isEqualTo(Arrays.stream(wanted)
                        .map(id -> Math.max(-1, Arrays.binarySearch(ids, id)))
                        .toArray());
    }
}
