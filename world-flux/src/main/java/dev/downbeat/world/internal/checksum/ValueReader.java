package dev.downbeat.world.internal.checksum;

import static dev.downbeat.streams.internal.Contents.parts;
import static dev.downbeat.world.internal.checksum.Hashing.mix;
import static dev.downbeat.world.internal.checksum.Hashing.text;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.Ease;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.SnapshotHolder;
import dev.downbeat.world.picture.Picture;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Multimap;
import io.vavr.collection.Seq;
import io.vavr.collection.Traversable;
import io.vavr.control.Either;
import io.vavr.control.Option;
import io.vavr.control.Try;
import io.vavr.control.Validation;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Opens any value for a checksum. Replays store the result, so how a type is read is fixed once released. */
final class ValueReader {
    /** The JDK's immutable values whose text says all. */
    private static final Pattern PLAIN =
            Pattern.compile("java\\.time\\.(?!Clock).*|java\\.math\\..*|java\\.io\\.File|java\\.net\\.URI"
                    + "|java\\.util\\.(UUID|Locale|Currency|Optional(Int|Long|Double)|regex\\.Pattern)");

    private static final ClassValue<Function<Object, Reading>> READERS = new ClassValue<>() {
        @Override
        protected Function<Object, Reading> computeValue(Class<?> type) {
            return readerOf(type);
        }
    };

    private static final Reading NULL = atom(0, 0);
    private static final Reading.Label INDEX = (place, part) -> "[" + place + "]";
    private static final Reading.Label NO_STEP = (place, part) -> "";
    private static final List<String> ENTITY_PARTS =
            List.of("kind", "id", "x", "y", "velocity", "angle", "age", "data", "hitbox, lifetime, spin or glide");

    private ValueReader() {}

    static Reading read(@Nullable Object value) {
        try {
            return value == null ? NULL : READERS.get(value.getClass()).apply(value);
        } catch (RuntimeException failure) {
            return new Reading.Unreadable("reading it threw " + failure);
        }
    }

    private static Function<Object, Reading> readerOf(Class<?> type) {
        long name = text(type.getSimpleName());
        if (type == Double.class || type == Float.class) {
            return value -> atom(name, Double.doubleToLongBits(((Number) value).doubleValue()));
        } else if (type == Integer.class || type == Long.class || type == Short.class || type == Byte.class) {
            return value -> atom(name, ((Number) value).longValue());
        } else if (type == String.class
                || type == Boolean.class
                || type == Character.class
                || type == Kind.class
                || type == Control.class
                || PLAIN.matcher(type.getName()).matches()) {
            return value -> ofText(name, value.toString(), false);
        } else if (Enum.class.isAssignableFrom(type)) {
            long owner = text((type.isEnum() ? type : type.getSuperclass()).getSimpleName());
            return value -> atom(owner, text(((Enum<?>) value).name()));
        } else if (type.isArray() && type.getComponentType().isPrimitive()) {
            return array -> ofNumbers(name, array);
        }
        return ValueReader::ofEngine;
    }

    private static Reading ofEngine(Object value) {
        if (value instanceof Entity<?> entity) {
            return new Reading.Composite(
                    "Entity", entityParts(entity), true, false, (place, part) -> ", " + ENTITY_PARTS.get(place));
        } else if (value instanceof SnapshotHolder<?> world) {
            return new Reading.Composite(
                    "World", WorldParts.of(Snapshot.of(world)).values(), true, false, null);
        } else if (value instanceof Ease ease && value.getClass().isHidden()) {
            return new Reading.Composite(
                    "Ease", Array.rangeClosed(0, 8).map(step -> ease.apply(step / 8.0)), true, false, null);
        } else if (Contents.areDeclared(value)) {
            return new Reading.Composite(Contents.nameOf(value), declared(value), true, false, null);
        } else if (value.getClass().getPackage() == Picture.class.getPackage()) {
            // It is only drawn, so a change to a game's looks keeps its replays.
            return NULL;
        }
        return ofVavr(value);
    }

    private static Seq<?> declared(Object value) {
        return Array.<Object>ofAll(Contents.hashed(value)).appendAll(Contents.more(value));
    }

    private static List<?> entityParts(Entity<?> entity) {
        return parts(
                entity.kind(),
                entity.id(),
                entity.x(),
                entity.y(),
                entity.velocity(),
                entity.angle(),
                entity.age(),
                Contents.hashed(entity).get(0),
                Contents.more(entity).get(0));
    }

