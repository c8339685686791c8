package dev.downbeat.web.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.runtime.fs.VirtualFile;
import org.teavm.runtime.fs.VirtualFileSystem;
import org.teavm.runtime.fs.VirtualFileSystemProvider;

/**
 * The files of a page. Those under {@code /tmp} last as long as it does. All others are in the browser's local storage,
 * which other tabs share, and which takes a value whole or not at all. A folder is any name that has no dot after its start.
 */
public final class Storage implements VirtualFileSystem {
    private static final String PREFIX = "downbeat:";
    private static final Map<String, byte[]> TEMPORARY = new HashMap<>();

    private Storage() {}

    static void install() {
        VirtualFileSystemProvider.setInstance(new Storage());
    }

    public static void write(String path, byte @Nullable [] bytes) throws IOException {
        if (path.startsWith("/tmp/")) {
            TEMPORARY.compute(path, (name, old) -> bytes);
            Entry.written(path);
        } else if (!store(keyOf(path), bytes == null ? null : new String(bytes, ISO_8859_1))) {
            throw new IOException("the browser's storage is full, or is switched off");
        }
    }

    static byte @Nullable [] read(String path) {
        String stored = path.startsWith("/tmp/") ? null : stored(keyOf(path));
        return stored == null ? TEMPORARY.get(path) : stored.getBytes(ISO_8859_1);
    }

    /** TeaVM doubles the slash after the root. */
    private static String keyOf(String path) {
        return PREFIX + path.replace("//", "/");
    }

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (off) { return null; }")
    private static native @Nullable String stored(String key);

    @JSBody(
            params = {"key", "value"},
            script =
                    "try { value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value); return true; }"
                            + " catch (refused) { return false; }")
    private static native boolean store(String key, @Nullable String value);

    @Override
    public VirtualFile getFile(String path) {
        return new StoredFile(path.startsWith("/") ? path : "/" + path);
    }

    @Override
    public String getUserDir() {
        return "/tmp";
    }

    @Override
    public boolean isWindows() {
        return false;
    }

    @Override
    public String canonicalize(String path) {
        return path;
    }

    @Override
    public String[] getRoots() {
        return new String[] {"/"};
    }
}
