package dev.downbeat.arcade.internal.live;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.note.Reel;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

/** One version of a game's code, on a clock that is stepped by hand. One thread at a time may use it. */
final class Runner<S> {
    /** Under the look-ahead, so that the tempo map is final as far as each stride goes. */
    private static final Duration STRIDE = Duration.ofMillis(100);

    final Launch<S> launch;
    final BeatClock clock;

    private final Sinks.Many<Input> pushed = Sinks.many().unicast().onBackpressureBuffer();
    private final Sinks.Many<World<S>> worlds = Sinks.unsafe().many().replay().latest();
    private final ArrayList<Note> notes = new ArrayList<>();
    private int worthSweeping;
    private Vector<Input> taken = Vector.empty();
    private int cursor;
    private Option<Reel> reel = Option.none();
    private Duration shift = Duration.ZERO;
    private volatile Tape tape;
    private volatile Option<Throwable> failure = Option.none();

    /** It is given what a tape holds for time 0 at once, since the game's start may need that. */
    Runner(Launch<S> launch, Tape past) {
        this.launch = launch;
        this.clock = BeatClock.manual(launch.clockSettings());
        this.tape = new Tape(taken, clock.tempo(), Duration.ZERO);
        Vector<Input> first = past.inputs().takeWhile(input -> input.time().isZero());
        cursor = first.size();
        Inputs inputs = Inputs.script(first.filter(this::isHeard))
                .and(Inputs.from(pushed.asFlux()))
                .and(
                        launch.options().bot() && launch.game().hasBot()
                                ? launch.game().bot()
                                : Inputs.script())
                .peek(input -> taken = taken.append(input));
        Flux<World<S>> played =
                launch.settings().worlds(launch.game(), clock, inputs).doOnNext(worlds::tryEmitNext);
        Flux<Note> scored = Flux.defer(() -> launch.score().notes(clock, played))
                .onErrorMap(thrown -> RunFailure.blaming("the score", thrown));
        launch.track().fold(() -> scored, track -> track.notes(clock, scored)).subscribe(notes::add, this::fail);
    }

    /** Emits the newest world at once, and then each one. */
    Flux<World<S>> worlds() {
        return worlds.asFlux();
    }

    /** Any thread may ask. After a failure, it ends at the moment of that. */
    Tape tape() {
        return tape;
    }

    Option<Throwable> failure() {
        return failure;
    }

    Duration lineOf(long bar) {
        return clock.tempo().timeOf(clock.tempo().barStart(bar));
    }

    /** The input is stamped just after now. */
    void push(Input input) {
        if (isHeard(input)) {
            pushed.tryEmitNext(input.at(Duration.ZERO));
        }
    }

    /**
     * Plays on to a time, which may depend on the tempo as it turns out, with each input of a tape in its place in its
     * bar. Every tape that it is given must begin as the last did.
     */
    void playTo(Function<Tempo, Duration> goal, Option<Tape> script) {
        if (clock.time().isNegative()) {
            step(Duration.ZERO);
        }
        while (failure.isEmpty() && !clock.isDisposed()) {
            Duration now = clock.time();
            Option<Duration> due = script.filter(
                            given -> cursor < given.inputs().size())
                    .map(given -> given.timeIn(
                                    clock.tempo(), given.inputs().get(cursor).time())
                            .minusNanos(1));
            if (due.exists(time -> time.compareTo(now) <= 0)) {
                push(script.get().inputs().get(cursor++));
                continue;
            }
            Duration until = due.toList()
                    .append(goal.apply(clock.tempo()))
                    .append(now.plus(STRIDE))
                    .min()
                    .get();
            if (until.compareTo(now) <= 0) {
                return;
            }
            step(until.minus(now));
        }
    }

    /** Draws the newest world, so that new drawing code that throws is found before it is shown. */
    void tryDrawing() {
        worlds().next()
                .subscribe(world ->
                        Try.of(() -> launch.screen().with(world).picture()).onFailure(this::fail))
                .dispose();
    }

    /** From a time of its own on, it is heard, starting at a time of the deck's clock. */
    void mount(Duration own, Duration onDeck) {
        reel = Option.some(Reel.starting(own, onDeck));
        shift = onDeck.minus(own);
    }

    void silenceFrom(Duration own) {
        reel.forEach(mounted -> mounted.endAt(own));
    }

    Duration ownTime(Duration onDeck) {
        return onDeck.minus(shift);
    }

    Duration deckTime(Duration own) {
        return own.plus(shift);
    }

    /** Hands over the notes that are within the horizon. One that is further off may yet fall to other code. */
    void play(Consumer<Note> speaker) {
        Duration horizon = clock.horizon();
        reel.forEach(mounted -> notes.removeIf(note -> {
            boolean due = note.time().compareTo(horizon) <= 0;
            if (due) {
                mounted.take(note).forEach(speaker);
            }
            return due;
        }));
    }

    void fail(Throwable thrown) {
        if (failure.isEmpty()) {
            tape = new Tape(taken, clock.tempo(), clock.time().isNegative() ? Duration.ZERO : clock.time());
            failure = Option.some(RunFailure.blaming("the game", thrown));
        }
    }

    /** Any thread may call it. */
    void stop() {
        clock.dispose();
    }

    private void step(Duration length) {
        try {
            clock.step(length);
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError thrown) {
            fail(thrown);
        }
        if (failure.isEmpty()) {
            tape = new Tape(taken, clock.tempo(), clock.time());
        }
        if (notes.size() > worthSweeping) {
            notes.removeIf(note -> note.end().compareTo(clock.time()) < 0);
            worthSweeping = 2 * notes.size() + 256;
        }
    }

    /** An edit may have removed a control. The bot presses its own, so it plays each version afresh. */
    private boolean isHeard(Input input) {
        boolean ofAControl =
                input.text().isEmpty() && (input.type() == Input.Type.PRESS || input.type() == Input.Type.RELEASE);
        return !ofAControl
                || (!launch.options().bot() && launch.game().controls().contains(input.control()));
    }
}
