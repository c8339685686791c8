package dev.downbeat.world;

import dev.downbeat.clock.internal.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import reactor.core.publisher.Flux;

/** The pairs of kinds that rules are listening to. */
final class Collisions {
    private final ArrayList<Watch<?, ?>> watches = new ArrayList<>();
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

    /** Returns this tick's contacts in the order of delivery. {@code moved} is everyone just after moving. */
    ArrayList<Watch.Contact> find(World<?> world, Population moved, double timeScale) {
        ArrayList<Watch.Contact> contacts = new ArrayList<>();
        for (int i = watches.size() - 1; i >= 0; i--) {
            if (watches.get(i).isHeard()) {
                watches.get(i).find(world, moved, timeScale, contacts);
            } else {
                watches.remove(i);
            }
        }
        Collections.sort(contacts);
        return contacts;
    }

    @SuppressWarnings("unchecked")
    private <A, B> Watch<A, B> watch(Kind<A> first, Kind<B> second) {
        for (Watch<?, ?> watch : watches) {
            if (watch.firstKind == first && watch.secondKind == second) {
                return (Watch<A, B>) watch;
            }
        }
        Watch<A, B> watch = new Watch<>(first, second);
        watches.add(watch);
        return watch;
    }
}
