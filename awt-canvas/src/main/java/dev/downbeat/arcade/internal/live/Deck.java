package dev.downbeat.arcade.internal.live;

import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/**
 * Plays one version of a game after another as one unbroken run. The deck's own clock, which the speaker paces, never
 * stops or goes back. It steps the current {@link Runner}, and the one that is to take over, and moves their notes to its
 * own time. Its public methods may be called from any thread, and the rest runs on its clock.
 */
@SuppressWarnings("ReferenceEquality") // Two loadings are never the same code.
public final class Deck {
    private static final Duration STEP = Duration.ofMillis(2);
    private static final Duration INSTANT = Duration.ofNanos(1);

    /** A hand-over is settled this long before its line would be booked. */
    private static final Duration NOTICE = Duration.ofMillis(25);

    private final Stage stage;
    private final Executor aside;
    private final Queue<Runnable> asked = new ConcurrentLinkedQueue<>();
    private final Queue<Input> heard = new ConcurrentLinkedQueue<>();

    private volatile Runner<?> current;
    private Launch<?> wanted;
    private Option<Launch<?>> previous = Option.none();
    private Runnable onReady = () -> {};
    private @Nullable Understudy edit;
    private @Nullable Understudy lap;
    private @Nullable HandOver handOver;
    private @Nullable BarLoop loop;
    private Option<Tape> script = Option.none();
    private boolean waiting;

    /** The current runner gives way at a time of its own. An edit follows it there, and a lap waits ready. */
    private record HandOver(Runner<?> next, Duration line, boolean follows, Option<Tape> script) {}

    /** Plays a tape through at once. {@code aside} runs other such work while the deck plays. */
    public Deck(Launch<?> launch, Tape past, Stage stage, Executor aside) {
        this.stage = stage;
        this.aside = aside;
        this.wanted = launch;
        this.current = new Runner<>(launch, past);
        cue(past);
    }

    /** Goes to the end of a tape, with the newest code. Only between two calls of {@link #notes}. */
    public void restartFrom(Tape past, UnaryOperator<Launch<?>> change) {
        stop();
        endLoop();
        wanted = change.apply(wanted);
        current = new Runner<>(wanted, past);
        cue(past);
    }

    /** Plays on a clock from its time 0. Completes when the game reaches its end, if it has one. */
    public Flux<Note> notes(BeatClock clock) {
        return Flux.create(sink -> sink.onDispose(Flux.merge(clock.horizons(), Flux.interval(STEP, clock))
                .takeUntil(step -> {
                    step(clock, sink::next);
                    return isOver();
                })
                .subscribe(null, sink::error, sink::complete)));
    }

    public void hear(Input input) {
        heard.add(input);
    }

    /** Has new code take over at the first bar line for which it is ready. */
    public void replace(Edition<?> edition, Runnable whenReady) {
        asked.add(() -> want(wanted.replacing(edition), whenReady));
    }

    public void takeBack() {
        asked.add(() -> previous.onEmpty(() -> stage.say("There is no older code to take back."))
                .forEach(older -> want(older, () -> stage.say("The code before takes over."))));
    }

    public void toggleLoop() {
        asked.add(() -> {
            if (loop != null) {
                endLoop();
            } else if (!waiting) {
                dropUnderstudies();
                loop = new BarLoop(current.tape(), stage, aside);
                stage.say("Looping bars " + loop.firstBar + " to " + (loop.endBar - 1) + ". Any control takes over.");
            }
        });
    }

    /** Reports that the code on a clock could not draw. That may be code that has just been replaced. */
    public void drawingFailed(@Nullable BeatClock clock, Throwable failure) {
        Runner<?> drawn = current;
        if (drawn.clock == clock && drawn.failure().isEmpty()) {
            asked.add(() -> drawn.fail(failure));
        }
    }

    public Launch<?> launch() {
        return current.launch;
    }

    public Tape tape() {
        return current.tape();
    }

    public Option<Throwable> failure() {
        return current.failure();
    }

    /** Only once its clock has stopped. */
    public void stop() {
        dropUnderstudies();
        Option.of(handOver).forEach(settled -> settled.next.stop());
        handOver = null;
        current.stop();
    }

