package dev.downbeat.world.replay;

import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.streams.internal.WholeFile;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.Trial.Fault;
import dev.downbeat.world.replay.Trial.Invariant;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayWriter;
import dev.downbeat.world.replay.internal.RunSettings;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * Plays a game many times at full speed, and checks invariants on every snapshot. It needs no test framework: a failure
 * is an {@link AssertionError}. Immutable.
 *
 * <p>By default it plays seeds 1 to 20 for 16 bars each, with random presses of the game's controls and random aim, and saves what it
 * finds in {@code target/playtests}. Anything that the game throws is a failure too, and so is a second run of the same
 * input that goes another way, or a run from one of its chapters.
 *
 * @param <S> the game's state
 */
public final class Playtest<S> {
    private static final String NOT_DETERMINISTIC = "the game is not deterministic";

    private final Game<S> game;
    private final Seq<Invariant<S>> invariants;
    private final Plan plan;

    private record Plan(int seeds, int bars, boolean bot, boolean everyTick, Path folder, Option<Class<?>> owner) {}

    private Playtest(Game<S> game, Seq<Invariant<S>> invariants, Plan plan) {
        this.game = game;
        this.invariants = invariants;
        this.plan = plan;
    }

    /** Returns the default playtest of a game. */
    public static <S> Playtest<S> of(Game<S> game) {
        return new Playtest<>(
                game, Vector.empty(), new Plan(20, 16, false, false, Path.of("target", "playtests"), Option.none()));
    }

    /** Returns this with one more thing that must be true of every snapshot. */
    public Playtest<S> invariant(String name, Predicate<? super World<S>> holds) {
        return new Playtest<>(game, invariants.append(new Invariant<>(name, holds)), plan);
    }

    /** Returns this playing the seeds from 1 to {@code count}. */
    public Playtest<S> seeds(int count) {
        return with(new Plan(positive(count, "seeds"), plan.bars, plan.bot, plan.everyTick, plan.folder, plan.owner));
    }

    /** Returns this playing each seed for a number of bars. */
    public Playtest<S> bars(int count) {
        return with(new Plan(plan.seeds, positive(count, "bars"), plan.bot, plan.everyTick, plan.folder, plan.owner));
    }

    /** Returns this played by the game's bot, in place of random input. */
    public Playtest<S> bot() {
        return with(new Plan(plan.seeds, plan.bars, true, plan.everyTick, plan.folder, plan.owner));
    }

    /**
     * Returns this comparing the two runs of each seed on every tick, and not only by each bar's checksum. A value that
     * the checksum cannot read is then a failure too.
     */
    public Playtest<S> deterministic() {
        return with(new Plan(plan.seeds, plan.bars, plan.bot, true, plan.folder, plan.owner));
    }

    /**
     * Returns this also replaying each run in a new JVM, to find what differs only between JVMs: the order of
     * {@code Set.of}, that of a hash map whose keys are enums, and the last digits of {@code Math.sin}.
     *
     * @param owner a class that holds this game in a static field, where the other JVM can find it
     * @throws IllegalArgumentException if it has no such field
     */
    public Playtest<S> inAnotherJvm(Class<?> owner) {
        String unused = AnotherJvm.fieldHolding(game, owner);
        return with(new Plan(plan.seeds, plan.bars, plan.bot, plan.everyTick, plan.folder, Option.some(owner)));
    }

    /** Returns this saving its replays in another folder, which is made when needed. */
    public Playtest<S> saveIn(Path folder) {
        return with(new Plan(plan.seeds, plan.bars, plan.bot, plan.everyTick, folder, plan.owner));
    }

    /**
     * Plays the seeds in parallel. If any fail, it shrinks the input of the lowest to a minimal replay and saves that.
     *
     * @throws PlaytestFailure if a run fails
     */
    public void run() {
        Map<Long, Recording> played = new ConcurrentSkipListMap<>();
        LongStream.rangeClosed(1, plan.seeds)
                .parallel()
                .mapToObj(seed -> {
                    Trial trial = play(seed);
                    plan.owner.forEach(owner -> played.put(seed, trial.recording()));
                    return trial;
                })
                .filter(trial -> trial.fault().isDefined())
                .findFirst()
                .ifPresent(failed -> {
                    Trial least = failed.fault().get().culprit().equals(NOT_DETERMINISTIC)
                            ? failed
                            : Shrinker.shrink(
                                    failed, recording -> Trial.replay(game, invariants, recording, world -> {}));
                    throw failure(least, save(least.recording()));
                });
        plan.owner
                .flatMap(owner -> AnotherJvm.firstDifference(game, owner, Vector.ofAll(played.values())))
                .forEach(found -> {
                    throw failure(
                            unrepeatable(found._1, NOT_DETERMINISTIC + ": in another JVM, " + found._2),
                            save(found._1));
                });
    }

