package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Happening;
import dev.downbeat.world.internal.collision.Collisions;
import dev.downbeat.world.internal.collision.Paths;
import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Effects;
import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.HitRule;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.snapshot.ProfileSlot;
import dev.downbeat.world.internal.snapshot.RunTerms;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Population;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.util.context.Context;

/** One run of a game on a clock. It holds the only changing world, and all of it runs on the clock's thread. */
public final class Simulation {
    private static final int MAX_WAITING_SNAPSHOTS = 1024;

    public final BeatClock clock;
    public final Timeline timeline;
    public final InputPort inputs;
    public final Collisions collisions;
    public final Lives lives;
    public final Topics topics;
    public final Mover mover;
    public final Scenes scenes;
    final Context subscribersContext;

    private final Blueprint.Failures failures;
    private final Scope<?> root;
    private final Runnable install;
    private final Disposable.Composite connections = Disposables.composite();
    private final EventQueue events = new EventQueue();
    private final TickReport report;
    private final ArrayList<Effect> newestFirst = new ArrayList<>();
    private final Broadcast<Snapshot<?>> toRules = new Broadcast<>();
    private final Broadcast<Snapshot<?>> toSubscribers = new Broadcast<>();
    private final RunTerms terms;

    private Snapshot<?> world;
    private TickContext context;
    private @Nullable Snapshot<?> published;
    private volatile @Nullable GameFailure failure;
    private volatile boolean over;
    private boolean started;
    private boolean publishing;

    <S> Simulation(Blueprint<S> game, BeatClock clock, InputSources sources, Context subscribersContext) {
        this.clock = clock;
        this.subscribersContext = subscribersContext;
        timeline = Timeline.of(clock);
        mover = game.mover().get();
        failures = game.failures();
        HitRule hitRule = subscribersContext.<HitRule>getOrEmpty(HitRule.class).orElse(HitRule.HEARD);
        terms = new RunTerms(clock.settings(), hitRule, game.stateSum());
        inputs = new InputPort(this, game.controls(), game.field(), sources);
        collisions = new Collisions(timeline);
        lives = new Lives(timeline, () -> world().population());
        topics = new Topics(timeline);
        scenes = new Scenes(this);
        report = new TickReport(lives, topics);
        Scope<S> scope = Scope.root(this);
        root = scope;
        install = () -> game.rules().accept(scope);
        context = new TickContext(
                terms, clock.tempo(), 0, 0, 0, inputs.state(), inputs.size(), scenes.runningKeys(), 0, false);
        Rng chance = Rng.seeded(clock.seed()).fork("world");
        world = new Snapshot<>(
                game.state(),
                context,
                Population.NOBODY,
                Feel.STILL.withProfile(inputs.profileAtStart()),
                chance,
                Effects.NONE);
        connections.add(timeline.endings().addGame(this::stop));
    }

    public Flux<Snapshot<?>> snapshots() {
        return Emitter.stream(timeline, emitter -> toRules.add(emitter.limitedTo(MAX_WAITING_SNAPSHOTS)));
    }

    public Snapshot<?> world() {
        return world;
    }

    public <S> void applyStart(Scope<S> scope, UnaryOperator<Snapshot<S>> change) {
        TickContext cause = world.context();
        apply(new EventQueue.Event<>("start", scope, change, cause.stamp(), cause.byInput(), 0));
    }

    /** The first subscriber starts the run. A later one gets the newest snapshot at once. */
    void join(Emitter<Snapshot<?>> subscriber, boolean retried) {
        toSubscribers.add(subscriber);
        GameFailure failed = failure;
        if (failed != null) {
            subscriber.error(failed);
        } else if (published != null) {
            subscriber.next(published);
        } else if (!started) {
            started = true;
            // A game that fails at once would otherwise be retried for ever, with time standing still.
            long nextTick = timeline.tickTime(timeline.tickAt(Math.max(0, timeline.now())) + 1);
            Blame.run(
                    null,
                    retried
                            ? () -> connections.add(schedule(Slot.at(nextTick, Turn.START), this::start))
                            : () -> guarded(this::start));
        }
    }

    /** At once, on the subscriber's thread, so that nothing is lost before the clock first runs. */
    void connectLiveInput() {
        Disposable live = inputs.connectLive();
        if (!connections.add(live)) {
            live.dispose();
        }
    }

    <S> void queue(String rule, Scope<S> scope, UnaryOperator<Snapshot<S>> change) {
        Effect.Emission cause = topics.announcing();
        if (cause != null) {
            events.add(rule, scope, change, cause.stamp(), cause.byInput());
        } else {
            // What a stream emits as soon as the game subscribes belongs to time 0, not to the pre-roll.
            events.add(rule, scope, change, published == null ? context.time() : timeline.now(), inputs.isAnnouncing());
        }
    }

    /**
     * Changes scenes ahead of everything else on a line, so that a new one hears that line. Events from before the line
     * go first. Both see the coming tick, but for its move.
     */
    void onLine(Fraction line, Runnable change) {
        Disposable unused = schedule(Slot.on(line, Turn.START), () -> {
            long index = timeline.tickAt(timeline.now() - 1) + 1;
            begin(index, timeline.tickTime(index), context.movedTo());
            settle();
            world = caused(timeline.now(), false);
            change.run();
        });
    }

    /** Applies events, and all that they set off, until none is left. */
    void settle() {
        while (!over) {
            scenes.review();
            report.announce();
            EventQueue.Event<?> event = events.next();
            if (event == null) {
                break;
            }
            apply(event);
        }
    }

