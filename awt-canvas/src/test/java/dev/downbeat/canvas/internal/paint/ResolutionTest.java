package dev.downbeat.canvas.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ResolutionTest {
    private static final int BUDGET = 16;
    private static final int MINUTE = 3600;

    private final Resolution resolution = new Resolution();

    /** Returns the divisor of each frame, given what a frame costs at each divisor. */
    private int[] play(int frames, int height, IntUnaryOperator cost) {
        return IntStream.range(0, frames)
                .map(frame -> {
                    int divisor = resolution.divisor(height * 16 / 9, height);
                    resolution.took(cost.applyAsInt(divisor), BUDGET);
                    return divisor;
                })
                .toArray();
    }

    private static double shareOf(int divisor, int[] frames) {
        return (double) IntStream.of(frames).filter(it -> it == divisor).count() / frames.length;
    }

    @Test
    void framesThatKeepUpAreNeverCoarse() {
        assertThat(play(MINUTE, 2160, divisor -> BUDGET)).containsOnly(1);
    }

    @Test
    void aSlowStartAndOccasionalStallsChangeNothing() {
        int[] frame = {0};

        assertThat(play(MINUTE, 2160, divisor -> frame[0]++ < 90 || frame[0] % 4 == 0 ? 100 : 5))
                .containsOnly(1);
    }

    @Test
    void framesThatOverrunAreHalvedAndSeldomTriedWholeAgain() {
        assertThat(shareOf(2, play(MINUTE, 2160, divisor -> 40 / divisor / divisor)))
                .isGreaterThan(0.93);
    }

    @Test
    void theWholePictureComesBackWhenTheLoadHasGone() {
        assertThat(play(240, 2160, divisor -> 100 / divisor / divisor)).endsWith(3);
        assertThat(play(600, 2160, divisor -> 5)).endsWith(1);
    }

    @Test
    void aCoarserPictureIsNotKeptIfItIsNoQuicker() {
        assertThat(shareOf(1, play(MINUTE, 2160, divisor -> 30))).isGreaterThan(0.97);
    }

    @Test
    void aSmallWindowIsNeverCoarse() {
        assertThat(play(MINUTE, 720, divisor -> 40 / divisor / divisor)).containsOnly(1);
    }
}
