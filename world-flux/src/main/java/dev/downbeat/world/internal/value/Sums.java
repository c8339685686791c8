package dev.downbeat.world.internal.value;

import static dev.downbeat.world.internal.value.Bits.mix;

import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.internal.value.Shape.Fields;
import dev.downbeat.world.internal.value.Shape.Items;
import dev.downbeat.world.internal.value.Shape.Layout;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Sums values of any depth, alike in every JVM. It remembers large values, so what has not changed is not read again.
 * What could change in place is read each time, unless it is vast. One thread at a time may use it.
 */
public final class Sums {
    /** Work is counted in steps: one for each value, or for this many numbers or letters. */
    private static final int NUMBERS_A_STEP = 16;

    private static final int WORTH_REMEMBERING = 48;
    private static final int VAST = 10_000;
    /** Only lazy values that make each other without end go deeper. */
    private static final int DEEPEST = 1_000_000;

    private static final long UNREADABLE = 5;
    private static final Object[] NO_PARTS = {};

    private final int mostItems;
    private final KnownSums known = new KnownSums();
    /** Only these are looked for, since the first look-up of an object costs more than reading a small one. */
    private final Set<Class<?>> everLarge = new HashSet<>();

    private final ArrayList<Frame> open = new ArrayList<>();
    private Map<Object, Long> changeable = Map.of();
    private String root = "";
    private @Nullable String generator;
    private long valuesRead;
    private Option<String> problem = Option.none();

    /** A value whose parts are being summed. */
    private static final class Frame {
        final Object value;
        final Shape shape;
        final @Nullable Object[] parts;
        final Layout layout;
        int place;
        long bits;
        long key;
        long steps = 1;
        boolean mutable;

        @SuppressWarnings("EnumOrdinal") // The pinned sums hold the order of the layouts.
        Frame(Object value, Shape shape, @Nullable Object[] parts) {
            this.value = value;
            this.shape = shape;
            this.parts = parts;
            layout = shape instanceof Items items ? items.layout() : Layout.SEQUENCE;
            // A List that becomes a Vector steers nothing differently.
            bits = shape instanceof Items ? layout.ordinal() : shape.name().hashCode();
            mutable = shape instanceof Items items ? items.mutable() : shape instanceof Fields own && own.mutable();
        }

        void add(long part, long partSteps, boolean partIsMutable) {
            if (!layout.isHashed()) {
                bits = mix(bits, part);
            } else if (layout.isKeyed() && place % 2 == 0) {
                key = part;
            } else {
                bits += mix(mix(3, key), part);
            }
            place++;
            steps += partSteps;
            mutable |= partIsMutable;
        }
    }

    public Sums() {
        this(Integer.MAX_VALUE);
    }

    /** Returns sums that read only the size of any collection with more items, so that each takes a bounded time. */
    public Sums(int mostItems) {
        this.mostItems = mostItems;
    }

    /** {@code name} starts the path of a {@link #problem}. */
    public long of(String name, @Nullable Object value) {
        root = name;
        generator = null;
        changeable = Map.of();
        Frame whole = new Frame(name, Shapes.of(String.class), new @Nullable Object[] {value});
        open.add(whole);
        try {
            while (whole.place == 0) {
                Frame frame = open.get(open.size() - 1);
                if (frame.place == frame.parts.length) {
                    open.remove(open.size() - 1);
                    finish(frame, open.get(open.size() - 1));
                } else if (open.size() < DEEPEST && !isInACircle(frame)) {
                    enter(frame.parts[frame.place], frame);
                } else {
                    // Where a circle is cut depends on the order of the walk, so no part of the sum can be trusted.
                    open.subList(1, open.size()).clear();
                    refuse(whole, "a value in it holds itself, or has no end; refer to it by a name or a number");
                }
            }
            return whole.bits;
        } finally {
            open.clear();
        }
    }

    /** The path to the first value so far that could not be read, with the reason and the cure. */
    public Option<String> problem() {
        return problem;
    }

    /** A measure of the work so far. */
    public long valuesRead() {
        return valuesRead;
    }

    /**
     * Notes what a value holds now, to tell later whether any part of it has been changed in place.
     *
     * @throws IllegalStateException if it holds a random generator, whose every use is such a change, and cannot be seen
     */
    public Seal seal(String name, @Nullable Object value) {
        long sum = of(name, value);
        if (generator != null) {
            throw new IllegalStateException(generator);
        }
        return new Seal(this, name, value, sum, changeable);
    }

