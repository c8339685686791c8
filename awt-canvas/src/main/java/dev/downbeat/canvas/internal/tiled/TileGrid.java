package dev.downbeat.canvas.internal.tiled;

import java.util.HashMap;
import java.util.Map;

/** A number for each cell of a layer, or 0. Only pages that hold something take memory, so a map can be mostly empty. */
final class TileGrid {
    /** The width and height of a page, which is that of Tiled's own chunks. */
    static final int PAGE = 16;

    private static final int PAGE_BITS = 4;

    interface Visitor {
        void visit(int column, int row, int number);
    }

    @SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
    private record Page(int left, int top, int[] numbers) {}

    private final Map<Long, Page> pages = new HashMap<>();

    /** The box round the pages, in cells, half-open. */
    int left = Integer.MAX_VALUE;

    int top = Integer.MAX_VALUE;
    int right = Integer.MIN_VALUE;
    int bottom = Integer.MIN_VALUE;

    /** Returns one number for a pair. The odd factor spreads neighbours over a hash table, and loses nothing. */
    static long key(int column, int row) {
        return (((long) row << Integer.SIZE) + column) * 0x9E3779B97F4A7C15L;
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    /** Returns how many cells take memory. */
    long size() {
        return (long) pages.size() * PAGE * PAGE;
    }

    void set(int column, int row, int number) {
        Page page = pages.get(key(column >> PAGE_BITS, row >> PAGE_BITS));
        if (page == null) {
            page = new Page(column & -PAGE, row & -PAGE, new int[PAGE * PAGE]);
            pages.put(key(column >> PAGE_BITS, row >> PAGE_BITS), page);
            left = Math.min(left, page.left);
            top = Math.min(top, page.top);
            right = Math.max(right, page.left + PAGE);
            bottom = Math.max(bottom, page.top + PAGE);
        }
        page.numbers[(row - page.top) * PAGE + column - page.left] = number;
    }

    /** Visits every cell that holds something, in no particular order. */
    void forEach(Visitor visitor) {
        for (Page page : pages.values()) {
            for (int i = 0; i < page.numbers.length; i++) {
                if (page.numbers[i] != 0) {
                    visitor.visit(page.left + i % PAGE, page.top + i / PAGE, page.numbers[i]);
                }
            }
        }
    }

    /** Visits the cells that hold something in a part of a row, from left to right. */
    void forEachInRow(int row, int from, int to, Visitor visitor) {
        for (int column = from; column < to; ) {
            Page page = pages.get(key(column >> PAGE_BITS, row >> PAGE_BITS));
            int end = Math.min(to, (column & -PAGE) + PAGE);
            for (; page != null && column < end; column++) {
                int number = page.numbers[(row - page.top) * PAGE + column - page.left];
                if (number != 0) {
                    visitor.visit(column, row, number);
                }
            }
            column = end;
        }
    }
}
