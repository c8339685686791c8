package dev.downbeat.world.picture.internal;

import dev.downbeat.world.picture.Picture;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** All that a picture holds: a figure, where it is and how it is drawn. */
public record Node(Figure figure, Transform transform, Style style) {
    // Picture keeps its node private, so that none of this becomes API that can never change.
    private static final VarHandle OF_PICTURE = findField();

    /** Returns what a picture holds. */
    public static Node of(Picture picture) {
        return (Node) OF_PICTURE.get(picture);
    }

    /** Returns this part as it lies in a group. */
    public Node within(Node group) {
        return new Node(figure, transform.then(group.transform), style.within(group.style));
    }

    @Override
    public String toString() {
        return figure
                + (transform.equals(Transform.IDENTITY) ? "" : " " + transform)
                + (style.equals(Style.PLAIN) ? "" : " " + style);
    }

    private static VarHandle findField() {
        try {
            return MethodHandles.privateLookupIn(Picture.class, MethodHandles.lookup())
                    .findVarHandle(Picture.class, "node", Node.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Picture has no field named node", e);
        }
    }
}
