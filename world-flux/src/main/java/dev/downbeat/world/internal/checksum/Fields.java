package dev.downbeat.world.internal.checksum;

import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a game's own classes: a record's components in their order, and other fields in the order of their names. */
final class Fields {
    private static final ClassValue<Fields> OF = new ClassValue<>() {
        @Override
        protected Fields computeValue(Class<?> type) {
            return new Fields(type);
        }
    };

    private final String name;
    private final Field[] fields;
    private final boolean mutable;
    private final Option<Reading> refusal;
    private final Reading.Label label;

    private Fields(Class<?> type) {
        Seq<String> components =
                type.isRecord() ? Array.of(type.getRecordComponents()).map(RecordComponent::getName) : Array.empty();
        Seq<Field> all = Iterator.<Class<?>>iterate(type, Class::getSuperclass)
                .takeWhile(Objects::nonNull)
                .flatMap(owner -> Array.of(owner.getDeclaredFields()).sortBy(Field::getName))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                // A game marks a cache as transient. The JDK marks its very contents so.
                .filter(field -> !Modifier.isTransient(field.getModifiers()) || isJdk(field.getDeclaringClass()))
                .toArray()
                .sortBy(field -> components.indexOf(field.getName()));
        name = type.getSimpleName();
        fields = all.toJavaArray(Field[]::new);
        mutable = all.exists(field -> !Modifier.isFinal(field.getModifiers()));
        label = (place, part) -> "." + all.get(place).getName();
        refusal = type.isHidden()
                ? Option.some(new Reading.Unreadable("it is a lambda; keep an enum or a record there"))
                : all.find(field -> !field.trySetAccessible()).map(field -> refusal(field.getDeclaringClass()));
    }

    static Reading read(Object value) {
        Fields type = OF.get(value.getClass());
        if (type.refusal.isDefined()) {
            return type.refusal.get();
        }
        @Nullable Object[] parts = new Object[type.fields.length];
        for (int i = 0; i < parts.length; i++) {
            try {
                parts[i] = type.fields[i].get(value);
            } catch (IllegalAccessException refused) {
                return refusal(value.getClass());
            }
        }
        return new Reading.Composite(type.name, Arrays.asList(parts), true, type.mutable, type.label);
    }

    private static Reading refusal(Class<?> type) {
        return new Reading.Unreadable(
                isJdk(type)
                        ? "the JDK hides the fields of " + type.getName() + "; keep plain data there"
                        : "module " + type.getModule().getName() + " hides the fields of " + type.getSimpleName()
                                + "; add \"opens " + type.getPackageName() + ";\" to its module-info.java");
    }

    private static boolean isJdk(Class<?> type) {
        return type.getName().matches("(javax?|jdk|sun)\\..*");
    }
}
