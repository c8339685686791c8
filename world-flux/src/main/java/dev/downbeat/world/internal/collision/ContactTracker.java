package dev.downbeat.world.internal.collision;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.collision.Impacts.Impact;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.storage.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;

/** Finds the contacts between two kinds, for as long as some rule listens. */
final class ContactTracker<A, B> {
    /** As many as there can be events in a tick. They take about 100 MB. */
    private static final int MOST_CONTACTS = 1_000_000;

    private static final Comparator<Contact> BY_PAIR =
            Comparator.comparingLong(Contact::pair).thenComparing(Comparator.naturalOrder());

    final Broadcast<Touch<A, B>> beginnings = new Broadcast<>();
    final Broadcast<Touch<A, B>> touches = new Broadcast<>();

    private final KindIndex firsts;
    private final KindIndex seconds;
    private final ArrayList<Contact> found = new ArrayList<>();
    private long[] touching = {};
    private int room;
    private boolean hasLooked;
    private double newcomersAge;

    /** Sorts by time of impact, then by id. */
    record Contact(ContactTracker<?, ?> tracker, long pair, Body first, Body second, Impact impact, boolean begins)
            implements Comparable<Contact> {
        @Override
        public int compareTo(Contact other) {
            int byTime = Double.compare(impact.share(), other.impact.share());
            return byTime != 0 ? byTime : Long.compare(pair, other.pair);
        }
    }

    ContactTracker(KindIndex firsts, KindIndex seconds) {
        this.firsts = firsts;
        this.seconds = seconds;
    }

    boolean isBetween(Kind<?> first, Kind<?> second) {
        return firsts.kind == first && seconds.kind == second;
    }

    boolean isHeard() {
        return beginnings.isHeard() || touches.isHeard();
    }

    /** Adds this tick's contacts. The smaller of the two kinds is indexed, and the larger searches it. */
    void find(Paths paths, Collection<Contact> contacts) {
        newcomersAge = hasLooked
                ? Double.POSITIVE_INFINITY
                : 1.5 * paths.world().context().dt();
        hasLooked = true;
        room = MOST_CONTACTS - contacts.size();
        int firstCount = paths.world().population().count(firsts.kind);
        int secondCount = paths.world().population().count(seconds.kind);
        if (firstCount > 0 && firstCount <= secondCount) {
            firsts.meet(seconds.kind, paths, this::test);
        } else if (secondCount > 0 && secondCount < firstCount) {
            seconds.meet(firsts.kind, paths, (second, first) -> test(first, second));
        }
        if (!found.isEmpty() || touching.length > 0) {
            report(contacts);
        }
    }

    /** Tells the listeners, if both entities are still alive. */
    @SuppressWarnings("unchecked")
    void deliver(Contact contact, Snapshot<?> world) {
        Entity<A> first = world.population().find((Entity<A>) contact.first.entity());
        Entity<B> second = world.population().find((Entity<B>) contact.second.entity());
        if (first == null || second == null) {
            return;
        }
        double back = 1 - contact.impact.share();
        Touch<A, B> touch = new Touch<>(
                contact.first.rewound(first, back),
                contact.second.rewound(second, back),
                contact.impact.normal(),
                Math.max(
                        0,
                        world.context().time()
                                - Math.round(back * world.context().dt() * 1e9)));
        if (contact.begins) {
            beginnings.emit(touch);
        }
        touches.emit(touch);
    }

    private void test(Body first, Body second) {
        int a = Ids.of(first.entity());
        int b = Ids.of(second.entity());
        Impact impact = firsts == seconds && a >= b ? null : first.impactOn(second);
        if (impact != null) {
            if (found.size() == room) {
                found.clear();
                throw new IllegalStateException("over a million pairs touch in one tick, among \"" + firsts.kind
                        + "\" and \"" + seconds.kind + "\"; spread them out, or do not listen to that pair");
            }
            long pair = (long) Math.min(a, b) << 32 | Math.max(a, b);
            found.add(new Contact(this, pair, first, second, impact, begins(pair, first, second, impact)));
        }
    }

    /** A new tracker has no memory, and must not report a contact that an older one would already have known of. */
    private boolean begins(long pair, Body first, Body second, Impact impact) {
        boolean older = impact.share() == 0
                && Math.min(first.entity().age(), second.entity().age()) > newcomersAge;
        return !older && Arrays.binarySearch(touching, pair) < 0;
    }

    /** A pair may meet through several images; its earliest contact counts. */
    private void report(Collection<Contact> contacts) {
        found.sort(BY_PAIR);
        boolean everyTouch = touches.isHeard();
        long[] pairs = new long[found.size()];
        int count = 0;
        for (Contact contact : found) {
            if (count == 0 || pairs[count - 1] != contact.pair) {
                pairs[count++] = contact.pair;
                if (contact.begins || everyTouch) {
                    contacts.add(contact);
                }
            }
        }
        touching = Arrays.copyOf(pairs, count);
        found.clear();
    }
}
