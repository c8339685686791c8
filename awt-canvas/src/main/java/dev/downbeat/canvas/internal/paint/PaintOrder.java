package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.picture.internal.Drawing;
import dev.downbeat.world.picture.internal.Figure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Flattens a picture into its shapes, in the order in which to paint them. */
final class PaintOrder {
    private static final Comparator<Drawing> BY_LAYER =
            Comparator.comparingInt(drawing -> drawing.style().layer());
    private static final Comparator<Drawing> DOWNWARD =
            Comparator.comparingDouble(drawing -> drawing.transform().dy());

    private PaintOrder() {}

    static List<Drawing> of(Drawing picture) {
        List<Drawing> shapes = new ArrayList<>();
        gather(picture, shapes);
        shapes.sort(BY_LAYER);
        // Shapes of one colour look the same in any order, and from the top down their pixels stay in the cache.
        int from = 0;
        for (int to = 1; to <= shapes.size(); to++) {
            if (to == shapes.size() || !shareOneInk(shapes.get(from), shapes.get(to))) {
                shapes.subList(from, to).sort(DOWNWARD);
                from = to;
            }
        }
        return shapes;
    }

    private static void gather(Drawing drawing, List<Drawing> shapes) {
        if (!(drawing.style().opacity() > 0)) {
            return;
        }
        if (drawing.figure() instanceof Figure.Group group) {
            for (Drawing part : group.parts()) {
                gather(part.within(drawing), shapes);
            }
        } else {
            shapes.add(drawing);
        }
    }

    private static boolean shareOneInk(Drawing one, Drawing other) {
        return isPlain(one)
                && isPlain(other)
                && one.style().rgb() == other.style().rgb();
    }

    private static boolean isPlain(Drawing shape) {
        return !(shape.figure() instanceof Figure.Image || shape.figure() instanceof Figure.Levels);
    }
}
