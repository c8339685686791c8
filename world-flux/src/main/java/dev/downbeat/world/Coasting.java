package dev.downbeat.world;

import dev.downbeat.streams.Fraction;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.storage.Chunk;
import dev.downbeat.world.internal.storage.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Entities that only move, spin and age, kept as arrays of what changes. An entity is made only when it is asked for, and
 * those that stand still cost a tick nothing. Whenever more than that is due, the tick takes them one by one instead.
 */
final class Coasting<D> implements Chunk<D> {
    private final Course<D> course;
    private final Places xs;
    private final Places ys;
    private final double[] angles;

    /** One for each cohort: those in a row who were born together. */
    private final double[] ages;

    private final boolean still;

    /** What does not change. */
    private static final class Course<D> {
        final Entity<D>[] entities;
        final Vec field;
        final double[] vxs;
        final double[] vys;
        final double[] spins;
        final double[] radii;
        final int[] cohorts;

        /** The shortest of each cohort. */
        final double[] lifetimes;

        @Nullable
        Fraction firstEnd;

        boolean moves;
        boolean turns;

        Course(Entity<D>[] entities, Vec field) {
            this.entities = entities;
            this.field = field;
            vxs = new double[entities.length];
            vys = new double[entities.length];
            spins = new double[entities.length];
            radii = new double[entities.length];
            cohorts = new int[entities.length];
            lifetimes = new double[entities.length];
        }
    }

    private Coasting(Course<D> course, Places xs, Places ys, double[] angles, double[] ages, boolean still) {
        this.course = course;
        this.xs = xs;
        this.ys = ys;
        this.angles = angles;
        this.ages = ages;
        this.still = still;
    }

    /** Takes entities that have just been moved, or returns null if one of them cannot simply coast. */
    static <D> @Nullable Coasting<D> of(Entity<D>[] entities, Edges edges, Vec field) {
        for (Entity<D> entity : entities) {
            boolean inside = Places.isInside(entity.x(), field.x()) && Places.isInside(entity.y(), field.y());
            boolean entering = edges == Edges.WRAP && !entity.traits().entered();
            if (entity.traits().glide() != null || entering || (edges != Edges.FREE && !inside)) {
                return null;
            }
        }
        Course<D> course = new Course<>(entities, field);
        double[] xs = new double[entities.length];
        double[] ys = new double[entities.length];
        double[] angles = new double[entities.length];
        double[] ages = new double[entities.length];
        int cohort = -1;
        for (int row = 0; row < entities.length; row++) {
            Entity<D> entity = entities[row];
            EntityTraits<D> traits = entity.traits();
            if (cohort < 0 || entity.age() != ages[cohort]) {
                ages[++cohort] = entity.age();
                course.lifetimes[cohort] = traits.lifetime();
            }
            xs[row] = entity.x();
            ys[row] = entity.y();
            angles[row] = entity.angle();
            course.vxs[row] = entity.vx();
            course.vys[row] = entity.vy();
            course.spins[row] = traits.spin();
            course.radii[row] = entity.radius();
            course.cohorts[row] = cohort;
            course.lifetimes[cohort] = Math.min(course.lifetimes[cohort], traits.lifetime());
            course.moves |= entity.vx() != 0 || entity.vy() != 0;
            course.turns |= traits.spin() != 0;
            Fraction end = traits.life() == null ? null : traits.life().end();
            course.firstEnd = end == null ? course.firstEnd : course.firstEnd == null ? end : end.min(course.firstEnd);
        }
        return new Coasting<>(course, new Places(xs), new Places(ys), angles, Arrays.copyOf(ages, cohort + 1), false);
    }

    /** Returns these a tick later; or null if one of them may die in it, or the field has changed. */
    @Nullable
    Coasting<D> next(KindTick<D> tick) {
        Fraction end = course.firstEnd;
        if (!course.field.equals(tick.context().size())
                || (end != null
                        && tick.context().tempo().timeOf(end).toNanos()
                                <= tick.context().time())) {
            return null;
        }
        double[] older = new double[ages.length];
        for (int cohort = 0; cohort < older.length; cohort++) {
            older[cohort] = ages[cohort] + tick.dt();
            if (Movement.isOverdue(older[cohort], course.lifetimes[cohort])) {
                return null;
            }
        }
        double[] turned = course.turns ? Places.advanced(angles, course.spins, tick.dt()) : angles;
        if (!course.moves) {
            return new Coasting<>(course, xs, ys, turned, older, !course.turns);
        }
        Places across = xs.next(course.vxs, tick.dt(), course.field.x(), tick.edges());
        Places down = ys.next(course.vys, tick.dt(), course.field.y(), tick.edges());
        return across == null || down == null ? null : new Coasting<>(course, across, down, turned, older, false);
    }

    @Override
    public int size() {
        return angles.length;
    }

    @Override
    public Entity<D> get(int row) {
        return course.entities[row].coasted(x(row), y(row), angles[row], ages[course.cohorts[row]]);
    }

    @Override
    public Entity<D>[] entities() {
        Entity<D>[] made = Rows.array(size());
        Arrays.setAll(made, this::get);
        return made;
    }

    @Override
    public double x(int row) {
        return xs.at()[row];
    }

    @Override
    public double y(int row) {
        return ys.at()[row];
    }

    @Override
    public double reach(int row, double seconds) {
        return course.radii[row] + Math.abs(course.vxs[row] * seconds) + Math.abs(course.vys[row] * seconds);
    }

    @Override
    public boolean standsStill() {
        return still;
    }
}
