package dev.downbeat.world.internal.checksum;

import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.Entity;
import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.value.Bits;
import dev.downbeat.world.internal.value.Difference;
import dev.downbeat.world.internal.value.Sums;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * The checksum of {@code World.hash()}, replays and playtests, for the worlds of one run. One thread at a time may use it.
 *
 * <p>Its text is 16 hex digits for the whole, and then {@code name=digits} for each part, to say where two differ.
 */
public final class Checksum {
    private static final HexFormat HEX = HexFormat.of();
    private static final String KIND = "kind:";

    private final Sums sums = new Sums();
    private volatile Option<String> problem = Option.none();

    /** All of a snapshot that can steer a game, by name. Pulses, flashes, shakes and sparks are only drawn. */
    public static Map<String, Object> partsOf(Snapshot<?> world) {
        TickContext context = world.context();
        Feel feel = world.feel();
        Map<String, Object> named = LinkedHashMap.of(
                "state", world.state(),
                "chance", world.chance(),
                "tempo", context.tempo(),
                "world",
                        LinkedHashMap.of(
                                "time", context.time(),
                                "size", context.size(),
                                "time scale", feel.timeScale(),
                                "camera", Tuple.of(feel.camera(), feel.zoom()),
                                "input", context.input(),
                                "next id", world.population().nextId()));
        named = feel.walls().platforms().isEmpty() ? named : named.put("walls", feel.walls());
        named = feel.profile() == null ? named : named.put("profile", feel.profile());
        for (Column<?> column : world.population().columns()) {
            named = column.count() == 0 ? named : named.put(KIND + column.kind.name(), Array.of(column.entities()));
        }
        return named;
    }

    /** What stands for the state, which is the state itself unless the game has a checksum of its own. */
    static Object stateOf(Snapshot<?> world) {
        try {
            return world.context().terms().stateSum().apply(world.state());
        } catch (RuntimeException failure) {
            throw new IllegalStateException("the game's own checksum threw " + failure, failure);
        }
    }

    public String of(Snapshot<?> world) {
        return of(world, LinkedHashMap.empty());
    }

    /** Also covers what led up to the world, as a {@link Chronicle} gives it. */
    public String of(Snapshot<?> world, Map<String, Long> happened) {
        long whole = 0;
        StringBuilder text = new StringBuilder();
        for (Tuple2<String, Object> part : summed(world).merge(happened)) {
            long sum = sums.of(part._1, part._2);
            whole = Bits.mix(Bits.mix(whole, Bits.of(part._1)), sum);
            text.append(' ')
                    .append(URLEncoder.encode(part._1, StandardCharsets.UTF_8).replace("%3A", ":"))
                    .append('=')
                    .append(HEX.toHexDigits((int) (sum >>> 32)));
        }
        problem = sums.problem().map(where -> "the checksum cannot read " + where);
        return HEX.toHexDigits(whole) + text;
    }

    /** The first value so far that could not be read, with its path and the cure. Any thread may ask. */
    public Option<String> problem() {
        return problem;
    }

    /** Names the parts in which two checksums differ, if they have any. */
    public static Seq<String> differingParts(String one, String other) {
        Seq<String> mine = Array.of(one.split(" ", -1)).tail();
        Seq<String> theirs = Array.of(other.split(" ", -1)).tail();
        return mine.removeAll(theirs)
                .appendAll(theirs.removeAll(mine))
                .map(part -> spoken(URLDecoder.decode(part.substring(0, part.indexOf('=')), StandardCharsets.UTF_8)))
                .distinct();
    }

    /** Gives the path to the first value in which two worlds differ, and the two values. */
    public Option<String> difference(Snapshot<?> one, Snapshot<?> other) {
        Map<String, Object> mine = summed(one);
        Map<String, Object> theirs = summed(other);
        return mine.keySet()
                .addAll(theirs.keySet())
                .iterator()
                .map(part -> Tuple.of(part, mine.getOrElse(part, Array.empty()), theirs.getOrElse(part, Array.empty())))
                .find(part -> differ(part._2, part._3))
                .flatMap(part -> part._1.startsWith(KIND)
                        ? amongEntities((Seq<?>) part._2, (Seq<?>) part._3)
                        : Difference.between(part._1, part._2, part._3));
    }

    public boolean differ(Object one, Object other) {
        return sums.of("", one) != sums.of("", other);
    }

    private Option<String> amongEntities(Seq<?> mine, Seq<?> theirs) {
        int place = mine.zipWith(theirs, this::differ).prefixLength(differs -> !differs);
        Seq<Entity<?>> there =
                Array.of(mine, theirs).filter(all -> place < all.size()).map(all -> (Entity<?>) all.get(place));
        Entity<?> oldest = there.minBy(Entity::id).get();
        String path = oldest.kind() + " " + oldest.id();
        return there.size() == 2 && there.head().id() == there.last().id()
                ? Difference.between("", there.head(), there.last()).map(part -> path + part.replaceFirst("^\\.", ", "))
                : Option.some(path + " is alive in only one of them");
    }

    private static Map<String, Object> summed(Snapshot<?> world) {
        return partsOf(world).put("state", stateOf(world));
    }

    private static String spoken(String part) {
        return part.startsWith(KIND)
                ? "kind " + UserText.quoted(part.substring(KIND.length()))
                : UserText.printable(part);
    }
}
