package dev.downbeat.benchmarks.swarm;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import io.vavr.collection.List;
import java.util.stream.IntStream;

/** Artemis-odb: archetypes, component mappers, and one iterating system for each job. */
final class ArtemisSwarm implements Swarm {
    public static final class Place extends Component {
        double x;
        double y;
        double angle;
    }

    public static final class Speed extends Component {
        double x;
        double y;
    }

    public static final class Life extends Component {
        int ticks;
    }

    public static final class Bullet extends Component {}

    public static final class Spinner extends Component {}

    public static final class Faller extends Component {}

    public static final class Curver extends Component {}

    private final Plan plan;
    private final RockGrid grid;
    private final World world;
    private final Archetype[] archetypes;
    private final ComponentMapper<Place> places;
    private final ComponentMapper<Speed> speeds;
    private final ComponentMapper<Life> lives;
    private int serial;

    ArtemisSwarm(Plan plan) {
        this.plan = plan;
        this.grid = new RockGrid(plan);
        WorldConfiguration systems = new WorldConfiguration().expectedEntityCount(2 * plan.size());
        List.of(new Drag(), new Spin(), new Fall(), new Curve(), new Move(), new Spawn())
                .forEach(systems::setSystem);
        if (plan.collide()) {
            systems.setSystem(new FileRocks()).setSystem(new TestBullets());
        }
        world = new World(systems.setSystem(new Age()));
        places = world.getMapper(Place.class);
        speeds = world.getMapper(Speed.class);
        lives = world.getMapper(Life.class);
        archetypes = List.of(Bullet.class, Spinner.class, Faller.class, Curver.class)
                .map(tag -> new ArchetypeBuilder()
                        .add(Place.class)
                        .add(Speed.class)
                        .add(Life.class)
                        .add(tag)
                        .build(world))
                .toJavaArray(Archetype[]::new);
        spawn(plan.size(), 0);
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public long checksum() {
        IntBag all = world.getAspectSubscriptionManager().get(all(Place.class)).getEntities();
        return grid.overlaps()
                + IntStream.range(0, all.size())
                        .mapToObj(i -> places.get(all.get(i)))
                        .mapToLong(it -> Plan.sum(it.x, it.y, it.angle))
                        .sum();
    }

    /** {@code spare} is 1 for those that the same tick goes on to age. */
    private void spawn(int count, int spare) {
        for (int end = serial + count; serial < end; serial++) {
            int id = world.create(archetypes[Plan.kind(serial)]);
            places.get(id).x = plan.x(serial);
            places.get(id).y = plan.y(serial);
            speeds.get(id).x = Plan.vx(serial);
            speeds.get(id).y = Plan.vy(serial);
            lives.get(id).ticks = plan.life(serial) + spare;
        }
    }

    private static Aspect.Builder all(Class<? extends Component> type) {
        return Aspect.all(java.util.List.of(type));
    }

    private final class Drag extends IteratingSystem {
        Drag() {
            super(all(Bullet.class));
        }

        @Override
        protected void process(int id) {
            Speed speed = speeds.get(id);
            speed.x *= Plan.DRAG;
            speed.y *= Plan.DRAG;
        }
    }

    private final class Spin extends IteratingSystem {
        Spin() {
            super(all(Spinner.class));
        }

        @Override
        protected void process(int id) {
            places.get(id).angle += Plan.SPIN;
        }
    }

    private final class Fall extends IteratingSystem {
        Fall() {
            super(all(Faller.class));
        }

        @Override
        protected void process(int id) {
            speeds.get(id).y += Plan.FALL;
        }
    }

    private final class Curve extends IteratingSystem {
        Curve() {
            super(all(Curver.class));
        }

        @Override
        protected void process(int id) {
            Speed speed = speeds.get(id);
            double across = speed.x;
            speed.x -= speed.y * Plan.DT;
            speed.y += across * Plan.DT;
        }
    }

    private final class Move extends IteratingSystem {
        private final double side = plan.side();

        Move() {
            super(all(Speed.class));
        }

        @Override
        protected void process(int id) {
            Place place = places.get(id);
            Speed speed = speeds.get(id);
            place.x = Plan.wrap(place.x + speed.x * Plan.DT, side);
            place.y = Plan.wrap(place.y + speed.y * Plan.DT, side);
        }
    }

    private final class Spawn extends BaseSystem {
        @Override
        protected void processSystem() {
            spawn(plan.spawnsPerTick(), 1);
        }
    }

    private final class FileRocks extends IteratingSystem {
        FileRocks() {
            super(all(Place.class).exclude(java.util.List.of(Bullet.class)));
        }

        @Override
        protected void begin() {
            grid.clear();
        }

        @Override
        protected void process(int id) {
            Place place = places.get(id);
            grid.addRock(place.x, place.y);
        }
    }

    private final class TestBullets extends IteratingSystem {
        TestBullets() {
            super(all(Bullet.class));
        }

        @Override
        protected void process(int id) {
            Place place = places.get(id);
            grid.testBullet(place.x, place.y);
        }
    }

    private final class Age extends IteratingSystem {
        Age() {
            super(all(Life.class));
        }

        @Override
        protected void process(int id) {
            if (--lives.get(id).ticks == 0) {
                getWorld().delete(id);
            }
        }
    }
}
