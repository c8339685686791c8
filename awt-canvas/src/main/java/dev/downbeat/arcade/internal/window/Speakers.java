package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.config.ConfigFolder;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.music.output.Speaker;
import java.time.Duration;

/** Opens the speaker for a run. It must be closed before the process ends, since that stores what it has learnt. */
final class Speakers {
    private Speakers() {}

    static Speaker open(Launch<?> launch) {
        return Speaker.adaptive(offset(launch), ConfigFolder.file("speaker.properties"), System.err::println);
    }

    /** A replay books its notes for its own latency, so the speaker can ask for them no earlier than that. */
    static Duration offset(Launch<?> launch) {
        Duration own = launch.offset();
        Duration most =
                launch.replay().map(replay -> replay.settings().latency()).getOrElse(own);
        return own.compareTo(most) < 0 ? own : most;
    }
}
