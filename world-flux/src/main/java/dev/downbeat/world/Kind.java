package dev.downbeat.world;

import dev.downbeat.clock.Hit;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.streams.internal.Copyable;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.value.Constants;
import dev.downbeat.world.picture.Picture;
import java.time.Duration;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A type of entity: its shape, how it moves and how it looks. Immutable; keep each in a constant, and give each its own
 * name.
 *
 * <p>By default a kind is a point, wraps at the edges, follows the time scale, lives for ever and is not drawn.
 *
 * @param <D> the data that each of its entities carries; {@link Void} for none
 */
public final class Kind<D> {
    static {
        StandIn.name(Kind.class, it -> it.name());
    }

    private final String name;
    private final @Nullable D data;
    private final Parts<D> parts;
    private final EntityTraits<D> outside;
    private final EntityTraits<D> entered;

    private static final class Parts<D> extends Copyable<Parts<D>> {
        Hitbox hitbox = Hitbox.circle(0);
        double lifetime = Double.POSITIVE_INFINITY;

        @Nullable
        Edges edges;

        AtWalls atWalls = AtWalls.PASS;
        double mass;
        EntityTraits.@Nullable MusicalLife life;
        boolean scaled = true;
        int layer;
        /** Where a stored world looks for this kind. */
        @SuppressWarnings("UnusedVariable") // The search of constants reads it.
        Class<?> home = Kind.class;

        @Nullable
        BiFunction<Entity<D>, Step<?>, Entity<D>> init;

        @Nullable
        BiFunction<Entity<D>, Step<?>, Entity<D>> update;

        @Nullable
        BiFunction<Entity<D>, World<?>, Picture> draw;

        @Nullable
        BiFunction<Entity<D>, World<?>, Burst> trail;

        @Nullable
        BiFunction<Entity<D>, World<?>, Hit<Void>> sound;

        static <D> Parts<D> madeHere() {
            Parts<D> parts = new Parts<>();
            parts.home = Constants.ofCaller();
            return parts;
        }
    }

    private Kind(String name, @Nullable D data, Parts<D> parts) {
        this.name = name;
        this.data = data;
        this.parts = parts;
        this.outside = new EntityTraits<>(this, parts.hitbox, parts.lifetime, parts.life, 0, false, null);
        this.entered = new EntityTraits<>(this, parts.hitbox, parts.lifetime, parts.life, 0, true, null);
    }

    /** Returns a kind whose entities carry no data. The name appears in logs and errors. */
    public static Kind<Void> named(String name) {
        return new Kind<>(name, null, Parts.madeHere());
    }

    /** Returns a kind whose entities carry immutable data, and start with this unless given other. */
    public static <D> Kind<D> named(String name, D data) {
        return new Kind<>(name, data, Parts.madeHere());
    }

    /** Returns this kind with a circle for its hitbox, in world units. */
    public Kind<D> radius(double radius) {
        return hitbox(Hitbox.circle(radius));
    }

    /** Returns this kind with another hitbox. */
    public Kind<D> hitbox(Hitbox hitbox) {
        return changed(copy -> copy.hitbox = hitbox);
    }

    /** Returns this kind with another behaviour at the field's edges. */
    public Kind<D> edges(Edges edges) {
        return changed(copy -> copy.edges = edges);
    }

    /**
     * Returns this kind, sliding along the world's {@linkplain World#walls(Walls) walls}: what is left of its velocity is the part
     * along the wall. One that is put in a wall is moved out. A hitbox's hollows count as filled. Its edges become
     * {@link Edges#FREE}, unless it is given others.
     */
    public Kind<D> slidesOnWalls() {
        return changed(copy -> copy.atWalls = AtWalls.SLIDE);
    }

    /** Like {@link #slidesOnWalls}, but it comes to rest where it meets a wall, as a bullet does. {@link On#bumps} tells of that. */
    public Kind<D> stopsAtWalls() {
        return changed(copy -> copy.atWalls = AtWalls.STOP);
    }

    /**
     * Returns this kind, pushing apart from all others that have a mass, at the start of each tick. The lighter gives way
     * more, and one of infinite mass not at all. A push changes no velocity, and does not reach across a wrapping edge.
     */
    public Kind<D> mass(double mass) {
        if (!(mass >= Double.MIN_NORMAL)) {
            throw new IllegalArgumentException("a mass must be above 0, not " + mass);
        }
        return changed(copy -> copy.mass = mass);
    }

    /** Returns this kind, free of {@link World#timeScale(double)}: for the player and the player's shots. */
    public Kind<D> unscaled() {
        return changed(copy -> copy.scaled = false);
    }

    /** Returns this kind with an {@link Entity#age age} at which its entities die. */
    public Kind<D> lifetime(Duration lifetime) {
        return changed(copy -> {
            copy.lifetime = EntityTraits.lifetimeOf(lifetime);
            copy.life = null;
        });
    }

    /** Returns this kind with entities that die a note value after their spawn, whatever the tempo and time scale do. */
    public Kind<D> lifetime(String length) {
        return changed(copy -> {
            copy.lifetime = Double.POSITIVE_INFINITY;
            copy.life = new EntityTraits.MusicalLife(NoteValue.of(length), null);
        });
    }

    /** Returns this kind on a draw layer. Higher layers are in front; the default is 0. Its pictures' own layers are added to it. */
    public Kind<D> layer(int layer) {
        return changed(copy -> copy.layer = layer);
    }

