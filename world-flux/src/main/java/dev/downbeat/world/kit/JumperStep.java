package dev.downbeat.world.kit;

import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Iterator;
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
    static final double SKIN = 1e-7;

    /** A rider stays on a moving platform that is placed this far, as a share of its height, from where it was due. */
    private static final double GRIP = 0.05;

    /** The highest lip or dip that a walker ignores, in units. A step of a whole unit is taken to be meant. */
    private static final double LIP = 0.999;

    /** The same as a share of its height, for a game whose units are large. */
    private static final double LIP_SHARE = 0.125;

    private final JumperSettings.Values settings;
    private final double width;
    private final double height;
    private final double pace;
    private final double slice;
    private final double keptInSlice;
    private final List<Face> near = new ArrayList<>();
    private boolean hasSlopes;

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

    static Jumper.State of(Jumper.State body, double dt, Walls walls, Iterable<Platform> platforms) {
        int slices = Amounts.slicesIn(dt);
        var step = new JumperStep(body, dt / Math.max(1, slices));
        step.keepNear(walls, platforms, dt);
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
                step.jumped,
                step.isCrushed(dt));
    }

    /** Keeps the platforms within reach. The still ones go last, so that nothing can push the body into a wall. */
    private void keepNear(Walls walls, Iterable<Platform> platforms, double dt) {
        double fastest = 0;
        for (Platform platform : platforms) {
            fastest = Math.max(
                    fastest,
                    Math.abs(platform.velocity().x())
                            + Math.abs(platform.velocity().y()));
        }
        double ownSpeed = Math.abs(pace) + Math.abs(impulseX) + Math.abs(impulseY) + Math.abs(fall);
        double range = (ownSpeed + settings.jumpSpeed() + settings.gravity() * dt + 2 * fastest) * dt + GRIP * height;
        Rect reach = Rect.of(x - range, y - 2 * range, width + 2 * range, height + 4 * range);
        for (Platform platform : Iterator.concat(walls.platformsIn(reach), platforms)) {
            if (reach.overlaps(platform.bounds())) {
                hasSlopes |= !platform.isBox();
                Face.of(platform)
                        .filter(face -> reach.overlaps(face.bounds()))
                        .forEach(face -> near.add(face.isStill() ? near.size() : 0, face));
            }
        }
    }

    private void advance(double now) {
        Face ground = findGround(now);
        Vec carried = ground == null ? Vec.ZERO : ground.velocity();
        if (ground != null) {
            y = over(ground, now).y() - height;
            sinceGround = 0;
        }
        if (sinceAsked <= settings.buffer() + Amounts.INSTANT && sinceGround <= settings.coyote() + Amounts.INSTANT) {
            fall = Math.min(0, carried.y()) - settings.jumpSpeed();
            sinceAsked = Jumper.NEVER;
            sinceGround = Jumper.NEVER;
            jumped = true;
        }
        boolean riding = ground != null && fall + impulseY >= 0;
        // A body that is wedged between steep faces stands with no ground.
        boolean settled = ground == null ? hasSlopes && sinceGround == 0 : riding && ground.isStill();
        double lip = settled ? Math.min(LIP, LIP_SHARE * height) : 0;
        sinceAsked += slice;
        sinceGround += slice;

        double impulseSeconds = (1 - keptInSlice) / FADE;
        double down = fallForASlice() + impulseY * impulseSeconds;
        double across = (pace + carried.x()) * slice + impulseX * impulseSeconds;
        if (hasSlopes || lip > 0) {
            across = climb(across, lip, now);
        }
        moveAcross(across, now);
        if (riding || settled) {
            down += stepDown(ground, across, lip, now);
        }
        moveDown(riding ? Math.max(down, carried.y() * slice) : down, now, true);
        impulseX = faded(impulseX);
        impulseY = faded(impulseY);
    }

    /** Returns the platform underfoot; of several, the highest, and of those the one that bears most of the body. */
    private @Nullable Face findGround(double now) {
        Face ground = null;
        double highest = Double.MAX_VALUE;
        double widest = 0;
        for (Face face : near) {
            Rect bounds = over(face, now);
            double grip = sinceGround == 0 && !face.isStill() ? GRIP * height : SKIN;
            boolean underfoot = fall >= 0 && isAbreast(bounds) && Math.abs(y + height - bounds.y()) <= grip;
            double borne = Math.min(x + width, bounds.right()) - Math.max(x, bounds.x());
            boolean better = bounds.y() < highest || (bounds.y() == highest && borne > widest);
            if (underfoot && better && !face.sheds(x, x + width, now) && !isInAWall(bounds.y() - height)) {
                ground = face;
                highest = bounds.y();
                widest = borne;
            }
        }
        return ground;
    }

    /** Tells whether moving to a height would enter a still solid that the body is clear of now. */
    private boolean isInAWall(double top) {
        for (Face face : near) {
            Rect wall = over(face, 0);
            if (face.isStill() && !face.oneWay() && isAbreast(wall) && isLevel(wall, top) && !isLevel(wall, y)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Lifts the body on to any gentle slope or still lip that a move across would take it into, if there is room. Returns
     * the move, which is longer if that takes it to the top of a lip too steep to stand on.
     */
    private double climb(double distance, double lip, double now) {
        double target = x + distance;
        double feet = y + height;
        double move = distance;
        for (Face face : near) {
            Rect there = face.over(target, target + width, now + slice);
            double top = there.y() - face.velocity().y() * slice;
            if (top >= feet || target + width <= there.x() || target >= there.right()) {
                continue;
            }
            double most = face.isStill() ? lip : 0;
            Rect whole = face.bounds();
            if (face.fall() != 0 && Math.abs(face.fall()) <= Face.STEEPEST) {
                most += Math.abs(distance - face.velocity().x() * slice) * Face.STEEPEST + SKIN;
                feet = top >= y + height - most ? top : feet;
            } else if (top < feet - SKIN && whole.y() >= y + height - most && most > 0) {
                if (!face.sheds(target, target + width, now)) {
                    feet = top;
                } else if (distance * face.fall() < 0) {
                    feet = whole.y();
                    move = distance > 0 ? whole.right() - width - x : whole.x() - x;
                }
            }
        }
        if (feet == y + height || isInAWall(feet - height)) {
            return distance;
        }
        y = feet - height;
        return move;
    }

    /** Returns how far a walker must drop to stay on a slope that goes down, on the floor at its foot, or in a still dip. */
    private double stepDown(@Nullable Face ground, double distance, double dip, double now) {
        double drop = Double.POSITIVE_INFINITY;
        for (Face face : near) {
            Rect there = over(face, now + slice);
            double gap = there.y() - y - height;
            boolean sloping = face.fall() != 0 || (ground != null && ground.fall() != 0);
            double most = (sloping ? Math.abs(distance) * Face.STEEPEST : 0) + (face.isStill() ? dip : 0) + SKIN;
            if (isAbreast(there) && gap >= -SKIN && gap <= most && !face.sheds(x, x + width, now + slice)) {
                drop = Math.min(drop, gap);
            }
        }
        return drop > SKIN && Double.isFinite(drop) ? drop : 0;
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
        for (Face face : near) {
            Rect before = face.beside(y, y + height, now);
            if (face.oneWay() || !isLevel(before, y)) {
                continue;
            }
            Rect after = face.fall() == 0
                    ? face.beside(y, y + height, now + slice)
                    : before.moved(face.velocity().times(slice));
            // A gentle slope turns the rounding of a height into a far greater one across.
            double skin = face.fall() == 0 ? SKIN : SKIN * (1 + 2 / Math.abs(face.fall()));
            if (x + width <= before.x() + skin && target + width > after.x() + skin - SKIN) {
                target = after.x() - width;
                impulseX = Math.min(0, impulseX);
            } else if (x >= before.right() - skin && target < after.right() - skin + SKIN) {
                target = after.right();
                impulseX = Math.max(0, impulseX);
            }
        }
        x = target;
    }

    private void moveDown(double distance, double now, boolean maySlip) {
        double target = y + distance;
        Face steep = null;
        for (Face face : near) {
            Rect after = over(face, now + slice);
            if (!isAbreast(after)) {
                continue;
            }
            Rect before = face.fall() == 0
                    ? over(face, now)
                    : after.moved(face.velocity().times(-slice));
            double skin = face.fall() == 0 ? SKIN : 4 * SKIN * (1 + Math.abs(face.fall()));
            if (y + height <= before.y() + skin && target + height >= after.y() - SKIN) {
                target = Math.min(target, after.y() - height);
                if (maySlip && face.sheds(x, x + width, now + slice)) {
                    steep = face;
                } else {
                    fall = 0;
                    impulseY = 0;
                    sinceGround = 0;
                }
            } else if (!face.oneWay() && y >= before.bottom() - skin && target < after.bottom()) {
                target = after.bottom();
                fall = Math.max(fall, Math.max(0, face.velocity().y()));
                impulseY = Math.max(0, impulseY);
            }
        }
        double left = y + distance - target;
        y = target;
        if (steep != null && left > 0) {
            slip(steep, left, now);
        }
    }

    /** Goes on down a steep slope. A body that is wedged against it counts as standing, so that it can jump out. */
    private void slip(Face steep, double distance, double now) {
        double aim = x + distance / steep.fall();
        moveAcross(aim - x, now);
        moveDown(Math.abs(x - aim) < SKIN ? distance - 4 * SKIN * Math.abs(steep.fall()) : distance, now, false);
    }

    private boolean isCrushed(double now) {
        return near.stream().anyMatch(face -> !face.oneWay() && depthIn(over(face, now)) > 1000 * SKIN);
    }

    private double depthIn(Rect other) {
        return Math.min(
                Math.min(x + width - other.x(), other.right() - x),
                Math.min(y + height - other.y(), other.bottom() - y));
    }

    private Rect over(Face face, double now) {
        return face.over(x, x + width, now);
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
