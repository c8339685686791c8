package dev.downbeat.arcade.internal.drivers;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Says what slow work is going on, in one line that rewrites itself on a terminal. */
public final class Progress implements AutoCloseable {
    // JDK 22 to 24 give a console even to a pipe, and then the line is only clutter.
    @SuppressWarnings("SystemConsoleNull")
    private final boolean onTerminal = System.console() != null;

    private final Set<String> warnings = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private volatile String doing = "";

    public void show(String work) {
        if (onTerminal && !work.equals(doing)) {
            System.err.print(work + " ".repeat(Math.max(0, doing.length() - work.length())) + "\r");
        }
        doing = work;
    }

    /** A rewind plays everything again, and must not say everything again. */
    public void warnOnce(String warning) {
        if (warnings.add(warning)) {
            System.err.println("warning: " + warning);
        }
    }

    String doing() {
        return doing;
    }

    @Override
    public void close() {
        show("");
    }
}
