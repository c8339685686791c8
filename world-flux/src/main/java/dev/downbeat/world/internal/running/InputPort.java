package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Emitter;
import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.snapshot.Bookmark;
import dev.downbeat.world.internal.snapshot.HeldInput;
import dev.downbeat.world.internal.snapshot.ProfileSlot;
import dev.downbeat.world.internal.snapshot.Snapshot;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;

/** Where input enters a run: stamps it, keeps its state, and tells the rules. */
public final class InputPort {
    private final Simulation simulation;
    private final Timeline timeline;
    private final Field field;
    private final Broadcast<Input> taken = new Broadcast<>();
    private final InputSources sources;
    private final Option<Input> loadedAtStart;

    /** The mouse was there before the game began, so the start and the first line know it. It is still recorded. */
    private final Option<Input> pointedAtStart;

    /** With all that has come by the clock's time, which a tick's updates see. */
    private HeldInput arrived;

    /** With what the rules have been told of so far. */
    private HeldInput told;

    private final ArrayDeque<Input> untold = new ArrayDeque<>();
    private long heardUpTo = Long.MIN_VALUE;
    private Vec size;
    private boolean announcing;

    InputPort(Simulation simulation, Seq<Control> controls, Field field, InputSources sources) {
        this.sources = sources;
        this.simulation = simulation;
        this.timeline = simulation.timeline;
        this.field = field;
        this.pointedAtStart =
                sources.scripted().find(input -> input.time().isZero() && input.type() == Input.Type.POINTER);
        this.arrived = pointedAtStart.toList().foldLeft(new HeldInput(controls), HeldInput::after);
        this.told = arrived;
        this.size = field.initialSize();
        this.loadedAtStart = sources.scripted().find(input -> input.time().isZero() && ProfileSlot.isFilledBy(input));
    }

    /** The game's start comes before any input, and yet should see what was loaded. */
    @Nullable
    String profileAtStart() {
        return loadedAtStart.flatMap(Input::text).getOrNull();
    }

    /** A run that starts late has missed what the script held until then. */
    Disposable connectScript() {
        Vector<Input> script = sources.scripted()
                .sortBy(Input::time)
                .dropWhile(input -> input.time().toNanos() < timeline.now());
        return Timetable.of(
                        timeline,
                        () -> script.iterator()
                                .map(input -> new Timetable.Entry<>(
                                        Slot.at(input.time().toNanos(), Turn.INPUT), () -> input)))
                .subscribe(this::take);
    }

    /** Any thread may call it. */
    Disposable connectLive() {
        return Disposables.composite(sources.live().map(source -> source.apply(this)));
    }

    public Disposable connectAt(Duration time, Function<InputPort, Disposable> source) {
        Disposable.Swap connection = Disposables.swap();
        Slot slot = Slot.at(time.toNanos(), Turn.INPUT);
        timeline.enter(() -> connection.replace(
                timeline.add(slot, timeline.nextOrder(), () -> connection.replace(source.apply(this)))));
        return connection;
    }

    public Disposable listen(Publisher<Input> inputs) {
        return Flux.from(inputs)
                .subscribe(
                        input -> timeline.enter(
                                () -> send(input), Math.max(0, -input.time().toNanos())),
                        failure -> simulation.supervisor.fail("input", failure),
                        null,
                        simulation.subscribersContext);
    }

    /** Takes an input some nanoseconds after each of a stream's times, which follow the tempo. One that has gone by is missed. */
    public Disposable takeOn(Function<BeatClock, Publisher<Duration>> times, Input input, long after) {
        Disposable.Swap subscription = Disposables.swap();
        timeline.enter(() -> subscription.update(Flux.from(times.apply(simulation.clock))
                .map(time -> time.toNanos() + after)
                .filter(stamp -> stamp >= timeline.now())
                .subscribe(stamp -> takeAt(stamp, input), failure -> simulation.supervisor.fail("input", failure))));
        return subscription;
    }

