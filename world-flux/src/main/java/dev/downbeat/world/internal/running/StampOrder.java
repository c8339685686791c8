package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Agenda;
import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.world.Entity;
import dev.downbeat.world.internal.collision.Contact;
import dev.downbeat.world.internal.snapshot.Effect.DueBump;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Population;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/**
 * A tick. It moves the world, and then lives through the time since the last one: timers, input, contacts and deaths all
 * run in order of stamp, and each has had its effects before the next. So nothing depends on where the ticks fall.
 */
final class StampOrder implements Runnable {
    /**
     * A tick of a crowd may have hundreds of contacts, and a search after each would cost too much. Once its later searches
     * have gone through this many entities, what contacts change is searched at its end.
     */
    private static final int EFFORT = 8192;

    private static final int LEAST_EFFORT = 64;

    private final Simulation simulation;
    private final Agenda agenda;
    private final Batches<Contact> contacts = new Batches<>(Turn.CONTACT, this::meet);
    private final Batches<DueBump<?>> bumps = new Batches<>(Turn.CONTACT, this::bump);
    private final Batches<Entity<?>> deaths = new Batches<>(Turn.EXPIRY, this::expire);

    /** Those whose contacts are known, and when anyone first differed from them. */
    private Population searched = Population.NOBODY;

    private long editedAt = Timeline.NEVER;
    private @Nullable Disposable nextSearch;
    private long nextSearchAt = Timeline.NEVER;
    private boolean afterContact;
    private int effortLeft;

    StampOrder(Simulation simulation) {
        this.simulation = simulation;
        this.agenda = simulation.agenda;
    }

    @Override
    public void run() {
        effortLeft = EFFORT;
        simulation.move();
        // What rules made of the last snapshot is older than anything on the agenda.
        simulation.settle();
        plan(simulation.findContacts(simulation.world().context().dt(), null));
        followUp();
        carryOn();
    }

    void carryOn() {
        agenda.runUntil(simulation.tickTime(), this::followUp);
    }

    /** After the agenda has been emptied, finds from the world alone who is still to die in this tick. */
    void startAfresh() {
        contacts.byTime.clear();
        deaths.byTime.clear();
        bumps.byTime.clear();
        searched = simulation.world().population();
        editedAt = Timeline.NEVER;
        nextSearchAt = Timeline.NEVER;
        effortLeft = EFFORT;
        for (Column<?> column : searched.columns()) {
            for (Entity<?> entity : column.entities()) {
                planEnd(entity);
            }
        }
    }

    Seq<DueBump<?>> bumpsToCome() {
        return Array.ofAll(new TreeMap<>(bumps.byTime).values()).flatMap(together -> together);
    }

    private void followUp() {
        simulation.settle();
        simulation.mover.takeSpent().forEach(this::planEnd);
        simulation.mover.takeBumps().forEach(due -> bumps.add(due.bump().time().toNanos(), due));
        boolean news = simulation.world().population().isEditedSince(searched) || simulation.collisions.hasNewPair();
        if (news && simulation.tickTime() >= 0) {
            simulation.collisions.forgetUnheard();
        }
        if (news && simulation.tickTime() >= 0 && !simulation.collisions.isEmpty()) {
            planSearch(afterContact && effortLeft < 0 ? simulation.tickTime() : agenda.now());
        }
        afterContact = false;
        simulation.conditions.planReview();
    }

    private void planSearch(long time) {
        editedAt = Math.min(editedAt, agenda.now());
        if (time < nextSearchAt) {
            if (nextSearch != null) {
                nextSearch.dispose();
            }
            nextSearchAt = time;
            nextSearch = agenda.add(Slot.at(time, Turn.CONTACT), () -> {
                double span = (double) (simulation.tickTime() - editedAt) / 1e9;
                editedAt = Timeline.NEVER;
                nextSearchAt = Timeline.NEVER;
                plan(simulation.findContacts(span, searched));
                effortLeft -= LEAST_EFFORT + searched.size();
            });
        }
    }

    /** A contact that only goes on is the tick's own finding, and has its stamp. */
    private void plan(List<Contact> found) {
        searched = simulation.world().population();
        for (Contact contact : found) {
            contacts.add(contact.begins() ? contact.time() : simulation.tickTime(), contact);
        }
    }

    /** Contacts of one instant have all happened, wherever the first of them puts an entity. */
    private void meet(List<Contact> together) {
        together.removeIf(contact -> !contact.holdsIn(simulation.world()));
        for (Contact contact : together) {
            contact.deliver(simulation.world());
            simulation.settle();
        }
        afterContact = true;
    }

    private void bump(List<DueBump<?>> together) {
        together.forEach(simulation.bumps::happen);
        afterContact = true;
    }

    private void planEnd(Entity<?> spent) {
        long end = endOf(spent);
        if (end != Timeline.NEVER) {
            deaths.add(end, spent);
        }
    }

    private long endOf(Entity<?> spent) {
        return Math.min(
                simulation.mover.endOf(spent, simulation.world()), simulation.mover.leftAt(spent, simulation.world()));
    }

    private void expire(List<Entity<?>> together) {
        for (Entity<?> spent : together) {
            if (endOf(spent) <= agenda.now()) {
                simulation.kill(spent, agenda.now());
            } else {
                planEnd(spent);
            }
        }
    }

    /** One task for all that shares an instant. */
    private final class Batches<T> {
        private final Map<Long, List<T>> byTime = new HashMap<>();
        private final Turn turn;
        private final Consumer<List<T>> work;

        Batches(Turn turn, Consumer<List<T>> work) {
            this.turn = turn;
            this.work = work;
        }

        void add(long time, T item) {
            byTime.computeIfAbsent(Math.max(time, agenda.now()), this::open).add(item);
        }

        private List<T> open(long time) {
            List<T> batch = new ArrayList<>();
            agenda.add(Slot.at(time, turn), () -> {
                byTime.remove(time);
                work.accept(batch);
            });
            return batch;
        }
    }
}
