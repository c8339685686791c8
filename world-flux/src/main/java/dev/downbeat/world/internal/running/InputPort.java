package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Broadcast;
import dev.downbeat.clock.internal.queue.Slot;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.clock.internal.queue.Timetable;
import dev.downbeat.clock.internal.queue.Turn;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.snapshot.HeldInput;
import dev.downbeat.world.internal.snapshot.Snapshot;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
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
    private Consumer<Input> observer = input -> {};
    private HeldInput state;
    private Vec size;
    private boolean announcing;

    InputPort(Simulation simulation, Seq<Control> controls, Field field) {
        this.simulation = simulation;
        this.timeline = simulation.timeline;
        this.field = field;
        this.state = new HeldInput(controls);
        this.size = field.initialSize();
    }

    Disposable connect(InputSources inputs) {
        observer = inputs.observer();
        Vector<Input> script = inputs.scripted().sortBy(Input::time);
        Disposable.Composite all = Disposables.composite(Timetable.of(
                        timeline,
                        () -> script.iterator()
                                .map(input -> new Timetable.Entry<>(
                                        Slot.at(input.time().toNanos(), Turn.INPUT), () -> input)))
                .subscribe(this::take));
        inputs.live().forEach(source -> all.add(source.apply(this)));
        return all;
    }

    public Disposable connectAt(Duration time, Function<InputPort, Disposable> source) {
        Disposable.Swap connection = Disposables.swap();
        Slot slot = Slot.at(time.toNanos(), Turn.INPUT);
        connection.replace(timeline.add(slot, timeline.nextOrder(), () -> connection.replace(source.apply(this))));
        return connection;
    }

    public Disposable listen(Publisher<Input> inputs) {
        return Flux.from(inputs)
                .subscribe(input -> timeline.enter(() -> send(input)), failure -> simulation.fail("input", failure));
    }

    /** After each tick, presses and releases whatever makes the held controls those that the bot wants. */
    public Disposable play(Function<Snapshot<?>, Iterable<Control>> bot) {
        return simulation
                .snapshots()
                .subscribe(
                        world -> {
                            long wanted = 0;
                            for (Control control : bot.apply(world)) {
                                wanted |= state.bit(control);
                            }
                            for (long differing = wanted ^ state.heldBits();
                                    differing != 0;
                                    differing &= differing - 1) {
                                Control control = state.controls().get(Long.numberOfTrailingZeros(differing));
                                send(state.down(control) ? Input.release(control) : Input.press(control));
                            }
                        },
                        failure -> simulation.fail("the bot", failure));
    }

    public Flux<Input> edges(Control control, Input.Type type) {
        long unused = state.bit(control);
        return changes().filter(input -> input.type() == type && input.control().equals(control));
    }

    public <T> Flux<T> values(Function<HeldInput, T> read) {
        return Flux.defer(() -> changes().map(input -> read.apply(state)).startWith(read.apply(state)))
                .distinctUntilChanged();
    }

    HeldInput state() {
        return state;
    }

    Vec size() {
        return size;
    }

    /** Tells whether an event emitted now comes straight from the player. */
    boolean isAnnouncing() {
        return announcing;
    }

    void endTick() {
        state = state.nextTick();
    }

    private Flux<Input> changes() {
        return Broadcast.stream(timeline, () -> taken);
    }

    /** Stamps an input just after now: this instant's tick may have run, and a replay must find the same one. */
    private void send(Input input) {
        long stamp = Math.max(0, timeline.now() + 1);
        timeline.add(Slot.at(stamp, Turn.INPUT), timeline.nextOrder(), () -> take(input.at(Duration.ofNanos(stamp))));
    }

    private void take(Input input) {
        try {
            HeldInput next = state.after(input);
            Vec nextSize = input.type() == Input.Type.RESIZE ? field.sizeOn(input.value()) : size;
            if (next == state && nextSize.equals(size)) {
                return;
            }
            state = next;
            size = nextSize;
            observer.accept(input);
        } catch (RuntimeException failure) {
            simulation.fail("input", failure);
            return;
        }
        announcing = true;
        taken.emit(input);
        announcing = false;
    }
}
