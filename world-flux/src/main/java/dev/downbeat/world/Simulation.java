package dev.downbeat.world;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.internal.Outlet;
import dev.downbeat.clock.internal.Owner;
import dev.downbeat.clock.internal.Timeline;
import dev.downbeat.clock.internal.Timetable;
import dev.downbeat.clock.internal.Turn;
import dev.downbeat.streams.Rng;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** One run of a game on a clock. It holds the only changing world, and all of it runs on the clock's thread. */
final class Simulation {
    private static final int MAX_CASCADE_DEPTH = 10_000;
    private static final int MAX_WAITING_SNAPSHOTS = 1024;
    private static final int MAX_EVENTS_IN_A_TICK = 1_000_000;

    final BeatClock clock;
    final Timeline timeline;
    final InputPort inputs;
    final Collisions collisions;
    final Lives lives;
    final Updates updates = new Updates();
    final Scenes scenes = new Scenes();

    private final Scope<?> root;
    private final Runnable install;
    private final ArrayDeque<Event<?>> events = new ArrayDeque<>();
    private final Feed<World<?>> toRules = new Feed<>();
    private final Feed<World<?>> toSubscribers = new Feed<>();

    /** Made anew on each tick, since storing into an old list costs a collector barrier each time. */
    private ArrayList<Happening> happenings = new ArrayList<>();

    private World<?> world;
    private Setting setting;
    private @Nullable World<?> published;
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
            String rule, Scope<S> scope, UnaryOperator<World<S>> change, long stamp, boolean byInput, int depth) {
        World<?> applyTo(World<?> world) {
            return scope.change(world, change);
        }
    }

    <S> Simulation(Game<S> game, BeatClock clock, Inputs sources) {
        this.clock = clock;
        this.timeline = Timeline.of(clock);
        this.inputs = new InputPort(this, game.controls(), game.field());
        this.collisions = new Collisions(timeline);
        this.lives = new Lives(timeline);
        Scope<S> scope = Scope.root(this);
        this.root = scope;
        this.install = () -> {
            game.rules().install(scope);
            scope.onClose(inputs.connect(sources));
        };
        this.setting = new Setting(clock.settings(), clock.tempo(), 0, 0, inputs.state(), inputs.size(), 0, false);
        Rng chance = Rng.seeded(clock.seed()).fork("world");
        this.world = new World<>(game.initialState(), setting, Population.NOBODY, Feel.STILL, chance, Effects.NONE);
    }

    /** The first subscriber starts the run. A later one gets the newest snapshot at once. */
    Flux<World<?>> worlds() {
        return Outlet.stream(timeline, outlet -> {
            toSubscribers.add(outlet);
            if (failure != null) {
                outlet.error(failure);
            } else if (published != null) {
                outlet.next(published);
            } else if (!started) {
                started = true;
                Owner.run(null, () -> guarded(this::start));
            }
        });
    }

    Flux<World<?>> snapshots() {
        return Outlet.stream(timeline, outlet -> toRules.add(outlet.limitedTo(MAX_WAITING_SNAPSHOTS)));
    }

    World<?> world() {
        return world;
    }

    <S> void queue(String rule, Scope<S> scope, UnaryOperator<World<S>> change) {
        if (depth > MAX_CASCADE_DEPTH || ++eventsThisTick > MAX_EVENTS_IN_A_TICK) {
            throw new IllegalStateException("its events have no end within one tick; does it set itself off?");
        }
        // What a stream emits as soon as the game subscribes belongs to time 0, not to the pre-roll.
        long stamp = published == null ? setting.time() : timeline.now();
        events.add(new Event<>(rule, scope, change, stamp, inputs.isAnnouncing(), depth + 1));
    }

    <S> void applyStart(Scope<S> scope, UnaryOperator<World<S>> change) {
        Setting cause = world.setting;
        apply(new Event<>("start", scope, change, cause.stamp(), cause.byInput(), depth));
    }

    /** Ends the run. Any thread may call it. */
    void fail(String culprit, Throwable cause) {
        timeline.enter(() -> {
            if (failure == null) {
                GameFailure named = failure(culprit, cause);
                failure = named;
                root.close();
                toSubscribers.end(outlet -> outlet.error(named));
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
        double timeScale = world.timeScale();
        Population moved = index > 0 ? updates.run(world) : Population.NOBODY;
        if (index > 0) {
            inputs.endTick();
            world = world.with(setting, moved, world.feel, Effects.NONE);
        }
        settle();
        if (index >= 0 && collisions.areHeard()) {
            collide(moved, timeScale);
        }
        expire();
        // In the pre-roll nothing moves, and only a sound that must be booked is worth a snapshot.
        if (failure == null && (index >= 0 || !hits.isEmpty())) {
            World<?> snapshot = publish();
            if (index >= 0) {
                toRules.emit(snapshot);
            }
        }
    }

    private void beginTick(long index) {
        long time = Math.max(0, timeline.now());
        setting = new Setting(
                clock.settings(), clock.tempo(), index, timeline.now(), inputs.state(), inputs.size(), time, false);
        world = world.with(setting, world.population, world.feel.withoutSparksOver(time), Effects.NONE);
        eventsThisTick = events.size();
    }

    private void collide(Population moved, double timeScale) {
        world = world.with(setting, world.population.map(Column::packed), world.feel, Effects.NONE);
        for (Watch.Contact contact : collisions.find(new Paths(world, moved, timeScale))) {
            contact.watch().deliver(contact, world);
            settle();
        }
    }

    /** After the collisions, so that a bullet's last stretch still counts. */
    private void expire() {
        for (Entity<?> spent : updates.spent()) {
            Entity<?> now = world.population.find(spent);
            if (now != null
                    && Movement.isSpent(
                            now,
                            now.kind().edges(),
                            world.size().x(),
                            world.size().y())) {
                double overdue = Math.max(0, Movement.overdue(now)) / now.kind().scale(1, world.timeScale());
                long stamp = setting.time() - Math.round(Math.min(overdue, setting.dt()) * 1e9);
                take(caused(stamp, false).kill(now));
            }
        }
        updates.spent().clear();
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
            World<?> before = caused(event.stamp, event.byInput);
            World<?> after = event.applyTo(before);
            if (after != before) {
                happenings.add(new Happening(Happening.Type.RULE, event.rule, event.stamp, null));
                take(after);
            }
        } catch (Throwable thrown) {
            throw failure("rule \"" + event.rule + "\"", thrown);
        }
    }

    private World<?> caused(long stamp, boolean byInput) {
        return world.with(setting.causedAt(stamp, byInput), world.population, world.feel, Effects.NONE);
    }

    /** Makes a changed world the current one, and collects what it asks for. */
    private void take(World<?> changed) {
        world = changed;
        Effects effects = changed.effects;
        int first = happenings.size();
        for (List<Happening> rest = effects.happenings(); !rest.isEmpty(); rest = rest.tail()) {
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
            lives.forgetCleared(world.population);
        }
    }

    private World<?> publish() {
        List<Happening> newestFirst = List.empty();
        for (Happening happening : happenings) {
            newestFirst = newestFirst.prepend(happening);
        }
        Effects effects = new Effects(newestFirst, hits, null, false);
        happenings = new ArrayList<>();
        announced = 0;
        hits = List.empty();
        World<?> snapshot = world.with(setting, world.population, world.feel, effects);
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
        return cause instanceof GameFailure named ? named : new GameFailure(culprit, clock.tempo(), time, cause);
    }
}
