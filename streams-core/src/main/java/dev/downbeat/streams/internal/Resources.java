package dev.downbeat.streams.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.util.Optional;

/** Opens a game's resources, on the class path or in a named module that does not open its packages. */
public final class Resources {
    private Resources() {}

    /**
     * Opens the resource beside a class, or from the root of its jar if the name starts with {@code /}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static InputStream open(Class<?> beside, String name) throws IOException {
        InputStream visible = beside.getResourceAsStream(name);
        if (visible != null) {
            return visible;
        }
        return inModule(beside, name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no resource \"" + UserText.printable(name) + "\" beside " + beside.getName()));
    }

    /** Reads a resource for a constant, whose initialiser can throw nothing checked. */
    public static <T> T unchecked(String name, AssetCache.Decoder<T, IOException> reading) {
        try {
            return reading.decode();
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot read " + name + ": " + failure.getMessage(), failure);
        }
    }

    private static Optional<InputStream> inModule(Class<?> beside, String name) throws IOException {
        Module module = beside.getModule();
        Optional<ResolvedModule> found = Optional.ofNullable(module.getLayer())
                .flatMap(layer -> layer.configuration().findModule(module.getName()));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        String path = name.startsWith("/")
                ? name.substring(1)
                : beside.getPackageName().replace('.', '/') + "/" + name;
        // Closing the reader closes its streams.
        try (ModuleReader reader = found.get().reference().open();
                InputStream in = reader.open(path).orElse(null)) {
            return in == null ? Optional.empty() : Optional.of(new ByteArrayInputStream(in.readAllBytes()));
        }
    }
}
