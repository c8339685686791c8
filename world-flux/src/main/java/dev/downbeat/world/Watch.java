package dev.downbeat.world;

import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.BoxIndex;
import dev.downbeat.world.internal.Boxes;
import dev.downbeat.world.internal.Sweep;
import dev.downbeat.world.internal.Sweep.Impact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;

/** Finds the contacts between two kinds, for as long as some rule listens. */
final class Watch<A, B> {
    final Kind<A> firstKind;
    final Kind<B> secondKind;
    final Feed<Collision<A, B>> beginnings = new Feed<>();
    final Feed<Collision<A, B>> touches = new Feed<>();

    private final Boxes boxes = new Boxes();
    private final BoxIndex index = new BoxIndex(boxes);
    private final ArrayList<Body> indexed = new ArrayList<>();
    private final ArrayList<Contact> found = new ArrayList<>();
    private long[] touching = {};

    /** An entity, or its image across an edge, that ended at (x, y) after moving by (dx, dy). */
    record Body(Entity<?> entity, double x, double y, double dx, double dy) {
        Vec[] cornersAtStart() {
            return entity.hitbox()
                    .corners()
                    .map(corner -> corner.rotated(entity.angle()).plus(x - dx, y - dy))
                    .toJavaArray(Vec[]::new);
        }
    }

    /** Sorts by time of impact, then by id. */
    record Contact(Watch<?, ?> watch, Body first, Body second, Impact impact, boolean begins)
            implements Comparable<Contact> {
        long pair() {
            return pairOf(first, second);
        }

        @Override
        public int compareTo(Contact other) {
            int byTime = Double.compare(impact.share(), other.impact.share());
            return byTime != 0 ? byTime : Long.compare(pair(), other.pair());
        }
    }

    Watch(Kind<A> firstKind, Kind<B> secondKind) {
        this.firstKind = firstKind;
        this.secondKind = secondKind;
    }

    boolean isHeard() {
        return beginnings.isHeard() || touches.isHeard();
    }

    /** Adds this tick's contacts. The smaller of the two kinds is indexed, and the larger searches it. */
    void find(World<?> world, Population moved, double timeScale, ArrayList<Contact> contacts) {
        int firsts = world.count(firstKind);
        int seconds = world.count(secondKind);
        if (firsts > 0 && seconds > 0) {
            boolean firstIsIndexed = firsts <= seconds;
            boxes.clear();
            walk(firstIsIndexed ? firstKind : secondKind, world, moved, timeScale, this::add);
            index.rebuild();
            walk(
                    firstIsIndexed ? secondKind : firstKind,
                    world,
                    moved,
                    timeScale,
                    (entity, x, y, dx, dy) -> search(entity, x, y, dx, dy, firstIsIndexed));
            indexed.clear();
        }
        if (!found.isEmpty() || touching.length > 0) {
            report(contacts);
        }
    }

    /** Tells the listeners, if both entities are still alive. */
    @SuppressWarnings("unchecked")
    void deliver(Contact contact, World<?> world) {
        Entity<A> first = world.population.find((Entity<A>) contact.first.entity);
        Entity<B> second = world.population.find((Entity<B>) contact.second.entity);
        if (first == null || second == null) {
            return;
        }
        double back = 1 - contact.impact.share();
        Collision<A, B> collision = new Collision<>(
                atImpact(first, contact.first, back),
                atImpact(second, contact.second, back),
                contact.impact.normal(),
                Math.max(0, world.setting.time() - Math.round(back * world.setting.dt() * 1e9)));
        if (contact.begins) {
            beginnings.emit(collision);
        }
        touches.emit(collision);
    }

    private static <D> Entity<D> atImpact(Entity<D> current, Body body, double back) {
        return current.at(body.entity.x() - body.dx * back, body.entity.y() - body.dy * back);
    }

    private static void walk(Kind<?> kind, World<?> world, Population moved, double timeScale, Bodies.Visitor visitor) {
        double dt = kind.scale(world.setting.dt(), timeScale);
        Bodies.walk(world.population.entities(kind), moved.entities(kind), dt, world.size(), visitor);
    }

    private void add(Entity<?> entity, double x, double y, double dx, double dy) {
        double r = entity.radius();
        boxes.add(Bodies.low(x, dx, r), Bodies.low(y, dy, r), Bodies.high(x, dx, r), Bodies.high(y, dy, r));
        indexed.add(new Body(entity, x, y, dx, dy));
    }

    private void search(Entity<?> entity, double x, double y, double dx, double dy, boolean firstIsIndexed) {
        double r = entity.radius();
        int near =
                index.search(Bodies.low(x, dx, r), Bodies.low(y, dy, r), Bodies.high(x, dx, r), Bodies.high(y, dy, r));
        for (int i = 0; i < near; i++) {
            Body body = new Body(entity, x, y, dx, dy);
            Body other = indexed.get(index.found(i));
            test(firstIsIndexed ? other : body, firstIsIndexed ? body : other);
        }
    }

    private void test(Body first, Body second) {
        if (firstKind == secondKind && first.entity.key() >= second.entity.key()) {
            return;
        }
        double dx = first.dx - second.dx;
        double dy = first.dy - second.dy;
        Hitbox a = first.entity.hitbox();
        Hitbox b = second.entity.hitbox();
        Impact impact =
                Sweep.circles(first.x - second.x - dx, first.y - second.y - dy, dx, dy, a.radius() + b.radius());
        if (impact != null && (a.corners().size() > 1 || b.corners().size() > 1)) {
            impact = Sweep.shapes(
                    first.cornersAtStart(), second.cornersAtStart(), Vec.of(dx, dy), a.rounding() + b.rounding());
        }
        if (impact != null) {
            found.add(
                    new Contact(this, first, second, impact, Arrays.binarySearch(touching, pairOf(first, second)) < 0));
        }
    }

    /** A pair may meet through several images; its earliest contact counts. */
    private void report(ArrayList<Contact> contacts) {
        found.sort(Comparator.comparingLong(Contact::pair).thenComparing(Comparator.naturalOrder()));
        boolean everyTouch = touches.isHeard();
        long[] pairs = new long[found.size()];
        int count = 0;
        for (Contact contact : found) {
            if (count == 0 || pairs[count - 1] != contact.pair()) {
                pairs[count++] = contact.pair();
                if (contact.begins || everyTouch) {
                    contacts.add(contact);
                }
            }
        }
        touching = Arrays.copyOf(pairs, count);
        found.clear();
    }

    private static long pairOf(Body first, Body second) {
        int a = first.entity.key();
        int b = second.entity.key();
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }
}
