package dev.downbeat.world.internal.value;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All the reflection that reading values needs. A browser is given what it lacks of it by {@code web-canvas}. */
final class Reflection {
    private static final int NEAREST_FRAMES = 16;
    private static final Pattern LIBRARY = Pattern.compile(
            "(javax?|jdk|sun|io\\.vavr|reactor|dev\\.downbeat\\.(streams|clock|world|music|arcade|canvas))\\..*");

    private static final Map<Class<?>, Class<?>> BOXES = Map.of(
            boolean.class,
            Boolean.class,
            char.class,
            Character.class,
            byte.class,
            Byte.class,
            short.class,
            Short.class,
            int.class,
            Integer.class,
            long.class,
            Long.class,
            float.class,
            Float.class,
            double.class,
            Double.class);

    private Reflection() {}

    /** Reads a class by its fields. Only records, tuples and the engine's immutable classes are ever made. */
    static Shape byFields(Class<?> type) {
        Seq<Field> all = lineage(type)
                .flatMap(owner -> Array.of(owner.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                // A game marks a cache as transient. The JDK marks its very contents so.
                .filter(field -> !Modifier.isTransient(field.getModifiers()) || isJdk(field.getDeclaringClass()))
                .toArray();
        Option<Class<?>> hider = hiderOf(type, all);
        if (hider.isDefined()) {
            return new Shape.Closed(type.getSimpleName(), whyHidden(hider.get()));
        }
        Field[] fields = all.toJavaArray(Field[]::new);
        boolean mutable = all.exists(field -> !Modifier.isFinal(field.getModifiers()));
        Option<Constructor<?>> maker = Array.<Constructor<?>>of(type.getDeclaredConstructors())
                .filter(any -> type.isRecord() || Tuple.class.isAssignableFrom(type) || (isOurs(type) && !mutable))
                .find(any -> Array.of(any.getParameterTypes()).equals(all.map(Field::getType)));
        if (type.isRecord() && !maker.exists(Constructor::trySetAccessible)) {
            return new Shape.Closed(type.getSimpleName(), whyHidden(type));
        }
        return new Shape.Fields(
                type.getSimpleName(),
                all.map(field -> new Shape.Part(field.getName(), whole -> declared(field.getGenericType(), whole))),
                mutable,
                value -> read(fields, value),
                maker.exists(Constructor::trySetAccessible) ? parts -> made(maker.get(), parts) : null,
                null);
    }

    /** The interfaces of a lambda; none for any other class. */
    static Seq<Class<?>> lambdaOf(Class<?> type) {
        return type.isHidden() ? Array.of(type.getInterfaces()) : Array.empty();
    }

    /** Every class that a value of a sealed type can have; for any other type, itself. */
    static Seq<Class<?>> cases(Class<?> type) {
        return type.isSealed() && !type.isEnum()
                ? Array.of(type.getPermittedSubclasses()).flatMap(Reflection::cases)
                : Array.of(type);
    }

    /** The type of a value of one class in a place of another: {@code Ok<Vec>} in a {@code Result<Vec>}. */
    static Declared narrowed(Declared place, Class<?> actual) {
        if (place.raw() == actual) {
            return place;
        }
        List<Type> passedOn = List.of(actual.getGenericInterfaces())
                .flatMap(parent -> parent instanceof ParameterizedType generic && generic.getRawType() == place.raw()
                        ? List.of(generic.getActualTypeArguments())
                        : List.<Type>empty());
        return new Declared(
                actual, List.of(actual.getTypeParameters()).map(own -> place.argument(passedOn.indexOf(own))));
    }

    /** Finds a class, and runs none of its code. */
    static Option<Class<?>> named(String name, ClassLoader loader) {
        try {
            return Option.some(Class.forName(name, false, loader));
        } catch (ClassNotFoundException | LinkageError missing) {
            return Option.none();
        }
    }

    /** An engine class declares its stand-in as it is initialised, which reading a file may come before. */
    static void initialise(Class<?> type) {
        try {
            if (isOurs(type) && !type.isHidden()) {
                Class.forName(type.getName(), true, type.getClassLoader());
            }
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The class that is being initialised, or else the first caller from outside the engine. */
    static Class<?> caller() {
        Seq<StackFrame> frames = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(all -> Array.ofAll(all.limit(NEAREST_FRAMES)));
        return frames.find(frame -> frame.getMethodName().equals("<clinit>"))
                .orElse(frames.find(frame -> isGames(frame.getDeclaringClass())))
                .<Class<?>>map(StackFrame::getDeclaringClass)
                .getOrElse(Reflection.class);
    }

    /** The classes whose static fields a value suggests: its own if that is a game's, with the outermost; or a class itself. */
    static Seq<Class<?>> ownersOf(Object value) {
        Class<?> type = value instanceof Class<?> itself ? itself : Shapes.classOf(value);
        return value instanceof Class<?> || isGames(type)
                ? Array.<Class<?>>of(type, type.getNestHost()).filter(owner -> !owner.isHidden())
                : Array.empty();
    }

    static Seq<Tuple2<String, Object>> staticsOf(Class<?> owner) {
        try {
            return objectsIn(owner, null, "#");
        } catch (LinkageError broken) {
            return Array.empty();
        }
    }

    /** Every field that can be read and is no cache, a lambda's captures included. */
    static Seq<Tuple2<String, Object>> fieldsOf(Object value) {
        return lineage(value.getClass())
                .flatMap(owner -> objectsIn(owner, value, "."))
                .toArray();
    }

    private static Seq<Tuple2<String, Object>> objectsIn(Class<?> owner, @Nullable Object value, String mark) {
        return Array.of(isJdk(owner) ? new Field[0] : owner.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()) == (value == null))
                // A static field that can be assigned may hold something else in another run.
                .filter(field -> value != null || Modifier.isFinal(field.getModifiers()))
                .filter(field -> !Modifier.isTransient(field.getModifiers()))
                .filter(field -> !field.getType().isPrimitive() && field.trySetAccessible())
                .flatMap(field -> Option.of(read(new Field[] {field}, value)[0])
                        .map(part -> Tuple.of(mark + field.getName(), part)));
    }

    private static Iterator<Class<?>> lineage(Class<?> type) {
        return Iterator.<Class<?>>iterate(type, Class::getSuperclass).takeWhile(Objects::nonNull);
    }

    static @Nullable Object[] itemsOf(Object array) {
        @Nullable Object[] items = new Object[lengthOf(array)];
        Arrays.setAll(items, i -> java.lang.reflect.Array.get(array, i));
        return items;
    }

    static int lengthOf(Object array) {
        return java.lang.reflect.Array.getLength(array);
    }

    static Object arrayOf(Class<?> item, @Nullable Object[] items) {
        Object array = java.lang.reflect.Array.newInstance(item, items.length);
        for (int i = 0; i < items.length; i++) {
            java.lang.reflect.Array.set(array, i, items[i]);
        }
        return array;
    }

    static Declared declared(Type type, Declared whole) {
        if (type instanceof Class<?> plain) {
            return plain.isArray()
                    ? new Declared(plain, List.of(declared(plain.getComponentType(), whole)))
                    : Declared.of(BOXES.getOrDefault(plain, plain));
        } else if (type instanceof ParameterizedType generic) {
            return new Declared(
                    (Class<?>) generic.getRawType(),
                    List.of(generic.getActualTypeArguments()).map(argument -> declared(argument, whole)));
        } else if (type instanceof WildcardType wildcard) {
            return declared(wildcard.getUpperBounds()[0], whole);
        }
        return type instanceof GenericArrayType
                ? Declared.ANY
                : whole.argument(List.<TypeVariable<?>>of(whole.raw().getTypeParameters())
                        .indexOf((TypeVariable<?>) type));
    }

    private static @Nullable Object[] read(Field[] fields, @Nullable Object value) {
        @Nullable Object[] parts = new Object[fields.length];
        try {
            for (int i = 0; i < parts.length; i++) {
                parts[i] = fields[i].get(value);
            }
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
        return parts;
    }

    private static Object made(Constructor<?> constructor, @Nullable Object[] parts) {
        try {
            return constructor.newInstance(parts);
        } catch (ReflectiveOperationException refused) {
            throw new IllegalArgumentException(String.valueOf(refused.getCause()), refused);
        }
    }

    @SuppressWarnings("UnusedVariable") // A browser goes by the type, since it keeps none of the JDK's fields.
    private static Option<Class<?>> hiderOf(Class<?> type, Seq<Field> fields) {
        return fields.find(field -> !field.trySetAccessible()).map(Field::getDeclaringClass);
    }

    private static String whyHidden(Class<?> type) {
        return isJdk(type)
                ? "the JDK hides the fields of " + type.getName() + "; keep plain data there"
                : "module " + type.getModule().getName() + " hides the fields of " + type.getSimpleName()
                        + "; add \"opens " + type.getPackageName() + ";\" to its module-info.java";
    }

    static boolean isGames(Class<?> type) {
        return !type.isArray() && !LIBRARY.matcher(type.getName()).matches();
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("dev.downbeat.");
    }

    private static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }
}
