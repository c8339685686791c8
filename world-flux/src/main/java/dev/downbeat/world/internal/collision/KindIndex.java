package dev.downbeat.world.internal.collision;

import dev.downbeat.world.Kind;
import java.util.ArrayList;
import java.util.function.BiConsumer;

/** One kind's bodies in a spatial index, which is built at most once a tick, however many other kinds search it. */
final class KindIndex {
    final Kind<?> kind;

    private final Boxes boxes = new Boxes();
    private final BoxIndex index = new BoxIndex(boxes);

    /** Made anew on each tick, since storing into an old list costs a collector barrier each time. */
    private ArrayList<Body> bodies = new ArrayList<>();

    private long indexedTick = Long.MIN_VALUE;

    KindIndex(Kind<?> kind) {
        this.kind = kind;
    }

    /** Gives each pair of one of these and one of another kind whose swept boxes touch. */
    void meet(Kind<?> others, Paths paths, BiConsumer<Body, Body> pair) {
        if (indexedTick != paths.world().context().tick()) {
            indexedTick = paths.world().context().tick();
            bodies = new ArrayList<>(bodies.size());
            boxes.clear();
            paths.walk(kind, null, this::add);
            index.rebuild();
        }
        paths.walk(others, index, other -> {
            int near = index.search(other.left(), other.top(), other.right(), other.bottom());
            for (int i = 0; i < near; i++) {
                pair.accept(bodies.get(index.found(i)), other);
            }
        });
    }

    private void add(Body body) {
        bodies.add(body);
        boxes.add(body.left(), body.top(), body.right(), body.bottom());
    }
}
