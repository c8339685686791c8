package dev.downbeat.world.kit;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The working of one step of a {@link Jumper}, a slice of time after another. Within a slice, gravity and the impulse
 * are integrated exactly, and the body is swept across and then down.
 */
final class JumperStep {
    /** The rate at which an impulse fades, a second. */
    private static final double FADE = -60 * StrictMath.log(0.85);

    /** An impulse slower than this, in units a second, is spent. */
    private static final double SPENT = 1e-6;

    /** Edges this close, in units, are touching: rounding must not let a body catch on the seam between two tiles. */
    private static final double SKIN = 1e-7;

    /** A rider stays on a moving platform that is placed this far, as a share of its height, from where it was due. */
    private static final double GRIP = 0.05;

    private final JumperSettings.Values settings;
    private final double width;
    private final double height;
    private final double pace;
    private final double slice;
    private final double keptInSlice;
    private final List<Platform> near = new ArrayList<>();

    private double x;
    private double y;
    private double fall;
    private double impulseX;
    private double impulseY;
    private double sinceGround;
    private double sinceAsked;
    private boolean jumped;

    private JumperStep(Jumper.State body, double slice) {
        this.settings = body.settings().values;
        this.width = body.bounds().width();
        this.height = body.bounds().height();
        this.pace = body.pace();
        this.slice = slice;
        this.keptInSlice = StrictMath.exp(-FADE * slice);
        this.x = body.bounds().x();
        this.y = body.bounds().y();
        this.fall = body.fall();
        this.impulseX = body.impulse().x();
        this.impulseY = body.impulse().y();
        this.sinceGround = body.sinceGround();
        this.sinceAsked = body.sinceAsked();
    }

    static Jumper.State of(Jumper.State body, double dt, Iterable<Platform> platforms) {
        int slices = Amounts.slicesIn(dt);
        var step = new JumperStep(body, dt / Math.max(1, slices));
        step.keepNear(platforms, dt);
        for (int i = 0; i < slices; i++) {
            step.advance(i * step.slice);
        }
        return new Jumper.State(
                body.settings(),
                Rect.of(step.x, step.y, step.width, step.height),
                body.pace(),
                body.facesLeft(),
                step.fall,
                Vec.of(step.impulseX, step.impulseY),
                step.sinceGround,
                step.sinceAsked,
                step.jumped);
    }

    /** Keeps the platforms within reach. The still ones go last, so that nothing can push the body into a wall. */
    private void keepNear(Iterable<Platform> platforms, double dt) {
        double fastest = 0;
        for (Platform platform : platforms) {
            fastest = Math.max(
                    fastest,
                    Math.abs(platform.velocity().x())
                            + Math.abs(platform.velocity().y()));
        }
        double ownSpeed = Math.abs(pace) + Math.abs(impulseX) + Math.abs(impulseY) + Math.abs(fall);
        double range = (ownSpeed + settings.jumpSpeed() + settings.gravity() * dt + 2 * fastest) * dt + GRIP * height;
        Rect reach = Rect.of(x - range, y - range, width + 2 * range, height + 2 * range);
        for (Platform platform : platforms) {
            if (reach.overlaps(platform.bounds())) {
                near.add(platform.isStill() ? near.size() : 0, platform);
            }
        }
    }

    private void advance(double now) {
        Platform ground = findGround(now);
        Vec carried = ground == null ? Vec.ZERO : ground.velocity();
        if (ground != null) {
            y = ground.boundsAfter(now).y() - height;
            sinceGround = 0;
        }
        if (sinceAsked <= settings.buffer() + Amounts.INSTANT && sinceGround <= settings.coyote() + Amounts.INSTANT) {
            fall = Math.min(0, carried.y()) - settings.jumpSpeed();
            sinceAsked = Jumper.NEVER;
            sinceGround = Jumper.NEVER;
            jumped = true;
        }
        boolean riding = ground != null && fall + impulseY >= 0;
        sinceAsked += slice;
        sinceGround += slice;

        double impulseSeconds = (1 - keptInSlice) / FADE;
        double down = fallForASlice() + impulseY * impulseSeconds;
        moveAcross((pace + carried.x()) * slice + impulseX * impulseSeconds, now);
        moveDown(riding ? Math.max(down, carried.y() * slice) : down, now);
        impulseX = faded(impulseX);
        impulseY = faded(impulseY);
    }

    /** Returns the platform underfoot; of several, the highest. */
    private @Nullable Platform findGround(double now) {
        Platform ground = null;
        double highest = Double.MAX_VALUE;
        for (Platform platform : near) {
            Rect bounds = platform.boundsAfter(now);
            double grip = sinceGround == 0 && !platform.isStill() ? GRIP * height : SKIN;
            boolean underfoot = fall >= 0 && isAbreast(bounds) && Math.abs(y + height - bounds.y()) <= grip;
            if (underfoot && bounds.y() < highest && !isInAWall(bounds.y() - height)) {
                ground = platform;
                highest = bounds.y();
            }
        }
        return ground;
    }

    /** Tells whether moving to a height would enter a still solid that the body is clear of now. */
    private boolean isInAWall(double top) {
        for (Platform platform : near) {
            Rect wall = platform.bounds();
            if (platform.isStill()
                    && !platform.isOneWay()
                    && isAbreast(wall)
                    && isLevel(wall, top)
                    && !isLevel(wall, y)) {
                return true;
            }
        }
        return false;
    }

    /** Speeds up, as far as the terminal speed, and returns the distance fallen. */
    private double fallForASlice() {
        double start = Math.min(fall, settings.terminalSpeed());
        double speeding = Math.min(slice, (settings.terminalSpeed() - start) / settings.gravity());
        fall = Math.min(settings.terminalSpeed(), start + settings.gravity() * slice);
        return (start + fall) / 2 * speeding + fall * (slice - speeding);
    }

    private void moveAcross(double distance, double now) {
        double target = x + distance;
        for (Platform platform : near) {
            Rect before = platform.boundsAfter(now);
            if (platform.isOneWay() || !isLevel(before, y)) {
                continue;
            }
            Rect after = platform.boundsAfter(now + slice);
            if (x + width <= before.x() + SKIN && target + width > after.x()) {
                target = after.x() - width;
                impulseX = Math.min(0, impulseX);
            } else if (x >= before.right() - SKIN && target < after.right()) {
                target = after.right();
                impulseX = Math.max(0, impulseX);
            }
        }
        x = target;
    }

    private void moveDown(double distance, double now) {
        double target = y + distance;
        for (Platform platform : near) {
            Rect after = platform.boundsAfter(now + slice);
            if (!isAbreast(after)) {
                continue;
            }
            Rect before = platform.boundsAfter(now);
            if (y + height <= before.y() + SKIN && target + height >= after.y() - SKIN) {
                target = Math.min(target, after.y() - height);
                fall = 0;
                impulseY = 0;
                sinceGround = 0;
            } else if (!platform.isOneWay() && y >= before.bottom() - SKIN && target < after.bottom()) {
                target = after.bottom();
                fall = Math.max(fall, Math.max(0, platform.velocity().y()));
                impulseY = Math.max(0, impulseY);
            }
        }
        y = target;
    }

    private boolean isAbreast(Rect other) {
        return x + width > other.x() + SKIN && x < other.right() - SKIN;
    }

    private boolean isLevel(Rect other, double top) {
        return top + height > other.y() + SKIN && top < other.bottom() - SKIN;
    }

    private double faded(double impulse) {
        return Math.abs(impulse) < SPENT ? 0 : impulse * keptInSlice;
    }
}
