package dev.downbeat.world.replay;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.world.Game;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.running.HandRun;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayReader;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import reactor.core.publisher.Flux;

/**
 * A stored run: its settings, seed and input, with a checksum for each bar. The launcher's {@code --record} writes one,
 * and so does a failed {@link Playtest}.
 *
 * <p>A bar's checksum has a part for each of these, and a difference is reported by its parts:
 *
 * <ul>
 *   <li>the {@code state}, {@code chance}, {@code tempo}, {@code profile} and each kind, as they are on the bar line;
 *   <li>the {@code world}: the time, size, input, camera and time scale there;
 *   <li>the {@code changes} of state, {@code spawns}, {@code deaths}, {@code hits} and {@code events} since the last
 *       line, each with its time. In these, a collection of over 4,096 items counts only by its size.
 * </ul>
 *
 * <p>It reads each value's type by its simple name, and its fields in their order, whatever their names. It leaves out
 * what is only drawn or heard, the names of rules, and transient fields. It cannot see the state inside an operator, or
 * a change that is undone within its tick. It cannot read lambdas, lazy sequences, values that hold themselves, most
 * mutable JDK classes, or packages that a module does not open. In play, such a value is one warning.
 */
public final class Replay {
    private final Recording recording;
    private final Option<String> uncompared;

    private Replay(Recording recording, Option<String> uncompared) {
        this.recording = recording;
        this.uncompared = uncompared;
    }

    /**
     * Reads a replay. One whose run was killed ends at its last whole bar.
     *
     * @throws IllegalArgumentException if the file is missing, empty, damaged, no replay, or of a newer format
     * @throws UncheckedIOException if it cannot be read
     */
    public static Replay read(Path file) {
        try {
            Recording recording = ReplayReader.read(file);
            return new Replay(recording, recording.uncompared(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Returns the seed. */
    public long seed() {
        return recording.settings().seed();
    }

    /** Returns the {@link Game#edition(int) edition} of the game that it was played on. */
    public int edition() {
        return recording.settings().edition();
    }

    /** Returns the input, stamped, in order. */
    public Seq<Input> inputs() {
        return recording.inputs();
    }

    /** Returns the game time at which the run ends. */
    public Duration length() {
        return recording.end();
    }

    /**
     * Plays the run again at full speed, on the subscriber's thread. Emits every snapshot, and completes at the end of the
     * run. Fails with a {@link GameFailure} if the game throws.
     *
     * @throws IllegalArgumentException if this is a replay of a game with another name, or of another edition
     */
    public <S> Flux<World<S>> worlds(Game<S> game) {
        ClockSettings settings = recording.of(game).settings().clockSettings(game.tempo());
        // Even a run of no length has its starting world.
        Duration end = length().isZero() ? Duration.ofNanos(1) : length();
        return HandRun.of(
                settings,
                clock -> recording
                        .settings()
                        .worlds(game, clock, Inputs.script(inputs()))
                        .takeUntilOther(Timetable.justBefore(clock, end)));
    }

    /**
     * Plays the run again and compares its checksums, to show that a change left a game's behaviour alone.
     *
     * @throws AssertionError naming the first bar and the parts that differ, a changed tempo, what the game threw, or a
     *     value that the checksum cannot read; for a replay from before 2.0, giving the command that records it again
     * @throws IllegalArgumentException if this is a replay of a game with another name, or of another edition
     */
    public void verify(Game<?> game) {
        Recording stored = recording.of(game);
        Trial again = Trial.replay(game, List.empty(), stored, world -> {});
        stored.settings()
                .tempoChange(game)
                .orElse(recording.firstDifference(again.recording()))
                .orElse(again.fault().map(Trial.Fault::message))
                .orElse(uncompared)
                .orElse(again.unreadable())
                .forEach(problem -> {
                    throw new AssertionError(
                            problem, again.fault().flatMap(Trial.Fault::cause).getOrNull());
                });
    }

    Recording recording() {
        return recording;
    }
}
