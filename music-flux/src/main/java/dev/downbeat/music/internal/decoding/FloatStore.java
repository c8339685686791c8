package dev.downbeat.music.internal.decoding;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/**
 * Collects numbers: a few seconds' worth on the heap, and more in a temporary file, which is then mapped. The system
 * frees the file when the mapping is collected or the process ends, however it ends.
 */
final class FloatStore implements AutoCloseable {
    private static final int HEAP_BYTES = 1 << 21;

    private ByteBuffer pending = ByteBuffer.allocate(1 << 14).order(ByteOrder.nativeOrder());
    private @Nullable FileChannel file;
    private boolean hasNoFolder;

    void add(float value) throws IOException {
        if (!pending.hasRemaining()) {
            makeRoom();
        }
        pending.putFloat(value);
    }

    FloatBuffer finish() throws IOException {
        if (file == null) {
            FloatBuffer numbers = pending.flip().asFloatBuffer();
            return FloatBuffer.allocate(numbers.limit()).put(numbers).flip();
        }
        flush(file);
        return file.map(FileChannel.MapMode.READ_ONLY, 0, file.size())
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    private void makeRoom() throws IOException {
        if (file == null && !hasNoFolder && pending.capacity() >= HEAP_BYTES) {
            try {
                file = FileChannel.open(Files.createTempFile("downbeat-", ".samples"), READ, WRITE, DELETE_ON_CLOSE);
            } catch (IOException noFolder) {
                // A machine with nowhere to write can still play what fits in its heap.
                hasNoFolder = true;
            }
        }
        if (file != null) {
            flush(file);
        } else {
            pending = ByteBuffer.allocate(2 * pending.capacity())
                    .order(ByteOrder.nativeOrder())
                    .put(pending.flip());
        }
    }

    /** Written, not put through a mapping, so that a full disk is an exception and not a crash. */
    private void flush(FileChannel to) throws IOException {
        try {
            for (pending.flip(); pending.hasRemaining(); ) {
                to.write(pending);
            }
            pending.clear();
        } catch (IOException failure) {
            throw new DeviceFailure(
                    "cannot keep decoded sound in " + System.getProperty("java.io.tmpdir") + ": " + failure, failure);
        }
    }
}
