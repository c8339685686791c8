package dev.downbeat.canvas.internal.paint;

/**
 * Lines with round ends and corners, or the halo round them.
 *
 * @param glow how far the halo reaches beyond the lines' width, or 0 for the lines themselves
 */
record Stroke(Bounds bounds, Segments lines, double width, double glow) implements Outline {
    /** From this many pixels wide, a line is quicker to draw row by row. */
    private static final double BROAD = 8;

    @Override
    public void cover(Band band, Bounds area) {
        if (glow > 0 || width >= BROAD || lines.length == 4) {
            band.marker.draw(lines, width, glow, area);
        } else {
            band.pen.draw(lines, width, area);
        }
    }
}
