package dev.downbeat.world.internal.storage;

import dev.downbeat.world.Entity;

/** Finds an id among rising ids. */
public final class Ids {
    /** As many as fill a line of the processor's cache. */
    private static final int NEAR = 16;

    private Ids() {}

    /** Ids are counted in an int, which halves the arrays that are searched. */
    public static int of(Entity<?> entity) {
        return (int) entity.id();
    }

    /** Returns its place, or -1. Ids mostly rise evenly, so it first looks near where that would put it. */
    static int search(int[] ids, int id) {
        int last = ids.length - 1;
        if (last < 0 || id < ids[0] || id > ids[last]) {
            return -1;
        }
        int guess = (int) ((double) (id - ids[0]) / (ids[last] - ids[0] + 1) * ids.length);
        int from = Math.max(0, guess - NEAR / 2);
        int to = Math.min(last, guess + NEAR / 2);
        return id < ids[from]
                ? halve(ids, id, 0, from)
                : id > ids[to] ? halve(ids, id, to, last) : halve(ids, id, from, to);
    }

    /** As {@link #search}, looking first just after an earlier find: rules mostly go through a kind from its oldest. */
    static int searchFrom(int[] ids, int id, int earlier) {
        int to = Math.min(ids.length - 1, earlier + NEAR - 1);
        return earlier >= 0 && earlier <= to && ids[earlier] <= id && id <= ids[to]
                ? halve(ids, id, earlier, to)
                : search(ids, id);
    }

    /** Written so that it compiles without branches, which a binary search would only mispredict. */
    private static int halve(int[] ids, int id, int from, int to) {
        int low = from;
        for (int span = to - from + 1; span > 1; span -= span >>> 1) {
            low += (span >>> 1) & ((ids[low + (span >>> 1)] - 1 - id) >> 31);
        }
        return ids[low] == id ? low : -1;
    }
}
