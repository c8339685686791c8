package dev.downbeat.world.internal.checksum;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.Entity;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows differing sums down through two worlds, to the value that a person should look at. */
final class Difference {
    private static final int LONGEST_VALUE = 80;
    private static final int MAX_STEPS = 50;

    private final Summer summer;

    Difference(Summer summer) {
        this.summer = summer;
    }

    Option<String> between(Map<String, Object> one, Map<String, Object> other) {
        for (String part : one.keySet().addAll(other.keySet())) {
            Object mine = one.getOrElse(part, parts());
            Object theirs = other.getOrElse(part, parts());
            if (differ(mine, theirs)) {
                return Option.some(
                        part.startsWith(WorldParts.KIND)
                                ? amongEntities(Array.ofAll((Iterable<?>) mine), Array.ofAll((Iterable<?>) theirs))
                                : within(part, mine, theirs, 0));
            }
        }
        return Option.none();
    }

    private String amongEntities(Seq<?> mine, Seq<?> theirs) {
        int place = firstDiffering(mine, theirs);
        Seq<Entity<?>> there =
                Array.of(mine, theirs).filter(all -> place < all.size()).map(all -> (Entity<?>) all.get(place));
        Entity<?> oldest = there.minBy(Entity::id).get();
        String path = oldest.kind() + " " + oldest.id();
        return there.size() == 2 && there.head().id() == there.last().id()
                ? within(path, there.head(), there.last(), 0)
                : path + " is alive in only one of them";
    }

    private String within(String path, @Nullable Object mine, @Nullable Object theirs, int steps) {
        Reading one = ValueReader.read(mine);
        Reading other = ValueReader.read(theirs);
        if (one instanceof Reading.Numbers a && other instanceof Reading.Numbers b && a.length() == b.length()) {
            for (int i = 0; i < a.length(); i++) {
                if (a.bits().applyAsLong(i) != b.bits().applyAsLong(i)) {
                    return told(
                            path + "[" + i + "]",
                            java.lang.reflect.Array.get(mine, i),
                            java.lang.reflect.Array.get(theirs, i));
                }
            }
        }
        if (!(one instanceof Reading.Composite a
                && other instanceof Reading.Composite b
                && a.type().equals(b.type())
                && a.label() != null
                && steps < MAX_STEPS)) {
            return told(path, mine, theirs);
        }
        Reading.Label label = a.label();
        Seq<?> myParts = Array.ofAll(a.parts());
        Seq<?> theirParts = Array.ofAll(b.parts());
        if (!a.ordered()) {
            myParts = myParts.sortBy(part -> label.of(0, part));
            theirParts = theirParts.sortBy(part -> label.of(0, part));
        }
        int place = firstDiffering(myParts, theirParts);
        if (place >= Math.min(myParts.size(), theirParts.size())) {
            return told(path + ".size()", myParts.size(), theirParts.size());
        }
        String step = label.of(place, myParts.get(place));
        if (!step.equals(label.of(place, theirParts.get(place)))) {
            return told(path, mine, theirs);
        }
        boolean keyed = a.type().equals("map");
        return within(
                path + step,
                keyed ? valueOf(myParts.get(place)) : myParts.get(place),
                keyed ? valueOf(theirParts.get(place)) : theirParts.get(place),
                steps + 1);
    }

    private int firstDiffering(Seq<?> mine, Seq<?> theirs) {
        int place = 0;
        while (place < Math.min(mine.size(), theirs.size()) && !differ(mine.get(place), theirs.get(place))) {
            place++;
        }
        return place;
    }

    boolean differ(@Nullable Object mine, @Nullable Object theirs) {
        return Objects.requireNonNull(summer.sum(mine)).bits()
                != Objects.requireNonNull(summer.sum(theirs)).bits();
    }

    private static @Nullable Object valueOf(@Nullable Object entry) {
        return entry instanceof Tuple2<?, ?> pair
                ? pair._2
                : entry instanceof java.util.Map.Entry<?, ?> pair ? pair.getValue() : entry;
    }

    private static String told(String path, @Nullable Object mine, @Nullable Object theirs) {
        return UserText.printable(
                path + " is " + shortened(mine) + " in one and " + shortened(theirs) + " in the other");
    }

    private static String shortened(@Nullable Object value) {
        String text = String.valueOf(value);
        return text.length() <= LONGEST_VALUE ? text : text.substring(0, LONGEST_VALUE) + "...";
    }
}
