package dev.downbeat.web.standins;

import java.util.IdentityHashMap;

/** TeaVM's own goes through a list, and the reader of values asks for every value. */
@SuppressWarnings("JavaLangClash")
public abstract class ClassValue<T> {
    private final IdentityHashMap<Class<?>, T> known = new IdentityHashMap<>();

    protected abstract T computeValue(Class<?> type);

    public T get(Class<?> type) {
        T value = known.get(type);
        if (value == null) {
            value = computeValue(type);
            known.put(type, value);
        }
        return value;
    }
}
