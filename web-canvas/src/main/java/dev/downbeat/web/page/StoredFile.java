package dev.downbeat.web.page;

import io.vavr.control.Try;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.runtime.fs.VirtualFile;
import org.teavm.runtime.fs.VirtualFileAccessor;

/** One name in the {@link Storage}. It is read and written in memory, and stored when that is done. */
record StoredFile(String path) implements VirtualFile {
    @Override
    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public boolean isDirectory() {
        return getName().lastIndexOf('.') <= 0;
    }

    @Override
    public boolean isFile() {
        return Storage.read(path) != null;
    }

    @Override
    public @Nullable VirtualFileAccessor createAccessor(boolean readable, boolean writable, boolean append) {
        byte[] bytes = Storage.read(path);
        return bytes == null ? null : new Opened(path, bytes);
    }

    @Override
    public boolean delete() {
        return Try.run(() -> Storage.write(path, null)).isSuccess();
    }

    /** A file that cannot be moved is left where it is, and the caller must not go on as if it were safe. */
    @Override
    public boolean adopt(VirtualFile file, String name) {
        Try.run(() -> Storage.write(path + "/" + name, Storage.read(((StoredFile) file).path)))
                .get();
        return file.delete();
    }

    @Override
    public int length() {
        byte[] bytes = Storage.read(path);
        return bytes == null ? 0 : bytes.length;
    }

    @Override
    public String[] listFiles() {
        return new String[0];
    }

    @Override
    public boolean createFile(String name) {
        return false;
    }

    @Override
    public boolean createDirectory(String name) {
        return true;
    }

    @Override
    public boolean canRead() {
        return true;
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public long lastModified() {
        return 0;
    }

    @Override
    public boolean setLastModified(long time) {
        return false;
    }

    @Override
    public boolean setReadOnly(boolean readOnly) {
        return false;
    }

    /** The engine reads files, and adds to their ends. */
    private static final class Opened implements VirtualFileAccessor {
        private final String path;
        private byte[] bytes;
        private int at;

        Opened(String path, byte[] bytes) {
            this.path = path;
            this.bytes = bytes;
        }

        @Override
        public int read(byte[] into, int from, int most) {
            int count = Math.max(0, Math.min(most, bytes.length - at));
            System.arraycopy(bytes, Math.min(at, bytes.length), into, from, count);
            at += count;
            return count;
        }

        @Override
        public void write(byte[] more, int from, int count) throws IOException {
            resize(bytes.length + count);
            System.arraycopy(more, from, bytes, bytes.length - count, count);
            Storage.write(path, bytes);
        }

        @Override
        public int tell() {
            return at;
        }

        @Override
        public void seek(int place) {
            at = place;
        }

        @Override
        public void skip(int count) {
            at += count;
        }

        @Override
        public int size() {
            return bytes.length;
        }

        @Override
        public void resize(int size) {
            bytes = Arrays.copyOf(bytes, size);
        }

        @Override
        public void close() {}

        @Override
        public void flush() {}
    }
}
