package dev.downbeat.arcade.internal.saves;

import com.google.gson.JsonElement;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.internal.value.ValueJson;
import io.vavr.control.Option;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A file that a player would hate to lose, and that other copies of the game, older and newer, also write. Nothing in it
 * that this release cannot read is destroyed. One thread at a time may use it.
 */
final class SaveFile {
    /** There is room for indentation, and for what other releases have put there. */
    private static final int LARGEST = 4 * SaveFormat.MOST_BYTES;
    /** The system's locks belong to a process, so they cannot keep its own threads apart. */
    private static final Object IN_THIS_PROCESS = new Object();

    private final SaveFormat<?> format;
    private final Consumer<String> notices;
    private final Path formerly;
    private Path file;
    private byte @Nullable [] seen;
    private boolean damaged;
    /** The last sound contents, which outlive the file if that is removed or damaged during play. */
    private Option<Contents> sound = Option.none();

    /** {@code text} is what this release makes of the file, in its own words. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Contents(byte[] bytes, SaveFormat.Envelope stored, ValueJson.Read<?> read, String text) {}

    /** {@code notices} gets a line for the player when something goes wrong. */
    SaveFile(SavePlace place, SaveFormat<?> format, Consumer<String> notices) {
        this.file = place.file();
        this.formerly = place.formerly();
        this.format = format;
        this.notices = notices;
    }

    void tell(String verb, String why) {
        notices.accept("Cannot " + verb + " " + file + ": " + why);
    }

    Option<String> read() throws IOException {
        Path source = Files.notExists(file) ? formerly : file;
        if (Files.notExists(source)) {
            damaged = false;
        } else {
            take(source, bytesOf(source));
        }
        return sound.map(Contents::text);
    }

    /** Writes what a change makes of the file's text as it is now, with other copies of the game locked out. */
    @SuppressWarnings("try") // The lock is only held.
    String update(Function<Option<String>, String> change) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        synchronized (IN_THIS_PROCESS) {
            try (Closeable unused = WholeFile.lock(file.resolveSibling(".lock"))) {
                String text = change.apply(read());
                write(format.dataOf(text));
                return text;
            }
        }
    }

    private void take(Path source, byte[] bytes) throws IOException {
        if (Arrays.equals(bytes, seen)) {
            return;
        }
        seen = bytes;
        damaged = false;
        try {
            Contents now = contentsOf(bytes, format);
            now.read
                    .misfits()
                    .removeAll(sound.toList().flatMap(before -> before.read.misfits()))
                    .take(1)
                    .forEach(misfit -> notices.accept("Part of " + source + " cannot be read (" + misfit
                            + "). It is kept, and the rest is loaded."));
            sound = Option.some(now);
        } catch (SaveFormat.Newer newer) {
            stepAside(source);
        } catch (IllegalArgumentException damage) {
            damaged = source.equals(file);
            notices.accept(source + " is damaged: " + damage.getMessage() + ". It is kept, and a new one is started.");
        }
    }

    /** An older release of the game goes on in a file of its own. */
    private void stepAside(Path newer) throws IOException {
        Path own = beside("version-" + format.version);
        if (newer.equals(own)) {
            seen = null;
            throw new IOException("it is from a newer version of the game");
        } else if (newer.equals(file)) {
            notices.accept(file + " is from a newer version of the game. It is kept, and this one saves in " + own);
            file = own;
            Option<String> unused = read();
        }
    }

    private void write(JsonElement data) throws IOException {
        JsonElement whole = format.enveloped(sound.filter(old -> old.stored.version() == format.version)
                .map(old -> Merge.intoFile(format.dataOf(old.text), data, old.stored.data(), old.read.understood()))
                .getOrElse(data));
        String indented = ValueJson.text(whole, true) + "\n";
        byte[] bytes = (indented.length() <= SaveFormat.MOST_BYTES ? indented : ValueJson.text(whole, false))
                .getBytes(StandardCharsets.UTF_8);
        Contents next = contentsOf(bytes, format);
        if (damaged) {
            notices.accept("The damaged file is now " + WholeFile.setAside(file, file, "damaged"));
            damaged = false;
        }
        for (Contents old : sound) {
            if (old.stored.version() != format.version) {
                keep(beside("version-" + old.stored.version()), old.bytes);
            } else if (next.read.misfits().size() < old.read.misfits().size()) {
                keep(beside("replaced"), old.bytes);
            }
        }
        WholeFile.writeDurably(file, bytes);
        seen = bytes;
        sound = Option.some(next);
    }

    /** An earlier copy makes way, unless it is the same, as it is when a failed write is tried again. */
    private static void keep(Path copy, byte[] bytes) throws IOException {
        if (Files.isRegularFile(copy) && !Arrays.equals(bytesOf(copy), bytes)) {
            Path unused = WholeFile.setAside(copy, copy, "older");
        }
        WholeFile.writeDurably(copy, bytes);
    }

    private static byte[] bytesOf(Path source) throws IOException {
        try (InputStream in = Files.newInputStream(source)) {
            return in.readNBytes(LARGEST + 1);
        }
    }

    private static <R extends Record> Contents contentsOf(byte[] bytes, SaveFormat<R> format) {
        if (bytes.length > LARGEST) {
            throw new IllegalArgumentException("it is larger than 4 MB");
        }
        SaveFormat.Envelope stored = format.open(UserText.decode(bytes));
        ValueJson.Read<R> read = format.read(stored);
        return new Contents(bytes, stored, read, format.text(read.value()));
    }

    private Path beside(String label) {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("\\..*", "." + label + ".json"));
    }
}
