package dev.downbeat.streams.internal.pattern;

import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Onset;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/** Listed events, which do not come round again. */
public final class Once<T> extends PatternNode<T> {
    private final List<Onset<T>> events;

    /** For each event, the latest end of it and of all before it. */
    private final Fraction[] reached;

    private Once(List<Onset<T>> events) {
        super(loadOf(events));
        this.events = events;
        reached = new Fraction[events.size()];
        for (int i = 0; i < reached.length; i++) {
            reached[i] = i == 0 ? events.get(i).end() : events.get(i).end().max(reached[i - 1]);
        }
    }

    public static <T> PatternNode<T> of(List<Onset<T>> events) {
        return new Once<>(
                events.stream().sorted(Comparator.comparing(Onset::begin)).toList());
    }

    @Override
    void play(Cycle cycle, Span asked, long seed, Consumer<Fragment<T>> out) {
        for (int i = firstReaching(cycle, asked.begin()); i < events.size(); i++) {
            Onset<T> event = events.get(i);
            Span whole = new Span(cycle.positionOf(event.begin()), cycle.positionOf(event.end()));
            if (!whole.begin().isBefore(asked.end())) {
                return;
            }
            // One of no length overlaps nothing, and shows where it starts.
            if (whole.overlaps(asked) || whole.begin().equals(asked.begin())) {
                out.accept(new Fragment<>(whole, whole.within(asked), event.value()));
            }
        }
    }

    private int firstReaching(Cycle cycle, Fraction position) {
        int low = 0;
        for (int high = reached.length; low < high; ) {
            int middle = (low + high) >>> 1;
            if (cycle.positionOf(reached[middle]).isBefore(position)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Counts the events that are sounding, or began less than a bar ago, at the start of each. */
    private static <T> Load loadOf(List<Onset<T>> events) {
        PriorityQueue<Fraction> ends = new PriorityQueue<>();
        double most = 1;
        double grain = 1;
        double reach = 1;
        for (Onset<T> event : events) {
            if (event.end().isBefore(event.begin())) {
                throw new IllegalArgumentException(
                        "an event cannot end at " + event.end() + " if it begins at " + event.begin());
            }
            while (!ends.isEmpty() && ends.element().isBefore(event.begin().minus(1))) {
                ends.remove();
            }
            ends.add(event.end());
            most = Math.max(most, ends.size());
            grain = Math.max(grain, (double)
                    Math.max(event.begin().denominator(), event.end().denominator()));
            reach = Math.max(reach, event.end().toDouble() - event.begin().toDouble());
        }
        return new Load(most, 0, most, grain, reach, 0);
    }
}
