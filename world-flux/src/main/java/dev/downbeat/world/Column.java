package dev.downbeat.world;

import dev.downbeat.world.Changes.Change;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The entities of one kind, oldest first: a flat array that is never written to, plus the changes made since. Packing
 * them once a tick makes k changes among n entities cost n + k.
 */
final class Column<D> {
    final Kind<D> kind;

    private final Entity<D>[] base;
    private final Changes changes;
    private final int slots;
    private final int count;

    /** Takes the array over. */
    Column(Kind<D> kind, Entity<D>[] entities) {
        this(kind, entities, Changes.NONE, entities.length, entities.length);
    }

    private Column(Kind<D> kind, Entity<D>[] base, Changes changes, int slots, int count) {
        this.kind = kind;
        this.base = base;
        this.changes = changes;
        this.slots = slots;
        this.count = count;
    }

    static <D> Column<D> empty(Kind<D> kind) {
        return new Column<>(kind, Column.<D>array(0));
    }

    @SuppressWarnings("unchecked")
    static <D> Entity<D>[] array(int length) {
        return (Entity<D>[]) new Entity<?>[length];
    }

    int count() {
        return count;
    }

    @SuppressWarnings("unchecked")
    @Nullable
    Entity<D> find(int id) {
        Change change = changes.get(id);
        if (change != null) {
            return (Entity<D>) change.entity();
        }
        int slot = slotInBase(id);
        return slot < 0 ? null : base[slot];
    }

    @Nullable
    Entity<D> first() {
        if (count == 0) {
            return null;
        }
        for (Entity<D> entity : base) {
            Entity<D> current = find(entity.key());
            if (current != null) {
                return current;
            }
        }
        return entities()[0];
    }

    Column<D> add(Entity<D> entity) {
        return new Column<>(kind, base, changes.put(new Change(entity.key(), slots, entity)), slots + 1, count + 1);
    }

    /** Replaces a living entity, or with null removes it. */
    Column<D> set(int id, @Nullable Entity<D> entity) {
        Change earlier = changes.get(id);
        Change change = new Change(id, earlier == null ? slotInBase(id) : earlier.slot(), entity);
        return new Column<>(kind, base, changes.put(change), slots, entity == null ? count - 1 : count);
    }

    Column<D> packed() {
        return changes == Changes.NONE ? this : new Column<>(kind, entities());
    }

    /** The living entities, in an array that the caller must not change. */
    Entity<D>[] entities() {
        if (changes == Changes.NONE) {
            return base;
        }
        Entity<D>[] all = Arrays.copyOf(base, slots);
        changes.applyTo(all);
        if (count == slots) {
            return all;
        }
        // Copied a run at a time: storing references one by one costs a collector barrier each.
        Entity<D>[] living = array(count);
        int filled = 0;
        int runStart = 0;
        for (int slot = 0; slot <= slots; slot++) {
            if (slot == slots || all[slot] == null) {
                System.arraycopy(all, runStart, living, filled, slot - runStart);
                filled += slot - runStart;
                runStart = slot + 1;
            }
        }
        return living;
    }

    private int slotInBase(int id) {
        int low = 0;
        int high = base.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int key = base[middle].key();
            if (key == id) {
                return middle;
            } else if (key < id) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
}
