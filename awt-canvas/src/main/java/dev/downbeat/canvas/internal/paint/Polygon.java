package dev.downbeat.canvas.internal.paint;

/** What is inside some edges. */
record Polygon(Bounds bounds, Segments edges) implements Outline {
    @Override
    public void cover(Band band, Bounds area) {
        band.brush.fill(edges, area);
    }
}
