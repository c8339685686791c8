package dev.downbeat.world;

import dev.downbeat.clock.internal.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import reactor.core.publisher.Flux;

/** The pairs of kinds that rules are listening to. */
final class Collisions {
    private final ArrayList<Watch<?, ?>> watches = new ArrayList<>();
    private final Map<Kind<?>, Crowd> crowds = new HashMap<>();
    private final Timeline timeline;

    Collisions(Timeline timeline) {
        this.timeline = timeline;
    }

    /** Both orders of a pair share one watch, so that every listener hears a contact before any rule acts on it. */
    <A, B> Flux<Collision<A, B>> stream(Kind<A> first, Kind<B> second, boolean everyTouch) {
        if (first.name().compareTo(second.name()) > 0) {
            return stream(second, first, everyTouch).map(Collision::flipped);
        }
        return Feed.stream(timeline, () -> {
            Watch<A, B> watch = watch(first, second);
            return everyTouch ? watch.touches : watch.beginnings;
        });
    }

    /** Forgets the pairs that nobody listens to any more, and tells whether any are left. */
    boolean areHeard() {
        watches.removeIf(watch -> !watch.isHeard());
        return !watches.isEmpty();
    }

    /** Returns this tick's contacts in the order of delivery. */
    Iterable<Watch.Contact> find(Paths paths) {
        ArrayList<Watch.Contact> contacts = new ArrayList<>();
        for (Watch<?, ?> watch : watches) {
            watch.find(paths, contacts);
        }
        Collections.sort(contacts);
        return contacts;
    }

    @SuppressWarnings("unchecked")
    private <A, B> Watch<A, B> watch(Kind<A> first, Kind<B> second) {
        for (Watch<?, ?> watch : watches) {
            if (watch.isBetween(first, second)) {
                return (Watch<A, B>) watch;
            }
        }
        Watch<A, B> watch =
                new Watch<>(crowds.computeIfAbsent(first, Crowd::new), crowds.computeIfAbsent(second, Crowd::new));
        watches.add(watch);
        return watch;
    }
}
