package dev.downbeat.streams.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file whole or not at all: into a draft beside it, which then takes its place. */
public final class WholeFile {
    private final Path target;
    private final Path draft;

    private WholeFile(Path target, Path draft) {
        this.target = target;
        this.draft = draft;
    }

    /** Starts an empty draft, which is removed if the JVM ends before {@link #commit}. */
    public static WholeFile begin(Path target) throws IOException {
        check(target);
        Path draft = Files.createFile(target.resolveSibling("." + UUID.randomUUID() + ".part"));
        draft.toFile().deleteOnExit();
        return new WholeFile(target, draft);
    }

    /** Throws {@link IllegalArgumentException} if a file plainly cannot be written there. */
    public static void check(Path target) {
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || (Files.exists(target) && !Files.isRegularFile(target))) {
            throw new IllegalArgumentException("cannot write " + target + ": it is a folder or a device, not a file");
        }
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("cannot write " + target + ": there is no folder " + folder);
        }
        if (!Files.isWritable(folder)) {
            throw new IllegalArgumentException("cannot write " + target + ": its folder is read-only");
        }
    }

    public static void write(Path target, String text) throws IOException {
        write(target, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path target, byte[] bytes) throws IOException {
        WholeFile file = begin(target);
        try {
            Files.write(file.draft, bytes);
            file.commit();
        } finally {
            file.discard();
        }
    }

    public Path draft() {
        return draft;
    }

    public void commit() throws IOException {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Removes the draft, if it is still there. */
    public void discard() throws IOException {
        Files.deleteIfExists(draft);
    }
}
