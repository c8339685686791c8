package dev.downbeat.world.internal.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.storage.Chunk;
import dev.downbeat.world.internal.storage.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoxIndexTest {
    private static final Kind<Void> ROCK = Kind.named("rock");

    /** Sizes over nine powers of ten, on whole numbers so that many only just touch, in clusters near and far. */
    private static Body anyBody(Dice dice) {
        double far = dice.chance(0.7) ? 0 : dice.between(-1, 2) * StrictMath.pow(1000, dice.between(1, 8));
        double radius = dice.chance(0.9) ? dice.between(0, 9) : StrictMath.pow(10, dice.between(-3, 6));
        double x = far + dice.between(-60, 60);
        double y = dice.between(-60, 60) - far;
        return new Body(ROCK.at(x, y).radius(radius), x, y, dice.chance(0.2) ? dice.between(-50, 50) : 0, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void itFindsWhatTryingEveryBoxFindsAsTheBoxesChange(int seed) {
        Dice dice = Rng.seeded(seed).dice();
        Boxes boxes = new Boxes();
        BoxIndex index = new BoxIndex(boxes);
        for (int count : new int[] {5, 300, 9, 600, 40}) {
            boxes.clear();
            for (int i = 0; i < count; i++) {
                Body body = anyBody(dice);
                boxes.add(body.left(), body.top(), body.right(), body.bottom());
            }
            index.rebuild();
            for (int i = 0; i < 400; i++) {
                Body body = anyBody(dice);
                int[] touched = IntStream.range(0, count)
                        .filter(box -> touches(boxes, box, body))
                        .toArray();

                assertThat(Arrays.stream(index.found(), 0, index.search(body))
                                .sorted()
                                .toArray())
                        .isEqualTo(touched);
                assertThat(touched.length > 0 && index.isClear(body.x(), body.y(), body.reach()))
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 9, 300})
    void theSieveKeepsEveryBodyThatTouchesABoxOrAWrappingEdgeAndFewOthers(int count) {
        Dice dice = Rng.seeded(count).dice();
        Vec field = Vec.of(2000, 1500);
        Boxes boxes = new Boxes();
        boxes.clear();
        for (int i = 0; i < count; i++) {
            double x = dice.between(0, 2000);
            double y = dice.between(0, 1500);
            double side = i % 50 == 0 ? 150 : dice.between(8, 20);
            boxes.add(x, y, x + side, y + side);
        }
        BoxIndex index = new BoxIndex(boxes);
        index.rebuild();
        Entity<Void>[] rocks = Rows.array(5000);
        Arrays.setAll(
                rocks,
                i -> ROCK.at(dice.between(0, 2000), dice.between(0, 1500))
                        .radius(i % 97 == 5 ? 80 : 5)
                        .moving(dice.between(-9, 9), 0));
        Chunk<Void> chunk = new Chunk.Listed<>(rocks, 0);
        Set<Integer> kept = IntStream.range(0, rocks.length)
                .filter(row -> (index.sift(chunk, row - row % Sieve.ROWS, 0.1, field) >>> row & 1) == 1)
                .boxed()
                .collect(Collectors.toSet());
        List<Integer> needed = IntStream.range(0, rocks.length)
                .filter(row -> {
                    Entity<Void> rock = rocks[row];
                    Body body =
                            new Body(rock, rock.x(), rock.y(), rock.velocity().x() * 0.1, 0);
                    return Math.min(body.left(), body.top()) < 0
                            || body.right() > field.x()
                            || body.bottom() > field.y()
                            || IntStream.range(0, count).anyMatch(box -> touches(boxes, box, body));
                })
                .boxed()
                .toList();

        assertThat(needed).hasSizeGreaterThan(50);
        assertThat(kept).containsAll(needed).hasSizeLessThan(2 * needed.size());
    }

    private static boolean touches(Boxes boxes, int box, Body body) {
        return boxes.gaps(box, body.left(), body.top(), body.right(), body.bottom()) >= 0;
    }

    @ParameterizedTest
    @CsvSource({"64, 0, 5", "64, 1e6, 5", "64, 1e30, 5", "64, 1e6, 5e5", "1, 0, 5", "4000, 0, 5"})
    void aSearchLooksAtAFewBoxesHoweverTheyAreSpread(int across, double outlier, double itsRadius) {
        Boxes boxes = new Boxes();
        boxes.add(-outlier - itsRadius, -outlier - itsRadius, -outlier + itsRadius, -outlier + itsRadius);
        for (int i = 1; i < 4000; i++) {
            int x = 20 * (i % across);
            int y = 20 * (i / across);
            boxes.add(x - 5, y - 5, x + 5, y + 5);
        }
        HashGrid grid = new HashGrid(boxes);
        grid.rebuild(8);
        AtomicInteger looked = new AtomicInteger();
        for (int i = 1; i < 4000; i++) {
            grid.candidates(boxes.left(i) + 5, boxes.top(i) + 5, box -> looked.incrementAndGet());
        }

        assertThat(looked.get() / 4000.0).isBetween(1.0, 8.0);
    }
}
