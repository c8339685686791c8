package dev.downbeat.world.picture.internal;

/**
 * What {@code Picture} extends. The painter, in another module, can read a picture's drawing through {@link Drawing#of},
 * and yet a picture has no member that would make the drawing API.
 */
public abstract class DrawingHolder {
    final Drawing drawing;

    /** Holds a drawing. */
    protected DrawingHolder(Drawing drawing) {
        this.drawing = drawing;
    }
}
