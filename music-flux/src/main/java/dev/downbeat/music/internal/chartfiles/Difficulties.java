package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.streams.internal.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the charts of one file, each under a name of its own. */
final class Difficulties {
    private static final int MOST = 200;
    private static final int MOST_NOTES = 500_000;

    private final List<RawChart> charts = new ArrayList<>();
    private int tried;
    private int notes;
    private @Nullable IllegalArgumentException firstLeftOut;

    /** A sound chart of a kind that cannot be played. It is left out, unless the file has no other. */
    static final class Unsupported extends IllegalArgumentException {
        Unsupported(String why) {
            super(why);
        }
    }

    /**
     * Reads a chart.
     *
     * @param where its name in an error, if the file has several
     * @param kind goes before the name of its difficulty, if an earlier chart has that
     */
    void add(String where, String kind, Supplier<RawChart> reading) {
        if (++tried > MOST || notes > MOST_NOTES) {
            throw new IllegalArgumentException(
                    "it has over " + MOST + " charts or 500,000 notes, which are the limits");
        }
        try {
            RawChart raw = reading.get();
            notes += raw.strokes().size();
            if (!raw.strokes().isEmpty()) {
                charts.add(raw.named(unused(raw.difficulty().isEmpty() ? "Normal" : raw.difficulty(), kind)));
            }
        } catch (IllegalArgumentException bad) {
            IllegalArgumentException named = new IllegalArgumentException(
                    (where.isEmpty() ? "" : UserText.quoted(where) + ": ") + bad.getMessage(), bad);
            if (!(bad instanceof Unsupported)) {
                throw named;
            }
            firstLeftOut = firstLeftOut == null ? named : firstLeftOut;
        }
    }

    List<RawChart> all() {
        if (charts.isEmpty()) {
            throw firstLeftOut != null ? firstLeftOut : new IllegalArgumentException("it holds no notes");
        }
        return charts;
    }

    private String unused(String name, String kind) {
        String longer = (kind + " " + name).strip();
        String chosen = name;
        for (int count = 1; isUsed(chosen); count++) {
            chosen = count == 1 ? longer : longer + " " + count;
        }
        return chosen;
    }

    private boolean isUsed(String name) {
        return charts.stream().anyMatch(raw -> raw.difficulty().equalsIgnoreCase(name));
    }
}
