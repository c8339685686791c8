package dev.downbeat.canvas.internal.paint;

/** A solid upright rectangle with whole-pixel edges. */
record Box(Bounds bounds, Ink ink) implements Shape {
    @Override
    public boolean isOpaque() {
        return ink.isOpaque();
    }

    @Override
    public void paint(Band band, Bounds area) {
        band.inker.use(ink);
        int rows = band.rows(area.top(), area.bottom());
        band.prepare(area, changes(band, area), isOpaque());
        for (int from = area.left(); from < area.right(); ) {
            int to = band.endOfLike(from, area.right());
            for (int rest = band.storedAt(from) & rows; rest != 0; rest &= rest - 1) {
                band.inker.run(band.first(rest), from, to, Blend.FULL);
            }
            from = to;
        }
    }

    /** Returns the rows whose ink may differ from that of the row above. */
    private int changes(Band band, Bounds area) {
        Shade shade = ink.shade();
        int rows = 0;
        for (int row = area.top() + 1; shade != null && row < area.bottom(); row++) {
            rows |= shade.isLevel() && shade.at(0, row) == shade.at(0, row - 1) ? 0 : band.row(row);
        }
        return rows;
    }
}
