package dev.downbeat.world.picture.internal;

/** An affine map: (x, y) goes to (xx·x + xy·y + dx, yx·x + yy·y + dy). */
public record Transform(double xx, double xy, double yx, double yy, double dx, double dy) {
    /** The map that moves nothing. */
    public static final Transform IDENTITY = scaling(1, 1);

    /** Adding zero turns -0.0 into 0.0, which a record would otherwise tell apart. */
    public Transform {
        xx += 0.0;
        xy += 0.0;
        yx += 0.0;
        yy += 0.0;
        dx += 0.0;
        dy += 0.0;
    }

    /** Returns a stretch about the origin. */
    public static Transform scaling(double x, double y) {
        return new Transform(x, 0, 0, y, 0, 0);
    }

    /** Returns a clockwise turn about the origin, in radians. */
    public static Transform rotation(double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return new Transform(cos, -sin, sin, cos, 0, 0);
    }

    /** Returns this followed by a move. */
    public Transform moved(double x, double y) {
        return new Transform(xx, xy, yx, yy, dx + x, dy + y);
    }

    /** Returns this followed by another. */
    public Transform then(Transform next) {
        return new Transform(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.x(dx, dy),
                next.y(dx, dy));
    }

    /** Returns the map that undoes this. Its numbers are not finite if this flattens the plane. */
    public Transform inverse() {
        double area = xx * yy - xy * yx;
        return new Transform(
                yy / area, -xy / area, -yx / area, xx / area, (xy * dy - yy * dx) / area, (yx * dx - xx * dy) / area);
    }

    /** Returns the x that a point goes to. */
    public double x(double x, double y) {
        return xx * x + xy * y + dx;
    }

    /** Returns the y that a point goes to. */
    public double y(double x, double y) {
        return yx * x + yy * y + dy;
    }

    /** Returns the greater of the factors by which the two axes are stretched. */
    public double scale() {
        return Math.sqrt(Math.max(xx * xx + yx * yx, xy * xy + yy * yy));
    }
}
