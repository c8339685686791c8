package dev.downbeat.benchmarks;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.Array;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Twelve bars of five typical patterns, a bar at a time. */
@State(Scope.Thread)
public class PatternBenchmark {
    private final Array<Pattern<String>> patterns = Array.of(
                    "kick [~ kick] snare [hat hat]",
                    "[~ x]*8",
                    "<[0 2 4 7] [1 3 5 8]>*2",
                    "x(5,16), <a b c>*4",
                    "{0 2 4 5 7}%8")
            .map(Pattern::parse);

    /** Returns the number of onsets. */
    @Benchmark
    public int query() {
        int onsets = 0;
        for (int bar = 0; bar < 12; bar++) {
            for (Pattern<String> pattern : patterns) {
                onsets += pattern.onsets(Fraction.of(bar), Fraction.of(bar + 1)).size();
            }
        }
        return onsets;
    }
}
