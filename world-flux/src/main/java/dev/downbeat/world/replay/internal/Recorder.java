package dev.downbeat.world.replay.internal;

import dev.downbeat.clock.Tempo;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording.Check;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a run's input and a checksum for each bar, as the run goes. Use it on the clock's thread. */
public final class Recorder {
    private final RunSettings settings;
    private final ArrayList<Check> checks = new ArrayList<>();

    // Hours of play are a million presses, so each is kept as a time and a shared, unstamped input.
    private final ArrayList<Input> inputs = new ArrayList<>();
    private final Map<Input, Input> shared = new HashMap<>();
    private long[] stamps = new long[256];

    private @Nullable World<?> last;
    private @Nullable Tempo tempo;
    private Duration nextBarLine = Duration.ZERO;
    private long nextBar;

    public Recorder(RunSettings settings) {
        this.settings = settings;
    }

    public void take(Input input) {
        if (inputs.size() == stamps.length) {
            stamps = Arrays.copyOf(stamps, stamps.length * 3 / 2);
        }
        stamps[inputs.size()] = input.time().toNanos();
        boolean recurs = input.type() == Input.Type.PRESS || input.type() == Input.Type.RELEASE;
        inputs.add(recurs ? shared.computeIfAbsent(input.at(Duration.ZERO), first -> first) : input);
    }

    /** Takes a snapshot made at a game time, and returns its check if it is the first of a bar. */
    public @Nullable Check see(World<?> world, Duration now) {
        last = world;
        if (world.tempo() != tempo) {
            findBarLine(world.tempo());
        }
        if (now.compareTo(nextBarLine) < 0) {
            return null;
        }
        Check check = new Check(nextBar++, now, world.hash());
        checks.add(check);
        findBarLine(world.tempo());
        return check;
    }

    public int inputCount() {
        return inputs.size();
    }

    public Seq<Input> inputsFrom(int first) {
        return Array.tabulate(
                inputs.size() - first, i -> inputs.get(first + i).at(Duration.ofNanos(stamps[first + i])));
    }

    public Option<World<?>> lastWorld() {
        return Option.of(last);
    }

    /** The run, which stopped just before {@code end}. */
    public Recording ended(Duration end) {
        return new Recording(
                settings, inputsFrom(0), Array.ofAll(checks), end, lastWorld().map(World::hash));
    }

    /** The run, up to and with the tick on which it failed. */
    public Recording failed(Duration time) {
        Duration end = time.plusNanos(1_000_000_000L / settings.tickRate());
        return new Recording(settings, inputsFrom(0), Array.ofAll(checks), end, Option.none());
    }

    private void findBarLine(Tempo current) {
        tempo = current;
        nextBarLine = current.timeOf(current.barStart(nextBar));
    }
}