    private static Reading ofVavr(Object value) {
        if (value instanceof Traversable<?> items) {
            if (!items.hasDefiniteSize()) {
                return new Reading.Unreadable(
                        "it is a lazy sequence, which may have no end; keep a List or a Vector there");
            }
            boolean keyed = value instanceof io.vavr.collection.Map<?, ?> || value instanceof Multimap<?, ?>;
            boolean ordered = items.isSequential() || !(keyed || value instanceof io.vavr.collection.Set<?>);

            return new Reading.Composite(
                    keyed ? "map" : "collection",
                    items,
                    ordered,
                    false,
                    keyed ? ValueReader::key : ordered ? INDEX : null);
        } else if (value instanceof Tuple tuple) {
            return new Reading.Composite("Tuple", tuple.toSeq(), true, false, (place, part) -> "._" + (place + 1));
        } else if (value instanceof Option<?> option) {
            return wrapping("Option", option);
        } else if (value instanceof Lazy<?> lazy) {
            return wrapping("Lazy", parts(lazy.get()));
        } else if (value instanceof Either<?, ?> either) {
            return either.isLeft() ? wrapping("Left", parts(either.getLeft())) : wrapping("Right", either);
        } else if (value instanceof Validation<?, ?> checked) {
            return checked.isInvalid() ? wrapping("Invalid", parts(checked.getError())) : wrapping("Valid", checked);
        } else if (value instanceof Try<?> tried) {
            return tried.isFailure() ? wrapping("Failure", parts(tried.getCause())) : wrapping("Success", tried);
        }
        return ofJdk(value);
    }

    private static Reading ofJdk(Object value) {
        if (value instanceof Record) {
            return Fields.read(value);
        } else if (value instanceof Contents.Parts parts) {
            return new Reading.Composite("", parts, true, false, null);
        } else if (value instanceof Map<?, ?> map) {
            return new Reading.Composite(
                    "map", map.entrySet(), map instanceof LinkedHashMap<?, ?>, true, ValueReader::key);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return new Reading.Composite("entry", parts(entry.getKey(), entry.getValue()), true, true, NO_STEP);
        } else if (value instanceof Collection<?> items) {
            boolean ordered = !(items instanceof Set<?>) || items instanceof LinkedHashSet<?>;
            return new Reading.Composite("collection", items, ordered, true, ordered ? INDEX : null);
        } else if (value instanceof Object[] items) {
            return new Reading.Composite("collection", Arrays.asList(items), true, true, INDEX);
        } else if (value instanceof Optional<?> optional) {
            return wrapping("Option", optional.stream().toList());
        } else if (value instanceof AtomicReference<?> reference) {
            return new Reading.Composite("AtomicReference", parts(reference.get()), true, true, NO_STEP);
        } else if (value instanceof Throwable thrown) {
            return wrapping(thrown.getClass().getSimpleName(), parts(thrown.getMessage()));
        } else if (value instanceof Class<?> type) {
            return atom(text("Class"), text(type.getSimpleName()));
        } else if (value instanceof Path path) {
            return wrapping("Path", Array.ofAll(path).map(Path::toString));
        } else if (value instanceof StringBuilder
                || value instanceof BitSet
                || value instanceof AtomicBoolean
                || value instanceof AtomicInteger
                || value instanceof AtomicLong) {
            return ofText(text(value.getClass().getSimpleName()), value.toString(), true);
        }
        return Fields.read(value);
    }

    private static Reading ofNumbers(long type, Object array) {
        int length = java.lang.reflect.Array.getLength(array);
        IntToLongFunction bits;
        if (array instanceof int[] numbers) {
            bits = i -> numbers[i];
        } else if (array instanceof long[] numbers) {
            bits = i -> numbers[i];
        } else if (array instanceof byte[] numbers) {
            bits = i -> numbers[i];
        } else if (array instanceof short[] numbers) {
            bits = i -> numbers[i];
        } else if (array instanceof char[] letters) {
            bits = i -> letters[i];
        } else if (array instanceof boolean[] flags) {
            bits = i -> flags[i] ? 1 : 0;
        } else if (array instanceof float[] numbers) {
            bits = i -> Float.floatToIntBits(numbers[i]);
        } else {
            bits = i -> Double.doubleToLongBits(((double[]) array)[i]);
        }
        return new Reading.Numbers(type, length, bits);
    }

    private static String key(int place, @Nullable Object entry) {
        return "["
                + (entry instanceof Map.Entry<?, ?> pair
                        ? pair.getKey()
                        : entry instanceof Tuple2<?, ?> tuple ? tuple._1 : place)
                + "]";
    }

    private static Reading wrapping(String type, Iterable<?> parts) {
        return new Reading.Composite(type, parts, true, false, NO_STEP);
    }

    private static Reading ofText(long type, String text, boolean mutable) {
        return new Reading.Atom(mix(type, text(text)), 1 + text.length() / Reading.NUMBERS_A_STEP, mutable);
    }

    private static Reading atom(long type, long bits) {
        return new Reading.Atom(mix(type, bits), 1, false);
    }
}
