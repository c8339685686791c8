package dev.downbeat.world.replay;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.streams.internal.Contents;
import dev.downbeat.world.Game;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayReader;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import reactor.core.publisher.Flux;

/**
 * A stored run: its settings, seed and input, with a checksum for each bar. The launcher's {@code --record} writes one,
 * and so does a failed {@link Playtest}.
 */
public final class Replay {
    static {
        Contents.declare(Replay.class, it -> it.recording.contents());
    }

    private final Recording recording;

    Replay(Recording recording) {
        this.recording = recording;
    }

    /**
     * Reads a replay of up to 64 MB. One whose run was killed ends at its last whole bar.
     *
     * @throws IllegalArgumentException if the file is missing, empty, damaged, no replay, or of a newer format
     * @throws UncheckedIOException if it cannot be read
     */
    public static Replay read(Path file) {
        try {
            return new Replay(ReplayReader.read(file));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Returns the seed. */
    public long seed() {
        return recording.settings().seed();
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
     * @throws IllegalArgumentException if this is a replay of a game with another name
     */
    public <S> Flux<World<S>> worlds(Game<S> game) {
        ClockSettings settings = recording.of(game).settings().clockSettings(game.tempo());
        return Flux.create(sink -> {
            BeatClock clock = BeatClock.manual(settings);
            sink.onDispose(clock);
            game.worlds(clock, Inputs.script(inputs())).subscribe(sink::next, sink::error);
            clock.step(length().isZero() ? length() : length().minusNanos(1));
            sink.complete();
        });
    }

    /**
     * Plays the run again and compares its checksums, to show that a change left a game's behaviour alone.
     *
     * @throws AssertionError naming the first bar that differs, or what the game threw
     * @throws IllegalArgumentException if this is a replay of a game with another name
     */
    public void verify(Game<?> game) {
        Trial again = Trial.replay(game, List.empty(), recording.of(game));
        recording
                .firstDifference(again.recording())
                .orElse(again.fault().map(Trial.Fault::message))
                .forEach(problem -> {
                    throw new AssertionError(
                            problem, again.fault().flatMap(Trial.Fault::cause).getOrNull());
                });
    }

    Recording recording() {
        return recording;
    }
}
