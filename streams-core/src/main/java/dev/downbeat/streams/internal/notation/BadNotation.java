package dev.downbeat.streams.internal.notation;

/** Where a text went wrong, and why. Users see it as a {@code NotationException}. */
public final class BadNotation extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int index;
    private final String reason;

    BadNotation(int index, String reason) {
        super(reason);
        this.index = index;
        this.reason = reason;
    }

    public int index() {
        return index;
    }

    public String reason() {
        return reason;
    }
}
