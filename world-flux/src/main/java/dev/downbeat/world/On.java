package dev.downbeat.world;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.MusicalTime;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.running.Scope;
import dev.downbeat.world.internal.running.Simulation;
import dev.downbeat.world.internal.snapshot.HeldInput;
import dev.downbeat.world.internal.snapshot.Snapshot;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The streams from which a rule is made: the game's own, and all of {@link MusicalTime}. The game's streams are hot: they
 * emit what happens from the moment of subscription. None completes unless it says so. In the diagrams {@code |} is a
 * bar line, and a step is a sixteenth note unless it says otherwise.
 *
 * @param <S> the game's state
 */
public final class On<S> implements MusicalTime {
    private static final double MOMENTS_IN_A_BEAT = 5e8;

    private final Scope<S> scope;
    private final Simulation simulation;
    private final Map<String, Integer> diceGiven = new HashMap<>();
    private long diceMoment;

    On(Scope<S> scope) {
        this.scope = scope;
        this.simulation = scope.simulation;
    }

    @Override
    public BeatClock clock() {
        return simulation.clock;
    }

    /** Returns the game time of this instant. It is 0 all through the pre-roll, whose length depends on the latency. */
    @Override
    public Duration time() {
        return Duration.ofNanos(clock().now(TimeUnit.NANOSECONDS));
    }

    /**
     * Emits each press of a control at its exact time, which may be between ticks.
     *
     * <pre>{@code
     * FIRE held         |-aaaa---bb------|
     * on.pressed(FIRE)  |-a------b-------|
     * }</pre>
     */
    public Flux<Input> pressed(Control control) {
        return simulation.inputs.edges(control, Input.Type.PRESS);
    }

    /**
     * Emits each release of a control at its exact time, which may be between ticks.
     *
     * <pre>{@code
     * FIRE held          |-aaaa---bb------|
     * on.released(FIRE)  |-----a----b-----|
     * }</pre>
     */
    public Flux<Input> released(Control control) {
        return simulation.inputs.edges(control, Input.Type.RELEASE);
    }

    /**
     * Emits at once whether a control is held, and again at each change.
     *
     * <pre>{@code
     * FIRE held      |--aaaa----------|
     * on.down(FIRE)  |f-t---f---------|
     * }</pre>
     */
    public Flux<Boolean> down(Control control) {
        return simulation.inputs.values(input -> input.down(control));
    }

    /**
     * Emits an {@link InputState#axis axis} at once, and again at each change.
     *
     * <pre>{@code
     * LEFT held             |--aaaaaa--------|
     * RIGHT held            |-----bbbbbb-----|
     * on.axis(LEFT, RIGHT)  |0-l--0--r--0----|
     * }</pre>
     */
    public Flux<Double> axis(Control negative, Control positive) {
        return simulation.inputs.values(input -> input.axis(negative, positive));
    }

    /**
     * Emits the {@link InputState#stick stick} at once, and again at each change.
     *
     * <pre>{@code
     * LEFT held   |--aaaaaa--------|
     * on.stick()  |0-l-----0-------|
     * }</pre>
     */
    public Flux<Vec> stick() {
        return stick(1);
    }

    /** Like {@link #stick()}, for one of the players 1 to 4. */
    public Flux<Vec> stick(int player) {
        return simulation.inputs.values(input -> input.stick(player));
    }

    /**
     * Emits a player's {@link InputState#rightStick right stick} at once, and again at each change.
     *
     * <pre>{@code
     * aimed             |---a----b-------|
     * on.rightStick(1)  |0--a----b-------|
     * }</pre>
     */
    public Flux<Vec> rightStick(int player) {
        return simulation.inputs.values(input -> input.rightStick(player));
    }

    /**
     * Emits the text of each {@link Input#message message} of a name, at its exact time.
     *
     * <pre>{@code
     * message sent         |---a----b-------|
     * on.messages("song")  |---a----b-------|
     * }</pre>
     */
    public Flux<String> messages(String name) {
        return simulation.inputs.messages(name);
    }

    /**
     * Emits each character that is typed while the game has asked the launcher for text. Enter is a line feed, Backspace is
     * {@code "\b"}, and Escape is character 27.
     *
     * <pre>{@code
     * letter typed  |---a----b-------|
     * on.typed()    |---a----b-------|
     * }</pre>
     */
    public Flux<String> typed() {
        return messages(Input.typed("").control().name());
    }

    /**
     * Emits the place in the world that the pointer is over at once, and again each time that the pointer moves.
     *
     * <pre>{@code
     * pointer moved  |---a----b-------|
     * on.pointer()   |0--a----b-------|
     * }</pre>
     */
    public Flux<Vec> pointer() {
        return Emitter.eager(simulation.inputs.values(HeldInput::pointer).map(place -> world().inWorld(place)));
    }

    /**
     * Emits when two entities of these kinds come into contact, once for each contact, at the time of impact.
     * Those of one instant come by id, each only if both are still alive after the one before.
     *
     * <pre>{@code
     * a step is a tick
     * ROCK on SHIP               -aaa--bb-
     * on.collisions(ROCK, SHIP)  -a----b--
     * }</pre>
     *
     * <p>A body that wraps is followed across one edge each way in a tick. If its move in one tick and its own width
     * add up to more than the field, it can miss a contact; raise the tick rate.
     */
    public <A, B> Flux<Collision<A, B>> collisions(Kind<A> first, Kind<B> second) {
        return contacts(first, second, false);
    }

    /**
     * Like {@link #collisions}, but emits on every tick for as long as the contact lasts.
     *
     * <pre>{@code
     * a step is a tick
     * ROCK on SHIP             -aaa--bb-
     * on.touching(ROCK, SHIP)  -aaa--bb-
     * }</pre>
     */
    public <A, B> Flux<Collision<A, B>> touching(Kind<A> first, Kind<B> second) {
        return contacts(first, second, true);
    }

