package dev.downbeat.world.picture.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a picture holds: a figure, where it is and how it is drawn. A fold can nest thousands of groups, so nothing
 * walks a drawing by recursion.
 */
public record Drawing(Figure figure, Transform transform, Style style) {
    /** Returns what a picture holds. */
    public static Drawing of(DrawingHolder picture) {
        return picture.drawing;
    }

    /** Returns this part as it lies in a group. */
    @SuppressWarnings("ReferenceEquality") // Most parts are never moved, or never styled, and that is quick to see.
    public Drawing within(Drawing group) {
        return new Drawing(
                figure,
                transform == Transform.IDENTITY ? group.transform : transform.then(group.transform),
                style == Style.PLAIN ? group.style : style.within(group.style));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Drawing that)) {
            return false;
        }
        Deque<Drawing> ours = new ArrayDeque<>(List.of(this));
        Deque<Drawing> theirs = new ArrayDeque<>(List.of(that));
        while (!ours.isEmpty()) {
            Drawing one = ours.pop();
            Drawing another = theirs.pop();
            if (!one.isAlikeButForParts(another)) {
                return false;
            }
            ours.addAll(one.figure.parts());
            theirs.addAll(another.figure.parts());
        }
        return true;
    }

    private boolean isAlikeButForParts(Drawing other) {
        return transform.equals(other.transform)
                && style.equals(other.style)
                && figure.getClass() == other.figure.getClass()
                && figure.parts().size() == other.figure.parts().size()
                && (!figure.parts().isEmpty() || figure.equals(other.figure));
    }

    @Override
    public int hashCode() {
        int hash = 0;
        Deque<Drawing> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Drawing next = pending.pop();
            List<Drawing> parts = next.figure.parts();
            hash = 31 * hash + Objects.hash(parts.isEmpty() ? next.figure : parts.size(), next.transform, next.style);
            pending.addAll(parts);
        }
        return hash;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        Deque<Object> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Object next = pending.pop();
            if (next instanceof Drawing drawing) {
                drawing.spellOut(pending);
            } else {
                text.append(next);
            }
        }
        return text.toString();
    }

    /** Pushes the pieces of this drawing's text, last first. */
    private void spellOut(Deque<Object> pending) {
        pending.push(style.equals(Style.PLAIN) ? "" : " " + style);
        pending.push(transform.equals(Transform.IDENTITY) ? "" : " " + transform);
        List<Drawing> parts = figure.parts();
        pending.push(parts.isEmpty() ? figure : "]");
        for (int i = parts.size() - 1; i >= 0; i--) {
            pending.push(parts.get(i));
            pending.push(i == 0 ? figure.getClass().getSimpleName() + "[" : ", ");
        }
    }
}
