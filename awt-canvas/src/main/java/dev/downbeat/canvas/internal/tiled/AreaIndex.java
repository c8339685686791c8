package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.world.geometry.Rect;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Things that stay where they are, filed under the squares of a coarse grid so that those in an area are soon found. */
public final class AreaIndex<T> {
    private static final double SQUARE = 512;

    /** A thing in more squares than this is not filed, but tried each time. */
    private static final int MOST_SQUARES = 64;

    private final Array<T> things;
    private final Array<Rect> boxes;
    private final Map<Long, List<Integer>> bySquare = new HashMap<>();
    private final List<Integer> large = new ArrayList<>();

    AreaIndex(Seq<T> things, Function<T, Rect> box) {
        this.things = things.toArray();
        this.boxes = this.things.map(box);
        for (int i = 0; i < boxes.size(); i++) {
            if (countSquares(boxes.get(i)) > MOST_SQUARES) {
                large.add(i);
            } else {
                for (long square : squares(boxes.get(i))) {
                    bySquare.computeIfAbsent(square, key -> new ArrayList<>()).add(i);
                }
            }
        }
    }

    public Seq<T> all() {
        return things;
    }

    /** Returns the things that share some of an area, in their first order. */
    public Seq<T> in(Rect area) {
        IntStream near = countSquares(area) < boxes.size()
                ? IntStream.concat(
                                large.stream().mapToInt(Integer::intValue),
                                squares(area).stream()
                                        .flatMap(square -> bySquare.getOrDefault(square, List.of()).stream())
                                        .mapToInt(Integer::intValue))
                        .sorted()
                        .distinct()
                : IntStream.range(0, boxes.size());
        return Array.ofAll(near.filter(i -> boxes.get(i).overlaps(area)).mapToObj(things::get));
    }

    private static double countSquares(Rect box) {
        return (Math.abs(box.width()) / SQUARE + 2) * (Math.abs(box.height()) / SQUARE + 2);
    }

    private static List<Long> squares(Rect box) {
        List<Long> squares = new ArrayList<>();
        for (long row = index(box.y()); row <= index(box.bottom()); row++) {
            for (long column = index(box.x()); column <= index(box.right()); column++) {
                squares.add(TileGrid.key((int) column, (int) row));
            }
        }
        return squares;
    }

    private static long index(double place) {
        return (int) Math.floor(place / SQUARE);
    }
}
