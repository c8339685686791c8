package dev.downbeat.world.internal.checksum;

import static dev.downbeat.streams.internal.Contents.parts;
import static dev.downbeat.world.internal.checksum.Hashing.mix;
import static dev.downbeat.world.internal.checksum.Hashing.text;

import dev.downbeat.clock.Hit;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import io.vavr.control.Try;
import io.vavr.control.Validation;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The checksum of {@code World.hash()}, the log and replay format 1. It is the same in every JVM, which {@code hashCode} is not: enums and plain objects hash by address, and
 * so order their sets and maps differently from run to run. Replays store it, so its result must never change.
 */
public final class WorldHash {
    /** Data this deep holds a cycle, or something that is no data. */
    private static final int MAX_DEPTH = 200;

    private static final ClassValue<Seq<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Seq<Field> computeValue(Class<?> type) {
            return Iterator.<Class<?>>iterate(type, Class::getSuperclass)
                    .takeWhile(Objects::nonNull)
                    .filter(owner -> !isJdk(owner) && !owner.isHidden())
                    .flatMap(owner -> Array.of(owner.getDeclaredFields()).sortBy(Field::getName))
                    .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                    .filter(field -> !field.isSynthetic() && field.trySetAccessible())
                    .toArray();
        }
    };

    /** Shared parts, such as a level held by many entities, are summed once. */
    private final IdentityHashMap<Object, Long> known = new IdentityHashMap<>();

    private int depth;

    private long stepsLeft;

    private WorldHash(long steps) {
        stepsLeft = steps;
    }

    public static String of(Snapshot<?> world) {
        return Objects.requireNonNull(of(world, Long.MAX_VALUE));
    }

    /** Returns null if it would take more steps, each of which is one value. */
    public static @Nullable String of(Snapshot<?> world, long steps) {
        WorldHash hash = new WorldHash(steps);
        long sum = hash.sum(world);
        return hash.stepsLeft < 0 ? null : String.format(Locale.ROOT, "%016x", sum);
    }

    private long sum(@Nullable Object value) {
        if (--stepsLeft < 0 || value == null) {
            return 0;
        } else if (value instanceof Double || value instanceof Float) {
            return Double.doubleToLongBits(((Number) value).doubleValue());
        } else if (value instanceof Enum<?> constant) {
            return text(constant.name());
        } else if (value instanceof Number
                || value instanceof CharSequence
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof Duration
                || value instanceof java.util.BitSet
                || value instanceof java.util.UUID) {
            return text(value.toString());
        }
        Long earlier = known.putIfAbsent(value, 0L);
        if (earlier != null || depth >= MAX_DEPTH) {
            return earlier == null ? 0 : earlier;
        }
        depth++;
        long sum = composite(value);
        depth--;
        known.put(value, sum);
        return sum;
    }

    private long composite(Object value) {
        if (value instanceof Snapshot<?> world) {
            return world(world);
        } else if (value instanceof World<?> world) {
            return world(Snapshot.of(world));
        } else if (value instanceof Entity<?> entity) {
            return entity(entity);
        } else if (value instanceof Kind<?> || value instanceof Control || value instanceof Hit<?>) {
            return text(value.toString());
        } else if (value instanceof Picture || value instanceof Sprite || value instanceof Pattern<?>) {
            return 0;
        } else if (Contents.areDeclared(value)) {
            return ordered(Contents.hashed(value));
        } else if (value instanceof Set<?> set) {
            return unordered(set);
        } else if (value instanceof Map<?, ?> map) {
            return unordered(map.entrySet());
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return ordered(Arrays.asList(entry.getKey(), entry.getValue()));
        } else if (value instanceof io.vavr.collection.Set<?>
                || value instanceof io.vavr.collection.Map<?, ?>
                || value instanceof io.vavr.collection.Multimap<?, ?>) {
            return unordered((Iterable<?>) value);
        } else if (value instanceof io.vavr.collection.Traversable<?> items) {
            // A lazy sequence may have no end.
            return items.hasDefiniteSize() ? ordered(items) : 0;
        } else if (value instanceof Collection<?> || value instanceof Option<?>) {
            return ordered((Iterable<?>) value);
        } else if (value instanceof Optional<?> optional) {
            return sum(optional.orElse(null));
        } else if (value instanceof Tuple tuple) {
            return ordered(tuple.toSeq());
        } else if (value instanceof Lazy<?> lazy) {
            // The empty list stands for the lock inside it.
            return ordered(parts(parts(), lazy.isEvaluated() ? lazy.get() : null));
        } else if (value instanceof Either<?, ?> either) {
            return ordered(parts(either.isLeft() ? either.getLeft() : either.get()));
        } else if (value instanceof Validation<?, ?> validation) {
            return ordered(parts(validation.isInvalid() ? validation.getError() : validation.get()));
        } else if (value instanceof Try<?> attempt) {
            return ordered(parts(attempt.isFailure() ? attempt.getCause() : attempt.get()));
        } else if (value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            return ordered(Iterator.range(0, length).map(i -> java.lang.reflect.Array.get(value, i)));
        }
        return ordered(FIELDS.get(value.getClass()).iterator().map(field -> read(field, value)));
    }

    private long world(Snapshot<?> world) {
        long sum = ordered(Arrays.asList(
                Duration.ofNanos(world.context().time()),
                world.state(),
                world.chance().state(),
                world.context().size(),
                world.feel().timeScale()));
        for (Column<?> column : world.population().columns()) {
            for (Entity<?> entity : column.entities()) {
                sum += entity(entity);
            }
        }
        return sum;
    }

    private long entity(Entity<?> entity) {
        long sum = mix(
                mix(text(entity.kind().name()), entity.id()),
                sum(Contents.hashed(entity).get(0)));
        for (double part : new double[] {
            entity.x(), entity.y(), entity.velocity().x(), entity.velocity().y(), entity.angle()
        }) {
            sum = mix(sum, Double.doubleToLongBits(part));
        }
        return mix(sum, Double.doubleToLongBits(entity.radius()));
    }

    private long ordered(Iterable<?> items) {
        long sum = 1;
        for (Object item : items) {
            sum = mix(sum, sum(item));
            if (stepsLeft < 0) {
                break;
            }
        }
        return sum;
    }

    private long unordered(Iterable<?> items) {
        long sum = 2;
        for (Object item : items) {
            sum += mix(3, sum(item));
            if (stepsLeft < 0) {
                break;
            }
        }
        return sum;
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException("cannot read " + field + " for a checksum", refused);
        }
    }

    private static boolean isJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }
}
