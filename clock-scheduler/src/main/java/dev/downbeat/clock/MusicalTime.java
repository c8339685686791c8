package dev.downbeat.clock;

import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import java.time.Duration;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The streams and operators of musical time. A {@link BeatClock} has them, and so does the {@code on} of a game's rule.
 *
 * <p>Grids and lengths are {@link NoteValue note values} such as {@code "8n"}; a bad one, or a bad pattern, throws
 * {@link IllegalArgumentException} at once. Every stream is cold, starts from the moment of subscription, and follows
 * tempo changes. Demand never changes a value: each keeps up to 65,536 events for a slow operator, and fails beyond
 * that. Those that "never complete" do so when the clock is disposed of.
 *
 * <p>One instant runs in this order: waves that complete; grids, coarse to fine; the steps of patterns; timers, as they
 * were scheduled; input; the misses and strays of {@link #match}; the tick. In a game, there follow collisions, the ends of
 * lifetimes, the tests of {@code when}, the tick's world, and the score. A new subscriber gets the current line only if that
 * grid's turn is still to come, so a wave that a bar starts gets its first step.
 *
 * <p>In the diagrams {@code |} is a bar line, and a step is a sixteenth note at 120 bpm unless it says otherwise.
 */
public interface MusicalTime {
    /** Returns the clock, to give to Reactor's own time operators: {@code delayElements(d, on.clock())}. */
    BeatClock clock();

    /** Returns the game time: inside a task, when it was due; from another thread, the time being heard. */
    default Duration time() {
        return clock().time();
    }

    /** Returns the current position, in beats. */
    default Fraction position() {
        return clock().tempo().positionAt(time());
    }

    /** Returns the current beat with its fraction: 2.5 is halfway from beat 2 to beat 3. */
    default double beat() {
        return clock().tempo().beatsAt(time());
    }

    /** Returns the current bar with its fraction, from 0. */
    default double bar() {
        return clock().tempo().barsAt(position()).toDouble();
    }

    /** Returns how far the current beat has gone, from 0 up to 1, for animation. */
    default double phase() {
        return Grid.BEATS.phaseAt(position(), clock().tempo());
    }

    /**
     * Emits every tick from time 0, 120 a second by default; none is skipped. Never completes.
     *
     * <pre>{@code
     * a step is a tick
     * on.ticks()  xxxxxxxx
     * }</pre>
     */
    default Flux<Tick> ticks() {
        int rate = clock().settings().tickRate();
        return Timetable.ticks(clock().timeline(), Turn.TICK, 0).map(index -> new Tick(index, rate));
    }

    /**
     * Emits on every quarter note, counted from each bar line. Never completes.
     *
     * <pre>{@code
     * on.beats()  |x---x---x---x---|
     * }</pre>
     */
    default Flux<Beat> beats() {
        return GridStreams.lines(clock().timeline(), Grid.BEATS, null);
    }

    /**
     * Emits on every bar line. Never completes.
     *
     * <pre>{@code
     * a step is an eighth note
     * on.bars()  |x-------|x-------|
     * }</pre>
     */
    default Flux<Beat> bars() {
        return every("1m");
    }

    /**
     * Emits on every line of a {@link Grid}, which counts from position 0 whenever one subscribes. Never completes.
     *
     * <pre>{@code
     * on.every("8n.")  |x--x--x--x--x--x|
     * }</pre>
     */
    default Flux<Beat> every(String grid) {
        return GridStreams.lines(clock().timeline(), Grid.of(grid), null);
    }

    /**
     * Emits a note value after every line of a grid. Never completes.
     *
     * <pre>{@code
     * on.beats()            |x---x---x---x---|
     * on.every("2n", "4n")  |----x-------x---|
     * }</pre>
     */
    default Flux<Beat> every(String grid, String offset) {
        return GridStreams.lines(clock().timeline(), Grid.of(grid), NoteValue.of(offset));
    }

    /**
     * Emits the first line of a grid that is strictly later than now, and completes.
     *
     * <pre>{@code
     * FIRE tapped                                   |-a--b-----------|
     * on.pressed(FIRE).flatMap(p -> on.next("4n"))  |----a---b-------|
     * }</pre>
     */
    default Mono<Beat> next(String grid) {
        return GridStreams.next(clock().timeline(), Grid.of(grid));
    }

    /**
     * Emits the game time a note value from now, in the turn of that value's grid, and completes.
     *
     * <pre>{@code
     * FIRE tapped                                    |-a--b-----------|
     * on.pressed(FIRE).flatMap(p -> on.after("4n"))  |-----a--b-------|
     * }</pre>
     */
    default Mono<Duration> after(String length) {
        return GridStreams.after(clock().timeline(), NoteValue.of(length));
    }

    /** Emits the game time after a length of it has gone by, and completes. */
    default Mono<Duration> after(Duration length) {
        return GridStreams.after(clock().timeline(), length);
    }

    /**
     * Emits the game time at a position, before any grid, or at once if it has gone by; then completes. For a rule
     * that a new chapter subscribes to afresh, one that has gone by completes with no value.
     *
     * <pre>{@code
     * on.at("0:2")  |--------x-------|
     * }</pre>
     */
    default Mono<Duration> at(Fraction position) {
        return GridStreams.at(clock().timeline(), position);
    }

    /**
     * Like {@link #at(Fraction)}, for a position written as {@link Tempo#position} reads it: {@code "4:0"}. Its bars are
     * those that are played, whatever metres are spliced in meanwhile.
     */
    default Mono<Duration> at(String position) {
        return GridStreams.at(clock().timeline(), position);
    }

    /** Plays one bar of mini-notation; see {@link #wave(Pattern)}. */
    default Flux<Cue<String>> wave(String pattern) {
        return wave(Pattern.parse(pattern));
    }

    /**
     * Emits the onsets of one whole bar: the bar that starts now if its steps are still to come, or else the next. Bar
     * n plays the pattern's cycle n. Completes at the end of that bar, before the next bar line is emitted.
     *
     * <pre>{@code
     * a step is an eighth note
     * on.at("0:1").thenMany(on.wave("<a b> ~ c d"))  |--------|b---c-d-|--------|
     * }</pre>
     */
    default <T> Flux<Cue<T>> wave(Pattern<T> pattern) {
        return PatternStreams.wave(clock(), pattern);
    }

    /** Plays some bars of mini-notation; see {@link #phrase(int, Pattern)}. */
    default Flux<Cue<String>> phrase(int bars, String pattern) {
        return phrase(bars, Pattern.parse(pattern));
    }

    /**
     * Like {@link #wave(Pattern)}, for a number of bars that count from the phrase's own start: its first bar plays the
     * pattern's cycle 0, whichever bar that is.
     *
     * <pre>{@code
     * a step is an eighth note
     * on.at("0:1").thenMany(on.phrase(2, "<a b> c"))  |--------|a---c---|b---c---|--------|
     * }</pre>
     */
    default <T> Flux<Cue<T>> phrase(int bars, Pattern<T> pattern) {
        if (bars < 1) {
            throw new IllegalArgumentException("a phrase has 1 or more bars, not " + bars);
        }
        return PatternStreams.phrase(clock(), pattern, bars);
    }

    /** Plays mini-notation for ever; see {@link #loop(Pattern)}. */
    default Flux<Cue<String>> loop(String pattern) {
        return loop(Pattern.parse(pattern));
    }

    /**
     * Emits a pattern's onsets from now on, a cycle to a bar, in step with a layer that plays it. Never completes.
     *
     * <pre>{@code
     * a step is an eighth note
     * on.at("0:1").thenMany(on.loop("<a b> ~ c d"))  |----c-d-|b---c-d-|a---c-d-|
     * }</pre>
     */
    default <T> Flux<Cue<T>> loop(Pattern<T> pattern) {
        return PatternStreams.ahead(clock(), pattern, 0);
    }

    /** Plays mini-notation early; see {@link #ahead(String, Pattern)}. */
    default Flux<Cue<String>> ahead(String lead, String pattern) {
        return ahead(lead, Pattern.parse(pattern));
    }

    /**
     * Like {@link #loop(Pattern)}, but emits each onset a note value early; the cue still gives the position of its
     * arrival. An onset whose moment to be emitted has gone by, or is before time 0, is left out; only {@link #match}
     * still gets it. Never completes.
     *
     * <pre>{@code
     * on.loop("~ ~ a b")         |--------a---b---|
     * on.ahead("4n", "~ ~ a b")  |----a---b-------|
     * }</pre>
     */
    default <T> Flux<Cue<T>> ahead(String lead, Pattern<T> pattern) {
        return PatternStreams.ahead(clock(), pattern, NoteValue.of(lead));
    }

    /** Plays mini-notation early; see {@link #ahead(Duration, Pattern)}. */
    default Flux<Cue<String>> ahead(Duration lead, String pattern) {
        return ahead(lead, Pattern.parse(pattern));
    }

    /** Like {@link #ahead(String, Pattern)}, with a lead in game time. */
    default <T> Flux<Cue<T>> ahead(Duration lead, Pattern<T> pattern) {
        if (lead.isNegative()) {
            throw new IllegalArgumentException("a lead cannot be negative, and this is " + lead);
        }
        return PatternStreams.ahead(clock(), pattern, lead.toNanos());
    }

    /** Plays mini-notation early; see {@link #ahead(Pattern)}. */
    default Flux<Cue<String>> ahead(String pattern) {
        return ahead(Pattern.parse(pattern));
    }

    /**
     * Like {@link #ahead(String, Pattern)}, with just the lead that a sound needs to be heard on its step: the
     * look-ahead plus the latency. Even an onset at position 0 is emitted, during the pre-roll.
     */
    default <T> Flux<Cue<T>> ahead(Pattern<T> pattern) {
        return PatternStreams.inTimeToBeHeard(clock(), pattern);
    }

    /**
     * Returns an operator, for {@code transform}, that holds each event until the next line of a grid. An event at most
     * 30 ms after a line passes at once. Completes after the last held event.
     *
     * <pre>{@code
     * FIRE tapped                                    |-a--b----c------|
     * on.pressed(FIRE).transform(on.quantise("4n"))  |----(ab)-------c---|
     * }</pre>
     */
    default <T> Function<Flux<T>, Flux<T>> quantise(String grid) {
        Grid lines = Grid.of(grid);
        return events -> TimeOperators.quantise(events, clock(), lines);
    }

    /**
     * Returns an operator that moves each event later by a note value. Completes after the last one.
     *
     * <pre>{@code
     * FIRE tapped                                 |-a-b-----c------|
     * on.pressed(FIRE).transform(on.delay("4n"))  |-----a-b-----c--|
     * }</pre>
     */
    default <T> Function<Flux<T>, Flux<T>> delay(String length) {
        Mono<Duration> wait = after(length);
        return events -> TimeOperators.holdEach(events, () -> wait);
    }

    /**
     * Returns an operator that passes an event and then drops those that come within a note value of it.
     *
     * <pre>{@code
     * FIRE tapped                                    |a-b-c--d-e------|
     * on.pressed(FIRE).transform(on.cooldown("4n"))  |a---c----e------|
     * }</pre>
     */
    default <T> Function<Flux<T>, Flux<T>> cooldown(String length) {
        NoteValue value = NoteValue.of(length);
        return events -> TimeOperators.cooldown(events, clock(), passed -> {
            Fraction end = value.after(clock().tempo().positionAt(passed), clock().tempo());
            return now -> now + TimeOperators.ROUNDING_NANOS >= clock().tempo().nanosOf(end);
        });
    }

    /** Like {@link #cooldown(String)}, with a length of game time. */
    default <T> Function<Flux<T>, Flux<T>> cooldown(Duration length) {
        long nanos = length.toNanos() - TimeOperators.ROUNDING_NANOS;
        return events -> TimeOperators.cooldown(events, clock(), passed -> now -> now - passed >= nanos);
    }

    /**
     * Returns an operator that gives each event its signed distance from the nearest line of a grid, at once.
     *
     * <pre>{@code
     * FIRE tapped                                 |a--b-c-----d----|
     * on.pressed(FIRE).transform(on.judge("4n"))  |a--b-c-----d----|
     * ...filter(j -> j.offset().isNegative())     |---b-------d----|
     * }</pre>
     */
    default <T> Function<Flux<T>, Flux<Judged<T>>> judge(String grid) {
        Grid lines = Grid.of(grid);
        return events -> Emitter.eager(events.map(event -> TimeOperators.judge(event, clock(), lines)));
    }

    /**
     * Judges presses against a rhythm. Each press is paired with the nearest cue within the window, either way, that no
     * press has met yet. Every cue and every press is in exactly one verdict: a hit, a miss when the cue's window
     * closes, or a stray. Completes once the cues have, and the last of them is judged.
     *
     * <p>Cues that come ahead by at least the window give every press its verdict at once. With others, and before the
     * first cue, an early press waits up to the window for its cue. Cues from {@code ahead} are all judged, even those
     * that were too near for their lead when this began.
     *
     * <pre>{@code
     * on.loop("~ x x x")                                                    |----x---x---x---|
     * FIRE tapped                                                           |-a-b--------c---|
     * on.match(on.ahead("4n", "~ x x x"), on.pressed(FIRE), ofMillis(125))  |-s-h-----m--h---|
     * }</pre>
     */
    default <C, P> Flux<Match<C, P>> match(Publisher<Cue<C>> cues, Publisher<P> presses, Duration window) {
        if (window.isNegative() || window.toSeconds() >= 60) {
            throw new IllegalArgumentException(window + " is not a window; try 0 to a minute, such as 80 ms");
        }
        return Matcher.of(clock().timeline(), cues, presses, window.toNanos());
    }
}
