package dev.downbeat.canvas.internal.paint;

/** Something to paint, measured in pixels. It is immutable, so bands on several threads can share it. */
interface Shape {
    /** Returns a box outside which it paints nothing. */
    Bounds bounds();

    /** Tells whether it hides everything within its bounds. */
    default boolean isOpaque() {
        return false;
    }

    /** Paints the part of it in an area, which lies within both its bounds and the band. */
    void paint(Band band, Bounds area);
}
