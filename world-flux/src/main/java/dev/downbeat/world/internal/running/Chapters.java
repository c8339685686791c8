package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.world.internal.snapshot.Bookmark;
import dev.downbeat.world.internal.snapshot.Effect;
import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Starts each chapter. An unbroken run takes a bookmark and goes on from that, just as a resumed run does, so the two
 * cannot differ.
 */
final class Chapters {
    private final Simulation simulation;
    private final @Nullable Function<Object, ?> divider;
    private final ArrayList<Effect.Sound> unheard = new ArrayList<>();
    private int worthSweeping;
    private @Nullable Object reviewedState;
    private @Nullable Object key;
    private boolean pending;
    private @Nullable Bookmark latest;

    Chapters(Simulation simulation, @Nullable Function<Object, ?> divider) {
        this.simulation = simulation;
        this.divider = divider;
    }

    @Nullable
    Bookmark latest() {
        return latest;
    }

    /** Between a change of chapter and the end of its instant, no scene begins. */
    boolean isPending() {
        return pending;
    }

    /** Takes the state as that of the present chapter. */
    void begin(Object state) {
        reviewedState = state;
        key = keyOf(state);
    }

    @SuppressWarnings("ReferenceEquality")
    void review(Object state) {
        if (divider != null && !pending && reviewedState != null && state != reviewedState) {
            reviewedState = state;
            if (!Objects.equals(key, keyOf(state))) {
                pending = true;
                simulation.agenda.add(
                        Slot.at(Math.max(0, simulation.agenda.now()), Turn.CHAPTER), () -> open(bookmark()));
            }
        }
    }

    void resume(Bookmark from) {
        simulation.agenda.add(Slot.at(from.stamp(), Turn.CHAPTER), () -> open(from));
    }

    void asked(Effect.Sound sound) {
        if (divider != null && unheard.add(sound) && unheard.size() > worthSweeping) {
            sweep();
        }
    }

    private void open(Bookmark bookmark) {
        latest = bookmark;
        pending = false;
        begin(bookmark.state());
        simulation.subscribeAfresh(bookmark);
    }

    private Bookmark bookmark() {
        sweep();
        return Bookmark.of(
                simulation.present(),
                simulation.lastShownState(),
                simulation.inputs.untold(),
                simulation.scenes.marks(),
                Array.ofAll(unheard),
                simulation.looseEnds());
    }

    private void sweep() {
        unheard.removeIf(sound -> sound.strike().time(simulation.clock.tempo()).toNanos() < simulation.agenda.now());
        worthSweeping = 2 * unheard.size() + 16;
    }

    private @Nullable Object keyOf(Object state) {
        Function<Object, ?> read = divider;
        return read == null
                ? null
                : simulation.supervisor.<Object>ask("what divides the chapters", () -> read.apply(state));
    }
}
