package dev.downbeat.world.internal.storage;

import org.jspecify.annotations.Nullable;

/** Stands for where some rows are, and keeps their tree once enough has been asked to repay it. A race only builds it twice. */
public final class Layout {
    private static final int FEW_ROWS = 32;
    private static final int FEW_QUERIES = 8;

    private @Nullable PlaceTree tree;
    private int queries;

    /** The order of an earlier tree of the same rows. They have not gone far, so a new one is soon sorted from it. */
    private final int @Nullable [] earlierOrder;

    Layout(int @Nullable [] earlierOrder) {
        this.earlierOrder = earlierOrder;
    }

    Layout moved() {
        PlaceTree known = tree;
        return new Layout(known == null || !known.isSorted() ? earlierOrder : known.slots);
    }

    PlaceTree treeOf(Rows<?> rows) {
        PlaceTree known = tree;
        if (known != null && known.isSorted()) {
            return known;
        }
        boolean worthSorting = rows.size() > FEW_ROWS && ++queries > FEW_QUERIES;
        if (known == null || worthSorting) {
            known = new PlaceTree(rows, worthSorting, earlierOrder);
            tree = known;
        }
        return known;
    }
}
