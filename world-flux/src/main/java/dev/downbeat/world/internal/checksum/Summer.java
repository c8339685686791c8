package dev.downbeat.world.internal.checksum;

import static dev.downbeat.world.internal.checksum.Hashing.mix;
import static dev.downbeat.world.internal.checksum.Hashing.text;

import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.Entity;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sums values of any depth, and remembers the large ones, so that what has not changed is not summed again. Arrays and
 * the like could have changed in place, and are summed each time unless they are vast. One thread at a time may use it.
 */
final class Summer {
    static final long UNLIMITED = Long.MAX_VALUE;

    private static final int WORTH_REMEMBERING = 10;
    private static final int VAST = 10_000;
    private static final int MAX_PATH = 200;
    /** Only lazy values that make each other without end go deeper. */
    private static final int MAX_DEPTH = 1_000_000;

    private final KnownSums known = new KnownSums();
    private final ArrayDeque<Frame> open = new ArrayDeque<>();
    /** This sum's large values, and those that are still open: the same again inside one of those is a circle. */
    private final IdentityHashMap<Object, Option<Sum>> met = new IdentityHashMap<>();

    private long stepsLeft;

    /** {@code problem} is the path from here to the first value that cannot be read, and why. */
    record Sum(
            long bits,
            long steps,
            boolean mutable,
            @Nullable Problem problem) {}

    record Problem(String path, String why) {}

    private static final class Frame {
        final Object value;
        final Reading.Composite reading;
        final Iterator<?> rest;
        long bits;
        long steps = 1;
        boolean mutable;
        int place = -1;

        @Nullable
        Object part;

        @Nullable
        Problem problem;

        Frame(Object value, Reading.Composite reading) {
            this.value = value;
            this.reading = reading;
            rest = reading.parts().iterator();
            bits = text(reading.type());
            mutable = reading.mutable();
        }

        void add(Sum sum) {
            bits = reading.ordered() ? mix(bits, sum.bits) : bits + mix(3, sum.bits);
            steps = Math.min(Integer.MAX_VALUE, steps + sum.steps);
            mutable |= sum.mutable;
            if (problem == null && sum.problem != null) {
                String path = reading.label() == null ? "" : reading.label().of(place, part) + sum.problem.path;
                problem = new Problem(
                        path.length() > MAX_PATH ? path.substring(0, MAX_PATH) + "..." : path, sum.problem.why);
            }
        }
    }

    /** Allows the sums that follow this many steps between them. */
    void allow(long steps) {
        stepsLeft = steps;
    }

    /** Returns null if the steps run out. */
    @Nullable
    Sum sum(@Nullable Object value) {
        try {
            Sum sum = enter(value);
            while (!open.isEmpty() && stepsLeft >= 0) {
                Frame frame = open.element();
                if (sum != null) {
                    frame.add(sum);
                }
                if (frame.rest.hasNext()) {
                    frame.place++;
                    frame.part = frame.rest.next();
                    sum = enter(frame.part);
                } else {
                    open.pop();
                    sum = noted(
                            frame.value,
                            new Sum(mix(frame.bits, frame.place), frame.steps, frame.mutable, frame.problem));
                }
            }
            return stepsLeft < 0 ? null : sum;
        } catch (Circle circle) {
            // Where a circle is cut depends on the order of the walk, so no part of the value can be trusted.
            return unreadable(String.valueOf(circle.getMessage()));
        } catch (ConcurrentModificationException changing) {
            return unreadable("it was changed in place while it was read; a state must be immutable");
        } finally {
            open.clear();
            met.clear();
        }
    }

    /** Returns the sum, or else opens the value and returns null. */
    private @Nullable Sum enter(@Nullable Object value) {
        stepsLeft--;
        boolean plain =
                value == null || value instanceof Number || value instanceof Enum<?> || value instanceof Boolean;
        Sum earlier = value == null || plain ? null : recall(value);
        if (earlier != null) {
            return earlier;
        }
        Reading reading = ValueReader.read(value);
        if (reading instanceof Reading.Unreadable refusal) {
            return unreadable(refusal.why());
        } else if (reading instanceof Reading.Atom atom) {
            Sum sum = new Sum(atom.sum(), atom.steps(), atom.mutable(), null);
            return value == null || atom.steps() < WORTH_REMEMBERING ? sum : noted(value, sum);
        } else if (reading instanceof Reading.Numbers numbers) {
            stepsLeft -= numbers.length() / Reading.NUMBERS_A_STEP;
            return stepsLeft < 0 ? null : noted(Objects.requireNonNull(value), sum(numbers));
        } else if (open.size() == MAX_DEPTH) {
            throw new Circle("it has no end");
        }
        open.push(new Frame(Objects.requireNonNull(value), (Reading.Composite) reading));
        met.put(value, Option.none());
        return null;
    }

    private @Nullable Sum recall(Object value) {
        Option<Sum> inThisSum = met.get(value);
        if (inThisSum != null && inThisSum.isEmpty()) {
            throw new Circle(
                    "a " + value.getClass().getSimpleName() + " in it holds itself; refer to it by a name or a number");
        }
        return inThisSum != null ? inThisSum.get() : known.get(value);
    }

    private Sum noted(Object value, Sum sum) {
        met.remove(value);
        if (sum.steps < WORTH_REMEMBERING || value instanceof Entity<?> || value instanceof Contents.Parts) {
            return sum;
        }
        if (sum.mutable && sum.steps < VAST) {
            met.put(value, Option.some(sum));
            return sum;
        }
        // From now on it is quick, and does not make the value round it vast or changeable.
        Sum remembered = new Sum(sum.bits, WORTH_REMEMBERING, false, sum.problem);
        known.put(value, remembered);
        return remembered;
    }

    private static Sum sum(Reading.Numbers numbers) {
        long bits = numbers.type();
        for (int i = 0; i < numbers.length(); i++) {
            bits = mix(bits, numbers.bits().applyAsLong(i));
        }
        return new Sum(mix(bits, numbers.length()), 1 + numbers.length() / Reading.NUMBERS_A_STEP, true, null);
    }

    private static Sum unreadable(String why) {
        return new Sum(5, 1, false, new Problem("", why));
    }

    private static final class Circle extends RuntimeException {
        private static final long serialVersionUID = 1;

        Circle(String why) {
            super(why, null, false, false);
        }
    }
}
