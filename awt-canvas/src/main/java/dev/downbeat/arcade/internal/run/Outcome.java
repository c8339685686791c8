package dev.downbeat.arcade.internal.run;

import dev.downbeat.world.replay.internal.Recording;
import io.vavr.control.Option;

/**
 * How a run ended.
 *
 * @param differed whether it parted from the replay that it followed
 * @param began whether there was a first world; a run that failed before that leaves no replay
 */
public record Outcome(Recording recording, boolean differed, Option<Throwable> failure, boolean began) {
    public boolean endedWell() {
        return failure.isEmpty();
    }

    Outcome failing(Throwable thrown) {
        return new Outcome(recording, false, Option.some(thrown), began);
    }
}
