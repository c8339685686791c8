package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.picture.internal.ColourStops;
import dev.downbeat.world.picture.internal.Drawing;
import dev.downbeat.world.picture.internal.Figure;
import dev.downbeat.world.picture.internal.Style;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Flattens a drawing into the shapes that can be seen, in the order in which to paint them. */
final class PaintOrder {
    /** Each mask within another takes more memory and stack. Groups, stacks and upright rectangles take none. */
    private static final int DEEPEST_MASK = 64;

    private static final Comparator<Drawing> BY_LAYER =
            Comparator.comparingInt(drawing -> drawing.style().layer());

    /** A drawing that is no group, placed in pixels, and the box that it must keep to. */
    private record Pending(Drawing drawing, Bounds clip) {}

    private final Viewport view;
    private final Stencils stencils;
    private final boolean inMask;
    private final int depth;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final List<Shape> shapes = new ArrayList<>();

    private PaintOrder(Viewport view, Stencils stencils, boolean inMask, int depth) {
        this.view = view;
        this.stencils = stencils;
        this.inMask = inMask;
        this.depth = depth;
    }

    static List<Shape> of(Drawing picture, Viewport view, Stencils stencils) {
        Drawing screen = new Drawing(picture.figure(), view.toPixels(), Style.PLAIN);
        return new PaintOrder(view, stencils, false, 0).flatten(place(picture, screen), view.bounds());
    }

    private List<Shape> flatten(Drawing level, Bounds clip) {
        Shapes maker = new Shapes(shapes, stencils, view.scale(), inMask);
        pushLevel(level, clip);
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            if (next.drawing.figure() instanceof Figure.Levels stack) {
                for (int i = stack.parts().size() - 1; i >= 0; i--) {
                    pushLevel(place(stack.parts().get(i), next.drawing), next.clip);
                }
            } else if (next.drawing.figure() instanceof Figure.Clipped clipped) {
                clip(clipped, next.drawing, next.clip);
            } else {
                maker.add(next.drawing, next.clip);
            }
        }
        return shapes;
    }

    /** Takes a level's groups apart, and puts what was in them next in line, sorted by layer. */
    private void pushLevel(Drawing level, Bounds clip) {
        List<Drawing> leaves = new ArrayList<>();
        Deque<Drawing> unopened = new ArrayDeque<>();
        unopened.push(level);
        while (!unopened.isEmpty()) {
            Drawing next = unopened.pop();
            if (!(next.style().opacity() > 0)) {
                continue;
            }
            if (next.figure() instanceof Figure.Group group) {
                for (int i = group.parts().size() - 1; i >= 0; i--) {
                    unopened.push(place(group.parts().get(i), next));
                }
            } else if (next.figure() instanceof Figure.InView lazy) {
                Rect seen = view.seenThrough(next.transform());
                if (Double.isFinite(seen.right() + seen.bottom())) {
                    unopened.push(place(Drawing.of(lazy.look().apply(seen)), next));
                }
            } else {
                leaves.add(next);
            }
        }
        leaves.sort(BY_LAYER);
        for (int i = leaves.size() - 1; i >= 0; i--) {
            pending.push(new Pending(leaves.get(i), clip));
        }
    }

    private void clip(Figure.Clipped clipped, Drawing whole, Bounds clip) {
        if (depth == DEEPEST_MASK) {
            throw new IllegalArgumentException("a picture can have " + DEEPEST_MASK + " masks one within another");
        }
        // The mask moves with the whole, but is not faded or lit with it.
        Drawing placedMask = place(clipped.mask(), new Drawing(clipped, whole.transform(), Style.PLAIN));
        List<Shape> mask = new PaintOrder(view, stencils, true, depth + 1).flatten(placedMask, clip);
        Drawing content = place(clipped.content(), whole);
        if (mask.size() == 1 && mask.get(0) instanceof Box box && box.isOpaque()) {
            pushLevel(content, box.bounds());
        } else if (!mask.isEmpty()) {
            Bounds bounds = mask.stream().map(Shape::bounds).reduce(mask.get(0).bounds(), Bounds::union);
            shapes.add(new Masked(
                    bounds, new PaintOrder(view, stencils, inMask, depth + 1).flatten(content, bounds), mask));
        }
    }

    /** Returns a part as it lies in something that is placed in pixels. Its gradient then starts from pixels too. */
    private static Drawing place(Drawing part, Drawing whole) {
        Drawing placed = part.within(whole);
        ColourStops ramp = part.style().light().ramp();
        return ramp == null
                ? placed
                : new Drawing(
                        placed.figure(),
                        placed.transform(),
                        placed.style().withRamp(ramp.after(placed.transform().inverse())));
    }
}
