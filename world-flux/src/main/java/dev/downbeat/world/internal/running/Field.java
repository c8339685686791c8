package dev.downbeat.world.internal.running;

import dev.downbeat.world.geometry.Vec;

/** How large a game's field is: fixed, or with one shorter side and the screen's shape. */
public record Field(Vec initialSize, boolean fixed) {
    /** The shape of a new window, and of a headless run. */
    private static final Vec SCREEN = Vec.of(16, 9);

    public static Field following(double shorterSide) {
        return new Field(fit(checked(shorterSide), SCREEN), false);
    }

    public static Field fixedAt(double width, double height) {
        return new Field(Vec.of(checked(width), checked(height)), true);
    }

    Vec sizeOn(Vec screen) {
        return fixed ? initialSize : fit(initialSize.y(), screen);
    }

    private static Vec fit(double shorterSide, Vec screen) {
        return screen.x() >= screen.y()
                ? Vec.of(shorterSide * (screen.x() / screen.y()), shorterSide)
                : Vec.of(shorterSide, shorterSide * (screen.y() / screen.x()));
    }

    private static double checked(double side) {
        if (!(side > 0 && side < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("a field's side must be positive, not " + side);
        }
        return side;
    }
}
