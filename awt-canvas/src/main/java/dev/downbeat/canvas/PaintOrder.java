package dev.downbeat.canvas;

import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Flattens a picture into its shapes, in the order in which to paint them. */
final class PaintOrder {
    private static final Comparator<Node> BY_LAYER =
            Comparator.comparingInt(node -> node.style().layer());
    private static final Comparator<Node> DOWNWARD =
            Comparator.comparingDouble(node -> node.transform().dy());

    private PaintOrder() {}

    static List<Node> of(Node picture) {
        List<Node> shapes = new ArrayList<>();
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

    private static void gather(Node node, List<Node> shapes) {
        if (!(node.style().opacity() > 0)) {
            return;
        }
        if (node.figure() instanceof Figure.Group group) {
            for (Node part : group.parts()) {
                gather(part.within(node), shapes);
            }
        } else {
            shapes.add(node);
        }
    }

    private static boolean shareOneInk(Node one, Node other) {
        return isPlain(one)
                && isPlain(other)
                && one.style().rgb() == other.style().rgb();
    }

    private static boolean isPlain(Node shape) {
        return !(shape.figure() instanceof Figure.Pixels || shape.figure() instanceof Figure.Levels);
    }
}
