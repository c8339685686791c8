package dev.downbeat.web.patches;

import dev.downbeat.web.patches.Patches.Added;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import java.io.InputStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rest of the reflection that the reader of values needs. TeaVM keeps the types of fields, so the build gives a class
 * a field for each of its permitted subclasses and generic interfaces.
 */
public final class ReflectionPatches {
    public static final String CASE = "permits$";
    public static final String INTERFACE = "implements$";

    private static Class<?> caller = ReflectionPatches.class;

    private ReflectionPatches() {}

    /** There is no stack to walk, so the build has each caller of the few methods that would walk it say who it is. */
    public static void calledBy(Class<?> type) {
        caller = type;
    }

    static Class<?> caller() {
        return caller;
    }

    /** The build makes this a call of a method that only TeaVM's {@code Class} has. */
    private static native void runInitialiser(Class<?> type);

    private static Stream<Field> marks(Class<?> type, String sort) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> field.getName().startsWith(sort));
    }

    @Patches("java.lang.Class")
    static final class OfClass {
        static @Nullable ClassLoader getClassLoader(Class<?> type) {
            return type.getName().startsWith("java.") ? null : ClassLoader.getSystemClassLoader();
        }

        static InputStream getResourceAsStream(Class<?> beside, String name) {
            String folder = beside.getPackageName().isEmpty()
                    ? ""
                    : beside.getPackageName().replace('.', '/') + "/";
            return ClassLoader.getSystemResourceAsStream(name.startsWith("/") ? name.substring(1) : folder + name);
        }

        @Added
        static String getPackageName(Class<?> type) {
            return type.getName().substring(0, Math.max(0, type.getName().lastIndexOf('.')));
        }

        @Added
        static boolean isRecord(Class<?> type) {
            return type.getSuperclass() == Record.class;
        }

        @Added
        static boolean isHidden(Class<?> type) {
            return type.getName().contains("$lambda$");
        }

        static boolean isSynthetic(Class<?> type) {
            return isHidden(type);
        }

        @Added
        static boolean isSealed(Class<?> type) {
            return marks(type, CASE).findAny().isPresent();
        }

        @Added
        static Class<?>[] getPermittedSubclasses(Class<?> type) {
            return marks(type, CASE).map(Field::getType).toArray(Class<?>[]::new);
        }

        @Added
        static Type[] getGenericInterfaces(Class<?> type) {
            return marks(type, INTERFACE).map(Field::getGenericType).toArray(Type[]::new);
        }

        @Added
        static Class<?> getNestHost(Class<?> type) {
            int inner = type.getName().indexOf('$');
            try {
                return inner < 0 ? type : Class.forName(type.getName().substring(0, inner));
            } catch (ClassNotFoundException unused) {
                return type;
            }
        }
    }

    @Patches("java.lang.ClassLoader")
    static final class OfClassLoader {
        @Added(isStatic = true)
        static @Nullable ClassLoader getPlatformClassLoader() {
            return null;
        }
    }

    @Patches("java.lang.reflect.AccessibleObject")
    static final class OfMembers {
        @Added
        static boolean trySetAccessible(AccessibleObject member) {
            return true;
        }
    }

    @Patches("dev.downbeat.world.internal.value.Reflection")
    static final class OfValues {
        private static final Set<Class<?>> FIELDLESS = Set.of(Object.class, Record.class, Number.class);

        static Class<?> caller() {
            return caller;
        }

        static void initialise(Class<?> type) {
            if (type.getName().startsWith("dev.downbeat.")) {
                runInitialiser(type);
            }
        }

        static Option<Class<?>> hiderOf(Class<?> type, Object fields) {
            return Iterator.<Class<?>>iterate(type, Class::getSuperclass)
                    .takeWhile(Objects::nonNull)
                    .find(owner -> owner.getClassLoader() == null && !FIELDLESS.contains(owner));
        }

        static String whyHidden(Class<?> type) {
            return "the JDK hides the fields of " + type.getName() + "; keep plain data there";
        }
    }
}
