package dev.downbeat.music.internal.pcm;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.downbeat.music.Mixer;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.streams.internal.WholeFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;

/** A WAV file being written, under a hidden name beside its own until it is whole. Any thread may discard it. */
public final class WavFile {
    private static final int HEADER_BYTES = 44;
    private static final long MOST_FRAMES = (0xFFFF_FFFFL - HEADER_BYTES) / Block.FRAME_BYTES;

    private final Path target;
    private final WholeFile file;
    // Unlike a channel, this is not closed by an interrupt, which is how Reactor stops a worker.
    private final RandomAccessFile out;
    private final Mixer mixer = Mixer.startingAt(Duration.ZERO);
    private final Block block = new Block();
    private final ByteBuffer unwritten = ByteBuffer.allocate(64 * block.bytes.length);
    private boolean closed;

    public WavFile(Path target, Volume volume) {
        this.target = target;
        mixer.volume(volume.music(), volume.effects());
        try {
            file = WholeFile.begin(target);
            out = new RandomAccessFile(file.draft().toFile(), "rw");
            out.seek(HEADER_BYTES);
        } catch (IOException failure) {
            throw cannotWrite(failure);
        }
    }

    public synchronized void add(Note note) {
        mixer.add(note);
    }

    /** Renders to a little before a game time: a hit may yet start there, or the closing fade. */
    public synchronized void catchUpWith(Duration time) {
        long until = Frames.of(time) - Block.FRAMES - Mixer.LEAD_FRAMES;
        while (!closed && mixer.frame() + Block.FRAMES <= until) {
            render(Block.FRAMES, 1);
        }
    }

    public synchronized void finishAt(Duration time) {
        if (closed) {
            return;
        }
        long end = Math.max(mixer.frame(), Frames.of(time));
        while (end - mixer.frame() > Block.FRAMES) {
            render((int) Math.min(Block.FRAMES, end - mixer.frame() - Block.FRAMES), 1);
        }
        render((int) (end - mixer.frame()), 0);
        try {
            flush();
            out.seek(0);
            out.write(header(end * Block.FRAME_BYTES));
            out.close();
            file.commit();
            closed = true;
        } catch (IOException failure) {
            throw cannotWrite(failure);
        }
    }

    public synchronized void discardIfUnfinished() {
        if (!closed) {
            closed = true;
            try {
                out.close();
                file.discard();
            } catch (IOException failure) {
                throw cannotWrite(failure);
            }
        }
    }

    private void render(int frames, float endGain) {
        try {
            if (mixer.frame() + frames > MOST_FRAMES) {
                throw new IOException("a WAV file holds 6 hours 12 minutes at most");
            }
            if (unwritten.remaining() < block.bytes.length) {
                flush();
            }
        } catch (IOException failure) {
            throw cannotWrite(failure);
        }
        block.render(mixer, frames, 1, endGain);
        unwritten.put(block.bytes, 0, frames * Block.FRAME_BYTES);
    }

    @SuppressWarnings("ByteBufferBackingArray") // It was allocated here, so it starts at 0.
    private void flush() throws IOException {
        out.write(unwritten.array(), 0, unwritten.position());
        unwritten.clear();
    }

    private static byte[] header(long dataBytes) {
        byte[] header = new byte[HEADER_BYTES];
        short integerPcm = 1;
        short channels = 2;
        ByteBuffer.wrap(header)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(US_ASCII))
                .putInt((int) (dataBytes + HEADER_BYTES - 8))
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16)
                .putShort(integerPcm)
                .putShort(channels)
                .putInt(Mixer.RATE)
                .putInt(Mixer.RATE * Block.FRAME_BYTES)
                .putShort((short) Block.FRAME_BYTES)
                .putShort((short) Short.SIZE)
                .put("data".getBytes(US_ASCII))
                .putInt((int) dataBytes);
        return header;
    }

    private UncheckedIOException cannotWrite(IOException failure) {
        return new UncheckedIOException("cannot write " + target + ": " + failure.getMessage(), failure);
    }
}
