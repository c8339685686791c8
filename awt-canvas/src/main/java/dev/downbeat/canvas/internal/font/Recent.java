package dev.downbeat.canvas.internal.font;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** What was made of the texts that were asked for last. */
final class Recent<T> {
    private final Map<String, T> oldestFirst = new LinkedHashMap<>(16, 0.75f, true);
    private final int most;
    private final Function<String, T> maker;

    Recent(int most, Function<String, T> maker) {
        this.most = most;
        this.maker = maker;
    }

    synchronized T get(String line) {
        T made = oldestFirst.computeIfAbsent(line, maker);
        if (oldestFirst.size() > most) {
            oldestFirst.remove(oldestFirst.keySet().iterator().next());
        }
        return made;
    }
}
