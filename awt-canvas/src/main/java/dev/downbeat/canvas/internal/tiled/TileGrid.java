package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Budget;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A number for each cell of a layer, or 0. Only pages that hold something take memory, so a map can be mostly empty. */
final class TileGrid {
    /** The width and height of a page, which is that of Tiled's own chunks. */
    static final int PAGE = 16;

    /** The largest number that a cell can have. */
    static final int MOST = Character.MAX_VALUE;

    private static final int PAGE_BITS = 4;
    private static final int PAGE_BYTES = 2 * PAGE * PAGE + 120;

    interface Visitor {
        void visit(int column, int row, int number);
    }

    @SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
    private record Page(int left, int top, char[] numbers) {}

    private final Map<Long, Page> pages = new HashMap<>();
    private final Budget budget;

    /** The box round the pages, in cells, half-open. */
    int left = Integer.MAX_VALUE;

    int top = Integer.MAX_VALUE;
    int right = Integer.MIN_VALUE;
    int bottom = Integer.MIN_VALUE;

    TileGrid(Budget budget) {
        this.budget = budget;
    }

    /** Returns one number for a pair. The odd factor spreads neighbours over a hash table, and loses nothing. */
    private static long key(int column, int row) {
        return (((long) row << Integer.SIZE) + column) * 0x9E3779B97F4A7C15L;
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    int get(int column, int row) {
        Page page = pages.get(key(column >> PAGE_BITS, row >> PAGE_BITS));
        return page == null ? 0 : page.numbers[(row - page.top) * PAGE + column - page.left];
    }

    void set(int column, int row, int number) {
        Page page = pages.get(key(column >> PAGE_BITS, row >> PAGE_BITS));
        if (page == null) {
            budget.spend(PAGE_BYTES, "cells");
            page = new Page(column & -PAGE, row & -PAGE, new char[PAGE * PAGE]);
            pages.put(key(column >> PAGE_BITS, row >> PAGE_BITS), page);
            left = Math.min(left, page.left);
            top = Math.min(top, page.top);
            right = Math.max(right, page.left + PAGE);
            bottom = Math.max(bottom, page.top + PAGE);
        }
        page.numbers[(row - page.top) * PAGE + column - page.left] = (char) number;
    }

    /** Visits every cell that holds something, row by row and from left to right. */
    void forEach(Visitor visitor) {
        Map<Integer, List<Page>> strips = pages.values().stream()
                .sorted(Comparator.comparingInt(Page::left))
                .collect(Collectors.groupingBy(Page::top, TreeMap::new, Collectors.toList()));
        strips.forEach((top, strip) -> {
            for (int row = top; row < top + PAGE; row++) {
                for (Page page : strip) {
                    forEachInRow(row, page.left, page.left + PAGE, visitor);
                }
            }
        });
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
