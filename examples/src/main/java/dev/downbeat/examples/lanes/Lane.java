package dev.downbeat.examples.lanes;

import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.picture.Colour;

/** The four lanes, from left to right. */
enum Lane {
    FIRST(Control.named("lane-1", "D", "Left").onPad(PadButton.LT, PadButton.DPAD_LEFT), Colour.CYAN),
    SECOND(Control.named("lane-2", "F", "Down").onPad(PadButton.LB, PadButton.DPAD_DOWN), Colour.GREEN),
    THIRD(Control.named("lane-3", "J", "Up").onPad(PadButton.RB, PadButton.X), Colour.YELLOW),
    FOURTH(Control.named("lane-4", "K", "Right").onPad(PadButton.RT, PadButton.B), Colour.MAGENTA);

    @SuppressWarnings("ImmutableEnumChecker")
    final Control control;

    @SuppressWarnings("ImmutableEnumChecker")
    final Colour colour;

    Lane(Control control, Colour colour) {
        this.control = control;
        this.colour = colour;
    }

    /** The lane of a step in a chart. Steps wrap round, so a rising tune rolls to the right. */
    static Lane of(String step) {
        return values()[Math.floorMod(Integer.parseInt(step), values().length)];
    }

    /** How far its middle is from the road's, in lanes. */
    @SuppressWarnings("EnumOrdinal")
    double across() {
        return ordinal() - 1.5;
    }
}
