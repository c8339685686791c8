package dev.downbeat.world.internal.storage;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.storage.Changes.Change;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The entities of one kind, oldest first: a flat array that is never written to, plus the newcomers and changes since.
 * Packing them once or twice a tick makes k changes among n entities cost n + k.
 */
public final class Column<D> {
    public final Kind<D> kind;

    private final Entity<D>[] base;

    /** The ids of {@code base}, which are far quicker to search than the entities themselves. */
    private final int[] ids;

    private final @Nullable Newcomer<D> newest;
    private final Changes changes;
    private final int count;
    private final int firstLiving;

    /** A race between threads only packs twice. */
    private @Nullable Column<D> packed;

    /** The next search is mostly for the same entity or one soon after. It is a guess, so a race does no harm. */
    private int lastFound;

    private Column(
            Kind<D> kind,
            Entity<D>[] base,
            int[] ids,
            @Nullable Newcomer<D> newest,
            Changes changes,
            int count,
            int firstLiving) {
        this.kind = kind;
        this.base = base;
        this.ids = ids;
        this.newest = newest;
        this.changes = changes;
        this.count = count;
        this.firstLiving = firstLiving;
    }

    public static <D> Column<D> empty(Kind<D> kind) {
        return new Column<>(kind, Column.<D>array(0), new int[0], null, Changes.NONE, 0, 0);
    }

    @SuppressWarnings("unchecked")
    static <D> Entity<D>[] array(int length) {
        return (Entity<D>[]) new Entity<?>[length];
    }

    public int count() {
        return count;
    }

    public @Nullable Entity<D> find(int id) {
        Change change = changes.get(id);
        if (change != null) {
            return typed(change);
        }
        int slot = slotInBase(id);
        if (slot >= 0) {
            return base[slot];
        }
        Newcomer<D> newcomer = newest == null ? null : newest.find(id);
        return newcomer == null ? null : newcomer.entity;
    }

    public @Nullable Entity<D> first() {
        return count == 0 ? null : find(idAt(firstLiving));
    }

    public Column<D> add(Entity<D> entity) {
        return with(new Newcomer<>(entity, slots(), newest), changes, count + 1, firstLiving);
    }

    /** Replaces a living entity, or with null removes it. */
    public Column<D> set(int id, @Nullable Entity<D> entity) {
        int slot = slotInBase(id);
        if (slot < 0) {
            slot = Objects.requireNonNull(Objects.requireNonNull(newest).find(id)).slot;
        }
        Changes changed = changes.put(new Change(id, slot, entity));
        int first = firstLiving;
        while (entity == null && slot == firstLiving && first < slots() && changed.isDead(idAt(first))) {
            first++;
        }
        return with(newest, changed, entity == null ? count - 1 : count, first);
    }

    /** Returns this with each entity replaced by its successor, which must have its id. */
    public Column<D> map(UnaryOperator<Entity<D>> successor) {
        return rewritten((before, after) -> Arrays.setAll(after, i -> successor.apply(before[i])));
    }

    /** Like {@link #map}, with a loop that fills its second array from its first. The two may be the same array. */
    public Column<D> rewritten(BiConsumer<Entity<D>[], Entity<D>[]> loop) {
        // An array that is packed just for this is seen by nobody else, so it can be written over.
        boolean shared = packed != null || isPacked();
        Column<D> before = shared ? packed() : pack();
        Entity<D>[] after = shared ? array(count) : before.base;
        loop.accept(before.base, after);
        return new Column<>(kind, after, before.ids, null, Changes.NONE, count, 0);
    }

    /** The living entities, in an array that the caller must not change. */
    public Entity<D>[] entities() {
        return packed().base;
    }

    public Column<D> packed() {
        Column<D> known = isPacked() ? this : packed;
        if (known == null) {
            known = pack();
            packed = known;
        }
        return known;
    }

    private Column<D> with(@Nullable Newcomer<D> newNewest, Changes newChanges, int newCount, int newFirstLiving) {
        Column<D> next = new Column<>(kind, base, ids, newNewest, newChanges, newCount, newFirstLiving);
        next.lastFound = lastFound;
        return next;
    }

    private boolean isPacked() {
        return newest == null && changes == Changes.NONE;
    }

    private Column<D> pack() {
        BitSet dead = new BitSet(slots());
        ArrayList<Change> replaced = new ArrayList<>();
        changes.forEach(change -> {
            if (change.entity() == null) {
                dead.set(change.slot());
            } else {
                replaced.add(change);
            }
        });
        Entity<D>[] living = array(count);
        int[] livingIds = new int[count];
        // A run at a time: storing references one by one costs a collector barrier each.
        for (int from = dead.nextClearBit(0), filled = 0; from < base.length; ) {
            int nextDead = dead.nextSetBit(from);
            int until = nextDead < 0 ? base.length : Math.min(nextDead, base.length);
            System.arraycopy(base, from, living, filled, until - from);
            System.arraycopy(ids, from, livingIds, filled, until - from);
            filled += until - from;
            from = dead.nextClearBit(until);
        }
        int end = count;
        for (Newcomer<D> each = newest; each != null; each = each.previous) {
            if (!dead.get(each.slot)) {
                living[--end] = each.entity;
                livingIds[end] = Ids.of(each.entity);
            }
        }
        replaced.forEach(change -> living[Ids.search(livingIds, change.id())] = Objects.requireNonNull(typed(change)));
        return new Column<>(kind, living, livingIds, null, Changes.NONE, count, 0);
    }

    private int slotInBase(int id) {
        int slot = lastFound;
        if (slot < 0 || slot >= ids.length || ids[slot] != id) {
            slot = Ids.searchFrom(ids, id, slot);
            lastFound = slot;
        }
        return slot;
    }

    private int idAt(int slot) {
        return slot < ids.length
                ? ids[slot]
                : Ids.of(Objects.requireNonNull(newest).inSlot(slot).entity);
    }

    private int slots() {
        return newest == null ? base.length : newest.slot + 1;
    }

    @SuppressWarnings("unchecked")
    private @Nullable Entity<D> typed(Change change) {
        return (Entity<D>) change.entity();
    }
}
