package dev.downbeat.music.output;

import dev.downbeat.music.internal.pcm.Block;

/**
 * DirectSound as the JDK drives it. Two cursors go round a two-second ring in steps of 10 ms, and never stop. Room is
 * counted from the write cursor, which is 30 ms ahead of what plays. Once that has passed the data there is no room,
 * and then the position leaps back, until a flush or a service thread that comes by every 400 ms.
 */
final class FakeDirectSound extends FakeDevice {
    private static final int RING = 96_000;
    private static final int STEP = 480;
    private static final int LEAD = 1440;

    private long millis;
    private long written;
    private long dataEnd = -1;

    FakeDirectSound() {
        super(STEP, 0);
    }

    @Override
    void playOneMilli() {
        boolean hadData = dataEnd >= writeCursor();
        millis++;
        gaps += hadData && dataEnd < writeCursor() ? 1 : 0;
        if (millis % 400 == 0 && dataEnd < playCursor()) {
            flush();
        }
    }

    @Override
    public int room() {
        return dataEnd < 0 ? size : dataEnd < writeCursor() ? 0 : (int) (size - (dataEnd - writeCursor()));
    }

    @Override
    public int write(byte[] bytes, int length) {
        int frames = Math.min(room(), length / Block.FRAME_BYTES);
        dataEnd = (dataEnd < 0 ? writeCursor() : dataEnd) + frames;
        written += frames;
        return frames * Block.FRAME_BYTES;
    }

    @Override
    public long position() {
        return dataEnd < 0 ? written : Math.max(0, written - Math.floorMod(dataEnd - playCursor(), RING));
    }

    @Override
    public void flush() {
        dataEnd = -1;
    }

    private long playCursor() {
        return millis * 48 / STEP * STEP;
    }

    private long writeCursor() {
        return playCursor() + LEAD;
    }
}
