package dev.downbeat.arcade.internal.controls;

import dev.downbeat.arcade.internal.controls.Gesture.MouseButton;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.Function;

/**
 * What the player holds on keys, pointer and pads, folded from their gestures. A control is down while anything holds it.
 * A second key strikes it again, as a drummer's other hand does, with a release and a press at once.
 *
 * @param holders the controls that each key or button took hold of
 * @param dials the last value of all that has one: the screen's size, the pointer and each stick. The newest
 *     comes last, since that one aims
 * @param dragFrom where a drag that works the stick began, and whose it is
 * @param inputs what the last gesture means to a game
 */
public record Hands(
        Map<Object, Seq<Control>> holders, Map<Dial, Input> dials, Option<Drag> dragFrom, Seq<Input> inputs) {
    public static final Hands EMPTY =
            new Hands(LinkedHashMap.empty(), LinkedHashMap.empty(), Option.none(), List.empty());

    /** How far a drag goes to push the stick fully over, as a share of the screen's shorter side. */
    private static final double THROW = 0.1;

    private record Dial(Input.Type type, int player) {}

    private record Drag(Object holder, Vec pixel) {}

    private record PadHolder(int pad, PadButton button) {}

    /** Pad 2 is player 2's; in a game for one, every pad is that player's. A pad with no player gets none. */
    public static Option<Integer> playerOf(int pad, Seq<Control> controls) {
        int players = players(controls);
        return players == 1 ? Option.some(1) : Option.when(pad <= players, pad);
    }

    /** An input from a pad has its age, negated, for its time. */
    public Hands after(Gesture gesture, Seq<Control> controls) {
        Hands still = new Hands(holders, dials, dragFrom, List.empty());
        if (gesture instanceof Gesture.KeyDown down) {
            return still.key(down, controls);
        } else if (gesture instanceof Gesture.LetGo up) {
            return still.letGo(up.holder(), Duration.ZERO);
        } else if (gesture instanceof Gesture.Moved moved) {
            return still.dial(Input.pointer(moved.place())).drag(moved);
        } else if (gesture instanceof Gesture.Clicked click) {
            return still.click(click, controls);
        } else if (gesture instanceof Gesture.Resized size) {
            return size.pixels().equals(pixels())
                    ? still
                    : still.dial(Input.resize(size.pixels().x(), size.pixels().y()));
        } else if (gesture instanceof PadEvent event) {
            return playerOf(event.pad(), controls).fold(() -> still, player -> still.pad(event, player, controls));
        }
        return gesture instanceof Gesture.Left ? offKeysAndPointer() : still;
    }

    public Hands offKeysAndPointer() {
        return holders.keySet()
                .filter(holder -> !(holder instanceof PadHolder))
                .foldLeft(
                        new Hands(holders, dials, dragFrom, List.empty()), (so, each) -> so.letGo(each, Duration.ZERO));
    }

    /** All that a game must be told to know how things stand. It drops what it knew already. */
    public Seq<Input> standing(Seq<Control> controls) {
        Seq<Input> centred = List.rangeClosed(1, players(controls))
                .flatMap(player -> List.of(Input.stick(player, Vec.ZERO), Input.rightStick(player, Vec.ZERO)))
                .filter(stick -> !dials.containsKey(new Dial(stick.type(), stick.player())));
        return centred.appendAll(dials.values())
                .appendAll(controls.map(each -> down().contains(each) ? Input.press(each) : Input.release(each)));
    }

    public Option<Input> size() {
        return dials.get(new Dial(Input.Type.RESIZE, 1));
    }

    public Option<Vec> pointer() {
        return dials.get(new Dial(Input.Type.POINTER, 1)).map(Input::value);
    }

    public Seq<Control> down() {
        return holders.values().flatMap(held -> held).distinct();
    }

    private Hands key(Gesture.KeyDown down, Seq<Control> controls) {
        Function<String, Seq<Control>> onKey = name ->
                controls.filter(control -> control.keys().map(Keys::plain).contains(Keys.plain(name)));
        // Ctrl+S is for the menu bar, unless Ctrl is one of the game's own keys.
        boolean shortcut = down.modifiers().map(onKey).exists(Seq::isEmpty);
        return down.names()
                .map(onKey)
                .find(bound -> !bound.isEmpty() && !shortcut)
                .fold(() -> this, bound -> hold(down.key(), bound, Duration.ZERO));
    }

    /**
     * Unless the game has its own use for the mouse, the left half of the screen is a stick, and the right half fires. So
     * does the right button, while the left steers.
     */
    private Hands click(Gesture.Clicked click, Seq<Control> controls) {
        Seq<Control> bound = controls.filter(control -> click.asKey().isAnyOf(control.keys()));
        boolean inHalves =
                !controls.flatMap(Control::keys).exists(key -> Keys.plain(key).startsWith("MOUSE"));
        Seq<Control> firing =
                controls.filter(control -> inHalves && control.equals(Control.FIRE) && control.takesClicks());
        if (click.button() != MouseButton.LEFT) {
            boolean fires = click.button() == MouseButton.RIGHT && holders.containsKey(MouseButton.LEFT);
            Seq<Control> held = fires ? bound.appendAll(firing) : bound;
            return held.isEmpty() ? this : hold(click.button(), held, Duration.ZERO);
        }
        Seq<Control> anywhere = controls.filter(Control.POINTER::equals);
        boolean onTheLeft = 2 * click.pixel().x() < pixels().x();
        Seq<Control> held = anywhere.appendAll(bound)
                .appendAll(onTheLeft ? List.empty() : firing)
                .distinct();
        Option<Drag> drag =
                Option.when(inHalves && onTheLeft && anywhere.isEmpty(), new Drag(click.holder(), click.pixel()));
        return new Hands(holders, dials, dragFrom.orElse(drag), inputs).hold(click.holder(), held, Duration.ZERO);
    }

    private Hands drag(Gesture.Moved moved) {
        double fullyOver = Math.max(1, THROW * Math.min(pixels().x(), pixels().y()));
        return dragFrom.filter(from -> from.holder.equals(moved.holder()))
                .map(from -> moved.pixel().minus(from.pixel))
                .map(drag -> Vec.of(drag.x() / fullyOver, drag.y() / fullyOver).limited(1))
                .fold(() -> this, this::tilt);
    }

    private Hands pad(PadEvent event, int player, Seq<Control> controls) {
        if (event instanceof PadEvent.Pressed press) {
            PadHolder holder = new PadHolder(press.pad(), press.button());
            Seq<Control> bound = controls.filter(
                    control -> control.player() == player && control.buttons().contains(press.button()));
            return press.down() ? hold(holder, bound, press.age()) : letGo(holder, press.age());
        }
        return event instanceof PadEvent.Tilted stick
                ? dial((stick.right() ? Input.rightStick(player, stick.tilt()) : Input.stick(player, stick.tilt()))
                        .at(stick.age().negated()))
                : this;
    }

    private Hands hold(Object holder, Seq<Control> controls, Duration age) {
        Seq<Input> struck =
                controls.filter(down()::contains).map(Input::release).appendAll(controls.map(Input::press));
        return holders.containsKey(holder)
                ? this
                : holding(holders.put(holder, controls)).saying(struck, age);
    }

    private Hands letGo(Object holder, Duration age) {
        Hands rest = holding(holders.remove(holder));
        Hands released = rest.saying(down().removeAll(rest.down()).map(Input::release), age);
        return dragFrom.exists(from -> from.holder.equals(holder))
                ? new Hands(rest.holders, dials, Option.none(), released.inputs).tilt(Vec.ZERO)
                : released;
    }

    private Hands tilt(Vec tilt) {
        Vec before = dials.get(new Dial(Input.Type.STICK, 1)).fold(() -> Vec.ZERO, Input::value);
        return tilt.equals(before) ? this : dial(Input.stick(tilt));
    }

    private Hands dial(Input input) {
        Dial dial = new Dial(input.type(), input.player());
        return new Hands(
                holders, dials.remove(dial).put(dial, input.at(Duration.ZERO)), dragFrom, inputs.append(input));
    }

    private Hands holding(Map<Object, Seq<Control>> changed) {
        return new Hands(changed, dials, dragFrom, inputs);
    }

    private Hands saying(Seq<Input> more, Duration age) {
        return new Hands(holders, dials, dragFrom, inputs.appendAll(more.map(input -> input.at(age.negated()))));
    }

    private Vec pixels() {
        return size().fold(() -> Vec.ZERO, Input::value);
    }

    private static int players(Seq<Control> controls) {
        return controls.map(Control::player).max().getOrElse(1);
    }
}
