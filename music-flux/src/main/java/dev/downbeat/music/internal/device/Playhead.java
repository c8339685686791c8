package dev.downbeat.music.internal.device;

import dev.downbeat.music.Mixer;

/**
 * A line's position as a smooth function of the system clock. The device reports a staircase, and runs a little fast
 * or slow, so a delay-locked loop follows the edges of the steps.
 */
final class Playhead {
    private static final double BANDWIDTH = 2 * Math.PI * 0.1;
    private static final double WINDOW_SECONDS = 0.2;
    // Edges come up to 5 ms early or late. A gap shows as a window with none on time, or as one that is far behind.
    private static final double ON_TIME_FRAMES = 0.0025 * Mixer.RATE;
    private static final double JITTER_FRAMES = 0.006 * Mixer.RATE;
    private static final double FAR_BEHIND_FRAMES = 0.03 * Mixer.RATE;

    private double frames;
    private double rate = Mixer.RATE;
    private long readAt;
    private long steps;
    private double windowSeconds;
    private double leastLag = Double.POSITIVE_INFINITY;

    /** Takes a position that has just changed, and tells whether the line has had a gap. */
    boolean step(long position, long wall) {
        double dt = steps == 0 ? 0 : (double) (wall - readAt) / 1e9;
        frames = at(wall);
        readAt = wall;
        double error = (double) position - frames;
        if (steps++ == 0) {
            frames = (double) position;
            return false;
        }
        leastLag = Math.min(leastLag, -error);
        windowSeconds += Math.min(dt, WINDOW_SECONDS / 4);
        if (-error > FAR_BEHIND_FRAMES || (windowSeconds >= WINDOW_SECONDS && endWindow())) {
            startWindow();
            frames = (double) position;
            steps = 1;
            return true;
        }
        // A late reading, or a gap that is not yet certain, must not drag the loop along.
        double pull = Math.max(error, -JITTER_FRAMES);
        double span = Math.min(dt, WINDOW_SECONDS);
        frames += Math.max(1.0 / (double) steps, Math.sqrt(2) * BANDWIDTH * span) * pull;
        rate += BANDWIDTH * BANDWIDTH * span * pull;
        return false;
    }

    /** Forgets where the device was, but not its rate. */
    void restart() {
        steps = 0;
        startWindow();
    }

    double at(long wall) {
        return frames + rate * (double) (wall - readAt) / 1e9;
    }

    /** A gap raises no event and is not counted in the position. Its one sign is that every later step is behind. */
    private boolean endWindow() {
        boolean slipped = leastLag > ON_TIME_FRAMES;
        startWindow();
        return slipped;
    }

    private void startWindow() {
        windowSeconds = 0;
        leastLag = Double.POSITIVE_INFINITY;
    }
}
