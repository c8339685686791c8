package dev.downbeat.clock.internal.queue;

/** What {@code BeatClock} extends, so that the engine can reach a clock's queue and yet the queue is no part of the API. */
public abstract class TimelineHolder {
    final Timeline timeline;

    protected TimelineHolder(Timeline timeline) {
        this.timeline = timeline;
    }
}
