package dev.downbeat.web.standins;

import java.util.ArrayList;
import java.util.List;

/** Decoded sound stays on the heap. */
final class PageFile {
    private final List<float[]> pages = new ArrayList<>();

    void append(float[] values) {
        pages.add(values);
    }

    float[] read(long from, int count) {
        return pages.get((int) (from / pages.get(0).length));
    }

    void close() {
        pages.clear();
    }
}
