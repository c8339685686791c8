package dev.downbeat.world;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Grid;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Strike;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Rng;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.checksum.Checksum;
import dev.downbeat.world.internal.collision.Probes;
import dev.downbeat.world.internal.snapshot.Bookmark;
import dev.downbeat.world.internal.snapshot.Effect;
import dev.downbeat.world.internal.snapshot.Effects;
import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.Occurrence;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.SnapshotHolder;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Nearby;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * One immutable snapshot of a game: its state, entities, input, chance and feel, and what happened on its tick. A rule
 * takes a world and returns a changed one. Places and sizes are in world units, with the origin at the top left.
 *
 * <p>A rule may also return a world that was kept from earlier, as a checkpoint. The state, entities, chance, walls, camera and
 * time scale then go back. Time, input and ids do not, and nothing that the old world had asked for happens again.
 *
 * @param <S> the game's own state, which must be immutable too
 */
@SuppressWarnings("exports")
public final class World<S> extends SnapshotHolder<S> implements Moment<S> {
    static {
        StandIn.summary(World.class, it -> Checksum.partsOf(it.snapshot()));
        StandIn.summary(Ease.class, ease -> Array.rangeClosed(0, 8).map(step -> ease.apply(step / 8.0)));
    }

    /** How far a sound carries, where 1 is from the middle of the screen to a corner. */
    private static final double EARSHOT = 3;

    World(Snapshot<S> snapshot) {
        super(snapshot);
    }

    @Override
    protected World<S> showing(Snapshot<S> other) {
        return new World<>(other);
    }

    @Override
    public S state() {
        return snapshot().state();
    }

    /** Returns this with a changed state. */
    public World<S> state(UnaryOperator<S> change) {
        S changed = Objects.requireNonNull(change.apply(state()), "the new state is null");
        // Larger values are not compared, which could cost as much as they are large.
        boolean plain = changed instanceof Number || changed instanceof String;
        return (plain ? changed.equals(state()) : changed == state())
                ? this
                : new World<>(snapshot().holding(changed));
    }

    /** Returns the game time of this tick, up to which the entities have moved. */
    public Duration time() {
        return Duration.ofNanos(context().time());
    }

    /** Returns how long before this tick the event being applied was emitted; zero in a snapshot. */
    public Duration late() {
        return Duration.ofNanos(context().time() - context().stamp());
    }

    /**
     * Returns the beat with its fraction: 2.5 is halfway from beat 2 to beat 3. In a rule this is the event's own beat,
     * not the tick's, and so are {@link #bar} and {@link #phase}.
     */
    public double beat() {
        return tempo().beatsAt(context().musicalTime());
    }

    /** Returns the bar with its fraction, from 0. */
    public double bar() {
        return tempo().barsAt(tempo().positionAt(context().musicalTime())).toDouble();
    }

    /** Returns how far the current beat has gone, from 0 up to 1, for animation. */
    public double phase() {
        return Grid.BEATS.phaseAt(tempo().positionAt(context().musicalTime()), tempo());
    }

    /** Returns the tempo map. */
    public Tempo tempo() {
        return context().tempo();
    }

    /**
     * Returns this asking for another tempo, from the first beat that is not yet booked. A clock that follows a track
     * keeps the track's tempo, so that any game can play on a record.
     */
    public World<S> tempo(double bpm) {
        return with(new Effect.TempoChange(bpm, null));
    }

    /** Like {@link #tempo(double)}, with a ramp that lasts as long as a note value does now. */
    public World<S> tempo(double bpm, String ramp) {
        return with(new Effect.TempoChange(bpm, NoteValue.of(ramp)));
    }

    /** Returns the first bar whose line is not yet booked, and so the soonest for a {@link #splice}. */
    public long freeBar() {
        Duration unbooked =
                BeatClock.LOOK_AHEAD.plus(latency()).plusNanos(context().reached());
        return Math.max(0, tempo().barsAt(tempo().positionAt(unbooked)).ceil());
    }

