package dev.downbeat.web.standins;

import java.util.ArrayList;
import java.util.List;

public final class StringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final String between;
    private final String before;
    private final String after;

    public StringJoiner(CharSequence between) {
        this(between, "", "");
    }

    public StringJoiner(CharSequence between, CharSequence before, CharSequence after) {
        this.between = between.toString();
        this.before = before.toString();
        this.after = after.toString();
    }

    public StringJoiner add(CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    @Override
    public String toString() {
        return before + String.join(between, parts) + after;
    }
}
