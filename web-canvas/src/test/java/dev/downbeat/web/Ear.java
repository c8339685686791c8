package dev.downbeat.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Hears the sound device of {@code .ci/with-devices}, and notes when each sound starts out of quiet. */
final class Ear implements AutoCloseable {
    private static final int RATE = 48_000;
    private static final int LOUD = 1500;

    private final Process recorder = new ProcessBuilder(
                    "parec --device=out.monitor --rate=48000 --channels=1 --format=s16le --latency-msec=5".split(" "))
            .start();
    private final List<Long> onsets = new CopyOnWriteArrayList<>();

    /** When the first frame was heard. The reading that came soonest is the nearest to the truth. */
    private volatile double beganAt = Double.POSITIVE_INFINITY;

    Ear() throws IOException {
        Thread listener = new Thread(this::listen);
        listener.setDaemon(true);
        listener.start();
    }

    static double now() {
        return (double) System.nanoTime() / 1e9;
    }

    /** In the seconds of {@link #now}. */
    List<Double> onsets() {
        List<Double> times = new ArrayList<>();
        onsets.forEach(frame -> times.add(beganAt + (double) frame / RATE));
        return times;
    }

    @Override
    public void close() {
        recorder.toHandle().destroy();
    }

    private void listen() {
        try (InputStream sound = recorder.getInputStream()) {
            long frame = 0;
            long loudAt = -RATE;
            for (byte[] some = sound.readNBytes(96); some.length == 96; some = sound.readNBytes(96)) {
                for (int i = 1; i < some.length; i += 2, frame++) {
                    if (Math.abs(some[i] << 8) > LOUD) {
                        if (frame - loudAt > RATE / 8) {
                            onsets.add(frame);
                        }
                        loudAt = frame;
                    }
                }
                beganAt = Math.min(beganAt, now() - (double) frame / RATE);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
