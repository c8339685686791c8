package dev.downbeat.world.internal.collision;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.collision.Impacts.Impact;
import dev.downbeat.world.internal.snapshot.LooseEnds;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.storage.Ids;
import java.util.List;
import java.util.Objects;

/** Finds the contacts between two kinds, for as long as some rule listens. */
final class ContactTracker<A, B> {
    /** As many as there can be events in a tick. They take about 100 MB. */
    private static final int MOST_CONTACTS = 1_000_000;

    final Broadcast<Touch<A, B>> beginnings = new Broadcast<>();
    final Broadcast<Touch<A, B>> touches = new Broadcast<>();

    private final KindIndex firsts;
    private final KindIndex seconds;

    /** The pairs in contact on the last tick and on this one, and those that the listeners have been told of on this. */
    Pairs before = new Pairs();

    Pairs touching = new Pairs();
    final Pairs told = new Pairs();
    private boolean hasLooked;

    ContactTracker(KindIndex firsts, KindIndex seconds, LooseEnds.Contacts known) {
        known.before().forEach(before::add);
        known.touching().forEach(touching::add);
        known.told().forEach(told::add);
        this.firsts = firsts;
        this.seconds = seconds;
    }

    boolean isBetween(Kind<?> first, Kind<?> second) {
        return firsts.kind == first && seconds.kind == second;
    }

    boolean isHeard() {
        return beginnings.isHeard() || touches.isHeard();
    }

    /** Adds the contacts that earlier searches of this tick cannot have found. */
    void find(Paths paths, List<Contact> contacts) {
        if (paths.seen() == null) {
            Pairs older = before;
            before = touching;
            touching = older;
            touching.clear();
            told.clear();
        }
        Search search = new Search(paths, contacts);
        if (paths.seen() == null || !hasLooked) {
            searchAll(paths.seen() == null ? paths : paths.ofEveryone(), search);
        } else if (firsts == seconds) {
            firsts.ofUnseen().meet(firsts.kind, paths, (one, other) -> {
                search.test(one, other);
                search.test(other, one);
            });
        } else {
            firsts.ofUnseen().meet(seconds.kind, paths, search::test);
            seconds.ofUnseen().meet(firsts.kind, paths, (second, first) -> search.test(first, second));
        }
        hasLooked = true;
    }

    /** A pair may be found twice, or meet through several images; its earliest contact counts. */
    @SuppressWarnings("unchecked")
    void deliver(Contact contact, Snapshot<?> world) {
        Entity<A> first = world.population().find((Entity<A>) contact.first().entity());
        Entity<B> second = world.population().find((Entity<B>) contact.second().entity());
        if (first == null || second == null || !told.add(contact.pair())) {
            return;
        }
        touching.add(contact.pair());
        double back = 1 - contact.impact().share();
        Touch<A, B> touch = new Touch<>(
                contact.first().rewound(first, back),
                contact.second().rewound(second, back),
                contact.impact().normal(),
                contact.impact().depth(),
                contact.time());
        if (contact.begins()) {
            beginnings.emit(touch);
        }
        touches.emit(touch);
    }

    /** The smaller of the two kinds is indexed, and the larger searches it; unless the larger's index is there to stay. */
    private void searchAll(Paths paths, Search search) {
        int firstCount = paths.world().population().count(firsts.kind);
        int secondCount = paths.world().population().count(seconds.kind);
        boolean firstIsSmaller = firstCount <= secondCount;
        if (firstCount == 0 || secondCount == 0) {
            return;
        }
        if (firstIsSmaller != (firstIsSmaller ? seconds : firsts).isStanding(paths)) {
            firsts.meet(seconds.kind, paths, search::test);
        } else {
            seconds.meet(firsts.kind, paths, (second, first) -> search.test(first, second));
        }
    }

    private final class Search {
        private final Paths paths;
        private final List<Contact> contacts;
        private final boolean everyTouch = touches.isHeard();

        Search(Paths paths, List<Contact> contacts) {
            this.paths = paths;
            this.contacts = contacts;
        }

        void test(Body first, Body second) {
            int a = Ids.of(first.entity());
            int b = Ids.of(second.entity());
            Impact impact = firsts == seconds && a >= b ? null : first.impactOn(second);
            if (impact == null) {
                return;
            }
            if (contacts.size() + touching.size() >= MOST_CONTACTS) {
                throw new IllegalStateException("over a million pairs touch in one tick, among \"" + firsts.kind
                        + "\" and \"" + seconds.kind + "\"; spread them out, or do not listen to that pair");
            }
            long pair = (long) Math.min(a, b) << 32 | Math.max(a, b);
            boolean begins = !before.contains(pair) && !isOlderThanThis(first, second, impact);
            if (begins || everyTouch) {
                contacts.add(new Contact(
                        ContactTracker.this, pair, first, second, impact, paths.timeAt(impact.share()), begins));
            } else {
                touching.add(pair);
            }
        }

        /** A new tracker must not report a contact that an older one would have known of. Stamps are rounded. */
        private boolean isOlderThanThis(Body first, Body second, Impact impact) {
            return !hasLooked
                    && impact.share() * paths.span() < 1e-9
                    && Math.min(ageOf(first), ageOf(second))
                            > 1.5 * paths.world().context().dt();
        }

        /** A body that stands still may have been indexed ticks ago. */
        private double ageOf(Body body) {
            return Objects.requireNonNull(paths.world().population().find(body.entity()))
                    .age();
        }
    }
}
