package dev.downbeat.web.page;

import dev.downbeat.music.Mixer;
import dev.downbeat.music.internal.device.Connection;
import dev.downbeat.music.internal.device.SoundDevice;
import dev.downbeat.music.internal.pcm.Block;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.typedarrays.Float64Array;
import org.teavm.jso.typedarrays.Int8Array;

/** An audio worklet as a sound device. Its position keeps to the time that the browser says is being heard. */
public final class Worklet implements SoundDevice {
    private static final long POLL_NANOS = 2_000_000;

    private final Port port = Page.get().openSound();
    private final double lag = Page.get().getLag();
    private final int size;
    private long written;
    private long taken;

    /** How many of the audio context's frames have held none of this sound. */
    private double silent;

    /** Until the worklet has got past this frame, some of that silence is a guess. */
    private long guessedAt;

    interface Port extends JSObject {
        void postMessage(@Nullable Int8Array samples);

        @JSProperty
        void setOnmessage(EventListener<Report> listener);
    }

    interface Report extends Event {
        /** The frames that the worklet has taken, and the context's frame after the last of them. */
        @JSProperty
        Float64Array getData();
    }

    private Worklet(int size) {
        this.size = size;
        port.setOnmessage(report -> {
            taken = (long) report.getData().get(0);
            double known = report.getData().get(1) - (double) taken;
            silent = taken > guessedAt ? known : Math.max(silent, known);
            Timers.runWhatIsDue();
        });
    }

    public static Optional<SoundDevice> open(int frames) {
        return Optional.of(new Worklet(frames));
    }

    /** Does the work of a speaker's thread. */
    public static void feed(Connection connection) {
        Timers.after(POLL_NANOS, () -> {
            if (connection.poll()) {
                feed(connection);
            }
        });
    }

    /** No report comes in while a frame is painted, and the position moves on all the same. */
    @Override
    public int room() {
        return (int) (size - written + Math.max(taken, Math.min(written, position())));
    }

    @Override
    public int write(byte[] bytes, int length) {
        // If it has run dry, it will say so only once it has played some of this.
        long dry = position() - written;
        if (dry > 0) {
            silent += (double) dry;
            guessedAt = written;
        }
        port.postMessage(Int8Array.copyFromJavaArray(Arrays.copyOf(bytes, length)));
        written += length / Block.FRAME_BYTES;
        return length;
    }

    @Override
    public long position() {
        return taken == 0 ? 0 : (long) ((Page.get().heardTime() + lag) * Mixer.RATE - silent);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        port.postMessage(null);
    }
}
