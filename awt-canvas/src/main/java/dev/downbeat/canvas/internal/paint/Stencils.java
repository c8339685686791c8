package dev.downbeat.canvas.internal.paint;

import java.util.HashMap;
import java.util.Map;

/** The stencils of this frame and the last. One that misses a frame is forgotten. */
final class Stencils {
    /** Beyond this much kept coverage, no more outlines settle. */
    private static final long MOST_BYTES = 32 << 20;

    private Map<Outline, Stencil> last = new HashMap<>();
    private Map<Outline, Stencil> current = new HashMap<>();
    private boolean full;

    void nextFrame() {
        full = current.values().stream().mapToLong(Stencil::bytes).sum() > MOST_BYTES;
        last = current;
        current = new HashMap<>(2 * last.size());
    }

    Stencil of(Outline outline) {
        return current.computeIfAbsent(outline, this::carryOver);
    }

    private Stencil carryOver(Outline outline) {
        Stencil stencil = last.get(outline);
        if (stencil == null) {
            return new Stencil(outline);
        }
        if (!full) {
            stencil.seenAgain();
        }
        return stencil;
    }
}
