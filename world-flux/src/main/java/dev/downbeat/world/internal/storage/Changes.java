package dev.downbeat.world.internal.storage;

import dev.downbeat.world.Entity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The changes to a column since it was last packed: a persistent trie, sixteen ways, keyed by entity id. */
final class Changes {
    static final Changes NONE = new Changes(new Object[16], 0);

    /** What is now in a slot of the column: an entity, or nothing if it died. */
    record Change(int id, int slot, @Nullable Entity<?> entity) {}

    private final @Nullable Object[] root;

    /** Rules mostly go through a kind from its oldest, and then nothing that they look for is here yet. */
    private final int highestId;

    private Changes(@Nullable Object[] root, int highestId) {
        this.root = root;
        this.highestId = highestId;
    }

    @Nullable
    Change get(int id) {
        Object node = id > highestId ? null : root;
        for (int bits = id; node instanceof Object[] branch; bits >>>= 4) {
            node = branch[bits & 15];
        }
        return node instanceof Change change && change.id == id ? change : null;
    }

    boolean isDead(int id) {
        Change change = get(id);
        return change != null && change.entity == null;
    }

    Changes put(Change change) {
        return new Changes(put(root.clone(), change, 0), Math.max(highestId, change.id));
    }

    void forEach(Consumer<Change> each) {
        visit(root, each);
    }

    /** Fills in a branch that nothing else has seen yet. */
    private static @Nullable Object[] put(@Nullable Object[] branch, Change change, int shift) {
        int way = (change.id >>> shift) & 15;
        Object held = branch[way];
        if (held instanceof Object[] deeper) {
            branch[way] = put(deeper.clone(), change, shift + 4);
        } else if (held instanceof Change other && other.id != change.id) {
            branch[way] = put(put(new Object[16], other, shift + 4), change, shift + 4);
        } else {
            branch[way] = change;
        }
        return branch;
    }

    private static void visit(@Nullable Object[] branch, Consumer<Change> each) {
        for (Object node : branch) {
            if (node instanceof Change change) {
                each.accept(change);
            } else if (node instanceof Object[] deeper) {
                visit(deeper, each);
            }
        }
    }
}
