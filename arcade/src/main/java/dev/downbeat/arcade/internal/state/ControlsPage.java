package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.snapshot.Prompts;
import dev.downbeat.world.kit.Menu;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/**
 * Lists the controls with the keys or buttons of the device last used, and rebinds the one that is chosen.
 *
 * @param awaited the control that the next key or button is for
 */
record ControlsPage(Option<Page> back, MenuCursor<Row> cursor, Option<Control> awaited) implements Page {
    sealed interface Row {}

    private record Rebind(Control control) implements Row {}

    private enum Action implements Row {
        RESET,
        BACK
    }

    static State open(State state) {
        Menu<Row> rows = labelled(Menu.titled("CONTROLS"), state, Option.none());
        return state.opening(new ControlsPage(state.page(), new MenuCursor<>(rows), Option.none()));
    }

    @Override
    public Picture picture(State state, Vec size) {
        return labelled(cursor.menu(), state, awaited).picture(state.launch().extras().skin, size);
    }

    @Override
    public State point(State state, Vec place) {
        return awaited.isDefined()
                ? state
                : state.opening(new ControlsPage(
                        back, cursor.point(place, state.display().size()), awaited));
    }

    @Override
    public State press(State state, Control control) {
        if (awaited.isDefined()) {
            // Anything but the repeat of a key would have been captured.
            return state;
        } else if (control.equals(Control.PAUSE)) {
            return state.opening(back);
        }
        return cursor.chosenBy(control)
                .fold(
                        () -> state.opening(new ControlsPage(back, cursor.moved(control), awaited)),
                        row -> choose(state, row));
    }

    @Override
    public Option<State> capture(State state, Gesture gesture) {
        return awaited.filter(control -> !(gesture instanceof Gesture.KeyDown key && key.repeat()))
                .map(control -> rebind(awaiting(state, Option.none()), bindings -> bound(bindings, control, gesture)));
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

    private State choose(State state, Row row) {
        if (row instanceof Rebind rebind) {
            return awaiting(state, Option.some(rebind.control));
        }
        return row == Action.RESET ? rebind(state, changed -> state.settings().usual()) : state.opening(back);
    }

    private State awaiting(State state, Option<Control> control) {
        return state.opening(new ControlsPage(back, cursor, control));
    }

    private static State rebind(State state, UnaryOperator<Bindings> change) {
        return state.choosing(choices -> choices.rebound(state.settings().usual(), change));
    }

    private static Menu<Row> labelled(Menu<Row> menu, State state, Option<Control> awaited) {
        boolean onPad = state.player().onPad();
        Seq<Control> controls = state.settings().bindings().controls();
        boolean several = controls.exists(control -> control.player() > 1);
        return controls.remove(Control.POINTER)
                .foldLeft(menu, (rows, control) -> {
                    Seq<String> labels = awaited.contains(control)
                            ? List.of(onPad ? "PRESS A BUTTON" : "PRESS A KEY, OR CLICK")
                            : Prompts.labels(control, onPad).orElse(List.of("NONE"));
                    String whose = several && !control.equals(Control.PAUSE) ? "P" + control.player() + " " : "";
                    return rows.item(whose + control.label(), labels.mkString(", "), new Rebind(control));
                })
                .item("RESET ALL", Action.RESET)
                .item("BACK", Action.BACK);
    }
}
