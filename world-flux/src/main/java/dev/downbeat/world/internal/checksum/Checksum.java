package dev.downbeat.world.internal.checksum;

import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.internal.snapshot.Snapshot;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The checksum of replay format 2 and of playtests, for the worlds of one run. One thread at a time may use it.
 *
 * <p>Its text is 16 hex digits for the whole world, and then {@code name=digits} for each part, to say where two differ.
 */
public final class Checksum {
    private static final HexFormat HEX = HexFormat.of();

    private final Summer summer = new Summer();
    private volatile Option<String> problem = Option.none();

    public String of(Snapshot<?> world) {
        return Objects.requireNonNull(of(world, Summer.UNLIMITED));
    }

    /** Returns null if it would take more steps, each of which is about one value. */
    public @Nullable String of(Snapshot<?> world, long steps) {
        summer.allow(steps);
        long whole = 0;
        StringBuilder text = new StringBuilder();
        for (Tuple2<String, Object> part : partsOf(world)) {
            Summer.Sum sum = summer.sum(part._2);
            if (sum == null) {
                return null;
            }
            if (sum.problem() != null && problem.isEmpty()) {
                problem = Option.some("the checksum cannot read " + spoken(part._1)
                        + sum.problem().path() + ": " + sum.problem().why());
            }
            whole = Hashing.mix(Hashing.mix(whole, Hashing.text(part._1)), sum.bits());
            text.append(' ')
                    .append(URLEncoder.encode(part._1, StandardCharsets.UTF_8).replace("%3A", ":"))
                    .append('=')
                    .append(HEX.toHexDigits((int) (sum.bits() >>> 32)));
        }
        return HEX.toHexDigits(whole) + text;
    }

    /** The first value so far that could not be read, with its path and the cure. */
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
        summer.allow(Summer.UNLIMITED);
        return new Difference(summer).between(partsOf(one), partsOf(other));
    }

    public boolean differ(Object one, Object other) {
        summer.allow(Summer.UNLIMITED);
        return new Difference(summer).differ(one, other);
    }

    static String spoken(String part) {
        return part.startsWith(WorldParts.KIND)
                ? "kind " + UserText.quoted(part.substring(WorldParts.KIND.length()))
                : UserText.printable(part);
    }

    private static Map<String, Object> partsOf(Snapshot<?> world) {
        try {
            return WorldParts.of(world)
                    .put("state", world.context().terms().stateSum().apply(world.state()));
        } catch (RuntimeException failure) {
            throw new IllegalStateException("the game's own checksum threw " + failure, failure);
        }
    }
}
