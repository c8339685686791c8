package dev.downbeat.canvas.internal.paint;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * An outline that keeps its coverage once it has stood still for a few frames, as text and scenery do. Its pixels are the
 * same either way.
 */
final class Stencil {
    private static final int FRAMES_TO_SETTLE = 3;
    private static final Ink WHITE = new Ink(Ink.WHITE, Blend.FULL, false, null, false);

    private final Outline outline;
    private final AtomicLong bytes = new AtomicLong();
    private int frames = 1;
    private @Nullable AtomicReferenceArray<@Nullable Coverage> byBand;

    Stencil(Outline outline) {
        this.outline = outline;
    }

    Bounds bounds() {
        return outline.bounds();
    }

    /** Returns about how many bytes of coverage it has kept. */
    long bytes() {
        return bytes.get();
    }

    /** Notes that it is in one more frame. No band may be being painted. */
    void seenAgain() {
        if (byBand == null && ++frames == FRAMES_TO_SETTLE) {
            byBand = new AtomicReferenceArray<>((bounds().bottom() - 1) / Band.HEIGHT - firstBand() + 1);
        }
    }

    /** Inks all of it that is in a band. Rounding would differ if it were cut short where it is hidden. */
    void ink(Band band, Ink ink) {
        Bounds area = bounds().intersection(band.bounds());
        band.inker.use(ink);
        if (byBand == null) {
            outline.cover(band, area);
            return;
        }
        int number = area.top() / Band.HEIGHT - firstBand();
        Coverage coverage = byBand.get(number);
        if (coverage == null) {
            Band blank = band.spare();
            blank.start(band.bounds().top(), band.bounds().bottom());
            blank.inker.use(WHITE);
            outline.cover(blank, area);
            coverage = new Coverage(blank, area);
            byBand.set(number, coverage);
            bytes.addAndGet(coverage.bytes());
        }
        coverage.ink(band);
    }

    private int firstBand() {
        return bounds().top() / Band.HEIGHT;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Stencil stencil && outline.equals(stencil.outline));
    }

    @Override
    public int hashCode() {
        return outline.hashCode();
    }
}
