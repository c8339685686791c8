package dev.downbeat.canvas.internal.paint;

/** What lies between two circles. An inner radius of 0 or less gives a disc. */
record Ring(Bounds bounds, Ink ink, double x, double y, double inner, double outer) implements Shape {
    @Override
    public void paint(Band band, Bounds area) {
        double reach = outer + 0.5;
        // Each row has an edge on either side, and between them a hole or a solid middle.
        double middle = inner > 0 ? inner - 0.5 : outer - 0.5;
        double widest = halfChord(reach, Math.max(0, Math.max(area.top() - y, y - area.bottom())));
        double narrowest = halfChord(middle, Math.max(y - area.top(), area.bottom() - y));
        Bounds core = new Bounds(area.column(x - narrowest), area.top(), area.column(x + narrowest), area.bottom());
        band.open(area.column(x - widest), core.left());
        band.open(core.right(), area.column(x + widest));
        if (inner <= 0 && !core.isEmpty()) {
            new Box(core, ink).paint(band, core);
        }
        band.inker.use(ink);
        for (int row = area.top(); row < area.bottom(); row++) {
            double far = halfChord(reach, row + 0.5 - y);
            double near = halfChord(middle, row + 0.5 - y);
            int middleFrom = area.column(x - near);
            int middleTo = area.column(x + near);
            paintEdge(band, row, area.column(x - far), middleFrom);
            paintEdge(band, row, middleTo, area.column(x + far));
            if (inner <= 0) {
                band.inker.run(row, middleFrom, core.left(), Blend.FULL);
                band.inker.run(row, core.right(), middleTo, Blend.FULL);
            }
        }
    }

    private void paintEdge(Band band, int row, int from, int to) {
        double down = row + 0.5 - y;
        double hole = inner > 0 ? inner - 0.5 : -1;
        int most = Pen.level(inner > 0 ? outer - inner : Math.PI * outer * outer);
        for (int column = from; column < to; column++) {
            double across = column + 0.5 - x;
            double distance = Math.sqrt(across * across + down * down);
            int level = Math.min((int) ((outer + 0.5 - distance) * Blend.FULL), (int) ((distance - hole) * Blend.FULL));
            band.inker.pixel(band.index(column, row), Blend.share(Math.max(0, Math.min(most, level))));
        }
    }

    static double halfChord(double radius, double down) {
        return radius > Math.abs(down) ? Math.sqrt(radius * radius - down * down) : 0;
    }
}