    /**
     * Returns this asking the clock to follow a song from a bar on, which is the {@link #freeBar} or later. From then on
     * only another splice changes the tempo. Keep the splice in the state, for the score to play the song by.
     */
    public World<S> splice(Splice splice) {
        if (splice.bar() < freeBar()) {
            throw new IllegalArgumentException(
                    "bar " + splice.bar() + " is already booked; splice at freeBar() or later");
        }
        return with(new Effect.Splicing(splice));
    }

    /** Returns the time from asking for a sound to hearing it, which is fixed for the run. */
    public Duration latency() {
        return context().run().latency();
    }

    /** Returns the field's width and height. */
    public Vec size() {
        return context().size();
    }

    /** Returns the middle of the field. */
    public Vec centre() {
        return size().times(0.5);
    }

    /** Returns the input on this tick; in a rule, as it was at the event. */
    public InputState input() {
        return new InputState(context().input());
    }

    /** Returns the place in the world that the pointer is over, allowing for the camera. */
    public Vec pointer() {
        return inWorld(input().pointer());
    }

    /**
     * Returns the direction, of length 1, in which the player aims from a place: at the pointer, or along the right stick
     * if that moved last. A stick that is let go keeps its aim. With nothing to go by, it is to the right.
     */
    public Vec aim(Vec from) {
        return aim(1, from);
    }

    /** Like {@link #aim(Vec)}, for one of the players 1 to 4. The pointer is the first player's. */
    public Vec aim(int player, Vec from) {
        Vec stick = context().input().aim(player);
        Vec aim =
                stick.length() > 0 || player > 1 ? stick : pointer().minus(from).withLength(1);
        return aim.length() > 0 ? aim : Vec.of(1, 0);
    }

    /** Returns the living entities of a kind, oldest first. */
    public <D> Seq<Entity<D>> all(Kind<D> kind) {
        return Array.of(population().entities(kind));
    }

    /** Returns how many of a kind are alive. */
    public int count(Kind<?> kind) {
        return population().count(kind);
    }

    /** Returns the oldest of a kind, if any is alive. */
    public <D> Option<Entity<D>> first(Kind<D> kind) {
        Column<D> column = population().column(kind);
        return Option.of(column == null ? null : column.first());
    }

    /**
     * Returns the one entity of a kind.
     *
     * @throws IllegalStateException if there are none or several
     */
    public <D> Entity<D> only(Kind<D> kind) {
        if (count(kind) != 1) {
            throw new IllegalStateException("expected one " + kind + " and found " + count(kind) + "; see first(kind)");
        }
        return first(kind).get();
    }

    /** Returns an entity as it is now, if it is still alive. */
    public <D> Option<Entity<D>> find(Entity<D> entity) {
        return Option.of(population().find(entity));
    }

    /** Returns the entity of a kind whose centre is nearest to a place in a straight line; the oldest, in a tie. */
    public <D> Option<Entity<D>> nearest(Kind<D> kind, Vec place) {
        Column<D> column = population().column(kind);
        return Option.of(column == null ? null : new Nearby<>(column).nearest(place));
    }

    /** Returns the entities of a kind whose hitboxes touch a circle, oldest first. Like all queries, it does not wrap. */
    public <D> Seq<Entity<D>> within(Kind<D> kind, Vec centre, double radius) {
        return Probes.inCircle(columnOf(kind), centre, Hitbox.circle(radius).radius());
    }

    /** Returns the entities of a kind whose hitboxes touch a rectangle, oldest first. */
    public <D> Seq<Entity<D>> within(Kind<D> kind, Rect area) {
        return Probes.inRectangle(columnOf(kind), area);
    }

    /** Returns the entities of a kind whose hitboxes a straight line meets, in the order that it does; the oldest first, in a tie. */
    public <D> Seq<Entity<D>> along(Kind<D> kind, Vec from, Vec to) {
        return Probes.alongRay(columnOf(kind), from, to);
    }

    private <D> Column<D> columnOf(Kind<D> kind) {
        return Objects.requireNonNullElseGet(population().column(kind), () -> Column.empty(kind));
    }

    /**
     * Returns this with a new entity, finished by its kind's {@code init} and moved {@link #late} along its path, to
     * where it would be had it entered exactly on its event. What the player's input spawns is not moved.
     */
    public <D> World<S> spawn(Entity<D> entity) {
        return new World<>(Births.spawned(this, entity));
    }