    /** Ends the run. Any thread may call it. */
    void fail(String culprit, Throwable cause) {
        timeline.enter(() -> {
            if (!over) {
                GameFailure named = failure(culprit, cause);
                failure = named;
                stop();
                toSubscribers.end(subscriber -> subscriber.error(named));
            }
        });
    }

    void fillProfile(String text) {
        world = ProfileSlot.filled(world, text);
    }

    /** Cancels the rules and the input. */
    void stop() {
        over = true;
        connections.dispose();
        root.close();
    }

    boolean isOver() {
        return over;
    }

    boolean hasFailed() {
        return failure != null;
    }

    private Disposable schedule(Slot slot, Runnable work) {
        return timeline.add(slot, timeline.nextOrder(), () -> guarded(work));
    }

    private void start() {
        beginTick(timeline.tickAt(timeline.now()));
        root.onClose(Timetable.ticks(timeline, Turn.WORLD, Long.MIN_VALUE)
                .subscribe(index -> guarded(() -> tick(index)), thrown -> fail("a subscriber", thrown)));
        scenes.startAtOnce(() -> {
            install.run();
            root.onClose(inputs.connectScript());
        });
        publish();
    }

    private void tick(long index) {
        if (index >= 0 || !events.isEmpty()) {
            advance(index);
        }
        if (!over && published != null) {
            scenes.planLines(published, index);
        }
    }

    private void advance(long index) {
        beginTick(index);
        double timeScale = world.feel().timeScale();
        Population moved = index > 0 ? mover.move(world) : Population.NOBODY;
        if (index > 0) {
            inputs.endTick();
            world = world.with(moved, Effects.NONE);
        }
        settle();
        if (index >= 0 && collisions.areHeard()) {
            world = world.with(context, world.population().map(Column::packed), world.feel(), Effects.NONE);
            collisions.deliver(new Paths(world, moved, timeScale, mover), this::world, this::settle);
        }
        // After the collisions, so that a bullet's last stretch still counts.
        mover.expire(this::world, (spent, stamp) -> {
            Snapshot<?> before = caused(stamp, false);
            take(before, before.kill(spent));
        });
        settle();
        // In the pre-roll nothing moves, and only a sound that must be booked is worth a snapshot.
        if (!over && (index >= 0 || report.hasSound())) {
            Snapshot<?> snapshot = publish();
            if (index >= 0) {
                toRules.emit(snapshot);
            }
        }
    }

    private void beginTick(long index) {
        begin(index, timeline.now(), Math.max(0, timeline.now()));
    }

    private void begin(long index, long now, long movedTo) {
        long time = Math.max(0, now);
        context = new TickContext(
                terms,
                clock.tempo(),
                index,
                now,
                movedTo,
                inputs.state(),
                inputs.size(),
                scenes.runningKeys(),
                time,
                false);
        world = world.with(context, world.population(), world.feel().withoutSparksOver(time), Effects.NONE);
        events.beginTick();
    }

    @SuppressWarnings("ReferenceEquality") // A rule that changes nothing returns what it was given.
    private void apply(EventQueue.Event<?> event) {
        try {
            Snapshot<?> before = caused(event.stamp(), event.byInput());
            Snapshot<?> after = event.applyTo(before);
            if (after != before) {
                report.add(new Occurrence(Happening.Type.RULE, event.rule(), event.stamp(), null));
                take(before, after);
            }
        } catch (Throwable thrown) {
            throw failure(event.culprit(), thrown);
        }
    }

    private Snapshot<?> caused(long stamp, boolean byInput) {
        return world.with(context.causedAt(stamp, byInput), world.population(), world.feel(), Effects.begin());
    }

    /** Makes a changed world the current one, and collects what it asks for. */
    private void take(Snapshot<?> before, Snapshot<?> after) {
        boolean isOld = after.effects().collect(newestFirst::add) != before.effects();
        Checkpoint checkpoint = isOld ? new Checkpoint(after, before, mover) : null;
        for (int i = newestFirst.size() - 1; i >= 0; i--) {
            Effect effect = checkpoint == null ? newestFirst.get(i) : checkpoint.madeNow(newestFirst.get(i));
            if (effect instanceof Effect.Splicing splicing) {
                clock.splice(splicing.splice());
            } else if (!(effect instanceof Effect.TempoChange tempo)) {
                report.add(effect);
            } else if (!clock.tempo().followsTrack()) {
                clock.changeTempo(tempo.bpm(), tempo.rampFrom(clock));
            }
        }
        newestFirst.clear();
        world = checkpoint == null ? after : checkpoint.world();
        if (checkpoint != null) {
            report.add(new Effect.Clearing());
            lives.wentBack(before.population(), world.population());
        }
    }

    private Snapshot<?> publish() {
        Snapshot<?> snapshot =
                world.with(context.showing(scenes.runningKeys()), world.population(), world.feel(), report.close());
        world = snapshot;
        published = snapshot;
        if (!over) {
            publishing = true;
            toSubscribers.emit(snapshot);
            publishing = false;
        }
        return snapshot;
    }

    private void guarded(Runnable work) {
        try {
            if (!over) {
                work.run();
            }
        } catch (Throwable thrown) {
            if (publishing) {
                // A subscriber that throws can no longer be told anything, so the clock must end the run.
                throw thrown;
            }
            fail("the game", thrown);
        }
    }

    private GameFailure failure(String culprit, Throwable cause) {
        Duration time = Duration.ofNanos(Math.max(0, timeline.now()));
        return cause instanceof GameFailure named ? named : failures.of(culprit, clock.tempo(), time, cause);
    }
}
