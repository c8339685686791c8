package dev.downbeat.world;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.TickContext;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a world, at one moment. Immutable: each change gives a copy, and an entity kept from an earlier moment is
 * only a name for {@link World#find}. Places are in world units, speeds in units a second, angles in radians clockwise
 * from the right.
 *
 * @param <D> its kind's data
 */
public final class Entity<D> {
    private final EntityTraits<D> traits;
    private final @Nullable D data;
    private final int id;
    private final double x;
    private final double y;
    private final double vx;
    private final double vy;
    private final double angle;
    private final double age;

    Entity(EntityTraits<D> traits, @Nullable D data) {
        this(traits, data, 0, 0, 0, 0, 0, 0, 0);
    }

    private Entity(
            EntityTraits<D> traits,
            @Nullable D data,
            int id,
            double x,
            double y,
            double vx,
            double vy,
            double angle,
            double age) {
        this.traits = traits;
        this.data = data;
        this.id = id;
        this.x = x;
        this.y = y;
        this.vx = vx;
        this.vy = vy;
        this.angle = angle;
        this.age = age;
    }

    /** Returns the number given when it was spawned, from 1 up and never used again; 0 before that. */
    public long id() {
        return id;
    }

    /** Returns the kind. */
    public Kind<D> kind() {
        return traits.kind();
    }

    /**
     * Returns the data.
     *
     * @throws IllegalStateException if its kind carries none
     */
    public D data() {
        if (data == null) {
            throw new IllegalStateException("kind \"" + kind() + "\" carries no data; see Kind.named(name, data)");
        }
        return data;
    }

    /** Returns where its centre is. */
    public Vec place() {
        return new Vec(x, y);
    }

    /** Returns its centre's distance to the right. */
    public double x() {
        return x;
    }

    /** Returns its centre's distance down. */
    public double y() {
        return y;
    }

    /** Returns the velocity by which the engine moves it. */
    public Vec velocity() {
        return new Vec(vx, vy);
    }

    /** Returns the way it faces. */
    public double angle() {
        return angle;
    }

    /** Returns a vector of this length that points the way it faces. */
    public Vec forward(double length) {
        return Vec.polar(length, angle);
    }

    /** Returns the radius of the circle that holds its hitbox. */
    public double radius() {
        return traits.hitbox().radius();
    }

    /** Returns this with a circle for its hitbox. */
    public Entity<D> radius(double radius) {
        return hitbox(Hitbox.circle(radius));
    }

    /** Returns its hitbox. */
    public Hitbox hitbox() {
        return traits.hitbox();
    }

    /** Returns this with another hitbox. */
    public Entity<D> hitbox(Hitbox hitbox) {
        return having(traits.withHitbox(hitbox));
    }

    /** Returns the seconds since it was spawned, which follow the time scale unless its kind is unscaled. */
    public double age() {
        return age;
    }

    /** Returns the straight distance between the two centres, taking no short cut across a wrapping edge. */
    public double distanceTo(Entity<?> other) {
        return place().distanceTo(other.place());
    }

    /** Returns this at another place. It jumps there, and hits nothing on the way. */
    public Entity<D> at(Vec place) {
        return at(place.x(), place.y());
    }

    /** Returns this at another place. It jumps there, and hits nothing on the way. */
    public Entity<D> at(double x, double y) {
        requireFinite("place", x, y);
        return new Entity<>(traits, data, id, x, y, vx, vy, angle, age);
    }

    /** Returns this with another velocity. */
    public Entity<D> moving(Vec velocity) {
        return moving(velocity.x(), velocity.y());
    }

    /** Returns this with another velocity. */
    public Entity<D> moving(double vx, double vy) {
        requireFinite("velocity", vx, vy);
        return new Entity<>(traits, data, id, x, y, vx, vy, angle, age);
    }

    /**
     * Returns this with the velocity that takes it to a place in so many seconds, such as {@link Step#dt}. Unlike a jump by
     * {@link #at}, that move meets what is on the way. Given no time, as when the time scale is 0, it stands still.
     */
    public Entity<D> movingTo(Vec place, double seconds) {
        return moving(seconds == 0 ? Vec.ZERO : place.minus(place()).times(1 / seconds));
    }

    /** Returns this facing another way. Its velocity stays. */
    public Entity<D> facing(double angle) {
        requireFinite("angle", angle, 0);
        return new Entity<>(traits, data, id, x, y, vx, vy, angle, age);
    }

    /** Returns this turned clockwise by an angle. Its velocity stays. */
    public Entity<D> turn(double by) {
        return facing(angle + by);
    }

    /** Returns this turning by itself, in radians a second. */
    public Entity<D> spinning(double rate) {
        requireFinite("spin", rate, 0);
        return having(traits.withSpin(rate));
    }

    /** Returns this with an age of its own at which it dies. */
    public Entity<D> lifetime(Duration lifetime) {
        return having(traits.withLifetime(EntityTraits.lifetimeOf(lifetime)));
    }

    /** Returns this with a life of its own, as {@link Kind#lifetime(String)} gives. One that is alive counts from now. */
    public Entity<D> lifetime(String length) {
        return having(traits.withLife(new EntityTraits.MusicalLife(NoteValue.of(length), null)));
    }

    /** Returns this with other data. */
    public Entity<D> with(D data) {
        return new Entity<>(traits, data, id, x, y, vx, vy, angle, age);
    }

    @Nullable
    D dataOrNull() {
        return data;
    }

    int key() {
        return id;
    }

    double vx() {
        return vx;
    }

    double vy() {
        return vy;
    }

    EntityTraits<D> traits() {
        return traits;
    }

    Entity<D> having(EntityTraits<D> other) {
        return new Entity<>(other, data, id, x, y, vx, vy, angle, age);
    }

    Entity<D> born(int newId) {
        EntityTraits.MusicalLife life = traits.life();
        EntityTraits<D> fresh = life == null || life.end() == null
                ? traits
                : traits.withLife(new EntityTraits.MusicalLife(life.length(), null));
        return new Entity<>(fresh, data, newId, x, y, vx, vy, angle, 0);
    }

    /** This, with a musical life that has not yet begun beginning at the event being applied. */
    Entity<D> timedFrom(TickContext context) {
        EntityTraits.MusicalLife life = traits.life();
        return life == null || life.end() != null ? this : having(traits.withLife(life.from(context)));
    }

    /** This, {@code dt} seconds older, at a new place. */
    Entity<D> moved(EntityTraits<D> newTraits, double newX, double newY, double dt) {
        return new Entity<>(newTraits, data, id, newX, newY, vx, vy, angle + traits.spin() * dt, age + dt);
    }

    Entity<D> coasted(double newX, double newY, double newAngle, double newAge) {
        return new Entity<>(traits, data, id, newX, newY, vx, vy, newAngle, newAge);
    }

    /** Checks what user code gave back for this entity. A fresh one of the same kind takes over its id and age. */
    Entity<D> replacedBy(Entity<D> next) {
        if (next.id == id) {
            return next;
        }
        if (next.kind() != kind()) {
            throw new IllegalStateException("a " + kind() + " cannot become a " + next.kind() + "; kill it and spawn");
        }
        return new Entity<>(next.traits, next.data, id, next.x, next.y, next.vx, next.vy, next.angle, age);
    }

    private static void requireFinite(String what, double a, double b) {
        if (!Double.isFinite(a + b)) {
            throw new IllegalArgumentException(
                    "an entity's " + what + " must be finite, not " + (Double.isFinite(a) ? b : a));
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Most entities share their kind's traits.
    public boolean equals(@Nullable Object other) {
        return other instanceof Entity<?> entity
                && id == entity.id
                && (traits == entity.traits || traits.equals(entity.traits))
                && Objects.equals(data, entity.data)
                && place().equals(entity.place())
                && velocity().equals(entity.velocity())
                && angle == entity.angle
                && age == entity.age;
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, x, y);
    }

    @Override
    public String toString() {
        return kind() + " " + id + " at (" + x + ", " + y + ")" + (data == null ? "" : " " + data);
    }
}
