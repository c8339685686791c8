package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.Hands;
import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.arcade.internal.launch.Flags;
import dev.downbeat.arcade.internal.state.Player.Typing;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Gives each key, click and button to whoever it is for: the menu, the launcher's tools, a name being typed, or the game. */
public final class Routing {
    /** The menu's controls are fixed, so that no rebinding can lock a player out of it. */
    private static final Seq<Control> MENU = List.of(
            Control.UP.boundTo("Up", "W", "Wheel_Up"),
            Control.DOWN.boundTo("Down", "S", "Wheel_Down"),
            Control.POINTER.boundTo("Mouse_Left"),
            Control.LEFT,
            Control.RIGHT,
            Control.FIRE.boundTo("Enter", "Space").onPad(PadButton.A),
            Control.PAUSE.boundTo("Escape").onPad(PadButton.B, PadButton.START));

    private Routing() {}

    public static State after(State state, Gesture gesture) {
        Player player = state.player();
        if (gesture instanceof Gesture.KeyDown key) {
            boolean isText = !state.isInMenu() && (player.typing() == Typing.ON || !key.repeat());
            Typing typing = player.typing() == Typing.OFF ? Typing.OFF : isText ? Typing.ON : Typing.WAITING;
            State keyed = state.with(new Player(player.hands(), false, typing));
            return captured(keyed, key).getOrElse(() -> key(keyed, key));
        } else if (gesture instanceof PadEvent.Pressed button && button.down()) {
            State padded = state.with(new Player(player.hands(), true, player.typing()));
            return captured(padded, button).getOrElse(() -> button(padded, button));
        } else if (gesture instanceof Gesture.Typed typed) {
            return player.typing() == Typing.ON && state.page().isEmpty()
                    ? state.doing(new Effect.ToGame(Input.typed(String.valueOf(typed.character()))))
                    : state;
        } else if (gesture instanceof Gesture.Moved moved && state.showsMenu()) {
            // A mouse that only happens to lie where the window opens selects nothing.
            State noted = toGame(state, moved);
            return player.hands().pointer().forAll(moved.place()::equals) ? noted : point(noted);
        } else if (gesture instanceof Gesture.Clicked click) {
            State clicked = state.with(new Player(player.hands(), false, player.typing()));
            return click.focusing() && state.isInMenu()
                    ? state
                    : captured(clicked, click.asKey()).getOrElse(() -> click(clicked, click));
        } else if (gesture == Gesture.Left.FOR_GOOD) {
            return state.quit();
        }
        boolean dropped =
                gesture instanceof Gesture.Left || gesture.equals(new Gesture.LetGo(Gesture.MouseButton.LEFT));
        State played =
                toGame(state.page().filter(page -> dropped).fold(() -> state, page -> page.letGo(state)), gesture);
        return pauses(state, gesture) ? played.paused() : played;
    }

    /** A game that is being edited must play on while the editor has the focus. */
    private static boolean pauses(State state, Gesture gesture) {
        return gesture instanceof PadEvent.Lost lost
                ? Hands.playerOf(lost.pad(), state.settings().bindings().controls())
                        .isDefined()
                : gesture instanceof Gesture.Left && !state.launch().options().has(Flags.WATCH);
    }

    private static Option<State> captured(State state, Gesture gesture) {
        return state.page().flatMap(page -> page.capture(state, gesture));
    }

    private static State key(State state, Gesture.KeyDown key) {
        Bindings bindings = state.settings().bindings();
        Option<Control> inMenu = MENU.find(control -> state.showsMenu() && key.isAnyOf(control.keys()));
        if (inMenu.isDefined()) {
            boolean moves = !inMenu.contains(Control.FIRE) && !inMenu.contains(Control.PAUSE);
            return moves || !key.repeat() ? press(state, inMenu.get()) : state;
        } else if (state.player().typing() != Typing.OFF && !state.isInMenu()) {
            return state;
        } else if (key.isAnyOf(bindings.played().flatMap(Control::keys))) {
            return state.isInMenu() ? state : toGame(state, key);
        } else if (key.repeat()) {
            return state;
        }
        return key.isAnyOf(bindings.pause().keys())
                ? togglePause(state)
                : Tool.offeredBy(state).find(tool -> tool.isOn(key)).fold(() -> state, tool -> tool.use(state));
    }

    private static State click(State state, Gesture.Clicked click) {
        Option<Control> inMenu =
                MENU.find(control -> state.showsMenu() && click.asKey().isAnyOf(control.keys()));
        if (inMenu.isDefined()) {
            return press(inMenu.contains(Control.POINTER) ? point(state) : state, inMenu.get());
        } else if (click.asKey().isAnyOf(state.settings().bindings().pause().keys())) {
            return togglePause(state);
        }
        return state.isInMenu() ? state : toGame(state, click);
    }

    private static State point(State state) {
        return state.player()
                .hands()
                .pointer()
                .fold(() -> state, place -> state.page().get().point(state, place));
    }

    private static State button(State state, PadEvent.Pressed press) {
        Option<Control> inMenu =
                MENU.find(control -> state.showsMenu() && control.buttons().contains(press.button()));
        if (inMenu.isDefined()) {
            return press(state, inMenu.get());
        } else if (state.settings().bindings().pause().buttons().contains(press.button())) {
            return togglePause(state);
        }
        return state.showsMenu() ? state : toGame(state, press);
    }

    private static State togglePause(State state) {
        return state.showsMenu() ? press(state, Control.PAUSE) : state.isInMenu() ? state.resumed() : state.paused();
    }

    private static State press(State state, Control control) {
        return state.page().get().press(state, control);
    }

    private static State toGame(State state, Gesture gesture) {
        return state.holding(state.player()
                .hands()
                .after(gesture, state.settings().bindings().played()));
    }
}
