package dev.downbeat.streams;

import java.util.LinkedHashMap;

/** The patterns that were parsed most recently, up to a total size, so that a text given on every tick is read once. */
final class ParseCache {
    /** In characters and written-out steps: room for the largest pattern allowed, or some 6,000 usual ones. */
    private static final long CAPACITY = 320_000;

    private static final long SIZE_OF_AN_ENTRY = 32;

    private record Parsed(Pattern<String> pattern, long size) {}

    private final LinkedHashMap<String, Parsed> leastRecentFirst = new LinkedHashMap<>(64, 0.75f, true);
    private long size;

    synchronized Pattern<String> parse(String text) {
        Parsed parsed = leastRecentFirst.get(text);
        if (parsed == null) {
            var parser = new Parser(text);
            Pattern<String> pattern = parser.pattern();
            parsed = new Parsed(pattern, SIZE_OF_AN_ENTRY + text.length() + parser.expansion());
            leastRecentFirst.put(text, parsed);
            size += parsed.size;
            for (var oldest = leastRecentFirst.values().iterator(); size > CAPACITY; oldest.remove()) {
                size -= oldest.next().size;
            }
        }
        return parsed.pattern;
    }
}
