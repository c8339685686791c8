package dev.downbeat.music.internal.device;

import java.util.Optional;

/** An open sound device. Any call may block for ever if it freezes, so only a {@link Connection}'s thread makes them. */
public interface SoundDevice {
    /** 43 ms. Half of it plays without gaps on a quiet machine; this leaves a margin for a busy one. */
    int BUFFER_FRAMES = 2048;

    /** Opens lines. */
    interface Opener {
        /** Returns a started line, or none if there is no device to be had. */
        Optional<SoundDevice> open();
    }

    /** How many frames it will take without blocking. */
    int room();

    /** Returns how many bytes it took. A dead device takes none. */
    int write(byte[] bytes, int from, int length);

    /** Frames played so far. It moves in steps of up to 20 ms, and counts no silence. */
    long position();

    void close();
}
