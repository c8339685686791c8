package dev.downbeat.benchmarks.swarm;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;

/** Ashley: families, component mappers, and one iterating system for each job. */
@SuppressWarnings("unchecked") // Family's builders take generic varargs.
final class AshleySwarm implements Swarm {
    private static final class Place implements Component {
        double x;
        double y;
        double angle;
    }

    private static final class Speed implements Component {
        double x;
        double y;
    }

    private static final class Life implements Component {
        int ticks;
    }

    private record Bullet() implements Component {}

    private record Spinner() implements Component {}

    private record Faller() implements Component {}

    private record Curver() implements Component {}

    private static final Component[] TAGS = {new Bullet(), new Spinner(), new Faller(), new Curver()};
    private static final ComponentMapper<Place> PLACES = ComponentMapper.getFor(Place.class);
    private static final ComponentMapper<Speed> SPEEDS = ComponentMapper.getFor(Speed.class);
    private static final ComponentMapper<Life> LIVES = ComponentMapper.getFor(Life.class);

    private final Engine engine = new Engine();
    private final Plan plan;
    private final RockGrid grid;
    private int serial;

    AshleySwarm(Plan plan) {
        this.plan = plan;
        this.grid = new RockGrid(plan);
        List<EntitySystem> collisions = plan.collide() ? List.of(new FileRocks(), new TestBullets()) : List.empty();
        List.<EntitySystem>of(new Drag(), new Spin(), new Fall(), new Curve(), new Move(), new Spawn())
                .appendAll(collisions)
                .append(new Age())
                .forEachWithIndex((system, priority) -> {
                    system.priority = priority;
                    engine.addSystem(system);
                });
        spawn(plan.size(), 0);
    }

    @Override
    public void tick() {
        engine.update((float) Plan.DT);
    }

    @Override
    public long checksum() {
        return Iterator.ofAll(engine.getEntities())
                .map(PLACES::get)
                .foldLeft(grid.overlaps(), (sum, it) -> sum + Plan.sum(it.x, it.y, it.angle));
    }

    /** {@code spare} is 1 for those that the same tick goes on to age. */
    private void spawn(int count, int spare) {
        for (int end = serial + count; serial < end; serial++) {
            Place place = new Place();
            place.x = plan.x(serial);
            place.y = plan.y(serial);
            Speed speed = new Speed();
            speed.x = Plan.vx(serial);
            speed.y = Plan.vy(serial);
            Life life = new Life();
            life.ticks = plan.life(serial) + spare;
            engine.addEntity(new Entity().add(place).add(speed).add(life).add(TAGS[Plan.kind(serial)]));
        }
    }

    private static final class Drag extends IteratingSystem {
        Drag() {
            super(Family.all(Bullet.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            Speed speed = SPEEDS.get(entity);
            speed.x *= Plan.DRAG;
            speed.y *= Plan.DRAG;
        }
    }

    private static final class Spin extends IteratingSystem {
        Spin() {
            super(Family.all(Spinner.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            PLACES.get(entity).angle += Plan.SPIN;
        }
    }

    private static final class Fall extends IteratingSystem {
        Fall() {
            super(Family.all(Faller.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            SPEEDS.get(entity).y += Plan.FALL;
        }
    }

    private static final class Curve extends IteratingSystem {
        Curve() {
            super(Family.all(Curver.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            Speed speed = SPEEDS.get(entity);
            double across = speed.x;
            speed.x -= speed.y * Plan.DT;
            speed.y += across * Plan.DT;
        }
    }

    private final class Move extends IteratingSystem {
        private final double side = plan.side();

        Move() {
            super(Family.all(Speed.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            Place place = PLACES.get(entity);
            Speed speed = SPEEDS.get(entity);
            place.x = Plan.wrap(place.x + speed.x * Plan.DT, side);
            place.y = Plan.wrap(place.y + speed.y * Plan.DT, side);
        }
    }

    private final class Spawn extends EntitySystem {
        @Override
        public void update(float dt) {
            spawn(plan.spawnsPerTick(), 1);
        }
    }

    private final class FileRocks extends IteratingSystem {
        FileRocks() {
            super(Family.all(Place.class).exclude(Bullet.class).get());
        }

        @Override
        public void update(float dt) {
            grid.clear();
            super.update(dt);
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            Place place = PLACES.get(entity);
            grid.addRock(place.x, place.y);
        }
    }

    private final class TestBullets extends IteratingSystem {
        TestBullets() {
            super(Family.all(Bullet.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            Place place = PLACES.get(entity);
            grid.testBullet(place.x, place.y);
        }
    }

    private final class Age extends IteratingSystem {
        Age() {
            super(Family.all(Life.class).get());
        }

        @Override
        protected void processEntity(Entity entity, float dt) {
            if (--LIVES.get(entity).ticks == 0) {
                engine.removeEntity(entity);
            }
        }
    }
}
