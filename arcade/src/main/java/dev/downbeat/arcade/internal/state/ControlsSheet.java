package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.snapshot.Prompts;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/**
 * Lists the controls with the keys or buttons of the device last used, and rebinds the one that is chosen.
 *
 * @param awaited the control that the next key or button is for
 */
record ControlsSheet(Option<Page> under, Option<Control> awaited) implements Sheet {
    static State open(State state) {
        return state.opening(MenuPage.of(new ControlsSheet(state.page(), Option.none())));
    }

    @Override
    public String title() {
        return "CONTROLS";
    }

    @Override
    public Seq<Row> rows(State state) {
        Seq<Control> controls = state.settings().bindings().controls().remove(Control.POINTER);
        boolean several = controls.exists(control -> control.player() > 1);
        return controls.<Row>map(control -> new Item(
                        (several && !control.equals(Control.PAUSE) ? "P" + control.player() + " " : "")
                                + control.label(),
                        keysOf(control, state.player().onPad()),
                        () -> awaiting(state, Option.some(control))))
                .append(new Item(
                        "RESET ALL",
                        () -> rebind(state, changed -> state.settings().usual())))
                .append(new Item("BACK", () -> back(state)));
    }

    @Override
    public State back(State state) {
        return state.opening(under);
    }

    /** The key that chose the control may still be repeating. */
    @Override
    public Option<State> capture(State state, Gesture gesture) {
        return awaited.map(control -> gesture instanceof Gesture.KeyDown key && key.repeat()
                ? state
                : rebind(awaiting(state, Option.none()), bindings -> bound(bindings, control, gesture)));
    }

    private String keysOf(Control control, boolean onPad) {
        if (awaited.contains(control)) {
            return onPad ? "PRESS A BUTTON" : "PRESS A KEY, OR CLICK";
        }
        return Prompts.labels(control, onPad).orElse(List.of("NONE")).mkString(", ");
    }

    /** Escape calls it off, so only the pause control can be put on that key. */
    private static Bindings bound(Bindings bindings, Control control, Gesture gesture) {
        if (gesture instanceof Gesture.KeyDown key) {
            return key.names()
                    .headOption()
                    .filter(name -> control.equals(Control.PAUSE) || !key.isAnyOf(List.of("Escape")))
                    .fold(() -> bindings, name -> bindings.withKey(control, name));
        }
        return bindings.withButton(control, ((PadEvent.Pressed) gesture).button());
    }

    private State awaiting(State state, Option<Control> control) {
        return MenuPage.showing(state, new ControlsSheet(under, control));
    }

    private static State rebind(State state, UnaryOperator<Bindings> change) {
        return state.choosing(choices -> choices.rebound(state.settings().usual(), change));
    }
}
