package dev.downbeat.clock;

import dev.downbeat.clock.internal.pacing.Driver;
import dev.downbeat.clock.internal.pacing.HandDriver;
import dev.downbeat.clock.internal.pacing.PacedDriver;
import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.clock.internal.queue.ClockWorker;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.TimelineHolder;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.streams.Fraction;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Scheduler.Worker;
import reactor.util.context.Context;

/**
 * A Reactor {@link Scheduler} whose time is game time, with the streams and operators of {@link MusicalTime}.
 *
 * <p>It owns one ordered queue and runs it on one thread. Inside a task, the time is when that task was due, never the
 * wall clock's, so a run gives the same result live, in virtual time and stepped by hand. The queue begins the
 * {@link #LOOK_AHEAD} plus the latency before time 0, so that the first downbeat can be booked like any other; this
 * pre-roll runs at once, and a delay set during it counts from time 0.
 */
@SuppressWarnings("exports")
public final class BeatClock extends TimelineHolder implements Scheduler, MusicalTime {
    /** How far ahead music is booked, besides the latency: 120 ms. A longer stall holds the game as a pause does. */
    public static final Duration LOOK_AHEAD = Driver.LOOK_AHEAD;

    final RecentBars recentBars = new RecentBars();

    private final ClockSettings settings;
    private final Driver driver;

    private final ClockWorker timers;
    private final long lead;

    private BeatClock(ClockSettings settings, Driver driver) {
        super(driver.timeline);
        this.settings = settings;
        this.driver = driver;

        this.timers = new ClockWorker(timeline());
        this.lead = LOOK_AHEAD.plus(settings.latency()).toNanos();
    }

    /** Runs streams on a new clock with the default settings; see {@link #run(ClockSettings, Function)}. */
    public static <T> Flux<T> run(Tempo tempo, Function<? super BeatClock, ? extends Publisher<T>> streams) {
        return run(ClockSettings.of(tempo), streams);
    }

    /**
     * Runs streams on a new clock for each subscription, at the pace of the system clock, or of Reactor's virtual time
     * under {@code StepVerifier.withVirtualTime}. Game time 0 is the moment of subscription.
     *
     * <p>Emits what the streams emit. A subscriber's demand never changes the game: up to 65,536 values wait for it,
     * and one more is an overflow error. Completes when the streams do or the clock is disposed, and stops the clock
     * however it ends. Anything that a task throws ends it with that error. The subscriber's context reaches the
     * streams.
     */
    public static <T> Flux<T> run(ClockSettings settings, Function<? super BeatClock, ? extends Publisher<T>> streams) {
        return paced(settings, null, null, streams);
    }

    /** Like {@link #run(ClockSettings, Function)}, at the pace of a time source such as the speaker. */
    public static <T> Flux<T> run(
            ClockSettings settings, TimeSource source, Function<? super BeatClock, ? extends Publisher<T>> streams) {
        return paced(settings, null, source, streams);
    }

    /**
     * Like {@link #run(ClockSettings, Function)}, on one worker of a scheduler and at the pace of that scheduler's
     * time. The scheduler is left running. A {@code VirtualTimeScheduler} of a test's own lets tests run in parallel.
     */
    public static <T> Flux<T> run(
            ClockSettings settings, Scheduler scheduler, Function<? super BeatClock, ? extends Publisher<T>> streams) {
        return paced(settings, scheduler, null, streams);
    }

    /** Returns a clock with the default settings that moves only by {@link #step}. */
    public static BeatClock manual(Tempo tempo) {
        return manual(ClockSettings.of(tempo));
    }

    /** Returns a clock that moves only by {@link #step}, on the caller's thread. It starts no thread. */
    public static BeatClock manual(ClockSettings settings) {
        return new BeatClock(settings, new HandDriver(settings));
    }

    private static <T> Flux<T> paced(
            ClockSettings settings,
            @Nullable Scheduler scheduler,
            @Nullable TimeSource source,
            Function<? super BeatClock, ? extends Publisher<T>> streams) {
        Consumer<FluxSink<T>> open = sink -> {
            PacedDriver driver =
                    new PacedDriver(settings, scheduler, sink::error, () -> Blame.run(null, sink::complete));
            BeatClock clock = new BeatClock(settings, driver);
            Disposable.Swap subscription = Disposables.swap();
            sink.onDispose(Disposables.composite(subscription, clock));
            driver.start(
                    source == null ? null : () -> source.allowed(clock).toNanos(),
                    () -> subscription.update(Flux.from(streams.apply(clock))
                            .subscribe(sink::next, sink::error, clock::dispose, Context.of(sink.contextView()))));
        };
        return Flux.create(open, FluxSink.OverflowStrategy.IGNORE).onBackpressureBuffer(Emitter.BACKLOG_LIMIT);
    }

