package dev.downbeat.music.internal.device;

import java.util.Optional;

/** An open sound device. Any call may block for ever if it freezes, so only a {@link Connection}'s thread makes them. */
public interface SoundDevice {
    /** Opens devices. */
    interface Opener {
        /** Returns a started device with a buffer of this many frames, or none if there is none to be had. */
        Optional<SoundDevice> open(int frames);
    }

    /** How many frames it will take without blocking. */
    int room();

    /** Takes the start of an array, and returns how many bytes it took. A dead device takes none. */
    int write(byte[] bytes, int length);

    /** Frames played so far. It moves in steps of up to 20 ms, and counts no silence. */
    long position();

    /** Drops whatever is still to be played. */
    void flush();

    void close();
}
