package dev.downbeat.canvas.internal.paint;

/**
 * The light to either side of a circle's line.
 *
 * @param width that of the line, over which the light is at its brightest
 * @param glow how far the light reaches beyond it
 */
record RingHalo(Bounds bounds, double x, double y, double radius, double width, double glow) implements Outline {
    @Override
    public void cover(Band band, Bounds area) {
        double reach = width / 2 + glow;
        for (int row = area.top(); row < area.bottom(); row++) {
            double far = Ring.halfChord(radius + reach, row + 0.5 - y);
            double near = Ring.halfChord(radius - reach, row + 0.5 - y);
            paintRun(band, row, area.column(x - far), area.column(x - near));
            paintRun(band, row, area.column(x + near), area.column(x + far));
        }
    }

    private void paintRun(Band band, int row, int from, int to) {
        double down = row + 0.5 - y;
        double reach = width / 2 + glow;
        double gain = Blend.FULL / glow;
        double across = from + 0.5 - x;
        band.open(from, to);
        int[] levels = band.inker.levels;
        for (int i = 0; i < to - from; i++, across++) {
            int nearness = (int) ((reach - Math.abs(Math.sqrt(across * across + down * down) - radius)) * gain);
            levels[i] = Marker.halo(Math.max(0, Math.min(255, nearness)));
        }
        band.inker.levels(band.index(from, row), to - from);
    }
}
