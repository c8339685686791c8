package dev.downbeat.streams.internal;

import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What each of the engine's values is made of, for checksums. A class declares that itself, so no checksum needs
 * reflection, which modules refuse, or a private name, which may change.
 *
 * <p>Replays store checksums, so the order and nesting of the parts are fixed once released.
 */
public final class Contents {
    private static final Map<Class<?>, Declaration<?>> DECLARED = new ConcurrentHashMap<>();

    private record Declaration<T>(Class<T> type, Function<T, List<?>> hashed, Function<T, List<?>> more) {
        List<?> hashedOf(Object value) {
            return hashed.apply(type.cast(value));
        }

        List<?> moreOf(Object value) {
            return more.apply(type.cast(value));
        }
    }

    /** Unlike the JDK's lists, it is known never to change. */
    public static final class Parts extends AbstractList<@Nullable Object> {
        private final @Nullable Object[] parts;

        private Parts(@Nullable Object[] parts) {
            this.parts = parts;
        }

        @Override
        public @Nullable Object get(int index) {
            return parts[index];
        }

        @Override
        public int size() {
            return parts.length;
        }
    }

    private Contents() {}

    /** Call it from the class's static initialiser, which has run before any value of it exists. */
    public static <T> void declare(Class<T> type, Function<T, List<?>> parts) {
        declare(type, parts, value -> List.of());
    }

    /** {@code World.hash()} reads only {@code hashed}; {@code more} is whatever else can steer a game. */
    public static <T> void declare(Class<T> type, Function<T, List<?>> hashed, Function<T, List<?>> more) {
        DECLARED.put(type, new Declaration<>(type, hashed, more));
    }

    /** Returns a list of parts, which may be null, and may be such lists themselves. */
    public static List<?> parts(@Nullable Object... parts) {
        return new Parts(parts);
    }

    /** An internal class has no name that a checksum may depend on. */
    public static String nameOf(Object value) {
        Class<?> type = value.getClass();
        return Modifier.isPublic(type.getModifiers()) && !type.getName().contains(".internal.")
                ? type.getSimpleName()
                : "";
    }

    public static boolean areDeclared(Object value) {
        return DECLARED.containsKey(value.getClass());
    }

    public static List<?> hashed(Object value) {
        return declarationOf(value).hashedOf(value);
    }

    public static List<?> more(Object value) {
        return declarationOf(value).moreOf(value);
    }

    private static Declaration<?> declarationOf(Object value) {
        Declaration<?> declaration = DECLARED.get(value.getClass());
        if (declaration == null) {
            throw new IllegalArgumentException(value.getClass() + " has not declared its contents");
        }
        return declaration;
    }
}
