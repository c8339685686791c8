package dev.downbeat.canvas.internal.render;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;

/** Hands the newest snapshots from the clock's thread to the painter's, so that neither waits for the other. */
public final class LatestScreen<S> {
    private final BeatClock clock;
    private volatile Screen<S> screen;

    /** Starts from a screen, which is drawn at a clock's time. */
    public LatestScreen(Screen<S> screen, BeatClock clock) {
        this.screen = screen;
        this.clock = clock;
    }

    /** Adds the next snapshot. */
    public synchronized void take(World<S> world) {
        screen = screen.with(world);
    }

    /** Returns the picture of the moment being heard. */
    public Picture picture() {
        return screen.picture(clock.time());
    }

    /** Returns the field's size, in world units. */
    public Vec size() {
        return screen.size();
    }
}