    /** A failure in one line, which starts with the game's own file and line if it has one. */
    public static String describe(Throwable failure) {
        return RunFailure.gameFrames(failure)
                        .headOption()
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber() + ": ")
                        .getOrElse("")
                + Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                        .replaceAll("\\s*\\R\\s*", " ");
    }

    private void cue(Tape past) {
        current.playTo(tempo -> past.timeIn(tempo, past.time()).minus(INSTANT), Option.some(past));
        current.mount(past.timeIn(current.clock.tempo(), past.time()), Duration.ZERO);
        heard.clear();
        waiting = false;
        stage.pin("");
        show(current);
    }

    private void step(BeatClock clock, Consumer<Note> speaker) {
        Duration now = clock.time();
        for (Runnable request = asked.poll(); request != null; request = asked.poll()) {
            request.run();
        }
        if (current.failure().isDefined() && !waiting) {
            startWaiting();
        }
        if (handOver == null) {
            rehearse(now);
            settleHandOver(clock);
        }
        HandOver settled = handOver;
        Duration goal = current.ownTime(now);
        Duration last = settled == null ? goal : settled.line.minus(INSTANT);
        current.playTo(tempo -> goal.compareTo(last) < 0 ? goal : last, script);
        current.play(speaker);
        if (settled != null) {
            if (settled.follows) {
                follow(settled.next);
            }
            settled.next.playTo(
                    tempo -> settled.next.ownTime(now), settled.follows ? Option.some(source()) : settled.script);
            settled.next.play(speaker);
            if (goal.compareTo(last) >= 0) {
                switchTo(settled.next, settled.script);
            }
        }
        passOnInput();
    }

    private void want(Launch<?> launch, Runnable whenReady) {
        dropUnderstudies();
        wanted = launch;
        onReady = whenReady;
    }

    /** Keeps an understudy for the wanted code, and one for the next lap. */
    private void rehearse(Duration now) {
        if (edit == null && wanted != current.launch) {
            Runner<?> leader = current;
            Option<Tape> looped = Option.of(loop).map(marked -> marked.tape);
            edit = Understudy.start(
                    new Runner<>(wanted, source()), runner -> catchUp(runner, leader, looped), aside, now);
        }
        BarLoop marked = loop;
        if (lap == null && marked != null && !waiting) {
            lap = Understudy.start(
                    new Runner<>(wanted, marked.tape),
                    runner -> runner.playTo(
                            tempo -> tempo.timeOf(tempo.barStart(marked.firstBar))
                                    .minus(INSTANT),
                            Option.some(marked.tape)),
                    aside,
                    now);
        }
        if (edit != null && edit.isReady()) {
            follow(edit.runner);
        }
        List.of(edit, lap)
                .flatMap(Option::of)
                .flatMap(each -> each.failure(now))
                .headOption()
                .forEach(this::refuse);
        if (edit != null && edit.isReady()) {
            onReady.run();
            onReady = () -> {};
        }
        if (loop != null && (edit == null || edit.isReady())) {
            loop.trace(wanted);
        }
    }

    /** The leader plays on meanwhile, so a second, short run closes the gap. */
    private static void catchUp(Runner<?> runner, Runner<?> leader, Option<Tape> looped) {
        for (int pass = 0; pass < 2; pass++) {
            Tape played = leader.tape();
            runner.playTo(
                    tempo -> played.timeIn(tempo, played.time()).minus(INSTANT), looped.orElse(Option.some(played)));
        }
    }

    private void follow(Runner<?> runner) {
        Tape played = current.tape();
        runner.playTo(tempo -> played.timeIn(tempo, played.time()).minus(INSTANT), Option.some(source()));
    }

    private Tape source() {
        return loop == null ? current.tape() : loop.tape;
    }

    private void settleHandOver(BeatClock clock) {
        Understudy ready = edit != null && edit.isReady() ? edit : null;
        Option<Tape> looped = Option.of(loop).map(marked -> marked.tape);
        if (waiting) {
            if (ready != null) {
                ready.runner.mount(ready.runner.clock.time(), clock.horizon());
                edit = null;
                switchTo(ready.runner, looped);
                stage.retellInput();
            }
            return;
        }
        Tempo tempo = current.clock.tempo();
        long bar = tempo.barAt(tempo.positionAt(current.clock.horizon())) + 1;
        Duration line = current.lineOf(bar);
        if (line.minus(current.clock.horizon()).compareTo(NOTICE) > 0 || line.compareTo(current.clock.horizon()) <= 0) {
            return;
        }
        if (loop != null && bar >= loop.endBar && lap != null && lap.isReady()) {
            settle(new HandOver(lap.runner, line, false, looped), loop.firstBar);
        } else if (ready != null) {
            settle(new HandOver(ready.runner, line, true, looped), bar);
        }
    }

    private void settle(HandOver settled, long nextBar) {
        current.silenceFrom(settled.line);
        settled.next.mount(settled.next.lineOf(nextBar), current.deckTime(settled.line));
        handOver = settled;
        edit = edit != null && edit.runner == settled.next ? null : edit;
        lap = lap != null && lap.runner == settled.next ? null : lap;
    }

    private void switchTo(Runner<?> next, Option<Tape> looped) {
        previous = next.launch == current.launch ? previous : Option.some(current.launch);
        if (next.launch != current.launch && next.failure().isEmpty()) {
            stage.pin("");
        }
        // It was following the runner that is leaving.
        Option.of(edit).forEach(stale -> stale.runner.stop());
        edit = null;
        current.stop();
        current = next;
        script = loop == null ? Option.none() : looped;
        handOver = null;
        waiting = false;
        show(next);
    }

    private <S> void show(Runner<S> runner) {
        stage.show(runner.launch, runner.clock, runner.worlds());
    }

    private void passOnInput() {
        for (Input input = heard.poll(); input != null; input = heard.poll()) {
            if (loop != null && input.type() == Input.Type.PRESS) {
                endLoop();
            }
            if (loop == null && !waiting) {
                current.push(input);
            }
        }
    }

    private void startWaiting() {
        waiting = true;
        current.silenceFrom(current.clock.horizon());
        stage.pin(describe(current.failure().get()) + " Waiting for the next save.");
    }

    private void refuse(Throwable failure) {
        stage.pin(describe(failure) + (waiting ? "" : " The old code plays on."));
        if (wanted == current.launch) {
            endLoop();
        }
        want(current.launch, () -> {});
    }

    private void endLoop() {
        if (loop != null) {
            loop.end();
            loop = null;
            script = Option.none();
            dropUnderstudies();
            stage.retellInput();
        }
    }

    private void dropUnderstudies() {
        List.of(edit, lap).flatMap(Option::of).forEach(each -> each.runner.stop());
        edit = null;
        lap = null;
    }

    private boolean isOver() {
        Duration time = current.tape().time();
        return current.launch
                .options()
                .bars()
                .map(current::lineOf)
                .orElse(current.launch::end)
                .exists(end -> time.compareTo(end) >= 0);
    }
}
