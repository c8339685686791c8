package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Happening;
import dev.downbeat.world.internal.collision.Collisions;
import dev.downbeat.world.internal.collision.Paths;
import dev.downbeat.world.internal.snapshot.Effects;
import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** One run of a game on a clock. It holds the only changing world, and all of it runs on the clock's thread. */
public final class Simulation {
    private static final int MAX_CASCADE_DEPTH = 10_000;
    private static final int MAX_WAITING_SNAPSHOTS = 1024;
    private static final int MAX_EVENTS_IN_A_TICK = 1_000_000;

    public final BeatClock clock;
    public final Timeline timeline;
    public final InputPort inputs;
    public final Collisions collisions;
    public final Lives lives;
    public final Mover mover;
    public final Scenes scenes = new Scenes();

    private final Blueprint.Failures failures;
    private final Scope<?> root;
    private final Runnable install;
    private final ArrayDeque<Event<?>> events = new ArrayDeque<>();
    private final Broadcast<Snapshot<?>> toRules = new Broadcast<>();
    private final Broadcast<Snapshot<?>> toSubscribers = new Broadcast<>();

    /** Made anew on each tick, since storing into an old list costs a collector barrier each time. */
    private ArrayList<Occurrence> happenings = new ArrayList<>();

    private Snapshot<?> world;
    private TickContext context;
    private @Nullable Snapshot<?> published;
    private @Nullable GameFailure failure;
    private int announced;
    private List<Strike<?>> hits = List.empty();
    private boolean cleared;
    private boolean started;
    private boolean publishing;
    private int depth;
    private int eventsThisTick;

    /** {@code depth} counts the events before it that set each other off within a tick. */
    private record Event<S>(
            String rule, Scope<S> scope, UnaryOperator<Snapshot<S>> change, long stamp, boolean byInput, int depth) {
        Snapshot<?> applyTo(Snapshot<?> world) {
            return scope.change(world, change);
        }
    }

    public <S> Simulation(Blueprint<S> game, BeatClock clock, InputSources sources) {
        this.mover = game.mover().get();
        this.failures = game.failures();
        this.clock = clock;
        this.timeline = Timeline.of(clock);
        this.inputs = new InputPort(this, game.controls(), game.field());
        this.collisions = new Collisions(timeline);
        this.lives = new Lives(timeline);
        Scope<S> scope = Scope.root(this);
        this.root = scope;
        this.install = () -> {
            game.rules().accept(scope);
            scope.onClose(inputs.connect(sources));
        };
        this.context = new TickContext(clock.settings(), clock.tempo(), 0, 0, inputs.state(), inputs.size(), 0, false);
        Rng chance = Rng.seeded(clock.seed()).fork("world");
        this.world = new Snapshot<>(game.state(), context, Population.NOBODY, Feel.STILL, chance, Effects.NONE);
    }

    /** The first subscriber starts the run. A later one gets the newest snapshot at once. */
    public Flux<Snapshot<?>> worlds() {
        return Emitter.stream(timeline, emitter -> {
            toSubscribers.add(emitter);
            if (failure != null) {
                emitter.error(failure);
            } else if (published != null) {
                emitter.next(published);
            } else if (!started) {
                started = true;
                Blame.run(null, () -> guarded(this::start));
            }
        });
    }

    public Flux<Snapshot<?>> snapshots() {
        return Emitter.stream(timeline, emitter -> toRules.add(emitter.limitedTo(MAX_WAITING_SNAPSHOTS)));
    }

    public Snapshot<?> world() {
        return world;
    }

    <S> void queue(String rule, Scope<S> scope, UnaryOperator<Snapshot<S>> change) {
        if (depth > MAX_CASCADE_DEPTH || ++eventsThisTick > MAX_EVENTS_IN_A_TICK) {
            throw new IllegalStateException("its events have no end within one tick; does it set itself off?");
        }
        // What a stream emits as soon as the game subscribes belongs to time 0, not to the pre-roll.
        long stamp = published == null ? context.time() : timeline.now();
        events.add(new Event<>(rule, scope, change, stamp, inputs.isAnnouncing(), depth + 1));
    }

    public <S> void applyStart(Scope<S> scope, UnaryOperator<Snapshot<S>> change) {
        TickContext cause = world.context();
        apply(new Event<>("start", scope, change, cause.stamp(), cause.byInput(), depth));
    }

    /** Ends the run. Any thread may call it. */
    void fail(String culprit, Throwable cause) {
        timeline.enter(() -> {
            if (failure == null) {
                GameFailure named = failure(culprit, cause);
                failure = named;
                root.close();
                toSubscribers.end(emitter -> emitter.error(named));
            }
        });
    }

