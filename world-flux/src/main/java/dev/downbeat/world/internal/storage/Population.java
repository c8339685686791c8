package dev.downbeat.world.internal.storage;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All of a world's entities: a column for each kind, in the order of the kinds' first spawns. */
public final class Population {
    static {
        StandIn.equal(
                Population.class,
                Stored.class,
                it -> new Stored(Vector.of(it.columns).<Group<?>>map(column -> Group.of(column)), it.nextId),
                it -> new Population(
                        it.kinds.<Column<?>>map(group -> group.column()).toJavaArray(Column<?>[]::new), it.nextId, 0));
    }

    private record Stored(Seq<Group<?>> kinds, int nextId) {}

    private record Group<D>(Kind<D> kind, Seq<Entity<D>> entities) {
        static <D> Group<D> of(Column<D> column) {
            return new Group<>(column.kind, Vector.of(column.entities()));
        }

        Column<D> column() {
            return entities.foldLeft(Column.empty(kind), Column::add).packed();
        }
    }

    public static final Population NOBODY = new Population(new Column<?>[0], 1, 0);

    /** Where a kind's column was last found, by its name's hash. It is only a guess, so all runs can share it. */
    private static final int[] LAST_PLACES = new int[1 << 14];

    private final Column<?>[] columns;
    private final int nextId;

    private final int edits;

    private Population(Column<?>[] columns, int nextId, int edits) {
        this.edits = edits;
        this.columns = columns;
        this.nextId = nextId;
    }

    public int nextId() {
        return nextId;
    }

    /** Tells whether anyone was spawned or changed on the way here from an earlier population. Deaths do not count. */
    public boolean isEditedSince(Population earlier) {
        return edits != earlier.edits;
    }

    /** Tells whether two have equal entities. */
    public boolean holdsEquals(Population other) {
        boolean equal = columns.length == other.columns.length;
        for (int i = 0; equal && i < columns.length; i++) {
            equal = Arrays.equals(columns[i].entities(), other.columns[i].entities());
        }
        return equal;
    }

    /** The caller must not change the array. */
    public Column<?>[] columns() {
        return columns;
    }

    @SuppressWarnings("unchecked")
    public <D> @Nullable Column<D> column(Kind<D> kind) {
        int hash = kind.name().hashCode() & (LAST_PLACES.length - 1);
        int guess = LAST_PLACES[hash];
        if (guess < columns.length && columns[guess].kind == kind) {
            return (Column<D>) columns[guess];
        }
        for (int i = 0; i < columns.length; i++) {
            if (columns[i].kind == kind) {
                LAST_PLACES[hash] = i;
                return (Column<D>) columns[i];
            }
        }
        for (Column<?> column : columns) {
            requireOneKindAName(column.kind, kind);
        }
        return null;
    }

    /** A kind that was changed on the way to {@code spawn} is another kind, which nothing else would ever find. */
    public static void requireOneKindAName(Kind<?> known, Kind<?> kind) {
        if (known != kind && known.name().equals(kind.name())) {
            throw new IllegalArgumentException(
                    "two kinds are named \"" + kind + "\"; keep each kind in one constant, with its own name, "
                            + "and change an entity, as in KIND.at(x, y).radius(30)");
        }
    }

    /** Returns this giving out no id below another. */
    public Population countingFrom(int id) {
        return id <= nextId ? this : new Population(columns, id, edits);
    }

    public int size() {
        return Arrays.stream(columns).mapToInt(Column::count).sum();
    }

    public int count(Kind<?> kind) {
        Column<?> column = column(kind);
        return column == null ? 0 : column.count();
    }

    public <D> Entity<D>[] entities(Kind<D> kind) {
        Column<D> column = column(kind);
        return column == null ? Rows.array(0) : column.entities();
    }

    public <D> @Nullable Entity<D> find(Entity<D> entity) {
        Column<D> column = column(entity.kind());
        return column == null ? null : column.find(Ids.of(entity));
    }

    public <D> Population add(Entity<D> entity) {
        Column<D> column = column(entity.kind());
        if (column != null) {
            return new Population(replaced(column.add(entity)), Math.incrementExact(nextId), edits + 1);
        }
        Column<?>[] more = Arrays.copyOf(columns, columns.length + 1);
        more[columns.length] = Column.empty(entity.kind());
        return new Population(more, nextId, edits).add(entity);
    }

    /** Replaces a living entity, or with null removes it. */
    public <D> Population set(Entity<D> living, @Nullable Entity<D> next) {
        Column<D> column = Objects.requireNonNull(column(living.kind()));
        return new Population(replaced(column.set(Ids.of(living), next)), nextId, next == null ? edits : edits + 1);
    }

    /** Replaces the column of its kind. */
    public Population with(Column<?> column) {
        return new Population(replaced(column), nextId, edits + 1);
    }

    public Population map(UnaryOperator<Column<?>> change) {
        Column<?>[] changed = columns;
        for (int i = 0; i < columns.length; i++) {
            Column<?> column = change.apply(columns[i]);
            if (column != columns[i]) {
                changed = changed == columns ? columns.clone() : changed;
                changed[i] = column;
            }
        }
        return changed == columns ? this : new Population(changed, nextId, edits);
    }

    private Column<?>[] replaced(Column<?> column) {
        Column<?>[] copy = new Column<?>[columns.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = columns[i].kind == column.kind ? column : columns[i];
        }
        return copy;
    }
}