    /** Returns this with each of these entities {@link #spawn(Entity) spawned}, in order. */
    public World<S> spawn(Iterable<? extends Entity<?>> entities) {
        World<S> world = this;
        for (Entity<?> entity : entities) {
            world = world.spawn(entity);
        }
        return world;
    }

    /** Returns this without an entity, whose death rules then hear. Killing the dead does nothing. */
    public <D> World<S> kill(Entity<D> entity) {
        Snapshot<S> after = snapshot().kill(entity);
        return after.population() == population() ? this : new World<>(after);
    }

    /** Returns this with a change made to an entity as it is now. Changing the dead does nothing. */
    @SuppressWarnings("ReferenceEquality")
    public <D> World<S> update(Entity<D> entity, UnaryOperator<Entity<D>> change) {
        Entity<D> living = population().find(entity);
        if (living == null) {
            return this;
        }
        Entity<D> changed = changed(living, change);
        return changed == living ? this : with(population().set(living, changed), noting(living, changed, effects()));
    }

    /** Returns this with a change made to every entity of a kind. */
    public <D> World<S> update(Kind<D> kind, UnaryOperator<Entity<D>> change) {
        Column<D> column = population().column(kind);
        if (column == null) {
            return this;
        }
        Effects[] noted = {effects()};
        Column<D> changed = column.map(living -> {
            Entity<D> next = changed(living, change);
            noted[0] = noting(living, next, noted[0]);
            return next;
        });
        return with(population().with(changed), noted[0]);
    }

    private <D> Entity<D> changed(Entity<D> living, UnaryOperator<Entity<D>> change) {
        Entity<D> settled = Glides.settled(living, context());
        return settled.replacedBy(change.apply(settled)).timedFrom(context());
    }

    private static Effects noting(Entity<?> living, Entity<?> changed, Effects effects) {
        return changed.traits().endsAs(living.traits()) ? effects : effects.plus(new Effect.NewLifetime(changed));
    }

    /** Returns this with no entities. No deaths are heard. */
    public World<S> clear() {
        return with(
                population().map(column -> Column.empty(column.kind)), effects().plus(new Effect.Clearing()));
    }

    /** Returns this with no entities of a kind. No deaths are heard. */
    public World<S> clear(Kind<?> kind) {
        Column<?> cleared = population().column(kind);
        return with(
                population().map(column -> column == cleared ? Column.empty(kind) : column),
                effects().plus(new Effect.Clearing()));
    }

    /**
     * Returns this with an entity gliding to a place over a note value, from the event being applied. The glide takes
     * the place of its velocity, keeps to the music whatever the time scale, and leaves it at rest. One that
     * minds walls bumps the first, and stops there.
     */
    public <D> World<S> glide(Entity<D> entity, Vec target, String length, Ease ease) {
        Tween tween = tween(length, ease);
        double pace = entity.kind().scale(1, timeScale());
        World<S> begun = update(entity, now -> Glides.begun(now, target, tween, context(), pace));
        Entity<D> moved = begun.population().find(entity);
        double late = (double) (context().time() - context().stamp()) / 1e9;
        Bump<D> bump = moved == null ? null : entity.kind().atWalls().stop(moved, late, snapshot());
        return moved == null || bump == null ? begun : begun.with(new Effect.DueBump<>(moved, bump, true));
    }

    /** Returns a tween that starts with the event being applied and lasts a note value. */
    public Tween tween(String length, Ease ease) {
        Fraction start = tempo().positionAt(context().stampTime());
        return new Tween(start, NoteValue.of(length).after(start, tempo()), ease);
    }

    /** Returns this after a change that needs chance. The dice are good only during the call. */
    public World<S> roll(BiFunction<World<S>, Dice, World<S>> change) {
        Rng chance = snapshot().chance();
        return change.apply(
                new World<>(snapshot().with(chance.fork(0))), chance.fork(1).dice());
    }

    /** Returns this asking for a hit's sound, on the hit's grid. */
    public World<S> hit(Hit<Void> hit) {
        return with(
                new Effect.Sound(context().strike(hit, null), false, context().stamp()));
    }

    /** Returns this asking for a hit's sound, made from some data, on the hit's grid. */
    public <D> World<S> hit(Hit<D> hit, D data) {
        return with(
                new Effect.Sound(context().strike(hit, data), false, context().stamp()));
    }

