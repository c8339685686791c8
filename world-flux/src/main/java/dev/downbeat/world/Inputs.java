package dev.downbeat.world;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Cue;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.running.InputPort;
import dev.downbeat.world.internal.running.InputSources;
import dev.downbeat.world.internal.snapshot.Snapshot;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Where a run's input comes from: a script, a live stream, a game's {@link Game#bot() bot}, or several of them. An input
 * that changes nothing, such as a press of a held control, is dropped. Immutable.
 */
public final class Inputs {
    static {
        StandIn.summary(Inputs.class, it -> it.scripted);
    }

    private static final Duration TAP = Duration.ofMillis(1);
    private static final Tempo ANY_TEMPO = Tempo.of(120);
    private static final Inputs NONE = new Inputs(Vector.empty(), Vector.empty(), input -> {});

    private final Vector<Input> scripted;
    private final Vector<Function<InputPort, Disposable>> live;
    private final Consumer<Input> observer;

    private Inputs(Vector<Input> scripted, Vector<Function<InputPort, Disposable>> live, Consumer<Input> observer) {
        this.scripted = scripted;
        this.live = live;
        this.observer = observer;
    }

    /** Returns an empty script, to add taps and holds to in any order. As it is, nobody plays. */
    public static Inputs script() {
        return NONE;
    }

    /** Returns a script of inputs that carry their {@link Input#time times}. */
    public static Inputs script(Iterable<Input> stamped) {
        Vector<Input> inputs = Vector.ofAll(stamped);
        inputs.find(input -> input.time().isNegative()).forEach(input -> {
            throw new IllegalArgumentException("a script starts at time 0, and cannot hold " + input);
        });
        return new Inputs(inputs, Vector.empty(), NONE.observer);
    }

    /**
     * Returns the inputs of a live stream, from any threads. A run subscribes to it as soon as the run has a subscriber,
     * and cancels when the run ends. The time that counts is that of arrival, with which the clock stamps each input: a
     * time given with {@link Input#at} is replaced. A negative one says how long before its arrival the input happened,
     * and takes the stamp back by that much, though never before what the clock has already run. For inputs that carry their times, use {@link #script(Iterable)}.
     */
    public static Inputs from(Publisher<Input> inputs) {
        return live(port -> port.listen(inputs));
    }

    static Inputs live(Function<InputPort, Disposable> source) {
        return new Inputs(Vector.empty(), Vector.of(source), NONE.observer);
    }

    static <S> Inputs holding(Function<? super World<S>, ? extends Iterable<Control>> bot) {
        return live(port -> port.play((world, held) -> held.changesTo(bot.apply(seen(world)))));
    }

    static <S> Inputs aiming(Function<? super World<S>, Vec> bot) {
        return live(port -> port.play((world, held) -> List.of(Input.aim(bot.apply(seen(world))))));
    }

    @SuppressWarnings("unchecked") // A bot plays only its own game.
    private static <S> World<S> seen(Snapshot<?> world) {
        return new World<>((Snapshot<S>) world);
    }

    /** Returns these and a press at a game time, released 1 ms later. */
    public Inputs tap(Control control, Duration time) {
        return hold(control, time, time.plus(TAP));
    }

    /** Returns these and a control held from one game time to another. */
    public Inputs hold(Control control, Duration from, Duration until) {
        if (until.compareTo(from) < 0) {
            throw new IllegalArgumentException("a hold from " + from + " cannot end earlier, at " + until);
        }
        return and(script(
                List.of(Input.press(control).at(from), Input.release(control).at(until))));
    }

    /** Like {@link #tap(Control, Duration)}, at a position in beats, wherever changes of tempo put that. */
    public Inputs tap(Control control, Fraction position) {
        return tapping(control, clock -> reaching(position, clock));
    }

    /** Like {@link #tap(Control, Fraction)}, at a position as {@link Tempo#position} reads it: {@code "1:2"}. */
    public Inputs tap(Control control, String position) {
        Fraction unused = ANY_TEMPO.position(position);
        return tapping(
                control,
                clock -> clock.at(position).flatMap(now -> timeOf(clock.tempo().position(position), clock)));
    }

    /** Returns these and a tap on each onset of a pattern, a cycle to a bar, for ever. */
    public Inputs taps(Control control, String pattern) {
        Pattern<String> parsed = Pattern.parse(pattern);
        return tapping(
                control,
                clock -> Flux.concat(
                        Flux.defer(() -> justGone(parsed, clock)),
                        clock.loop(parsed).map(Cue::time)));
    }

    /** Like {@link #hold(Control, Duration, Duration)}, from one position in beats to a later one. */
    public Inputs hold(Control control, Fraction from, Fraction until) {
        if (!until.isAfter(from)) {
            throw new IllegalArgumentException("a hold from beat " + from + " must end later, not at " + until);
        }
        return and(live(port -> port.takeOn(clock -> reaching(from, clock), Input.press(control), 0)))
                .and(live(port -> port.takeOn(clock -> reaching(until, clock), Input.release(control), 0)));
    }

    /** Returns these and an {@link World#aim aim} along a direction, from a game time on. */
    public Inputs aim(Vec direction, Duration time) {
        return script(List.of(Input.aim(direction).at(time))).and(this);
    }

    /** Like {@link #aim(Vec, Duration)}, from a position in beats. */
    public Inputs aim(Vec direction, Fraction position) {
        return live(port -> port.takeOn(clock -> reaching(position, clock), Input.aim(direction), 0))
                .and(this);
    }

    /** Returns these inputs together with others. */
    public Inputs and(Inputs more) {
        Consumer<Input> both = more.observer == NONE.observer ? observer : observer.andThen(more.observer);
        return new Inputs(scripted.appendAll(more.scripted), live.appendAll(more.live), both);
    }

    /** Returns these inputs, silent until a game time: a live stream is subscribed to only then. */
    public Inputs startingAt(Duration time) {
        return new Inputs(
                scripted.filter(input -> input.time().compareTo(time) >= 0),
                live.map(source -> port -> port.connectAt(time, source)),
                observer);
    }

    /** Returns these inputs, with an observer that sees each input that the run takes, stamped, on the clock. */
    public Inputs peek(Consumer<Input> more) {
        return new Inputs(scripted, live, observer.andThen(more));
    }

    private Inputs tapping(Control control, Function<BeatClock, Publisher<Duration>> times) {
        return and(live(port -> port.takeOn(times, Input.press(control), 0)))
                .and(live(port -> port.takeOn(times, Input.release(control), TAP.toNanos())));
    }

    private static Mono<Duration> reaching(Fraction position, BeatClock clock) {
        return clock.at(position).flatMap(now -> timeOf(position, clock));
    }

    private static Mono<Duration> timeOf(Fraction position, BeatClock clock) {
        return Mono.just(clock.tempo().timeOf(position)).filter(time -> !time.isNegative());
    }

    /** A run from a chapter may begin between a tap's press and its release. */
    private static Flux<Duration> justGone(Pattern<String> pattern, BeatClock clock) {
        Tempo tempo = clock.tempo();
        return Flux.fromIterable(clock.settings()
                .origin()
                .toList()
                .flatMap(origin -> pattern.onsets(
                                tempo.barsAt(tempo.positionAt(origin.minus(TAP))),
                                tempo.barsAt(tempo.positionAt(origin)),
                                clock.seed())
                        .map(onset -> tempo.timeOf(tempo.positionOfBars(onset.begin())))));
    }

    InputSources sources() {
        return new InputSources(scripted, live, observer);
    }
}
