package dev.downbeat.canvas.internal.pads;

import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.EnumSet;
import java.util.function.Consumer;

/** One gamepad's raw readings, turned into events: sticks get a dead zone, and sticks and triggers become buttons too. */
public final class Pad {
    /** A worn stick rests up to a fifth of the way over, and few reach the very rim. */
    private static final double DEAD_ZONE = 0.2;

    private static final double RIM = 0.95;

    /** A push must fall well back before it counts as let go, or a trembling thumb would rattle. */
    private static final double PUSHED = 0.55;

    private static final double LET_GO = 0.4;

    /** Finer than any thumb, and it keeps a stick's noise out of the replay. */
    private static final double STEPS = 64;

    /** In SDL's order. Sticks go from -1 to 1, and triggers from 0. */
    public enum Axis {
        LEFT_X,
        LEFT_Y,
        RIGHT_X,
        RIGHT_Y,
        LEFT_TRIGGER,
        RIGHT_TRIGGER
    }

    private final int number;
    private final Consumer<PadEvent> events;
    private final EnumSet<PadButton> down = EnumSet.noneOf(PadButton.class);
    private Vec raw = Vec.ZERO;
    private Vec tilt = Vec.ZERO;
    private Vec rawRight = Vec.ZERO;
    private Vec rightTilt = Vec.ZERO;

    public Pad(int number, Consumer<PadEvent> events) {
        this.number = number;
        this.events = events;
    }

    public int number() {
        return number;
    }

    public void button(PadButton button, boolean isDown, Duration age) {
        if (isDown ? down.add(button) : down.remove(button)) {
            events.accept(new PadEvent.Pressed(number, button, isDown, age));
        }
    }

    public void axis(Axis axis, double value, Duration age) {
        switch (axis) {
            case LEFT_X -> {
                move(Vec.of(value, raw.y()), age);
                push(PadButton.STICK_LEFT, PadButton.STICK_RIGHT, value, age);
            }
            case LEFT_Y -> {
                move(Vec.of(raw.x(), value), age);
                push(PadButton.STICK_UP, PadButton.STICK_DOWN, value, age);
            }
            case RIGHT_X -> {
                rawRight = Vec.of(value, rawRight.y());
                push(PadButton.RIGHT_STICK_LEFT, PadButton.RIGHT_STICK_RIGHT, value, age);
            }
            case RIGHT_Y -> {
                rawRight = Vec.of(rawRight.x(), value);
                push(PadButton.RIGHT_STICK_UP, PadButton.RIGHT_STICK_DOWN, value, age);
            }
            case LEFT_TRIGGER -> push(PadButton.LT, value, age);
            case RIGHT_TRIGGER -> push(PadButton.RT, value, age);
        }
    }

    /** Tells of the right stick once both of its axes are in, since half of a reading would turn the aim. */
    public void settle() {
        Vec next = live(rawRight);
        if (!next.equals(rightTilt)) {
            rightTilt = next;
            events.accept(new PadEvent.Tilted(number, true, next, Duration.ZERO));
        }
    }

    public void lose() {
        rawRight = Vec.ZERO;
        settle();
        List.ofAll(down).forEach(button -> button(button, false, Duration.ZERO));
        move(Vec.ZERO, Duration.ZERO);
        events.accept(new PadEvent.Lost(number));
    }

    private void push(PadButton negative, PadButton positive, double value, Duration age) {
        push(value > 0 ? negative : positive, 0, age);
        push(value > 0 ? positive : negative, Math.abs(value), age);
    }

    private void push(PadButton button, double amount, Duration age) {
        button(button, amount > (down.contains(button) ? LET_GO : PUSHED), age);
    }

    private void move(Vec to, Duration age) {
        raw = to;
        if (!live(raw).equals(tilt)) {
            tilt = live(raw);
            events.accept(new PadEvent.Tilted(number, false, tilt, age));
        }
    }

    private static Vec live(Vec raw) {
        double length = Math.min(1, (raw.length() - DEAD_ZONE) / (RIM - DEAD_ZONE));
        Vec live = length <= 0 ? Vec.ZERO : raw.withLength(length);
        return Vec.of((double) Math.round(live.x() * STEPS) / STEPS, (double) Math.round(live.y() * STEPS) / STEPS);
    }
}
