package dev.downbeat.world.internal.collision;

import java.util.Arrays;
import java.util.stream.LongStream;

/** A set of pairs of ids, each in a long that is not 0. It boxes nothing, and is used again on every tick. */
final class Pairs {
    private static final int LEAST_ROOM = 16;

    private long[] table = new long[LEAST_ROOM];
    private int size;

    int size() {
        return size;
    }

    boolean contains(long pair) {
        return size > 0 && table[placeOf(pair)] == pair;
    }

    /** Tells whether it was new. */
    boolean add(long pair) {
        int place = placeOf(pair);
        if (table[place] == pair) {
            return false;
        }
        table[place] = pair;
        if (2 * ++size > table.length) {
            long[] old = table;
            table = new long[2 * old.length];
            Arrays.stream(old).filter(each -> each != 0).forEach(each -> table[placeOf(each)] = each);
        }
        return true;
    }

    LongStream stream() {
        return Arrays.stream(table).filter(pair -> pair != 0);
    }

    void clear() {
        if (table.length > LEAST_ROOM * (size + 1)) {
            table = new long[table.length / 2];
        } else if (size > 0) {
            Arrays.fill(table, 0);
        }
        size = 0;
    }

    private int placeOf(long pair) {
        int mask = table.length - 1;
        int place = (int) ((pair * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
        while (table[place] != 0 && table[place] != pair) {
            place = (place + 1) & mask;
        }
        return place;
    }
}