    /** The sums of those parts of the last value that could change in place, and of all that holds them. */
    Map<Object, Long> changeable() {
        return changeable;
    }

    /** The parts that a sum reads; none for an atom or a closed value. */
    static @Nullable Object[] partsOf(Shape shape, Object value) {
        if (shape instanceof Fields fields) {
            return fields.summary() == null
                    ? fields.open().apply(value)
                    : new Object[] {fields.summary().apply(value)};
        }
        return shape instanceof Items items ? items.open().apply(value) : NO_PARTS;
    }

    /** Adds a value to the one that holds it, or else opens it. */
    private void enter(@Nullable Object value, Frame holder) {
        valuesRead++;
        if (value == null) {
            holder.add(0, 1, false);
            return;
        }
        Shape shape = Shapes.of(value.getClass());
        boolean longText = value instanceof String text && text.length() >= WORTH_REMEMBERING * NUMBERS_A_STEP;
        if (shape instanceof Shape.Atom atom && !longText) {
            holder.add(mix(atom.name().hashCode(), atom.bits().applyAsLong(value)), 1, false);
        } else if (shape instanceof Shape.Closed closed) {
            generator = closed.equals(Shapes.GENERATOR) ? here(closed.why()) : generator;
            refuse(holder, closed.why());
        } else if (!recalled(value, holder)) {
            try {
                open.add(opened(value, shape));
            } catch (RuntimeException failure) {
                refuse(holder, "reading it threw " + failure);
            }
        }
    }

    /** A walk round a circle soon meets again the value that it opened at the last power of two. */
    private boolean isInACircle(Frame deepest) {
        return open.size() > 2 && open.get(Integer.highestOneBit(open.size() - 2)).value == deepest.value;
    }

    private boolean recalled(Object value, Frame holder) {
        Long fixed = everLarge.contains(value.getClass()) ? known.get(value) : null;
        Long sum = fixed != null || changeable.isEmpty() ? fixed : changeable.get(value);
        if (sum != null) {
            holder.add(sum, fixed == null ? 1 : WORTH_REMEMBERING, fixed == null);
        }
        return sum != null;
    }

    private Frame opened(Object value, Shape shape) {
        IntToLongFunction numbers =
                value instanceof String text ? text::charAt : value.getClass().isArray() ? Bits.ofNumbers(value) : null;
        int size = value instanceof String text ? text.length() : shape instanceof Items ? Containers.sizeOf(value) : 0;
        boolean skipped = size / (numbers == null ? 1 : NUMBERS_A_STEP) > mostItems;
        Frame frame = new Frame(value, shape, skipped || numbers != null ? NO_PARTS : partsOf(shape, value));
        frame.bits = mix(frame.bits, size);
        if (numbers != null && !skipped) {
            for (int i = 0; i < size; i++) {
                frame.bits = mix(frame.bits, numbers.applyAsLong(i));
            }
            frame.steps += size / NUMBERS_A_STEP;
        }
        return frame;
    }

    private void finish(Frame frame, Frame holder) {
        if (frame.steps >= (frame.mutable ? VAST : WORTH_REMEMBERING)) {
            // From now on it is quick, and does not make the value round it vast or changeable.
            everLarge.add(frame.value.getClass());
            known.put(frame.value, frame.bits);
            holder.add(frame.bits, WORTH_REMEMBERING, false);
            return;
        }
        if (frame.mutable) {
            changeable = changeable.isEmpty() ? new IdentityHashMap<>() : changeable;
            changeable.put(frame.value, frame.bits);
        }
        holder.add(frame.bits, frame.steps, frame.mutable);
    }

    private void refuse(Frame holder, String why) {
        if (problem.isEmpty()) {
            problem = Option.some(here(why));
        }
        holder.add(UNREADABLE, 1, false);
    }

    private String here(String why) {
        StringBuilder path = new StringBuilder(root);
        for (int i = 1; i < open.size() && path.length() < Difference.LONGEST_PATH; i++) {
            path.append(Shapes.step(open.get(i).shape, open.get(i).parts, open.get(i).place));
        }
        return UserText.printable(path + ": " + why);
    }
}
