package dev.downbeat.music.output;

import dev.downbeat.music.Signal;
import dev.downbeat.music.internal.device.SoundDevice;
import dev.downbeat.music.internal.pcm.Block;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.Semaphore;

/** A device as they really are: it reports its position in steps, has a crystal of its own, and hides its gaps. */
class FakeDevice implements SoundDevice {
    final Semaphore blocked = new Semaphore(0);
    final Semaphore thaw = new Semaphore(0);
    volatile boolean dead;
    volatile boolean frozen;
    volatile boolean closed;
    int size;
    int gaps;

    /** Frames that have left the buffer, and that the position does not yet count. */
    int inFlight;

    private final int step;
    private final double framesAMilli;
    private final ByteArrayOutputStream taken = new ByteArrayOutputStream();
    private long written;
    private double played;

    FakeDevice(int step, int partsPerMillionFast) {
        this.step = step;
        this.framesAMilli = 48 * (1 + partsPerMillionFast / 1e6);
    }

    /** It moves a third of a buffer at a time. */
    static FakeDevice likePulseAudio(int frames) {
        return new FakeDevice(Math.min(1024, frames / 3), 0);
    }

    void playOneMilli() {
        if (!dead && !frozen) {
            gaps += played < written && played + framesAMilli > written ? 1 : 0;
            played = Math.min((double) written, played + framesAMilli);
        }
    }

    /** The frames that have come out so far. */
    double played() {
        return played;
    }

    /** The first half minute that it was given. */
    Signal sound() {
        return Signal.ofPcm(taken.toByteArray());
    }

    @Override
    public int room() {
        return dead || frozen ? size : (int) (size - written + position() + Math.min(inFlight, leftBuffer()));
    }

    @Override
    public int write(byte[] bytes, int length) {
        if (frozen) {
            blocked.release();
            thaw.acquireUninterruptibly();
        }
        if (dead || frozen) {
            return 0;
        }
        if (written < 30 * 48_000) {
            taken.write(bytes, 0, length);
        }
        written += length / Block.FRAME_BYTES;
        return length;
    }

    @Override
    public long position() {
        return Math.max(0, leftBuffer() - inFlight);
    }

    private long leftBuffer() {
        return (long) played == written ? written : (long) played / step * step;
    }

    @Override
    public void flush() {
        played = (double) written;
    }

    @Override
    public void close() {
        closed = true;
    }
}