    /** After each tick, sends what a bot makes of the world and of what is held. */
    public Disposable play(BiFunction<Snapshot<?>, HeldInput, Seq<Input>> bot) {
        return simulation
                .snapshots()
                .subscribe(
                        world -> Blame.call(() -> "the bot", () -> bot.apply(world, arrived))
                                .forEach(this::send),
                        failure -> simulation.supervisor.fail("the bot", failure));
    }

    public Flux<Input> edges(Control control, Input.Type type) {
        long unused = arrived.bit(control);
        return changes()
                .filter(input -> input.type() == type
                        && input.control().equals(control)
                        && input.text().isEmpty());
    }

    public Flux<String> messages(String name) {
        return changes()
                .filter(input ->
                        input.text().isDefined() && input.control().name().equals(name))
                .map(input -> input.text().get());
    }

    public <T> Flux<T> values(Function<HeldInput, T> read) {
        Flux<T> everyValue = Emitter.stream(timeline, emitter -> {
            emitter.onClose(emitter.follow(changes(), input -> emitter.next(read.apply(told)), () -> {}));
            emitter.next(read.apply(told));
        });
        return Emitter.eager(everyValue.distinctUntilChanged());
    }

    /** An edited game may have lost a control. */
    void resume(Bookmark from) {
        heardUpTo = from.time().toNanos();
        size = field.fixed() ? size : from.size();
        told = told.holding(from.input());
        Seq<Input> known = from.untold()
                .filter(input -> input.text().isDefined()
                        || (input.type() != Input.Type.PRESS && input.type() != Input.Type.RELEASE)
                        || told.controls().contains(input.control()));
        known.forEach(untold::add);
        arrived = known.foldLeft(told, (held, input) -> after(input, held));
    }

    Seq<Input> untold() {
        return Vector.ofAll(untold);
    }

    /** After the agenda has been emptied. */
    void tellAgain() {
        untold.forEach(this::planToTell);
    }

    HeldInput arrived() {
        return arrived;
    }

    HeldInput told() {
        return told;
    }

    Vec size() {
        return size;
    }

    /** Tells whether an event emitted now comes straight from the player. */
    boolean isAnnouncing() {
        return announcing;
    }

    void endTick() {
        arrived = arrived.nextTick();
        told = arrived;
    }

    private Flux<Input> changes() {
        return Broadcast.stream(timeline, () -> taken);
    }

    /** Stamps an input just after now: this instant's tick may have run, and a replay must find the same one. */
    private void send(Input input) {
        timeline.outsideGames(() -> takeAt(Math.max(0, timeline.now() + 1), input));
    }

    private void takeAt(long stamp, Input input) {
        timeline.add(Slot.at(stamp, Turn.INPUT), timeline.nextOrder(), () -> take(input.at(Duration.ofNanos(stamp))));
    }

    private void take(Input input) {
        if (simulation.supervisor.isOver() || timeline.now() <= heardUpTo) {
            return;
        }
        try {
            boolean isMessage = input.text().isDefined();
            HeldInput next = after(input, arrived);
            Vec nextSize = input.type() == Input.Type.RESIZE ? field.sizeOn(input.value()) : size;
            if (!isMessage && next == arrived && nextSize.equals(size) && !pointedAtStart.contains(input)) {
                return;
            }
            arrived = next;
            size = nextSize;
            sources.observer().accept(input);
            untold.add(input);
            planToTell(input);
        } catch (RuntimeException failure) {
            simulation.supervisor.fail("input", failure);
        }
    }

    private static HeldInput after(Input input, HeldInput held) {
        return input.text().isDefined() ? held : held.after(input);
    }

    private void planToTell(Input input) {
        simulation.agenda.add(Slot.at(input.time().toNanos(), Turn.INPUT), () -> tell(untold.remove()));
    }

    private void tell(Input input) {
        told = after(input, told);
        if (ProfileSlot.isFilledBy(input) && !loadedAtStart.contains(input)) {
            simulation.fillProfile(input.text().get());
        }
        announcing = true;
        taken.emit(input);
        announcing = false;
    }
}
