package dev.downbeat.arcade.internal.live;

import dev.downbeat.arcade.internal.run.Branch;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Vector;
import java.time.Duration;

/** What was played up to a time, and the tempo map that it was played to. */
public record Tape(Vector<Input> inputs, Tempo tempo, Duration time) {
    /** Positions are rounded, and an unchanged tempo must leave every input on its own nanosecond. */
    private static final Duration ROUNDING = Duration.ofNanos(50_000);

    /** Returns the time in another tempo map that is as far through the same bar. */
    Duration timeIn(Tempo other, Duration own) {
        Duration moved = other.timeOf(other.positionOfBars(tempo.barsAt(tempo.positionAt(own))));
        return moved.minus(own).abs().compareTo(ROUNDING) < 0 ? own : moved;
    }

    /** Returns the tape as far as the bar line that a rewind goes to. */
    public Tape rewound() {
        Duration line = Branch.rewindLine(time, tempo);
        return new Tape(inputs.takeWhile(input -> input.time().compareTo(line) < 0), tempo, line);
    }
}