    /**
     * Moves a {@link #manual} clock on, running all that is due up to and at the new time. The first step also runs the
     * pre-roll. A paused clock stays where it is. Whatever a task throws is thrown from here.
     *
     * @throws IllegalStateException if something else sets this clock's pace
     */
    public void step(Duration dt) {

        if (dt.isNegative()) {
            throw new IllegalArgumentException("a clock cannot step back by " + dt.negated());
        }
        driver.step(dt.toNanos());
    }

    /** Stops game time, and with it everything that is timed on this clock. Any thread may call it. */
    public void pause() {
        driver.pause();
    }

    /** Lets game time go on from where it stopped. Any thread may call it. */
    public void resume() {
        driver.resume();
    }

    /** Runs a paused clock through its next tick. It does nothing to a running one. */
    public void nudge() {
        driver.nudge();
    }

    /** Tells whether the clock is paused. */
    public boolean isPaused() {
        return driver.isPaused();
    }

    /** Steps to another tempo; see {@link #changeTempo(double, Duration)}. */
    public void changeTempo(double bpm) {
        changeTempo(bpm, Duration.ZERO);
    }

    /**
     * Ramps to another tempo, starting on the first beat at or after the {@link #horizon}, since what comes before that
     * is already booked. Everything that waits for a position follows.
     *
     * @throws IllegalStateException if the clock follows a track
     */
    public void changeTempo(double bpm, Duration ramp) {
        // Tried here first, so that the caller gets the refusal whichever thread it is on.
        Tempo unused = tempo().ramp(Fraction.ZERO, bpm, ramp);
        timeline().enter(() -> {
            Fraction beat = Grid.BEATS.lineAtOrAfter(timeline().now() + lead, tempo());
            timeline().retime(tempo().ramp(beat, bpm, ramp));
        });
    }

    /**
     * Follows a song's tempo map from the splice's bar on. Everything that waits for a position follows, and from then
     * on only another splice can change the tempo.
     *
     * @throws IllegalArgumentException if that bar is already booked, as any before the {@link #horizon} is
     */
    public void splice(Splice splice) {
        if (tempo().nanosOf(tempo().barStart(splice.bar())) < time().toNanos() + lead) {
            throw new IllegalArgumentException("bar " + splice.bar() + " is already booked; splice at a later one");
        }
        timeline().enter(() -> timeline().retime(tempo().splice(splice)));
    }

    /** Returns the game time up to which music is booked: the last tick, plus the look-ahead and the latency. */
    public Duration horizon() {
        long reached = timeline().isOnClock() ? timeline().now() : driver.settled();
        return Duration.ofNanos(timeline().tickTime(timeline().tickAt(reached)) + lead);
    }

    /**
     * Emits the new {@link #horizon} after every tick, once that tick's world is published, and all through the
     * pre-roll. This is when a score books. Never completes.
     */
    public Flux<Duration> horizons() {
        return Timetable.ticks(timeline(), Turn.BOOKING, Long.MIN_VALUE)
                .map(index -> Duration.ofNanos(timeline().tickTime(index) + lead));
    }

    /** Returns what is fixed for this run. */
    public ClockSettings settings() {
        return settings;
    }

    /** Returns the seed of the run's chance. */
    public long seed() {
        return settings.seed();
    }

    /** Returns the time from asking for a sound to hearing it. */
    public Duration latency() {
        return settings.latency();
    }

    /** Returns the tempo map, with the changes made so far. Times past the {@link #horizon} are provisional. */
    public Tempo tempo() {
        return timeline().tempo();
    }

    @Override
    public BeatClock clock() {
        return this;
    }

    @Override
    public Duration time() {
        return Duration.ofNanos(nanos());
    }

    /** Returns the game time for Reactor's operators. Unlike {@link #time}, it is 0 all through the pre-roll. */
    @Override
    public long now(TimeUnit unit) {
        return unit.convert(Math.max(0, nanos()), TimeUnit.NANOSECONDS);
    }

    @Override
    public Disposable schedule(Runnable task) {
        return timers.schedule(task);
    }

    @Override
    public Disposable schedule(Runnable task, long delay, TimeUnit unit) {
        return timers.schedule(task, delay, unit);
    }

    @Override
    public Disposable schedulePeriodically(Runnable task, long initialDelay, long period, TimeUnit unit) {
        return timers.schedulePeriodically(task, initialDelay, period, unit);
    }

    @Override
    public Worker createWorker() {
        return new ClockWorker(timeline());
    }

    /** Stops the clock for good. Nothing more runs on it: games on it stop, and its streams complete. */
    @Override
    public void dispose() {
        if (!timeline().isClosed()) {
            driver.close();
        }
    }

    @Override
    public boolean isDisposed() {
        return timeline().isClosed();
    }

    Timeline timeline() {
        return Timeline.of(this);
    }

    private long nanos() {
        return timeline().isOnClock() ? timeline().now() : driver.timeOffClock();
    }
}
