package dev.downbeat.examples.lanes;

import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.picture.Colour;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The lanes, from left to right: one for each finger, and one for the thumbs, whose key also starts the game. */
public enum Lane {
    FAR_LEFT("8 LANES: FAR LEFT", Control.named("lane-far-left", "A"), Colour.RED),
    LEFT("6 LANES: FAR LEFT", Control.named("lane-left", "S"), Colour.BLUE),
    FIRST("LANE 1", Control.named("lane-1", "D", "Left").onPad(PadButton.LT, PadButton.DPAD_LEFT), Colour.CYAN),
    SECOND("LANE 2", Control.named("lane-2", "F", "Down").onPad(PadButton.LB, PadButton.DPAD_DOWN), Colour.GREEN),
    MIDDLE(
            "START, MIDDLE LANE",
            Control.FIRE.boundTo("Space", "Enter").onPad(PadButton.A).withoutClicks(),
            Colour.WHITE),
    THIRD("LANE 3", Control.named("lane-3", "J", "Up").onPad(PadButton.RB, PadButton.X), Colour.YELLOW),
    FOURTH("LANE 4", Control.named("lane-4", "K", "Right").onPad(PadButton.RT, PadButton.B), Colour.MAGENTA),
    RIGHT("6 LANES: FAR RIGHT", Control.named("lane-right", "L"), Colour.ORANGE),
    FAR_RIGHT("8 LANES: FAR RIGHT", Control.named("lane-far-right", "Semicolon"), Colour.RED);

    public static final Seq<Lane> FOUR = row(4);

    @SuppressWarnings("ImmutableEnumChecker")
    public final Control control;

    @SuppressWarnings("ImmutableEnumChecker")
    final Colour colour;

    Lane(String label, Control control, Colour colour) {
        this.control = control.label(label);
        this.colour = colour;
    }

    /** The lane of a step in a chart. Steps wrap round, so a rising tune rolls to the right. */
    public static Lane of(String step) {
        return FOUR.get(Math.floorMod(Integer.parseInt(step), FOUR.size()));
    }

    /** So many lanes, from the middle out. Only an odd number has the thumbs'. */
    static Seq<Lane> row(int count) {
        Seq<Lane> all = Array.of(values());
        int middle = all.indexOf(MIDDLE);
        return all.slice(middle - count / 2, middle + count / 2 + 1).filter(lane -> lane != MIDDLE || count % 2 == 1);
    }

    /** Among four, the lane two further on, which is the other hand's. */
    Lane opposite() {
        return FOUR.get((FOUR.indexOf(this) + 2) % FOUR.size());
    }
}
