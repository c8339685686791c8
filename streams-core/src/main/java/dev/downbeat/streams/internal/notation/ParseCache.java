package dev.downbeat.streams.internal.notation;

import java.util.LinkedHashMap;
import java.util.function.BiFunction;

/** The patterns that were parsed most recently, up to a total size, so that a text given on every tick is read once. */
public final class ParseCache<P> {
    /** In characters and written-out steps: room for the largest pattern allowed, or some 6,000 usual ones. */
    private static final long CAPACITY = 320_000;

    private static final long SIZE_OF_AN_ENTRY = 32;

    private record Parsed<P>(P pattern, long size) {}

    private final LinkedHashMap<String, Parsed<P>> leastRecentFirst = new LinkedHashMap<>(64, 0.75f, true);
    private final BiFunction<Term, Long, P> make;
    private long size;

    /** {@code make} is given what was read, and the salt of its chance. */
    public ParseCache(BiFunction<Term, Long, P> make) {
        this.make = make;
    }

    public synchronized P parse(String text) {
        Parsed<P> parsed = leastRecentFirst.get(text);
        if (parsed == null) {
            var parser = new Parser(text);
            P pattern = make.apply(parser.whole(), parser.salt());
            parsed = new Parsed<>(pattern, SIZE_OF_AN_ENTRY + text.length() + parser.expansion());
            leastRecentFirst.put(text, parsed);
            size += parsed.size;
            for (var oldest = leastRecentFirst.values().iterator(); size > CAPACITY; oldest.remove()) {
                size -= oldest.next().size;
            }
        }
        return parsed.pattern;
    }
}
