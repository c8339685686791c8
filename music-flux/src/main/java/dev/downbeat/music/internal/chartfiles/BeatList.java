package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.clock.BeatMap;
import io.vavr.collection.Array;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Gathers a chart's beats into a map that a clock can follow. Charts stop, warp and run at absurd tempos for effect,
 * so beats that crowd are dropped and long waits are divided. The notes keep their own times.
 */
final class BeatList {
    private static final double SHORTEST = 0.06;
    private static final double LONGEST = 6;
    private static final double USUAL = 0.5;

    private final List<Double> times = new ArrayList<>();
    private final BitSet downbeats = new BitSet();

    /** Takes the next beat. One outside the audio is left out. */
    void add(double seconds, boolean downbeat) {
        if (!(seconds > -1e-9 && seconds <= RawChart.LONGEST_SECONDS + LONGEST)) {
            return;
        }
        int count = times.size();
        double gap = count == 0 ? USUAL : seconds - times.get(count - 1);
        if (gap < SHORTEST) {
            if (downbeat && gap >= 0 && !downbeats.get(count - 1)) {
                times.remove(count - 1);
                add(seconds, true);
            }
            return;
        }
        int parts = (int) Math.ceil(gap / LONGEST);
        for (int part = parts - 1; part >= 0; part--) {
            times.add(Math.max(0, seconds - gap * part / parts));
        }
        downbeats.set(times.size() - 1, downbeat);
    }

    BeatMap map() {
        while (times.size() < 2 || downbeats.isEmpty()) {
            times.add(times.isEmpty() ? 0 : times.get(times.size() - 1) + USUAL);
            downbeats.set(downbeats.isEmpty() ? 0 : downbeats.nextSetBit(0));
        }
        int first = downbeats.nextSetBit(0);
        int barLength = Math.max(first + 1, downbeats.nextSetBit(first + 1) - first);
        return BeatMap.of(
                Array.ofAll(times).map(seconds -> Duration.ofNanos(Math.round(seconds * 1e9))),
                Array.range(0, times.size())
                        .map(beat -> beat < first
                                ? barLength - first + beat + 1
                                : beat - downbeats.previousSetBit(beat) + 1));
    }
}
