package dev.downbeat.arcade.internal.pads;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** Turns gamepads' events into a game's inputs. Pad 2 is player 2's; in a game for one, every pad is that player's. */
public final class PadControls {
    private Map<Holder, Seq<Control>> held = LinkedHashMap.empty();

    private record Holder(int pad, PadButton button) {}

    /** Tells whether a pad belongs to one of the game's players. */
    public static boolean isPlaying(int pad, Bindings bindings) {
        return playerOf(pad, bindings) <= bindings.players();
    }

    /** Each input's time is its age, negated. */
    public Seq<Input> inputs(PadEvent event, Bindings bindings) {
        int player = playerOf(event.pad(), bindings);
        if (event instanceof PadEvent.Tilted tilted && isPlaying(event.pad(), bindings)) {
            return List.of(Input.stick(player, tilted.tilt()).at(tilted.age().negated()));
        }
        if (event instanceof PadEvent.Pressed pressed) {
            Holder holder = new Holder(pressed.pad(), pressed.button());
            Seq<Control> bound = bindings.played()
                    .filter(control ->
                            control.player() == player && control.buttons().contains(pressed.button()));
            return (pressed.down() ? press(holder, bound) : release(holder))
                    .map(input -> input.at(pressed.age().negated()));
        }
        return List.empty();
    }

    /** As on the keyboard, a second button strikes a held control again. */
    private Seq<Input> press(Holder holder, Seq<Control> controls) {
        Seq<Input> inputs =
                controls.filter(down()::contains).map(Input::release).appendAll(controls.map(Input::press));
        held = held.put(holder, controls);
        return inputs;
    }

    private Seq<Input> release(Holder holder) {
        Seq<Control> controls = held.getOrElse(holder, List.empty());
        held = held.remove(holder);
        return controls.removeAll(down()).map(Input::release);
    }

    private Seq<Control> down() {
        return held.values().flatMap(controls -> controls);
    }

    private static int playerOf(int pad, Bindings bindings) {
        return bindings.players() == 1 ? 1 : pad;
    }
}
