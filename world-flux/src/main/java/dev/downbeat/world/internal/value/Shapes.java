package dev.downbeat.world.internal.value;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.internal.value.Shape.Fields;
import dev.downbeat.world.internal.value.Shape.Items;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Stream;
import io.vavr.control.Either;
import io.vavr.control.Option;
import io.vavr.control.Try;
import io.vavr.control.Validation;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the shape of a class. Files hold what shapes give, so how a type is read is fixed once released. */
final class Shapes {
    static final Shape GENERATOR = new Shape.Closed(
            "",
            "it is a random generator, which changes in place; roll the game's dice, as with world.roll or step.dice()");

    private static final Pattern OTHER_GENERATORS =
            Pattern.compile("java\\.util\\.SplittableRandom|jdk\\.(internal\\.)?random\\..*");

    private static final Shape LAZY_SEQUENCE =
            new Shape.Closed("", "it is a lazy sequence, which may have no end; keep a List or a Vector there");

    /** The JDK's other values whose text says all. */
    private static final Pattern PLAIN = Pattern.compile("java\\.(time\\.(?!Clock).*|math\\..*|io\\.File|net\\.URI"
            + "|util\\.(Locale|Currency|Optional(Int|Long|Double)|regex\\.Pattern))");

    private static final Pattern PLAIN_BUT_MUTABLE =
            Pattern.compile("java\\.(lang\\.StringBu(ilder|ffer)|util\\.(BitSet|StringJoiner)"
                    + "|util\\.concurrent\\.atomic\\.(Atomic(Boolean|(Integer|Long)(Array)?)|(Long|Double)Adder))");

    private static final Map<Class<?>, Shape> BUILT_IN = LinkedHashMap.<Class<?>, Shape>of(
                    Stream.class, LAZY_SEQUENCE, Iterator.class, LAZY_SEQUENCE)
            .merge(Atoms.ALL)
            .merge(Containers.ALL)
            .put(Either.Left.class, box("Left", false, value -> ((Either<?, ?>) value).getLeft(), Either::left))
            .put(Either.Right.class, box("Right", false, value -> ((Either<?, ?>) value).get(), Either::right))
            .put(Validation.class, box("Validation", false, value -> ((Validation<?, ?>) value).toEither(), null))
            .put(Try.class, box("Try", false, value -> ((Try<?>) value).toEither(), null))
            .put(Lazy.class, box("Lazy", false, value -> ((Lazy<?>) value).get(), known -> Lazy.of(() -> known)))
            .put(AtomicReference.class, box("AtomicReference", true, it -> ((AtomicReference<?>) it).get(), null))
            .put(Throwable.class, box("Throwable", false, Shapes::ofThrowable, null))
            .put(Class.class, box("Class", false, value -> ((Class<?>) value).getSimpleName(), null))
            .put(
                    Path.class,
                    box("Path", false, value -> Array.ofAll((Path) value).mkString("/"), null));

    /** The types that files know by their short names. */
    static final Map<String, Class<?>> BY_NAME = BUILT_IN.toMap(known -> known._2.name(), known -> known._1);

    private static final ClassValue<Shape> OF = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return find(type);
        }
    };

    private Shapes() {}

    static Shape of(Class<?> type) {
        return OF.get(type);
    }

    /** The class that a file names for a value. An enum constant with a body has one of its own. */
    static Class<?> classOf(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }

    /** The step of a path that leads to one of a value's parts. */
    static String step(Shape shape, @Nullable Object[] parts, int place) {
        if (shape instanceof Fields fields) {
            return fields.summary() != null
                    ? ""
                    : "." + fields.parts().get(place).name();
        }
        Shape.Layout layout = ((Items) shape).layout();
        return layout == Shape.Layout.OPTION || layout == Shape.Layout.HASH_SET
                ? ""
                : "[" + (layout.isKeyed() ? parts[place & ~1] : place) + "]";
    }

    private static Shape find(Class<?> type) {
        Reflection.initialise(type);
        String name = type.getSimpleName();
        StandIn standIn = Reflection.lambdaOf(type)
                .prepend(type)
                .flatMap(owner -> Option.of(StandIn.of(owner)))
                .getOrNull();
        if (standIn != null) {
            return standingIn(type, standIn);
        } else if (Enum.class.isAssignableFrom(type) && type != Enum.class) {
            return Atoms.ofEnum(type.isEnum() ? type : type.getSuperclass());
        } else if (type.isArray()) {
            return Containers.ofArray(type);
        } else if (!Reflection.lambdaOf(type).isEmpty()) {
            return new Shape.Closed("", "it is a lambda; keep an enum or a record there");
        } else if (Random.class.isAssignableFrom(type)
                || OTHER_GENERATORS.matcher(type.getName()).matches()) {
            return GENERATOR;
        }
        return BUILT_IN.find(known -> !type.isRecord() && known._1.isAssignableFrom(type))
                .map(known -> known._2)
                .getOrElse(() -> {
                    boolean mutable = PLAIN_BUT_MUTABLE.matcher(type.getName()).matches();
                    return mutable || PLAIN.matcher(type.getName()).matches()
                            ? box(name, mutable, Object::toString, null)
                            : Reflection.byFields(type);
                });
    }

    private static Shape standingIn(Class<?> type, StandIn standIn) {
        // A lambda's name differs from run to run.
        String name = Reflection.lambdaOf(type).append(type).head().getSimpleName();
        if (standIn instanceof StandIn.Name constant) {
            return Atoms.text(name, constant.of(), null, null);
        } else if (standIn instanceof StandIn.Summary summary) {
            return !type.isHidden() && Reflection.byFields(type) instanceof Fields own
                    ? new Fields(name, own.parts(), false, own.open(), own.make(), summary.of()::apply)
                    : new Fields(name, Array.empty(), false, value -> new Object[0], null, summary.of()::apply);
        }
        StandIn.Equal equal = (StandIn.Equal) standIn;
        if (of(equal.type()) instanceof Fields other && other.make() != null) {
            return new Fields(
                    name,
                    other.parts(),
                    false,
                    equal.to().andThen(other.open()),
                    other.make().andThen(equal.from()),
                    null);
        }
        return Atoms.text(name, value -> (String) equal.to().apply(value), equal.from()::apply, null);
    }

    private static Fields box(
            String name,
            boolean mutable,
            Function<Object, @Nullable Object> content,
            @Nullable Function<@Nullable Object, Object> make) {
        return new Fields(
                name,
                Array.of(new Shape.Part("value", whole -> Declared.ANY)),
                mutable,
                value -> new @Nullable Object[] {content.apply(value)},
                make == null ? null : parts -> make.apply(parts[0]),
                null);
    }

    private static Object ofThrowable(Object thrown) {
        return Tuple.of(thrown.getClass(), ((Throwable) thrown).getMessage());
    }
}
