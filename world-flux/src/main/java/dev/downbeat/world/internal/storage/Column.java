package dev.downbeat.world.internal.storage;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.internal.storage.Changes.Change;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The entities of one kind, oldest first: rows that are never written to, plus the newcomers and changes since. Packing
 * them once a tick copies only the chunks that changed.
 */
public final class Column<D> {
    private static final Comparator<Change> BY_SLOT = Comparator.comparingInt(Change::slot);

    public final Kind<D> kind;
    private final Rows<D> base;
    private final @Nullable Newcomer<D> newest;
    private final Changes changes;
    private final int edits;
    private final int count;
    private final int firstLiving;

    /** A race between threads only packs twice. */
    private @Nullable Column<D> packed;

    /** The next search is mostly for the same entity or one soon after. It is a guess, so a race does no harm. */
    private int lastFound;

    private Column(
            Kind<D> kind,
            Rows<D> base,
            @Nullable Newcomer<D> newest,
            Changes changes,
            int edits,
            int count,
            int firstLiving) {
        this.kind = kind;
        this.base = base;
        this.newest = newest;
        this.changes = changes;
        this.edits = edits;
        this.count = count;
        this.firstLiving = firstLiving;
    }

    private Column(Kind<D> kind, Rows<D> base) {
        this(kind, base, null, Changes.NONE, 0, base.size(), 0);
    }

    public static <D> Column<D> empty(Kind<D> kind) {
        return new Column<>(kind, Rows.none());
    }

    public int count() {
        return count;
    }

    /** The rows as they were before any of its {@link #edits}. */
    public Rows<D> base() {
        return base;
    }

    public int edits() {
        return edits;
    }

    public boolean isEdited(int id) {
        return changes.get(id) != null;
    }

    /** Gives each living entity that is not as the base has it. */
    public void forEachEdited(Consumer<Entity<D>> each) {
        if (changes != Changes.NONE) {
            changes.forEach(change -> {
                Entity<D> entity = typed(change);
                if (entity != null) {
                    each.accept(entity);
                }
            });
        }
        for (Newcomer<D> added = newest; added != null; added = added.previous) {
            if (!isEdited(Ids.of(added.entity))) {
                each.accept(added.entity);
            }
        }
    }

    public @Nullable Entity<D> find(int id) {
        Change change = changes.get(id);
        if (change != null) {
            return typed(change);
        }
        int slot = slotInBase(id);
        if (slot >= 0) {
            return base.get(slot);
        }
        Newcomer<D> newcomer = newest == null ? null : newest.find(id);
        return newcomer == null ? null : newcomer.entity;
    }

    public @Nullable Entity<D> first() {
        return count == 0 ? null : find(idAt(firstLiving));
    }

    /** Gives each in turn as the number counts up, and null on the turn of one that has just died. */
    public @Nullable Entity<D> inTurn(long turn) {
        return count == 0 ? null : find(idAt((int) (turn % slots())));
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
        return mapChunks(chunk -> {
            Entity<D>[] after = Rows.array(chunk.size());
            Arrays.setAll(after, row -> successor.apply(chunk.get(row)));
            return new Chunk.Listed<>(after, 0);
        });
    }

    public Column<D> mapChunks(UnaryOperator<Chunk<D>> successor) {
        return new Column<>(kind, packed().base.map(successor));
    }

    /** The living entities, in an array that the caller must not change. */
    public Entity<D>[] entities() {
        return packed().base.all();
    }

    public Column<D> packed() {
        Column<D> known = edits == 0 ? this : packed;
        if (known == null) {
            known = pack();
            packed = known;
        }
        return known;
    }

    private Column<D> with(@Nullable Newcomer<D> newNewest, Changes newChanges, int newCount, int newFirstLiving) {
        Column<D> next = new Column<>(kind, base, newNewest, newChanges, edits + 1, newCount, newFirstLiving);
        next.lastFound = lastFound;
        return next;
    }

    private Column<D> pack() {
        Entity<D>[] newcomers = Rows.array(slots() - base.size());
        for (Newcomer<D> each = newest; each != null; each = each.previous) {
            newcomers[each.slot - base.size()] = each.entity;
        }
        ArrayList<Change> inOrder = new ArrayList<>();
        changes.forEach(inOrder::add);
        inOrder.sort(BY_SLOT);
        return new Column<>(kind, base.edited(newcomers, inOrder, count));
    }

    private int slotInBase(int id) {
        int slot = lastFound;
        if (slot < 0 || slot >= base.ids.length || base.ids[slot] != id) {
            slot = Ids.searchFrom(base.ids, id, slot);
            lastFound = slot;
        }
        return slot;
    }

    private int idAt(int slot) {
        return slot < base.size()
                ? base.ids[slot]
                : Ids.of(Objects.requireNonNull(newest).inSlot(slot).entity);
    }

    private int slots() {
        return newest == null ? base.size() : newest.slot + 1;
    }

    @SuppressWarnings("unchecked")
    private @Nullable Entity<D> typed(Change change) {
        return (Entity<D>) change.entity();
    }
}
