package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Agenda;
import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Happening;
import dev.downbeat.world.TickSteps;
import dev.downbeat.world.internal.collision.Collisions;
import dev.downbeat.world.internal.collision.Contact;
import dev.downbeat.world.internal.collision.Paths;
import dev.downbeat.world.internal.snapshot.Bookmark;
import dev.downbeat.world.internal.snapshot.Effects;
import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.HitRule;
import dev.downbeat.world.internal.snapshot.LooseEnds;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.snapshot.ProfileSlot;
import dev.downbeat.world.internal.snapshot.RunTerms;
import dev.downbeat.world.internal.snapshot.SceneMark;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.Standing;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.collection.Seq;
import java.util.List;
import java.util.function.Consumer;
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
    public final Bumps bumps = new Bumps(this);
    public final Lives lives;
    public final Topics topics;
    public final Mover mover;
    public final Scenes scenes;
    public final Conditions conditions;
    final Supervisor supervisor;
    final Agenda agenda;
    final Chapters chapters;
    final Retelling retelling = new Retelling();
    final RuleObserver observer;
    final Context subscribersContext;

    private final Consumer<@Nullable Seq<SceneMark>> install;
    private final StampOrder stampOrder;
    private final @Nullable Bookmark from;
    private final Runnable tickOrder;
    private final InPlaceGuard guard;
    private final EventQueue events = new EventQueue();
    private final TickReport report;
    private final Consequences consequences;
    private final Broadcast<Snapshot<?>> toRules = new Broadcast<>();
    private final RunTerms terms;

    private volatile Disposable rules = Disposables.disposed();
    private Snapshot<?> world;
    private TickContext context;
    private boolean announcing;
    private long tickIndex;
    private long tickTime;

    /** Everyone just after this tick's move, and the time scale during it. */
    private Population moved = Population.NOBODY;

    private double movedAtScale = 1;

    <S> Simulation(Blueprint<S> game, BeatClock clock, InputSources sources, Context subscribersContext) {
        this.clock = clock;
        this.subscribersContext = subscribersContext;
        timeline = Timeline.of(clock);
        supervisor = new Supervisor(this, game.failures());
        agenda = new Agenda(timeline);
        observer =
                subscribersContext.<RuleObserver>getOrEmpty(RuleObserver.class).orElse(RuleObserver.NONE);
        observer.starting(game.outline());
        mover = game.mover().get();
        guard = new InPlaceGuard(mover, subscribersContext);
        HitRule hitRule = subscribersContext.<HitRule>getOrEmpty(HitRule.class).orElse(HitRule.HEARD);
        terms = new RunTerms(clock.settings(), hitRule, game.stateSum());
        inputs = new InputPort(this, game.controls(), game.field(), sources);
        collisions = new Collisions(timeline);
        lives = new Lives(timeline, () -> world().population(), retelling);
        topics = new Topics(timeline, observer, retelling);
        conditions = new Conditions(this);
        scenes = new Scenes(this);
        report = new TickReport(lives, topics, retelling);
        consequences = new Consequences(this, guard, report);
        chapters = new Chapters(this, game.chapters());
        install = goingOn -> {
            Scope<S> root = Scope.root(this, goingOn);
            rules = root::close;
            scenes.within(root);
            game.rules().accept(root);
            root.installed();
        };
        stampOrder = new StampOrder(this);
        Consumer<TickSteps> ownOrder = game.tickOrder();
        tickOrder = ownOrder == null ? stampOrder : () -> WholeSteps.run(ownOrder, this);
        context = new TickContext(
                terms, clock.tempo(), 0, 0, 0, inputs.arrived(), inputs.size(), Standing.NONE, 0, false);
        from = game.from();
        world = from == null
                ? new Snapshot<>(
                        game.state(),
                        context,
                        Population.NOBODY,
                        Feel.STILL.withProfile(inputs.profileAtStart()),
                        Rng.seeded(clock.seed()).fork("world"),
                        Effects.NONE)
                : new Snapshot<>(from.state(), context, from.population(), from.feel(), from.chance(), Effects.NONE);
        if (from != null) {
            inputs.resume(from);
        }
        supervisor.connect(timeline.endings().addGame(supervisor::stop));
    }

    public Flux<Snapshot<?>> snapshots() {
        return Emitter.stream(timeline, emitter -> toRules.add(emitter.limitedTo(MAX_WAITING_SNAPSHOTS)));
    }

    public Snapshot<?> world() {
        return world;
    }

    /** Returns the world with the time and the input that the agenda has reached. */
    public Snapshot<?> present() {
        return world.with(reached(), world.population(), world.feel(), world.effects());
    }

    public <S> void applyStart(Scope<S> scope, UnaryOperator<Snapshot<S>> change) {
        if (scope.isGoingOn()) {
            return;
        }
        TickContext cause = world.context();
        Reaction<S, String> start = new Reaction<>("rule", "start", scope, (before, event) -> change.apply(before));
        apply(new EventQueue.Event<>(start, "start", cause.stamp(), cause.byInput(), null, 0));
    }

    /** At once, on the subscriber's thread, so that nothing is lost before the clock first runs. */
    void connectLiveInput() {
        supervisor.connect(inputs.connectLive());
    }

    <S, E> void queue(Reaction<S, E> rule, E event) {
        if (!agenda.isCurrent()) {
            // A stream that is shared with the outside runs ahead of the game.
            agenda.add(Slot.at(timeline.now(), Turn.TIMER), () -> queue(rule, event));
        } else if (announcing) {
            events.add(rule, event, world.context().stamp(), world.context().byInput(), lives.actor());
        } else {
            // What a stream emits as soon as the game subscribes belongs to time 0, not to the pre-roll.
            long stamp = supervisor.published() == null && from == null ? context.time() : agenda.now();
            events.add(rule, event, stamp, inputs.isAnnouncing(), lives.actor());
        }
    }

    /** Changes scenes ahead of everything else on a line, so that the old ones hear none of it. */
    void onLine(Fraction line, Runnable change) {
        agenda.add(Slot.on(line, Turn.START), () -> {
            world = caused(agenda.now(), false);
            change.run();
        });
    }

    /** Applies events, and all that they set off, until none is left. */
    void settle() {
        while (!supervisor.isOver()) {
            chapters.review(world.state());
            scenes.review();
            announcing = true;
            report.announce();
            announcing = false;
            EventQueue.Event<?, ?> event = events.next();
            if (event == null) {
                break;
            }
            if (event.actor() == null || world.population().find(event.actor()) != null) {
                apply(event);
            }
        }
    }

    /** Cancels every rule, and installs them again as a bookmark has them. The world must be that bookmark's. */
    void subscribeAfresh(Bookmark bookmark) {
        LooseEnds looseEnds = bookmark.looseEnds();
        rules.dispose();
        collisions.takeOver(looseEnds.contacts());
        moved = world.population();
        movedAtScale = world.feel().timeScale();
        world = caused(bookmark.stamp(), false);
        agenda.takeOver(() -> {
            conditions.forgetReview();
            stampOrder.startAfresh();
            looseEnds.bumps().forEach(mover::noteBump);
            inputs.tellAgain();
            install.accept(bookmark.scenes());
        });
        retelling.catchUp(scenes::review, () -> {
            announcing = true;
            looseEnds.news().forEach(report::announce);
            announcing = false;
        });
        if (supervisor.isOver()) {
            rules.dispose();
        }
    }

    LooseEnds looseEnds() {
        return new LooseEnds(collisions.known(), stampOrder.bumpsToCome(), retelling.missed());
    }

    Object lastShownState() {
        Snapshot<?> published = supervisor.published();
        return published != null ? published.state() : from != null ? from.stateBefore() : world.state();
    }

    long tickTime() {
        return tickTime;
    }

    /** Begins the tick. Nothing moves in the pre-roll, or on the tick at time 0. */
    void move() {
        begin();
        movedAtScale = world.feel().timeScale();
        moved = tickIndex > 0 ? mover.move(world) : Population.NOBODY;
        if (tickIndex > 0) {
            world = world.with(moved, Effects.NONE);
        }
    }

    /** Searches the last {@code span} seconds of the move, for the contacts of all who are not as they were seen. */
    List<Contact> findContacts(double span, @Nullable Population seen) {
        return tickIndex >= 0 ? collisions.find(new Paths(world, moved, movedAtScale, mover, span, seen)) : List.of();
    }

    void kill(Entity<?> spent, long stamp) {
        Snapshot<?> before = caused(stamp, false);
        world = consequences.of(before, before.kill(spent));
    }

    <D> void replace(Entity<D> living, Entity<D> next) {
        world = world.with(world.population().set(living, next), world.effects());
        conditions.worldChanged();
    }

    void fillProfile(String text) {
        world = ProfileSlot.filled(world, text);
    }

    void cancelRules() {
        rules.dispose();
    }

    void start() {
        agenda.moveTo(timeline.mark());
        tickTime = timeline.now();
        tickIndex = timeline.tickAt(tickTime);
        begin();
        if (from != null && (from.time().toNanos() != tickTime || from.tick() != tickIndex)) {
            throw new IllegalStateException("it starts from a chapter, so make its clock from chapter.clock()");
        }
        supervisor.connect(Timetable.ticks(timeline, Turn.WORLD, Long.MIN_VALUE)
                .subscribe(
                        index -> supervisor.guarded(() -> tick(index)),
                        thrown -> supervisor.fail("a subscriber", thrown)));
        guard.checkState(world.state());
        if (from == null) {
            agenda.within(() -> scenes.startAtOnce(() -> install.accept(null)));
            chapters.begin(world.state());
        }
        supervisor.connect(inputs.connectScript());
        if (from == null) {
            publish();
        }
    }

    /** Goes on with the tick in which a bookmark was taken, whose move has been made. */
    private void resume(Bookmark bookmark) {
        agenda.moveTo(new Agenda.Mark(bookmark.stamp(), Slot.at(0, Turn.START)));
        begin();
        bookmark.unheard().forEach(sound -> consequences.tell(sound, world));
        chapters.resume(bookmark);
        stampOrder.carryOn();
    }

    private void tick(long index) {
        tickIndex = index;
        tickTime = timeline.now();
        Bookmark resuming = supervisor.published() == null ? from : null;
        agenda.within(resuming == null ? tickOrder : () -> resume(resuming));
        guard.endTick(world);
        // In the pre-roll only a sound that must be booked is worth a snapshot.
        if (!supervisor.isOver() && (index >= 0 || report.hasSound())) {
            Snapshot<?> snapshot = publish();
            if (index >= 0) {
                agenda.within(() -> {
                    toRules.emit(snapshot);
                    conditions.review(snapshot);
                });
            }
        }
        if (index > 0) {
            inputs.endTick();
        }
        Snapshot<?> published = supervisor.published();
        if (!supervisor.isOver() && published != null) {
            scenes.planLines(published, index);
        }
    }

    private void begin() {
        long time = Math.max(0, tickTime);
        context = new TickContext(
                terms,
                clock.tempo(),
                tickIndex,
                tickTime,
                tickTime,
                inputs.arrived(),
                inputs.size(),
                scenes.standing(chapters.latest()),
                time,
                false);
        world = world.with(context, world.population(), world.feel().withoutSparksOver(time), Effects.NONE);
        events.beginTick();
    }

    @SuppressWarnings("ReferenceEquality") // A rule that changes nothing returns what it was given.
    private <E> void apply(EventQueue.Event<?, E> event) {
        Reaction<?, E> rule = event.rule();
        try {
            Snapshot<?> before = caused(event.stamp(), event.byInput());
            Snapshot<?> after = rule.apply(before, event.value());
            if (after != before) {
                report.add(new Occurrence(Happening.Type.RULE, rule.name(), event.stamp(), null));
                observer.applied(rule.name(), event.value(), before, after);
                world = consequences.of(before, after);
            }
            guard.checkState(world.state());
        } catch (Throwable thrown) {
            throw supervisor.failure(rule.culprit(), thrown);
        }
    }

    private TickContext reached() {
        return agenda.now() > context.now() ? context : context.reaching(agenda.now(), clock.tempo(), inputs.told());
    }

    private Snapshot<?> caused(long stamp, boolean byInput) {
        return world.with(reached().causedAt(stamp, byInput), world.population(), world.feel(), Effects.begin());
    }

    private Snapshot<?> publish() {
        Snapshot<?> snapshot = world.with(
                reached().showing(scenes.standing(chapters.latest())),
                world.population(),
                world.feel(),
                report.close());
        world = snapshot;
        supervisor.publish(snapshot);
        return snapshot;
    }
}