    /**
     * Plays one saved replay and checks the invariants: the regression test for a failure. Its checksums and edition
     * are not compared, since mending the game changes them.
     *
     * @throws PlaytestFailure if the run fails
     */
    public void replay(Path file) {
        Trial trial =
                Trial.replay(game, invariants, Replay.read(file).recording().ofAnyEdition(game), world -> {});
        if (trial.fault().isDefined()) {
            throw failure(trial, file);
        }
    }

    private Trial play(long seed) {
        Tempo tempo = game.tempo();
        return play(seed, tempo.timeOf(tempo.barStart(plan.bars)).multipliedBy(2));
    }

    /** Only play shows how long its bars take, so a run that outlasts its random input is played again with more. */
    private Trial play(long seed, Duration inputLength) {
        RunComparison runs = new RunComparison();
        Trial trial = Trial.play(
                game,
                invariants,
                RunSettings.of(game, seed),
                plan.bot ? game.bot() : randomInput(seed, inputLength),
                clock -> clock.at(plan.bars + ":0"),
                plan.everyTick ? runs::seeFirst : world -> {});
        if (trial.fault().isDefined()) {
            return trial;
        }
        Recording first = trial.recording();
        if (!plan.bot && first.end().compareTo(inputLength) > 0) {
            return play(seed, first.end().multipliedBy(2));
        }
        Resumptions<S> chapters = new Resumptions<>();
        Trial second = Trial.replay(game, invariants, first, world -> {
            chapters.see(world);
            runs.seeSecond(world);
        });
        return runs.difference()
                .orElse(() -> first.firstDifference(second.recording())
                        .map(roughly -> RunComparison.ofTwoMore(game, first).getOrElse(roughly)))
                .orElse(second.fault().map(Fault::message))
                .map(where -> NOT_DETERMINISTIC + ": " + where)
                .orElse(runs.unreadable())
                .orElse(() -> chapters.difference(game, first))
                .fold(() -> trial, problem -> unrepeatable(first, problem));
    }

    private static Trial unrepeatable(Recording run, String message) {
        return new Trial(
                run, Option.some(new Fault(NOT_DETERMINISTIC, message, run.end(), Option.none())), Option.none());
    }

    /** Each control keeps its own pace, from a flurry to a lull, so that rare mixes come up. */
    private Inputs randomInput(long seed, Duration length) {
        ArrayList<Input> inputs = new ArrayList<>();
        for (Control control : game.controls().remove(Control.PAUSE)) {
            Dice dice = Rng.seeded(seed).fork("playtest " + control.name()).dice();
            int longestWait = dice.pick(List.of(200, 800, 3000));
            int longestHold = dice.pick(List.of(60, 400, 1500));
            Duration time = Duration.ofMillis(dice.between(1, longestWait));
            while (time.compareTo(length) < 0) {
                if (control.equals(Control.POINTER)) {
                    inputs.add(pointer(dice).at(time));
                }
                inputs.add(Input.press(control).at(time));
                time = time.plusMillis(dice.between(1, longestHold));
                inputs.add(Input.release(control).at(time));
                time = time.plusMillis(dice.between(1, longestWait));
            }
        }
        Dice dice = Rng.seeded(seed).fork("playtest's aim").dice();
        int players = game.controls().map(Control::player).max().get();
        for (long millis = dice.between(1, 900); millis < length.toMillis(); millis += dice.between(1, 900)) {
            Vec tilt = Vec.polar(dice.pick(List.of(0.0, 0.5, 1.0)), dice.between(-Math.PI, Math.PI));
            Input stick = Input.rightStick(dice.pick(List.rangeClosed(1, players)), tilt);
            inputs.add(dice.pick(List.of(stick, pointer(dice))).at(Duration.ofMillis(millis)));
        }
        return Inputs.script(inputs);
    }

    private Input pointer(Dice dice) {
        return Input.pointer(Vec.of(
                dice.between(0, game.size().x()), dice.between(0, game.size().y())));
    }

    private Path save(Recording recording) {
        Path file = plan.folder.resolve(recording.settings().fileName());
        try {
            Files.createDirectories(plan.folder);
            WholeFile.write(file, ReplayWriter.whole(recording));
            return file;
        } catch (IOException unwritable) {
            throw new UncheckedIOException(
                    "the playtest failed, and its replay cannot be saved as " + file, unwritable);
        }
    }

    private static PlaytestFailure failure(Trial trial, Path file) {
        Fault fault = trial.fault().get();
        String message =
                fault.message() + ", after " + trial.recording().inputs().size() + " inputs";
        return new PlaytestFailure(
                message,
                trial.recording().settings().seed(),
                file,
                fault.cause().getOrNull());
    }

    private Playtest<S> with(Plan changed) {
        return new Playtest<>(game, invariants, changed);
    }

    private static int positive(int count, String what) {
        if (count < 1) {
            throw new IllegalArgumentException("a playtest needs 1 or more " + what + ", not " + count);
        }
        return count;
    }
}
