package dev.downbeat.canvas.internal.paint;

import dev.downbeat.world.picture.internal.ColourStops;
import dev.downbeat.world.picture.internal.Transform;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A gradient laid over the pixels, with its colours worked out in a table. */
final class Shade {
    private static final int STEPS = 1023;
    private static final int MOST_TABLES = 256;
    private static final Map<List<ColourStops.Stop>, int[]> TABLES = new ConcurrentHashMap<>();

    private final ColourStops ramp;
    private final int[] table;
    private final boolean opaque;

    private Shade(ColourStops ramp, int[] table) {
        this.ramp = ramp;
        this.table = table;
        this.opaque = ramp.stops().stream().allMatch(stop -> stop.opacity() == 1);
    }

    static Shade of(ColourStops ramp) {
        if (TABLES.size() > MOST_TABLES) {
            TABLES.clear();
        }
        return new Shade(ramp, TABLES.computeIfAbsent(ramp.stops(), Shade::table));
    }

    boolean isOpaque() {
        return opaque;
    }

    /** Tells whether each row has one colour, as a sky does. */
    boolean isLevel() {
        return !ramp.radial() && ramp.toUnit().xx() == 0;
    }

    /** Returns a pixel's colour, with alpha. */
    int at(int column, int row) {
        double u = ramp.toUnit().x(column + 0.5, row + 0.5);
        double v = ramp.toUnit().y(column + 0.5, row + 0.5);
        return lookUp(STEPS * (ramp.radial() ? Math.sqrt(u * u + v * v) : u));
    }

    /** Writes the colours of some pixels of a row. */
    void fill(int[] argb, int column, int row, int count) {
        Transform toUnit = ramp.toUnit();
        double u = STEPS * toUnit.x(column + 0.5, row + 0.5);
        double v = STEPS * toUnit.y(column + 0.5, row + 0.5);
        double uStep = STEPS * toUnit.xx();
        double vStep = STEPS * toUnit.yx();
        int[] table = this.table;
        if (ramp.radial()) {
            for (int i = 0; i < count; i++, u += uStep, v += vStep) {
                argb[i] = table[Math.min(STEPS, (int) ((float) Math.sqrt((float) (u * u + v * v)) + 0.5f))];
            }
        } else {
            for (int i = 0; i < count; i++, u += uStep) {
                argb[i] = table[Math.max(0, Math.min(STEPS, (int) (u + 0.5)))];
            }
        }
    }

    private int lookUp(double step) {
        return table[Math.max(0, Math.min(STEPS, (int) (step + 0.5)))];
    }

    private static int[] table(List<ColourStops.Stop> given) {
        List<ColourStops.Stop> stops = given.isEmpty() ? List.of(new ColourStops.Stop(0, Ink.WHITE, 1)) : given;
        int[] table = new int[STEPS + 1];
        int passed = 0;
        for (int step = 0; step <= STEPS; step++) {
            double share = (double) step / STEPS;
            while (passed < stops.size() && stops.get(passed).share() <= share) {
                passed++;
            }
            table[step] =
                    between(stops.get(Math.max(0, passed - 1)), stops.get(Math.min(stops.size() - 1, passed)), share);
        }
        return table;
    }

    /** Colours are weighed by their opacity, or a fade to a clear stop would show that stop's colour. */
    private static int between(ColourStops.Stop from, ColourStops.Stop to, double share) {
        double way = to.share() > from.share() ? (share - from.share()) / (to.share() - from.share()) : 0;
        double opacity = from.opacity() + (to.opacity() - from.opacity()) * way;
        double weight = opacity > 0 ? way * to.opacity() / opacity : 0;
        return (int) Math.round(255 * opacity) << 24
                | Blend.mix(from.rgb(), to.rgb(), (int) Math.round(weight * Blend.FULL));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shade shade && ramp.equals(shade.ramp);
    }

    @Override
    public int hashCode() {
        return ramp.hashCode();
    }
}
