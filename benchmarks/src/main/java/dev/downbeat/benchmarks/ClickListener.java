package dev.downbeat.benchmarks;

import dev.downbeat.music.Mixer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.LongConsumer;

/** Records what the sound server of {@code .ci/with-devices} plays, and tells the system time of each loud moment. */
final class ClickListener implements Runnable {
    private static final int LOUD = 1500;
    private static final int QUIET_FRAMES = Mixer.RATE / 10;

    private final LongConsumer clicks;
    private final Process recorder;
    private volatile boolean closed;

    ClickListener(LongConsumer clicks) throws IOException {
        this.clicks = clicks;
        // The latency is that of the script's own recorder, so that listening leaves the server's timing as it is.
        recorder = new ProcessBuilder(
                        "parec",
                        "--device=out.monitor",
                        "--rate=48000",
                        "--channels=1",
                        "--format=s16le",
                        "--latency-msec=10")
                .start();
    }

    /** The server hands over each piece as it starts to play it, so a sample is as much later as it is far in. */
    @Override
    public void run() {
        byte[] piece = new byte[Mixer.RATE];
        ByteBuffer samples = ByteBuffer.wrap(piece).order(ByteOrder.LITTLE_ENDIAN);
        long quietFor = 0;
        try (InputStream sound = recorder.getInputStream()) {
            for (int length = sound.read(piece); length >= 0; length = sound.read(piece)) {
                long arrived = System.nanoTime();
                for (int frame = 0; frame < length / Short.BYTES; frame++) {
                    boolean loud = Math.abs(samples.getShort(frame * Short.BYTES)) > LOUD;
                    if (loud && quietFor > QUIET_FRAMES) {
                        clicks.accept(arrived + frame * 1_000_000_000L / Mixer.RATE);
                    }
                    quietFor = loud ? 0 : quietFor + 1;
                }
            }
        } catch (IOException failure) {
            if (!closed) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    void close() {
        closed = true;
        recorder.destroy();
    }
}