    /**
     * Like {@link #hit(Hit)}, heard from a place by someone at the camera. It is panned by 0.8 at each edge of the screen,
     * and no more beyond. It is 3 dB quieter at a corner, 15 dB at twice that distance, and silent from three times.
     */
    public World<S> hitFrom(Vec place, Hit<Void> hit) {
        return hit(heardFrom(place, hit));
    }

    /** Like {@link #hitFrom(Vec, Hit)}, for a sound made from some data. */
    public <D> World<S> hitFrom(Vec place, Hit<D> hit, D data) {
        return hit(heardFrom(place, hit), data);
    }

    private <D> Hit<D> heardFrom(Vec place, Hit<D> hit) {
        Vec seen = place.minus(camera()).times(feel().zoom());
        double near = Math.max(0, 1 - seen.dot(seen) / (EARSHOT * EARSHOT * centre().dot(centre())));
        return hit.pan(0.8 * Math.max(-1, Math.min(1, seen.x() / centre().x()))).gain(hit.gain() * near * near * near);
    }

    @Override
    public Seq<Carried> carried() {
        ArrayList<Carried> all = new ArrayList<>();
        for (Column<?> column : population().columns()) {
            carriedBy(column, all);
        }
        return Array.ofAll(all);
    }

    private <D> void carriedBy(Column<D> column, Collection<Carried> all) {
        BiFunction<Entity<D>, World<?>, Hit<Void>> sound = column.kind.sound();
        if (sound != null) {
            for (Entity<D> entity : column.entities()) {
                all.add(new Carried(entity.id(), heardFrom(entity.place(), sound.apply(entity, this))));
            }
        }
    }

    /** Returns this asking for a hit's sound at a position. To be heard exactly there, ask from {@code on.ahead}. */
    public World<S> hitAt(Hit<Void> hit, Fraction position) {
        return with(new Effect.Sound(
                context().strikeAt(hit, null, position), true, context().stamp()));
    }

    /** Like {@link #hitAt(Hit, Fraction)}, for a sound made from some data. */
    public <D> World<S> hitAt(Hit<D> hit, D data, Fraction position) {
        return with(new Effect.Sound(
                context().strikeAt(hit, data, position), true, context().stamp()));
    }

    /** Returns the game time at which a hit asked for now would be heard. */
    public Duration heardAt(Hit<?> hit) {
        return context().strike(hit, null).time(tempo());
    }

    @Override
    public Seq<Strike<?>> hits() {
        return effects().of(Effect.Sound.class).map(Effect.Sound::strike);
    }

    /** Returns this with an event for the rules that hear {@link On#events}. They hear it at once, with this stamp. */
    public <E> World<S> emit(Topic<E> topic, E event) {
        Objects.requireNonNull(event, () -> "an event of topic \"" + topic + "\" cannot be null");
        return with(
                new Effect.Emission(topic, event, context().stamp(), context().byInput()));
    }

    /** Returns the events of a topic that were emitted on this snapshot's tick, oldest first. */
    @SuppressWarnings("unchecked")
    public <E> Seq<E> events(Topic<E> topic) {
        return effects()
                .of(Effect.Emission.class)
                .filter(each -> each.topic() == topic)
                .map(each -> (E) each.event());
    }

    /** Returns what happened on this snapshot's tick, oldest first. */
    public Seq<Happening> happenings() {
        return effects().of(Occurrence.class).map(Happening::new);
    }

    /** Returns the start of the {@link Game#chapters chapter} that this is in; none in the one with which the game begins. */
    public Option<Chapter<S>> chapter() {
        return Option.of(context().standing().chapter()).map(Chapter::new);
    }

    @Override
    public Option<S> stateBeforeChapter() {
        Bookmark chapter = context().standing().chapter();
        @SuppressWarnings("unchecked")
        S before = chapter == null || chapter.tick() != context().tick() ? null : (S) chapter.stateBefore();
        return Option.of(before);
    }

    /** Returns the level's walls: none by default. */
    public Walls walls() {
        return feel().walls();
    }

