package dev.downbeat.world.replay;

import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.Function;

/** Takes input out of a failed trial for as long as it still fails in the same way. */
final class Shrinker {
    /** Bounds the wait: this much game time is about a minute of work. */
    private static final Duration BUDGET = Duration.ofHours(12);

    private Shrinker() {}

    /** Within the budget, ends with input from which no one item, and no two neighbours, can be taken. */
    static Trial shrink(Trial failed, Function<Recording, Trial> replay) {
        Trial best = failed;
        Duration spent = Duration.ZERO;
        int chunk = Math.max(1, best.recording().inputs().size());
        while (spent.compareTo(BUDGET) < 0) {
            boolean shrunk = false;
            int from = 0;
            while (from < best.recording().inputs().size() && spent.compareTo(BUDGET) < 0) {
                Trial tried = replay.apply(without(
                        best.recording(), from, chunk, failed.recording().end()));
                spent = spent.plus(tried.recording().end());
                if (culprit(tried).equals(culprit(failed))) {
                    best = tried;
                    shrunk = true;
                } else {
                    from += chunk > 2 ? chunk : 1;
                }
            }
            if (chunk == 1 && !shrunk) {
                break;
            }
            chunk = chunk == 1 ? 2 : (chunk + 1) / 2;
        }
        return best;
    }

    private static Recording without(Recording run, int from, int count, Duration end) {
        Seq<Input> rest = run.inputs().take(from).appendAll(run.inputs().drop(from + count));
        return new Recording(run.settings(), rest, run.checks(), end, Option.none());
    }

    private static Option<String> culprit(Trial trial) {
        return trial.fault().map(Trial.Fault::culprit);
    }
}
