package dev.downbeat.streams.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The hidden file in which a {@link WholeFile} grows. It goes when the JVM ends, or, if that is killed, when the next
 * draft is made in its folder. Its name and a lock on it tell other processes that it is still in use.
 */
final class Draft {
    private static final long PROCESS = ProcessHandle.current().pid();

    /** Two containers that share a folder may have the same process number. */
    private static final String OURS =
            ".downbeat-" + PROCESS + "-" + UUID.randomUUID().toString().substring(0, 8) + "-";

    private static final Pattern NAME = Pattern.compile("\\.downbeat-(\\d{1,18})-\\p{XDigit}{8}-\\d+\\.part");

    private final Path path;
    private final FileChannel held;
    private boolean released;

    private Draft(Path path, FileChannel held) {
        this.path = path;
        this.held = held;
    }

    static Draft beside(Path target) throws IOException {
        clearAbandoned(target.resolveSibling("."));
        // Names are used again, since the JVM remembers every one that it is to delete.
        for (int number = 0; ; number++) {
            Path path = target.resolveSibling(OURS + number + ".part");
            try {
                FileChannel held = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                path.toFile().deleteOnExit();
                boolean unused = claim(held);
                return new Draft(path, held);
            } catch (FileAlreadyExistsException inUse) {
                // Another file of this process is being written.
            }
        }
    }

    Path path() {
        return path;
    }

    /** Lets go of the file, whose name may then be another draft's. */
    synchronized void release() throws IOException {
        released = true;
        held.close();
    }

    synchronized void delete() throws IOException {
        if (!released) {
            release();
            Files.deleteIfExists(path);
        }
    }

    private static void clearAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".downbeat-*.part")) {
            drafts.forEach(Draft::clearIfAbandoned);
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder that cannot be listed can still be written to.
        }
    }

    private static void clearIfAbandoned(Path draft) {
        Matcher name = NAME.matcher(draft.getFileName().toString());
        if (!name.matches()
                || name.group().startsWith(OURS)
                || !Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        long writer = Long.parseLong(name.group(1));
        if (writer != PROCESS && ProcessHandle.of(writer).isPresent()) {
            return;
        }
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            if (claim(channel)) {
                Files.delete(draft);
            }
        } catch (IOException notOurs) {
            // It is another user's, or has just gone.
        }
    }

    /** Locks a byte far past the end, since Windows keeps even this process from writing to locked bytes. */
    private static boolean claim(FileChannel channel) {
        try {
            return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException | OverlappingFileLockException noLock) {
            return false;
        }
    }
}
