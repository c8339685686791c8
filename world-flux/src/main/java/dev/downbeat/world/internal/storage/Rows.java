package dev.downbeat.world.internal.storage;

import dev.downbeat.world.Entity;
import dev.downbeat.world.internal.storage.Changes.Change;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The entities of one kind in chunks, oldest first. It is never written to; a race between threads only fills a cache twice. */
public final class Rows<D> {
    private static final int FULL = 256;

    /** A chunk smaller than this joins an edited neighbour, so that deaths do not leave ever more of them. */
    private static final int SPARSE = FULL / 4;

    private final Chunk<D>[] chunks;
    private final int[] ends;

    /** Far quicker to search than the entities themselves. */
    final int[] ids;

    private final Layout layout;
    private volatile Entity<D> @Nullable [] all;
    private int lastChunk;

    private Rows(Chunk<D>[] chunks, int[] ends, int[] ids, Layout layout) {
        this.chunks = chunks;
        this.ends = ends;
        this.ids = ids;
        this.layout = layout;
    }

    static <D> Rows<D> none() {
        return new Rows<>(Rows.<D>chunks(0), new int[0], new int[0], new Layout(null));
    }

    @SuppressWarnings("unchecked")
    public static <D> Entity<D>[] array(int length) {
        return (Entity<D>[]) new Entity<?>[length];
    }

    @SuppressWarnings("unchecked")
    private static <D> Chunk<D>[] chunks(int length) {
        return (Chunk<D>[]) new Chunk<?>[length];
    }

    /** The caller must not change the array. */
    public Chunk<D>[] chunks() {
        return chunks;
    }

    /** The same object from tick to tick, for as long as everyone stands still. */
    public Layout layout() {
        return layout;
    }

    int size() {
        return ids.length;
    }

    Entity<D> get(int slot) {
        int chunk = lastChunk;
        if (slot >= ends[chunk] || slot < start(chunk)) {
            int found = Arrays.binarySearch(ends, slot + 1);
            chunk = found >= 0 ? found : -found - 1;
            lastChunk = chunk;
        }
        return chunks[chunk].get(slot - start(chunk));
    }

    Entity<D>[] all() {
        Entity<D>[] known = chunks.length == 1 && chunks[0] instanceof Chunk.Listed ? chunks[0].entities() : all;
        if (known == null) {
            known = array(size());
            for (int i = 0; i < chunks.length; i++) {
                System.arraycopy(chunks[i].entities(), 0, known, start(i), chunks[i].size());
            }
            all = known;
        }
        return known;
    }

    /** Returns this with each chunk replaced by one of the same entities. */
    Rows<D> map(UnaryOperator<Chunk<D>> successor) {
        Chunk<D>[] next = chunks(chunks.length);
        boolean still = true;
        for (int i = 0; i < next.length; i++) {
            next[i] = successor.apply(chunks[i]);
            still &= next[i].standsStill();
        }
        return new Rows<>(next, ends, ids, still ? layout : layout.moved());
    }

    /** Returns this with more rows, and then changes, which are in order of slot. {@code count} rows are left. */
    Rows<D> edited(Entity<D>[] newcomers, List<Change> changes, int count) {
        Editor editor = new Editor(changes, count);
        for (int i = 0; i < chunks.length; i++) {
            boolean joins = chunks[i].size() < SPARSE && editor.filled > 0;
            boolean takesMore = i == chunks.length - 1 && newcomers.length > 0 && chunks[i].size() < FULL;
            if (joins || takesMore || editor.nextSlot() < ends[i]) {
                editor.rewrite(chunks[i].entities(), start(i));
            } else {
                editor.keep(i);
            }
        }
        editor.rewrite(newcomers, size());
        return editor.finish();
    }

    private int start(int chunk) {
        return chunk == 0 ? 0 : ends[chunk - 1];
    }

    private final class Editor {
        private final ArrayList<Chunk<D>> made = new ArrayList<>(chunks.length + 1);
        private final List<Change> changes;
        private final int[] newIds;
        private final Entity<D>[] open;
        private int filled;
        private int written;
        private int changesDone;

        Editor(List<Change> changes, int count) {
            this.changes = changes;
            this.newIds = new int[count];
            this.open = array(Math.min(FULL, count));
        }

        int nextSlot() {
            return changesDone < changes.size() ? changes.get(changesDone).slot() : Integer.MAX_VALUE;
        }

        void keep(int chunk) {
            close();
            made.add(chunks[chunk]);
            System.arraycopy(ids, start(chunk), newIds, written, chunks[chunk].size());
            written += chunks[chunk].size();
        }

        @SuppressWarnings("unchecked")
        void rewrite(Entity<D>[] entities, int firstSlot) {
            for (int row = 0, changed = nextSlot(); row < entities.length; row++) {
                Entity<D> entity = entities[row];
                if (firstSlot + row == changed) {
                    entity = (Entity<D>) changes.get(changesDone++).entity();
                    changed = nextSlot();
                }
                if (entity != null) {
                    newIds[written++] = Ids.of(entity);
                    open[filled++] = entity;
                    if (filled == FULL) {
                        close();
                    }
                }
            }
        }

        Rows<D> finish() {
            close();
            int[] newEnds = new int[made.size()];
            for (int i = 0, end = 0; i < newEnds.length; i++) {
                end += made.get(i).size();
                newEnds[i] = end;
            }
            return new Rows<>(made.toArray(Rows.<D>chunks(newEnds.length)), newEnds, newIds, new Layout(null));
        }

        private void close() {
            if (filled > 0) {
                made.add(new Chunk.Listed<>(Arrays.copyOf(open, filled), 0));
                filled = 0;
            }
        }
    }
}