    /** Returns this with other walls, for the kinds that {@linkplain Kind#slidesOnWalls slide on} or stop at them. */
    public World<S> walls(Walls walls) {
        return with(feel().withWalls(walls));
    }

    /** Returns how fast scaled entities move and age: 1 by default. */
    public double timeScale() {
        return feel().timeScale();
    }

    /** Returns this with scaled entities slowed or sped up, from 0 (still) up. The clock and the music keep time. */
    public World<S> timeScale(double scale) {
        if (!(scale >= 0 && scale < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException(scale + " is not a time scale; try 0 or more, with 1 for normal speed");
        }
        return with(feel().withTimeScale(scale));
    }

    /** Returns the place at the middle of the screen: the field's centre by default. */
    public Vec camera() {
        Vec camera = feel().camera();
        return camera == null ? centre() : camera;
    }

    /** Returns this with the middle of the screen on a place. The HUD and the backdrop stay where they are. */
    public World<S> camera(Vec centre) {
        return camera(centre, feel().zoom());
    }

    /** Like {@link #camera(Vec)}, with a zoom: 2 draws things twice as large. */
    public World<S> camera(Vec centre, double zoom) {
        if (!(zoom > 0 && Double.isFinite(zoom + centre.x() + centre.y()))) {
            throw new IllegalArgumentException(
                    "a camera needs a place and a positive zoom, not " + centre + ", " + zoom);
        }
        return with(feel().withCamera(centre, zoom));
    }

    /** Returns the camera's zoom: 1 by default. */
    public double zoom() {
        return feel().zoom();
    }

    /** Returns what is left of the last pulse. */
    public double pulse() {
        return feel().pulse().at(context().time());
    }

    /** Returns this with every line thickened, twice as thick at 1. It fades in about half a second. */
    public World<S> pulse(double amount) {
        return felt((feel, context) -> feel.pulsed(amount, context.stamp()));
    }

    /** Returns what is left of the last flash. */
    public double flash() {
        return feel().flash().at(context().time());
    }

    /** Returns this with the screen flashed, from 0 to 1. It fades in about a quarter of a second. */
    public World<S> flash(double amount) {
        return felt((feel, context) -> feel.flashed(amount, context.stamp()));
    }

    /** Returns what is left of the last shake. */
    public double shake() {
        return feel().shake().at(context().time());
    }

    /** Returns this with the screen shaken, by 2% of its shorter side at 1. It fades in about half a second. */
    public World<S> shake(double amount) {
        return felt((feel, context) -> feel.shaken(amount, context.stamp()));
    }

    /** Returns this with a burst of sparks. It draws nothing from the game's chance. */
    public World<S> burst(Burst burst) {
        return felt((feel, context) -> feel.withSparks(
                feel.sparks().prepend(burst.lit(context, feel.sparks().size()))));
    }

    /**
     * Returns the checksum that logs, replays and playtests use, as 16 hex digits. It covers all in this world that can
     * steer a game, leaves out what is only drawn, and is the same in every JVM.
     */
    public String hash() {
        return new Checksum().of(snapshot()).substring(0, 16);
    }

    Vec inWorld(Vec onScreen) {
        return onScreen.minus(centre()).times(1 / feel().zoom()).plus(camera());
    }

    Snapshot<S> snapshot() {
        return Snapshot.of(this);
    }

    TickContext context() {
        return snapshot().context();
    }

    Population population() {
        return snapshot().population();
    }

    Feel feel() {
        return snapshot().feel();
    }

    private Effects effects() {
        return snapshot().effects();
    }

    private World<S> with(Population newPopulation, Effects newEffects) {
        return new World<>(snapshot().with(newPopulation, newEffects));
    }

    private World<S> with(Effect effect) {
        return with(population(), effects().plus(effect));
    }

    private World<S> with(Feel newFeel) {
        return new World<>(snapshot().with(context(), population(), newFeel, effects()));
    }

    private World<S> felt(BiFunction<Feel, TickContext, Feel> change) {
        return new World<>(snapshot()
                .with(
                        context(),
                        population(),
                        change.apply(feel(), context()),
                        effects().plus(new Effect.Feeling(change))));
    }

    @Override
    public String toString() {
        return "world at " + time() + " with " + state();
    }
}
