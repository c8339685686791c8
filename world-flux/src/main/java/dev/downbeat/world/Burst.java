package dev.downbeat.world;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.Sparks;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A spray of sparks for {@link World#burst} or {@link Kind#trail}. Sparks are only drawn: they are no entities, hit nothing
 * and ignore the time scale. By default there are 16 white streaks, which fly up to 100 units every way in a quarter note,
 * slowing and fading as they go.
 */
public final class Burst {
    private static final int MAX_COUNT = 100_000;
    private static final NoteValue QUARTER = NoteValue.of("4n");

    /** A streak shows this share of its spark's life. */
    private static final double STREAK = 0.07;

    /** Sines that are the same on every platform are too slow to take for each spark in each frame. */
    private static final Vec[] COMPASS =
            Array.tabulate(4096, point -> Vec.polar(1, point * Math.PI / 2048)).toJavaArray(Vec[]::new);

    private final Vec place;
    private final int count;
    private final Flight flight;
    private final Look look;
    private final NoteValue length;

    private record Flight(double reach, Vec direction, double spread, Vec gravity) {}

    private record Look(Colour colour, @Nullable Picture picture, Ease fade) {}

    private Burst(Vec place, int count, Flight flight, Look look, NoteValue length) {
        this.place = place;
        this.count = count;
        this.flight = flight;
        this.look = look;
        this.length = length;
    }

    /** Returns the default burst from a place. */
    public static Burst at(Vec place) {
        return new Burst(
                place,
                16,
                new Flight(100, Vec.of(1, 0), 2 * Math.PI, Vec.ZERO),
                new Look(Colour.WHITE, null, Ease.IN),
                QUARTER);
    }

    /** Returns this with another number of sparks, up to 100,000. */
    public Burst count(int count) {
        if (count < 0 || count > MAX_COUNT) {
            throw new IllegalArgumentException("a burst has 0 to " + MAX_COUNT + " sparks, not " + count);
        }
        return new Burst(place, count, flight, look, length);
    }

    /** Returns this with another distance that the fastest spark flies, in world units. */
    public Burst reach(double reach) {
        return with(new Flight(reach, flight.direction, flight.spread, flight.gravity));
    }

    /**
     * Returns this flying along a direction of any length, in a fan that is some radians wide. With no direction, as from
     * the velocity of something at rest, it flies every way.
     *
     * @throws IllegalArgumentException unless the spread is from 0 to 2π
     */
    public Burst towards(Vec direction, double spread) {
        if (!(spread >= 0 && spread <= 2 * Math.PI)) {
            throw new IllegalArgumentException(spread + " is not a spread; try 0 to 2π radians, such as 0.5");
        }
        return direction.length() > 0
                ? with(new Flight(flight.reach, direction.withLength(1), spread, flight.gravity))
                : towards(Vec.of(1, 0), 2 * Math.PI);
    }

    /** Returns this pulled one way, in units a second each second: {@code Vec.of(0, 900)} falls. */
    public Burst gravity(Vec gravity) {
        return with(new Flight(flight.reach, flight.direction, flight.spread, gravity));
    }

    /** Returns this in another colour. */
    public Burst colour(Colour colour) {
        return with(new Look(colour, look.picture, look.fade));
    }

    /** Returns this with a picture about the origin for each spark, upright. The burst's colour goes to parts that have none. */
    public Burst picture(Picture picture) {
        return with(new Look(look.colour, picture, look.fade));
    }

    /** Returns this with another curve for how far it has faded as its life goes by. The default is {@link Ease#IN}. */
    public Burst fade(Ease fade) {
        return with(new Look(look.colour, look.picture, fade));
    }

    /** Returns this lasting another note value. */
    public Burst lasting(String length) {
        return new Burst(place, count, flight, look, NoteValue.of(length));
    }

    /** {@code others} counts the bursts under way, so that two in one instant scatter differently. */
    Sparks lit(TickContext context, int others) {
        long from = context.stamp();
        return new Sparks(
                this,
                place,
                flight.direction,
                count,
                from,
                from + nanos(context),
                Rng.seeded(from).fork(others));
    }

    NoteValue length() {
        return length;
    }

    long nanos(TickContext context) {
        Tempo tempo = context.tempo();
        return tempo.timeOf(length.after(tempo.positionAt(context.stampTime()), tempo))
                        .toNanos()
                - context.stamp();
    }

    /** Gives the sparks that an entity has shed on a tick, evenly spaced along its way. */
    void trail(Entity<?> entity, World<?> world, long lasting, Consumer<Sparks> shed) {
        long now = world.context().time();
        double apart = (double) lasting / count;
        double tick = world.context().dt() * 1e9;
        Rng chance = Rng.seeded(entity.id());
        // Each entity has its own offset, or a crowd would shed in waves.
        double latest = (now + chance.dice().nextDouble() * apart) % apart;
        for (double ago = latest; ago < Math.min(tick, (double) now); ago += apart) {
            Vec moved = entity.velocity().times(entity.kind().scale(ago / 1e9, world.timeScale()));
            long from = now - (long) ago;
            shed.accept(new Sparks(
                    this,
                    entity.place().plus(place.rotated(entity.angle())).minus(moved),
                    flight.direction.rotated(entity.angle()),
                    1,
                    from,
                    from + lasting,
                    chance.fork(from)));
        }
    }

    Picture picture(Sparks sparks, long nanos) {
        double seconds = (double) (sparks.until() - sparks.from()) / 1e9;
        double life = Math.max(0, Math.min(1, (double) (nanos - sparks.from()) / 1e9 / seconds));
        double earlier = Math.max(0, life - STREAK);
        Vec head = fallen(sparks.place(), life * seconds);
        Vec tail = fallen(sparks.place(), earlier * seconds);
        double headShare = Ease.OUT.apply(life);
        double tailShare = Ease.OUT.apply(earlier);
        Vec ahead = sparks.direction();
        Dice dice = sparks.chance().dice();
        ArrayList<Picture> each = new ArrayList<>(sparks.count());
        for (int spark = 0; spark < sparks.count(); spark++) {
            double far = flight.reach * dice.between(0.25, 1);
            double turns = (dice.nextDouble() - 0.5) * flight.spread / (2 * Math.PI);
            Vec aside = COMPASS[(int) Math.round(turns * COMPASS.length) & (COMPASS.length - 1)];
            Vec way = Vec.of(
                    ahead.x() * aside.x() - ahead.y() * aside.y(), ahead.x() * aside.y() + ahead.y() * aside.x());
            Vec at = head.plus(way.times(far * headShare));
            each.add(
                    look.picture == null
                            ? Picture.line(tail.plus(way.times(far * tailShare)), at)
                            : look.picture.at(at));
        }
        return Picture.group(each).colour(look.colour).opacity(1 - look.fade.apply(life));
    }

    private Vec fallen(Vec from, double seconds) {
        return from.plus(flight.gravity.times(seconds * seconds / 2));
    }

    private Burst with(Flight changed) {
        return new Burst(place, count, changed, look, length);
    }

    private Burst with(Look changed) {
        return new Burst(place, count, flight, changed, length);
    }
}
