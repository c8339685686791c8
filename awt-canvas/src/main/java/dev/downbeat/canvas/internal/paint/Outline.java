package dev.downbeat.canvas.internal.paint;

/** The form of a shape with antialiased edges, without its ink. Equal outlines cover the same pixels. */
interface Outline {
    /** Returns a box outside which it covers nothing. */
    Bounds bounds();

    /**
     * Puts the band's ink on each pixel in an area at most once. Coverage is the {@link Blend#share} of a level from 0 to
     * 255, so that {@link Coverage} can read it back exactly.
     */
    void cover(Band band, Bounds area);
}
