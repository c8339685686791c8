package dev.downbeat.web.page;

import static dev.downbeat.world.input.PadButton.A;
import static dev.downbeat.world.input.PadButton.B;
import static dev.downbeat.world.input.PadButton.BACK;
import static dev.downbeat.world.input.PadButton.DPAD_DOWN;
import static dev.downbeat.world.input.PadButton.DPAD_LEFT;
import static dev.downbeat.world.input.PadButton.DPAD_RIGHT;
import static dev.downbeat.world.input.PadButton.DPAD_UP;
import static dev.downbeat.world.input.PadButton.L3;
import static dev.downbeat.world.input.PadButton.LB;
import static dev.downbeat.world.input.PadButton.LT;
import static dev.downbeat.world.input.PadButton.R3;
import static dev.downbeat.world.input.PadButton.RB;
import static dev.downbeat.world.input.PadButton.RT;
import static dev.downbeat.world.input.PadButton.START;
import static dev.downbeat.world.input.PadButton.X;
import static dev.downbeat.world.input.PadButton.Y;

import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.canvas.internal.pads.Pad;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.gamepad.GamepadButton;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** Reads the browser's gamepads, which raise no events for their buttons. */
final class PagePads {
    private static final long POLL_NANOS = 4_000_000;
    private static final long IDLE_POLL_NANOS = 100_000_000;

    /** In the order of the standard mapping. */
    private static final PadButton[] BUTTONS = {
        A, B, X, Y, LB, RB, LT, RT, BACK, START, L3, R3, DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT
    };

    private static final Pad.Axis[] AXES = {Pad.Axis.LEFT_X, Pad.Axis.LEFT_Y, Pad.Axis.RIGHT_X, Pad.Axis.RIGHT_Y};

    private final FluxSink<PadEvent> sink;
    private Map<Integer, Pad> bySlot = HashMap.empty();

    private PagePads(FluxSink<PadEvent> sink) {
        this.sink = sink;
    }

    static Flux<PadEvent> events() {
        return Flux.create(sink -> new PagePads(sink).poll());
    }

    private void poll() {
        JSArray<@Nullable Gamepad> slots = slots();
        for (int slot = 0;
                slot < Math.max(slots.getLength(), bySlot.keySet().max().getOrElse(-1) + 1);
                slot++) {
            Gamepad device = slot < slots.getLength() ? slots.get(slot) : null;
            if (device == null) {
                bySlot.get(slot).forEach(Pad::lose);
                bySlot = bySlot.remove(slot);
            } else {
                Pad pad = bySlot.get(slot).getOrElse(this::newcomer);
                bySlot = bySlot.put(slot, pad);
                read(device, pad);
            }
        }
        if (!sink.isCancelled()) {
            Timers.after(bySlot.isEmpty() ? IDLE_POLL_NANOS : POLL_NANOS, this::poll);
        }
    }

    private Pad newcomer() {
        Seq<Integer> taken = bySlot.values().map(Pad::number);
        return new Pad(List.rangeClosed(1, taken.size() + 1).removeAll(taken).head(), sink::next);
    }

    private static void read(Gamepad device, Pad pad) {
        GamepadButton[] buttons = device.getButtons();
        for (int i = 0; i < Math.min(BUTTONS.length, buttons.length); i++) {
            if (BUTTONS[i] == LT || BUTTONS[i] == RT) {
                pad.axis(
                        BUTTONS[i] == LT ? Pad.Axis.LEFT_TRIGGER : Pad.Axis.RIGHT_TRIGGER,
                        buttons[i].getValue(),
                        Duration.ZERO);
            } else {
                pad.button(BUTTONS[i], buttons[i].isPressed(), Duration.ZERO);
            }
        }
        double[] axes = device.getAxes();
        for (int i = 0; i < Math.min(AXES.length, axes.length); i++) {
            pad.axis(AXES[i], axes[i], Duration.ZERO);
        }
        pad.settle();
    }

    /** A page inside another's frame may be refused them. */
    @JSBody(script = "try { return navigator.getGamepads(); } catch (refused) { return []; }")
    private static native JSArray<@Nullable Gamepad> slots();
}
