package dev.downbeat.music.output;

import dev.downbeat.music.internal.pcm.Block;

/** CoreAudio as the JDK drives it: a callback empties a ring by a fixed amount, and pads what is missing with silence. */
final class FakeCoreAudio extends FakeDevice {
    private final int callback;
    private long frames;
    private long written;
    private long taken;

    FakeCoreAudio(int callback) {
        super(callback, 0);
        this.callback = callback;
    }

    @Override
    void playOneMilli() {
        frames += 48;
        if (frames >= callback) {
            frames -= callback;
            gaps += written > 0 && written - taken < callback ? 1 : 0;
            taken = Math.min(written, taken + callback);
        }
    }

    @Override
    public int room() {
        return (int) (size - written + taken);
    }

    @Override
    public int write(byte[] bytes, int length) {
        written += length / Block.FRAME_BYTES;
        return length;
    }

    @Override
    public long position() {
        return taken;
    }
}
