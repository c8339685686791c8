package dev.downbeat.streams.internal;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps decoded assets from one loading of a game's classes to the next, while the game is being edited. At any other
 * time, and on any other thread, it keeps nothing.
 */
public final class AssetCache {
    private static final ThreadLocal<@Nullable AssetCache> IN_USE = new ThreadLocal<>();

    private Map<List<?>, Object> earlier = Map.of();
    private Map<List<?>, Object> used = new HashMap<>();

    /** Reads and decodes an asset. */
    public interface Decoder<T, E extends Exception> {
        T decode() throws E;
    }

    /** Loads a game with this cache. If that succeeds, whatever it did not ask for is forgotten. */
    public <T> T during(Supplier<T> loading) {
        IN_USE.set(this);
        try {
            T loaded = loading.get();
            earlier = used;
            used = new HashMap<>();
            return loaded;
        } finally {
            IN_USE.remove();
        }
    }

    public static <T, E extends Exception> T file(Class<T> type, Path file, Decoder<T, E> decoder) throws E {
        AssetCache cache = IN_USE.get();
        return cache == null ? decoder.decode() : cache.get(type, stampOf(file), decoder);
    }

    public static <T, E extends Exception> T resource(
            Class<T> type, Class<?> beside, String name, Decoder<T, E> decoder) throws E {
        AssetCache cache = IN_USE.get();
        URL found = cache == null ? null : beside.getResource(name);
        return cache == null || found == null ? decoder.decode() : cache.get(type, stampOf(found), decoder);
    }

    private <T, E extends Exception> T get(Class<T> type, List<?> stamp, Decoder<T, E> decoder) throws E {
        List<?> key = List.of(type, stamp);
        Object known = used.getOrDefault(key, earlier.get(key));
        T value = known == null ? decoder.decode() : type.cast(known);
        used.put(key, value);
        return value;
    }

    /** What is in a jar does not change. */
    private static List<?> stampOf(URL resource) {
        try {
            return resource.getProtocol().equals("file")
                    ? stampOf(Path.of(resource.toURI()))
                    : List.of(resource.toString());
        } catch (URISyntaxException odd) {
            return List.of(new Object());
        }
    }

    private static List<?> stampOf(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(file.toAbsolutePath(), facts.size(), facts.lastModifiedTime());
        } catch (IOException missing) {
            // It matches nothing, and the decoder will say what is wrong.
            return List.of(new Object());
        }
    }
}
