package dev.downbeat.web.standins;

public class AtomicReferenceArray<E> {
    private final Object[] items;

    public AtomicReferenceArray(int length) {
        items = new Object[length];
    }

    public final int length() {
        return items.length;
    }

    @SuppressWarnings("unchecked")
    public final E get(int index) {
        return (E) items[index];
    }

    public final void set(int index, E item) {
        items[index] = item;
    }

    public final void lazySet(int index, E item) {
        set(index, item);
    }
}
