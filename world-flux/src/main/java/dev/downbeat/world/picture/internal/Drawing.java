package dev.downbeat.world.picture.internal;

/** All that a picture holds: a figure, where it is and how it is drawn. */
public record Drawing(Figure figure, Transform transform, Style style) {
    /** Returns what a picture holds. */
    public static Drawing of(DrawingHolder picture) {
        return picture.drawing;
    }

    /** Returns this part as it lies in a group. */
    public Drawing within(Drawing group) {
        return new Drawing(figure, transform.then(group.transform), style.within(group.style));
    }

    @Override
    public String toString() {
        return figure
                + (transform.equals(Transform.IDENTITY) ? "" : " " + transform)
                + (style.equals(Style.PLAIN) ? "" : " " + style);
    }
}
