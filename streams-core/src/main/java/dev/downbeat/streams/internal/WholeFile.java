package dev.downbeat.streams.internal;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file whole or not at all: into a draft beside it, which then takes its place. */
public final class WholeFile {
    private final Path target;
    private final Draft draft;

    private WholeFile(Path target, Draft draft) {
        this.target = target;
        this.draft = draft;
    }

    /** Starts an empty draft, and clears away any that a killed process left in that folder. A link is followed. */
    public static WholeFile begin(Path target) throws IOException {
        check(target);
        Path real = resolved(target);
        return new WholeFile(real, Draft.beside(real));
    }

    /** Throws {@link IllegalArgumentException} if a file plainly cannot be written there. */
    public static void check(Path target) {
        Path folder = resolved(target).getParent();
        if (folder == null || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw new IllegalArgumentException("cannot write " + target + ": it is a folder or a device, not a file");
        }
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("cannot write " + target + ": there is no folder " + folder);
        }
        if (!Files.isWritable(folder)) {
            throw new IllegalArgumentException("cannot write " + target + ": its folder is read-only");
        }
        if (Files.exists(target) && isReadOnly(target)) {
            throw new IllegalArgumentException("cannot write " + target + ": it is read-only");
        }
    }

    /** Tells whether two paths lead to one file, through whatever links. Neither need exist. */
    public static boolean isSame(Path one, Path other) {
        try {
            return resolved(one).equals(resolved(other)) || Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    public static void write(Path target, String text) throws IOException {
        write(target, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path target, byte[] bytes) throws IOException {
        WholeFile file = begin(target);
        try {
            // Unlike a channel, this is not closed by an interrupt.
            try (OutputStream out = new FileOutputStream(file.draft().toFile())) {
                out.write(bytes);
            }
            file.commit();
        } finally {
            file.discard();
        }
    }

    /**
     * Also waits for the drive, so that a power cut leaves the old file or the new. Too slow for the clock's thread. It
     * is for a caller that will try again, so a draft that cannot take its place is not kept.
     */
    public static void writeDurably(Path target, byte[] bytes) throws IOException {
        WholeFile file = begin(target);
        try {
            try (FileChannel out = FileChannel.open(file.draft(), StandardOpenOption.WRITE)) {
                Channels.newOutputStream(out).write(bytes);
                // On macOS, only this empties the drive's own cache.
                out.force(true);
            }
            file.replaceTarget();
        } finally {
            file.discard();
        }
    }

    /** Keeps out other processes that ask for the same file, until the result is closed. */
    public static Closeable lock(Path file) throws IOException {
        FileChannel guard = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            FileLock unused = guard.lock();
        } catch (IOException unsupported) {
            // Some network drives have no locks, and saving there matters more.
        }
        return guard;
    }

    /** Moves a file to a free name beside its place, such as {@code a.damaged-1.json}, and returns that. */
    public static Path setAside(Path file, Path place, String label) throws IOException {
        String name = place.getFileName().toString();
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        for (int number = 1; ; number++) {
            Path free = place.resolveSibling(name.substring(0, dot) + "." + label + "-" + number + name.substring(dot));
            if (!Files.exists(free, LinkOption.NOFOLLOW_LINKS)) {
                return Files.move(file, free);
            }
        }
    }

    public Path draft() {
        return draft.path();
    }

    /** Puts the draft in place. If it cannot go there, as when Windows has the file open, it is kept and named. */
    public void commit() throws IOException {
        try {
            replaceTarget();
        } catch (IOException refused) {
            Path kept = setAside(draft.path(), target, "kept");
            throw new IOException(
                    "it could not be replaced; is it open elsewhere? The new one is kept as " + kept, refused);
        } finally {
            draft.release();
        }
    }

    /** Removes the draft, unless it was committed. */
    public void discard() throws IOException {
        draft.delete();
    }

    private void replaceTarget() throws IOException {
        try {
            Files.setPosixFilePermissions(draft.path(), Files.getPosixFilePermissions(target));
        } catch (IOException | UnsupportedOperationException none) {
            // There is no older file, or its file system has no such thing.
        }
        Files.move(draft.path(), target, StandardCopyOption.ATOMIC_MOVE);
        draft.release();
    }

    /** The system lets an administrator write anything, but the mark is still its owner's wish. */
    private static boolean isReadOnly(Path file) {
        try {
            return !Files.isWritable(file)
                    || Files.getPosixFilePermissions(file).stream()
                            .noneMatch(may -> may.name().endsWith("WRITE"));
        } catch (IOException | UnsupportedOperationException unmarked) {
            return false;
        }
    }

    /** The path with no links in it, as far as it exists. */
    private static Path resolved(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException missing) {
            Path folder = absolute.getParent();
            return folder == null ? absolute : resolved(folder).resolve(absolute.getFileName());
        }
    }
}
