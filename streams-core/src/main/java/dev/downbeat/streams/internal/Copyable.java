package dev.downbeat.streams.internal;

import java.util.function.Consumer;

/**
 * The many fields of an immutable value. They are set only on a fresh copy, inside {@link #with}.
 *
 * @param <T> the class that extends this
 */
public abstract class Copyable<T extends Copyable<T>> implements Cloneable {
    @SuppressWarnings("unchecked") // A clone has the class of its original.
    public final T with(Consumer<? super T> change) {
        try {
            T copy = (T) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