    private void start() {
        beginTick(timeline.tickAt(timeline.now()));
        root.onClose(Timetable.ticks(timeline, Turn.WORLD, Long.MIN_VALUE)
                .subscribe(index -> guarded(() -> tick(index)), thrown -> fail("a subscriber", thrown)));
        install.run();
        settle();
        publish();
    }

    private void tick(long index) {
        if (index < 0 && events.isEmpty()) {
            return;
        }
        beginTick(index);
        double timeScale = world.feel().timeScale();
        Population moved = index > 0 ? mover.move(world) : Population.NOBODY;
        if (index > 0) {
            inputs.endTick();
            world = world.with(context, moved, world.feel(), Effects.NONE);
        }
        settle();
        if (index >= 0 && collisions.areHeard()) {
            collide(moved, timeScale);
        }
        expire();
        // In the pre-roll nothing moves, and only a sound that must be booked is worth a snapshot.
        if (failure == null && (index >= 0 || !hits.isEmpty())) {
            Snapshot<?> snapshot = publish();
            if (index >= 0) {
                toRules.emit(snapshot);
            }
        }
    }

    private void beginTick(long index) {
        long time = Math.max(0, timeline.now());
        context = new TickContext(
                clock.settings(), clock.tempo(), index, timeline.now(), inputs.state(), inputs.size(), time, false);
        world = world.with(context, world.population(), world.feel().withoutSparksOver(time), Effects.NONE);
        eventsThisTick = events.size();
    }

    private void collide(Population moved, double timeScale) {
        world = world.with(context, world.population().map(Column::packed), world.feel(), Effects.NONE);
        collisions.deliver(new Paths(world, moved, timeScale, mover), this::world, this::settle);
    }

    /** After the collisions, so that a bullet's last stretch still counts. */
    private void expire() {
        mover.expire(this::world, (spent, stamp) -> take(caused(stamp, false).kill(spent)));
        settle();
    }

    /** Applies events, and all that they set off, until none is left. */
    private void settle() {
        while (failure == null) {
            scenes.review(this::world);
            announce();
            Event<?> event = events.poll();
            if (event == null) {
                break;
            }
            if (!event.scope.isClosed()) {
                depth = event.depth;
                apply(event);
            }
        }
        depth = 0;
    }

    private void apply(Event<?> event) {
        try {
            Snapshot<?> before = caused(event.stamp, event.byInput);
            Snapshot<?> after = event.applyTo(before);
            if (after != before) {
                happenings.add(new Occurrence(Happening.Type.RULE, event.rule, event.stamp, null));
                take(after);
            }
        } catch (Throwable thrown) {
            throw failure("rule \"" + event.rule + "\"", thrown);
        }
    }

    private Snapshot<?> caused(long stamp, boolean byInput) {
        return world.with(context.causedAt(stamp, byInput), world.population(), world.feel(), Effects.NONE);
    }

    /** Makes a changed world the current one, and collects what it asks for. */
    private void take(Snapshot<?> changed) {
        world = changed;
        Effects effects = changed.effects();
        int first = happenings.size();
        for (List<Occurrence> rest = effects.happenings(); !rest.isEmpty(); rest = rest.tail()) {
            happenings.add(rest.head());
        }
        if (happenings.size() > first + 1) {
            Collections.reverse(happenings.subList(first, happenings.size()));
        }
        hits = hits.prependAll(effects.hits());
        cleared |= effects.cleared();
        Effects.TempoChange tempo = effects.tempo();
        if (tempo != null && !clock.tempo().followsTrack()) {
            clock.changeTempo(tempo.bpm(), tempo.rampFrom(clock));
        }
    }

    private void announce() {
        while (announced < happenings.size()) {
            lives.announce(happenings.get(announced++));
        }
        if (cleared) {
            cleared = false;
            lives.forgetCleared(world.population());
        }
    }

    private Snapshot<?> publish() {
        List<Occurrence> newestFirst = List.empty();
        for (Occurrence happening : happenings) {
            newestFirst = newestFirst.prepend(happening);
        }
        Effects effects = new Effects(newestFirst, hits, null, false);
        happenings = new ArrayList<>();
        announced = 0;
        hits = List.empty();
        Snapshot<?> snapshot = world.with(context, world.population(), world.feel(), effects);
        world = snapshot;
        published = snapshot;
        if (failure == null) {
            publishing = true;
            toSubscribers.emit(snapshot);
            publishing = false;
        }
        return snapshot;
    }

    private void guarded(Runnable work) {
        try {
            work.run();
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
