package dev.downbeat.canvas;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;

/** Hands the newest snapshots from the clock's thread to the painter's, so that neither waits for the other. */
final class Showing<S> {
    private final BeatClock clock;
    private volatile Screen<S> screen;

    Showing(Screen<S> screen, BeatClock clock) {
        this.screen = screen;
        this.clock = clock;
    }

    synchronized void take(World<S> world) {
        screen = screen.with(world);
    }

    Picture picture() {
        return screen.picture(clock.time());
    }

    Vec size() {
        return screen.size();
    }
}
