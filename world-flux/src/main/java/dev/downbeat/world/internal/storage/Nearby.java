package dev.downbeat.world.internal.storage;

import dev.downbeat.world.Entity;
import dev.downbeat.world.geometry.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a column's entities by place: those of its base in that base's tree, and the few that were edited since one by one. */
public final class Nearby<D> {
    private static final int FEW_EDITS = 32;

    private final Column<D> column;
    private final Rows<D> base;

    public Nearby(Column<D> column) {
        this.column = column.edits() > FEW_EDITS + column.count() / 16 ? column.packed() : column;
        this.base = this.column.base();
    }

    /** The oldest, in a tie. */
    public @Nullable Entity<D> nearest(Vec place) {
        int slot = base.layout().treeOf(base).nearest(place, this::isAsInBase);
        Entity<D> inBase = slot < 0 ? null : base.get(slot);
        if (column.edits() == 0) {
            return inBase;
        }
        List<Entity<D>> rivals = new ArrayList<>(inBase == null ? List.of() : List.of(inBase));
        column.forEachEdited(rivals::add);
        return rivals.stream()
                .min(Comparator.<Entity<D>>comparingDouble(
                                it -> it.place().minus(place).dot(it.place().minus(place)))
                        .thenComparingLong(Entity::id))
                .orElse(null);
    }

    /** Lists, oldest first, all that may come within {@code reach} of the line between two places, across and down. */
    public List<Entity<D>> candidates(Vec from, Vec to, Vec reach) {
        Vec middle = from.towards(to, 0.5);
        Vec half = to.minus(middle);
        // A little more, against rounding.
        double slack = 1e-6 + 1e-12 * (middle.length() + half.length());
        List<Entity<D>> found = new ArrayList<>();
        base.layout()
                .treeOf(base)
                .search(
                        (left, top, right, bottom) -> {
                            double x = (left + right) / 2 - middle.x();
                            double y = (top + bottom) / 2 - middle.y();
                            double across = (right - left) / 2 + reach.x() + slack;
                            double down = (bottom - top) / 2 + reach.y() + slack;
                            return Math.abs(x) <= across + Math.abs(half.x())
                                    && Math.abs(y) <= down + Math.abs(half.y())
                                    && Math.abs(x * half.y() - y * half.x())
                                            <= across * Math.abs(half.y()) + down * Math.abs(half.x());
                        },
                        slot -> {
                            if (isAsInBase(slot)) {
                                found.add(base.get(slot));
                            }
                        });
        column.forEachEdited(found::add);
        found.sort(Comparator.comparingLong(Entity::id));
        return found;
    }

    private boolean isAsInBase(int slot) {
        return column.edits() == 0 || !column.isEdited(base.ids[slot]);
    }
}
