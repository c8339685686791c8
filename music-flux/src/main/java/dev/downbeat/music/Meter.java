package dev.downbeat.music;

import dev.downbeat.music.internal.metering.Monitor;
import dev.downbeat.music.internal.metering.Reading;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.streams.internal.WhileDrawing;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells drawing code how the game sounds at the moment that it draws.
 *
 * <pre>{@code
 * game.backdrop(world -> Picture.circle(100 * Meter.level("drums")).at(400, 300))
 * }</pre>
 *
 * <p>Each reading covers the last 43 ms, and goes evenly in decibels from 0, at -60 dB or less, to 1, at full scale. A bus
 * is read as it goes out, after its effects and its level. The player's volumes do not count, and no speaker is needed,
 * so a muted game, a screenshot and a clip all move to the music. Where nothing listens, as in a playtest, all is 0.
 *
 * <p>The static methods throw an {@link IllegalStateException} in any other code, such as a rule or an update: what is
 * drawn is no part of a run, and a replay must not depend on it.
 */
public final class Meter {
    private static final int MOST_BANDS = 256;
    private static final ThreadLocal<@Nullable Listening> LISTENING = new ThreadLocal<>();

    private final Set<String> buses;
    private final Monitor monitor;

    private record Listening(Meter meter, Duration time) {}

    private Meter(Set<String> buses) {
        this.buses = buses;
        monitor = new Monitor(buses, note -> CustomWave.startedFor(new Note(note)));
    }

    /** Returns how loud the whole mix is, from 0 to 1. */
    public static double level() {
        return read(null).level();
    }

    /**
     * Returns how loud one of the score's {@link Score#bus buses} is, from 0 to 1.
     *
     * @throws IllegalArgumentException if the score has no such bus, here and for its spectrum
     */
    public static double level(String bus) {
        return read(bus).level();
    }

    /** Returns the whole mix's levels in 1 to 256 bands, low to high, which divide 40 Hz to 16 kHz into equal intervals. */
    public static Seq<Double> spectrum(int bands) {
        return read(null).spectrum(checked(bands));
    }

    /** Returns a bus's {@link #spectrum(int) spectrum}. */
    public static Seq<Double> spectrum(String bus, int bands) {
        return read(bus).spectrum(checked(bands));
    }

    /** Returns a meter for one run of a score. The launcher has its own, so only a program that draws for itself needs one. */
    public static Meter of(Score<?> score) {
        return new Meter(score.buses());
    }

    /** Takes a note as the score emits it, on any thread. It is forgotten 15 seconds after its end. */
    public void add(Note note) {
        monitor.add(note.playable());
    }

    /** Runs drawing code, for which the static methods read this at a game time that the clock has reached. */
    public <T> T drawAt(Duration time, Supplier<T> drawing) {
        Listening outer = LISTENING.get();
        LISTENING.set(new Listening(this, time));
        try {
            return drawing.get();
        } finally {
            LISTENING.set(outer);
        }
    }

    private static Reading read(@Nullable String bus) {
        Listening now = LISTENING.get();
        if (now == null && !WhileDrawing.isUnderWay()) {
            throw new IllegalStateException(
                    "only drawing code can read the Meter, since a replay must not depend on the sound; "
                            + "to act on the music, use on.loop(pattern)");
        } else if (now == null) {
            return Reading.SILENCE;
        } else if (bus != null && !now.meter.buses.contains(bus)) {
            throw new IllegalArgumentException(
                    UserText.quoted(bus) + " is not a bus; add it with score.bus(name, Bus.plain())"
                            + (now.meter.buses.isEmpty() ? "" : now.meter.buses.mkString(", or use ", ", ", "")));
        }
        return now.meter.monitor.read(bus, now.time);
    }

    private static int checked(int bands) {
        if (bands < 1 || bands > MOST_BANDS) {
            throw new IllegalArgumentException(bands + " is not a number of bands; try 1 to " + MOST_BANDS);
        }
        return bands;
    }
}