    /** Returns this kind with one more function that finishes each entity as it is spawned. */
    public Kind<D> init(BiFunction<Entity<D>, Step<?>, Entity<D>> init) {
        return changed(copy -> copy.init = after(parts.init, init));
    }

    /**
     * Returns this kind with one more function that changes each entity on every tick, before it moves. One that needs the
     * game's state, or belongs to a scene, goes in {@link Rules#update}.
     */
    public Kind<D> update(BiFunction<Entity<D>, Step<?>, Entity<D>> update) {
        return changed(copy -> copy.update = after(parts.update, update));
    }

    /** Returns this kind with its look: a picture about the origin, facing right. The engine turns and places it. */
    public Kind<D> draw(Function<? super Entity<D>, Picture> draw) {
        return draw((entity, world) -> draw.apply(entity));
    }

    /** Like {@link #draw(Function)}, for a look that never changes. */
    public Kind<D> draw(Picture picture) {
        return draw((entity, world) -> picture);
    }

    /** Like {@link #draw(Function)}, for a look that follows the beat or the input. For the state, see {@link Rules#draw}. */
    public Kind<D> draw(BiFunction<Entity<D>, World<?>, Picture> draw) {
        return changed(copy -> copy.draw = draw);
    }

    /**
     * Returns this kind shedding sparks as it goes. The burst's place and direction are from the entity, facing right, and
     * its count is how many are alight at once. Only a {@link Screen} that is given every snapshot shows them all.
     */
    public Kind<D> trail(Burst burst) {
        return trail((entity, world) -> burst);
    }

    /** Like {@link #trail(Burst)}, for a trail that follows the entity or the input. A count of 0 sheds nothing. */
    public Kind<D> trail(BiFunction<Entity<D>, World<?>, Burst> trail) {
        return changed(copy -> copy.trail = trail);
    }

    /**
     * Returns this kind carrying a hit's sound, which loops, is heard {@link World#hitFrom from} each entity as it moves, and
     * stops with it. A hit with a grid sounds on every line. With none, a note is held, a recording loops without a seam,
     * a drum comes again as soon as it has died away, and a jingle comes on every bar.
     *
     * <p>The eight loudest entities with one hit are heard, and together have no more power than one at the camera.
     */
    public Kind<D> sound(Hit<Void> hit) {
        return sound((entity, world) -> hit);
    }

    /** Like {@link #sound(Hit)}, for a hit or a {@link Hit#gain(double) gain} that follows the entity or the input. At 0 it stops. */
    public Kind<D> sound(BiFunction<Entity<D>, World<?>, Hit<Void>> sound) {
        return changed(copy -> copy.sound = sound);
    }

    /** Returns an entity to spawn, at rest at a place. */
    public Entity<D> at(Vec place) {
        return at(place.x(), place.y());
    }

    /** Returns an entity to spawn, at rest at a place. */
    public Entity<D> at(double x, double y) {
        return new Entity<>(outside, data).at(x, y);
    }

    /** Returns an entity to spawn, with this data, at rest at the origin. */
    public Entity<D> with(D data) {
        return new Entity<>(outside, data);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    Edges edges() {
        return parts.edges != null ? parts.edges : parts.atWalls == AtWalls.PASS ? Edges.WRAP : Edges.FREE;
    }

    AtWalls atWalls() {
        return parts.atWalls;
    }

    /** It is 0 for a kind that pushes nothing. */
    double mass() {
        return parts.mass;
    }

    /** The seconds that pass for this kind in {@code dt} of game time. */
    double scale(double dt, double timeScale) {
        return parts.scaled ? dt * timeScale : dt;
    }

    Entity<D> initialised(Entity<D> entity, Step<?> step) {
        return parts.init == null ? entity : entity.replacedBy(parts.init.apply(entity, step));
    }

    boolean hasInit() {
        return parts.init != null;
    }

    @Nullable
    BiFunction<Entity<D>, Step<?>, Entity<D>> update() {
        return parts.update;
    }

    @Nullable
    Picture picture(Entity<D> entity, World<?> world) {
        return parts.draw == null ? null : onItsLayer(parts.draw.apply(entity, world));
    }

    @Nullable
    BiFunction<Entity<D>, World<?>, Burst> trail() {
        return parts.trail;
    }

    @Nullable
    BiFunction<Entity<D>, World<?>, Hit<Void>> sound() {
        return parts.sound;
    }

    Picture onItsLayer(Picture look) {
        Objects.requireNonNull(look, "draw returned null");
        return parts.layer == 0 ? look : Picture.group(look).layer(parts.layer);
    }

    /** Entities with their kind's own traits share two objects, which keeps them small and close in memory. */
    @SuppressWarnings("ReferenceEquality")
    EntityTraits<D> entered(EntityTraits<D> traits) {
        return traits == outside
                ? entered
                : new EntityTraits<>(
                        this, traits.hitbox(), traits.lifetime(), traits.life(), traits.spin(), true, traits.glide());
    }

    private BiFunction<Entity<D>, Step<?>, Entity<D>> after(
            @Nullable BiFunction<Entity<D>, Step<?>, Entity<D>> first,
            BiFunction<Entity<D>, Step<?>, Entity<D>> second) {
        return first == null
                ? second
                : (entity, step) -> second.apply(entity.replacedBy(first.apply(entity, step)), step);
    }

    private Kind<D> changed(Consumer<Parts<D>> change) {
        Class<?> caller = Constants.ofCaller();
        return new Kind<>(name, data, parts.with(change.andThen(copy -> copy.home = caller)));
    }

    @Override
    public String toString() {
        return name;
    }
}
