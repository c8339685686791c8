package dev.downbeat.world.internal.collision;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.snapshot.LooseEnds.Contacts;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import reactor.core.publisher.Flux;

/** The pairs of kinds that rules are listening to. */
public final class Collisions {
    private final ArrayList<ContactTracker<?, ?>> trackers = new ArrayList<>();
    private final Map<Kind<?>, KindIndex> indexes = new HashMap<>();
    private final Timeline timeline;
    private boolean hasNewPair;
    private Contacts takenOver = Contacts.NONE;

    public Collisions(Timeline timeline) {
        this.timeline = timeline;
    }

    /** Both orders of a pair share one tracker, so that every listener hears a contact before any rule acts on it. */
    public <A, B> Flux<Touch<A, B>> stream(Kind<A> first, Kind<B> second, boolean everyTouch) {
        if (first.name().compareTo(second.name()) > 0) {
            return stream(second, first, everyTouch).map(Touch::flipped);
        }
        return Broadcast.stream(timeline, () -> {
            ContactTracker<A, B> tracker = tracker(first, second);
            return everyTouch ? tracker.touches : tracker.beginnings;
        });
    }

    /** Forgets the pairs that nobody listens to any more, and with them which of their entities were touching. */
    public void forgetUnheard() {
        trackers.removeIf(tracker -> !tracker.isHeard());
        hasNewPair &= !trackers.isEmpty();
    }

    public Contacts known() {
        return new Contacts(pairs(it -> it.before), pairs(it -> it.touching), pairs(it -> it.told));
    }

    /** Those who begin to listen before the next tick's search start from what earlier listeners knew. */
    public void takeOver(Contacts known) {
        forgetUnheard();
        takenOver = known;
    }

    public boolean isEmpty() {
        return trackers.isEmpty();
    }

    /** Tells whether a rule has begun to listen to a pair since the last search. */
    public boolean hasNewPair() {
        return hasNewPair;
    }

    /** Returns the contacts along some paths, in order. */
    public List<Contact> find(Paths paths) {
        forgetUnheard();
        hasNewPair = false;
        takenOver = paths.seen() == null ? Contacts.NONE : takenOver;
        ArrayList<Contact> contacts = new ArrayList<>();
        for (ContactTracker<?, ?> tracker : trackers) {
            tracker.find(paths, contacts);
        }
        Collections.sort(contacts);
        return contacts;
    }

    private Seq<Long> pairs(Function<ContactTracker<?, ?>, Pairs> which) {
        return Array.ofAll(trackers.stream()
                .flatMap(it -> which.apply(it).stream().boxed())
                .sorted()
                .distinct());
    }

    @SuppressWarnings("unchecked")
    private <A, B> ContactTracker<A, B> tracker(Kind<A> first, Kind<B> second) {
        for (ContactTracker<?, ?> tracker : trackers) {
            if (tracker.isBetween(first, second)) {
                return (ContactTracker<A, B>) tracker;
            }
        }
        ContactTracker<A, B> tracker = new ContactTracker<>(
                indexes.computeIfAbsent(first, KindIndex::new),
                indexes.computeIfAbsent(second, KindIndex::new),
                takenOver);
        trackers.add(tracker);
        hasNewPair = true;
        return tracker;
    }
}
