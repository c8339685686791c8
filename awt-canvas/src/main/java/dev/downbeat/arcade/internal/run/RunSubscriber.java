package dev.downbeat.arcade.internal.run;

import reactor.core.publisher.Mono;

/** Something that follows a playthrough, such as the log or the display. */
public interface RunSubscriber<S> {
    /** Returns its work, which is subscribed to before the game starts, and completes when nothing is left to do. */
    Mono<?> follow(RunStreams<S> run);
}
