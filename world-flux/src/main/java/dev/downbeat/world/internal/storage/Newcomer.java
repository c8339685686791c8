package dev.downbeat.world.internal.storage;

import dev.downbeat.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * The entities added to a column since it was last packed, newest first. Besides the one before it, each points further
 * back in skew-binary steps, so adding takes constant time and finding one by id takes logarithmic time.
 */
final class Newcomer<D> {
    final Entity<D> entity;
    final int slot;
    final @Nullable Newcomer<D> previous;

    private final Newcomer<D> leap;

    Newcomer(Entity<D> entity, int slot, @Nullable Newcomer<D> previous) {
        this.entity = entity;
        this.slot = slot;
        this.previous = previous;
        if (previous == null) {
            this.leap = this;
        } else {
            Newcomer<D> far = previous.leap;
            this.leap = previous.slot - far.slot == far.slot - far.leap.slot ? far.leap : previous;
        }
    }

    Newcomer<D> inSlot(int wanted) {
        Newcomer<D> at = this;
        while (at.slot > wanted && at.previous != null) {
            at = at.leap.slot >= wanted ? at.leap : at.previous;
        }
        return at;
    }

    @Nullable
    Newcomer<D> find(int id) {
        Newcomer<D> at = this;
        while (at != null && Ids.of(at.entity) > id) {
            at = at.leap != at && Ids.of(at.leap.entity) >= id ? at.leap : at.previous;
        }
        return at != null && Ids.of(at.entity) == id ? at : null;
    }
}
