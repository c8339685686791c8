package dev.downbeat.canvas.internal.paint;

/** One short, thin line, such as a spark, which is quicker to draw than to look up a {@link Stencil} for. */
record Dash(Bounds bounds, Ink ink, Segments line, double width) implements Shape {
    /** In pixels, across and down together. */
    private static final int LONGEST = 48;

    private static final int WIDEST = 4;

    static boolean takes(Segments lines, double width) {
        return lines.length == 4 && width < WIDEST && lines.maxX - lines.minX + lines.maxY - lines.minY < LONGEST;
    }

    @Override
    public void paint(Band band, Bounds area) {
        band.inker.use(ink);
        band.pen.draw(line, width, bounds.intersection(band.bounds()));
    }
}