    /**
     * Emits when an entity of a kind reaches a wall, at the time of impact. One that stops is at rest by then; one that slides
     * is not heard of again while it stays against that wall.
     *
     * <pre>{@code
     * a step is a tick
     * BALL against a wall  -aaa--bb-
     * on.bumps(BALL)       -a----b--
     * }</pre>
     *
     * @throws IllegalArgumentException if the kind passes through walls
     */
    public <D> Flux<Bump<D>> bumps(Kind<D> kind) {
        if (kind.atWalls() == AtWalls.PASS) {
            throw new IllegalArgumentException(
                    "kind \"" + kind + "\" passes through walls; give it stopsAtWalls() or slidesOnWalls()");
        }
        return simulation.bumps.of(simulation.lives.known(kind));
    }

    /**
     * Emits each entity of a kind as it is spawned.
     *
     * <pre>{@code
     * ROCK spawned        |-a----b---------|
     * oldest ROCK killed  |---------a---b--|
     * on.spawns(ROCK)     |-a----b---------|
     * }</pre>
     */
    public <D> Flux<Entity<D>> spawns(Kind<D> kind) {
        return simulation.lives.spawns(kind);
    }

    /**
     * Emits each entity of a kind, as it last was, when it is killed, expires or leaves the field.
     *
     * <pre>{@code
     * ROCK spawned        |-a----b---------|
     * oldest ROCK killed  |---------a---b--|
     * on.deaths(ROCK)     |---------a---b--|
     * }</pre>
     */
    public <D> Flux<Entity<D>> deaths(Kind<D> kind) {
        return simulation.lives.deaths(kind);
    }

    /**
     * Emits an entity when it dies, or at once if it is already gone, and completes. If it is {@link World#clear cleared}
     * away instead, this completes with no value, which also ends a {@code takeUntilOther}.
     *
     * <pre>{@code
     * ROCK spawned                               |-a----b---------|
     * oldest ROCK killed                         |---------a---b--|
     * on.spawns(ROCK).next().flatMap(on::death)  |---------a------|
     * }</pre>
     */
    public <D> Mono<Entity<D>> death(Entity<D> entity) {
        return simulation.lives.death(entity);
    }

    /**
     * Follows a stream for each entity of a kind, those alive now and those to come, for as long as that entity lives.
     * An event is dropped if its entity dies before it is applied.
     * It stays quick among tens of thousands, where {@code spawns(kind).flatMap(...)} does not.
     *
     * <pre>{@code
     * ROCK spawned                       |-a----b---------|
     * oldest ROCK killed                 |---------a---b--|
     * on.each(ROCK, rock -> on.beats())  |----a---(ab)---b---|
     * }</pre>
     */
    public <D, E> Flux<E> each(Kind<D> kind, Function<? super Entity<D>, ? extends Publisher<E>> stream) {
        return simulation.lives.each(kind, stream);
    }

    /**
     * Emits each event that a rule {@link World#emit emits} to a topic, in order, at the stamp of that rule's event.
     *
     * <pre>{@code
     * TOPIC emitted     |-a----b---------|
     * on.events(TOPIC)  |-a----b---------|
     * }</pre>
     */
    public <E> Flux<E> events(Topic<E> topic) {
        return simulation.topics.events(topic);
    }

    /**
     * Emits each tick's snapshot. A rule applies it on the next tick.
     *
     * <pre>{@code
     * a step is a tick
     * on.worlds()  xxxxxxxx
     * }</pre>
     */
    public Flux<World<S>> worlds() {
        return simulation.snapshots().map(this::view);
    }

    /**
     * Emits the world as soon as it passes a test, and completes. It is tested on each tick, and at the end of each instant
     * that changes it, so waiting for a wave to be cleared cannot end before its last member is spawned.
     *
     * <pre>{@code
     * ROCK spawned                              |-a----b---------|
     * oldest ROCK killed                        |---------a---b--|
     * on.when(world -> world.count(ROCK) == 2)  |------x---------|
     * }</pre>
     */
    public Mono<World<S>> when(Predicate<? super World<S>> test) {
        return simulation.conditions.first(this::view, test);
    }

    /** Returns a change, for a script to emit: {@code on.after("1m").map(time -> on.change(world -> world.flash(1)))}. */
    public Change<S> change(Change<S> change) {
        return change;
    }

    /** Returns the world as it is at this instant, for use inside an operator. It has all earlier events in it. */
    public World<S> world() {
        return view(simulation.present());
    }

    /**
     * Returns new dice for use inside this rule's operators, decided by the run's seed, the name and the position. Each
     * call gives other dice, so each entity of an {@link #each} can have its own.
     */
    public Dice dice(String name) {
        long moment = moment();
        if (moment != diceMoment) {
            diceMoment = moment;
            diceGiven.clear();
        }
        Rng first = Rng.seeded(clock().seed()).fork("rule " + name).fork(moment);
        int earlier = diceGiven.merge(name, 1, Integer::sum) - 1;
        return (earlier == 0 ? first : first.fork(earlier)).dice();
    }

    /** A number for this instant that is the same at any tempo. */
    long moment() {
        return Math.round(position().toDouble() * MOMENTS_IN_A_BEAT);
    }

    private <A, B> Flux<Collision<A, B>> contacts(Kind<A> first, Kind<B> second, boolean everyTouch) {
        return simulation.collisions.stream(simulation.lives.known(first), simulation.lives.known(second), everyTouch)
                .map(Collision::new);
    }

    private World<S> view(Snapshot<?> whole) {
        return new World<>(scope.view(whole));
    }
}
