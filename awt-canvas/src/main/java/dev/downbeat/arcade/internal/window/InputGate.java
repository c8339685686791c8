package dev.downbeat.arcade.internal.window;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/**
 * Stands between the player's devices and the game. While it is shut, their input is only noted; on opening, and for
 * each new playthrough, the game is told how things stand, and drops what it already knew.
 */
final class InputGate {
    private Seq<Control> controls;
    private final HashSet<Control> held = new HashSet<>();
    private Map<Dial, Input> latest;
    private @Nullable FluxSink<Input> game;
    private boolean open = true;

    /** Something that has a value, not presses: the size, the pointer or one player's stick. */
    private record Dial(Input.Type type, int player) {}

    InputGate(Seq<Control> controls) {
        this.controls = controls.remove(Control.PAUSE);
        this.latest = controls.map(Control::player)
                .prepend(1)
                .toLinkedMap(player -> new Dial(Input.Type.STICK, player), player -> Input.stick(player, Vec.ZERO));
    }

    /** The newest subscriber gets the input. */
    Flux<Input> inputs() {
        return Flux.create(this::attach);
    }

    synchronized void take(Input input) {
        if (input.text().isEmpty()) {
            note(input);
        }
        if (open && game != null) {
            game.next(input);
        }
    }

    synchronized void setControls(Seq<Control> edited) {
        controls = edited.remove(Control.PAUSE);
    }

    synchronized void setOpen(boolean open) {
        this.open = open;
        catchUp();
    }

    private void note(Input input) {
        switch (input.type()) {
            case PRESS -> held.add(input.control());
            case RELEASE -> held.remove(input.control());
            default -> latest = latest.put(new Dial(input.type(), input.player()), input);
        }
    }

    private synchronized void attach(FluxSink<Input> sink) {
        game = sink;
        catchUp();
    }

    synchronized void catchUp() {
        if (open && game != null) {
            latest.values().forEach(game::next);
            controls.map(control -> held.contains(control) ? Input.press(control) : Input.release(control))
                    .forEach(game::next);
        }
    }
}
