package dev.downbeat.benchmarks.swarm;

/** What every engine shares: where each entity starts, how long it lives, and the arithmetic of its update. */
record Plan(int size, boolean collide) {
    static final double DT = 1.0 / 120;
    static final int LIFE_TICKS = 100;
    static final int KINDS = 4;
    static final int BULLET = 0;
    static final int SPINNER = 1;
    static final int FALLER = 2;
    static final int CURVER = 3;
    static final double BULLET_RADIUS = 2;
    static final double ROCK_RADIUS = 8;
    static final double DRAG = 0.999;
    static final double SPIN = 2 * DT;
    static final double FALL = 30 * DT;

    private static final double AREA_EACH = 5000;

    /** The field grows with the swarm, so that it is as crowded at any size. */
    double side() {
        return Math.rint(Math.sqrt(size * AREA_EACH));
    }

    int spawnsPerTick() {
        return size / LIFE_TICKS;
    }

    static int kind(int serial) {
        return (serial % 10 + 2) / 3;
    }

    /** The first swarm's lives are staggered, so that as many die on each tick. */
    int life(int serial) {
        return serial < size ? serial / spawnsPerTick() + 1 : LIFE_TICKS;
    }

    double x(int serial) {
        return ROCK_RADIUS + scatter(serial, 0) * (side() - 2 * ROCK_RADIUS);
    }

    double y(int serial) {
        return ROCK_RADIUS + scatter(serial, 1) * (side() - 2 * ROCK_RADIUS);
    }

    static double vx(int serial) {
        return 400 * scatter(serial, 2) - 200;
    }

    static double vy(int serial) {
        return 400 * scatter(serial, 3) - 200;
    }

    static double wrap(double at, double side) {
        return at < 0 ? at + side : at >= side ? at - side : at;
    }

    static boolean overlap(double dx, double dy) {
        return dx * dx + dy * dy <= (BULLET_RADIUS + ROCK_RADIUS) * (BULLET_RADIUS + ROCK_RADIUS);
    }

    static long sum(double x, double y, double angle) {
        return 31 * (31 * Double.doubleToLongBits(x) + Double.doubleToLongBits(y)) + Double.doubleToLongBits(angle);
    }

    private static double scatter(int serial, int part) {
        long bits = (4L * serial + part + 1) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ bits >>> 31) * 0xBF58476D1CE4E5B9L;
        return (double) ((bits ^ bits >>> 29) >>> 11) / (double) (1L << 53);
    }
}
