package dev.downbeat.benchmarks.swarm;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Collision;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** Through the public API, whole: clock, rules and a snapshot on every tick. */
final class DownbeatSwarm implements Swarm {
    private static final Duration TICK = Duration.ofNanos(8_333_334);

    private static final Array<Kind<Void>> KINDS = Array.of(
            kind("bullet", Plan.BULLET_RADIUS)
                    .update((it, step) -> it.moving(it.velocity().times(Plan.DRAG))),
            kind("spinner", Plan.ROCK_RADIUS).update((it, step) -> it.turn(Plan.SPIN)),
            kind("faller", Plan.ROCK_RADIUS)
                    .update((it, step) -> it.moving(it.velocity().plus(0, Plan.FALL))),
            kind("curver", Plan.ROCK_RADIUS)
                    .update((it, step) -> it.moving(it.velocity()
                            .plus(-it.velocity().y() * Plan.DT, it.velocity().x() * Plan.DT))));

    private final Plan plan;
    private final BeatClock clock;
    private @Nullable World<Long> world;

    DownbeatSwarm(Plan plan) {
        this.plan = plan;
        Game<Long> game = Game.of(0L)
                .size(plan.side(), plan.side())
                .start(first -> first.spawn(
                        Array.tabulate(plan.size(), serial -> entity(serial).lifetime(ticks(plan.life(serial))))))
                .rule("spawn", on -> on.ticks().skip(1), (now, tick) -> {
                    int first = plan.size() + (int) (tick.index() - 1) * plan.spawnsPerTick();
                    return now.spawn(Array.tabulate(plan.spawnsPerTick(), i -> entity(first + i)));
                });
        if (plan.collide()) {
            game = game.rule(
                    "count",
                    on -> Flux.merge(KINDS.tail().map(rock -> on.touching(KINDS.head(), rock))),
                    DownbeatSwarm::count);
        }
        clock = BeatClock.manual(game.tempo());
        game.worlds(clock).subscribe(snapshot -> world = snapshot);
    }

    @Override
    public void tick() {
        clock.step(TICK);
    }

    @Override
    public long checksum() {
        World<Long> now = Objects.requireNonNull(world);
        return KINDS.flatMap(now::all).foldLeft(now.state(), (sum, it) -> sum + Plan.sum(it.x(), it.y(), it.angle()));
    }

    /** Downbeat also finds swept contacts and those across an edge, which the peers miss, so only theirs are counted. */
    private static World<Long> count(World<Long> world, Collision<Void, Void> contact) {
        Vec gap = world.find(contact.first())
                .get()
                .place()
                .minus(world.find(contact.second()).get().place());
        return Plan.overlap(gap.x(), gap.y()) && !world.time().isZero() ? world.state(overlaps -> overlaps + 1) : world;
    }

    private Entity<Void> entity(int serial) {
        return KINDS.get(Plan.kind(serial)).at(plan.x(serial), plan.y(serial)).moving(Plan.vx(serial), Plan.vy(serial));
    }

    private static Kind<Void> kind(String name, double radius) {
        return Kind.named(name).radius(radius).lifetime(ticks(Plan.LIFE_TICKS));
    }

    private static Duration ticks(int count) {
        return Duration.ofSeconds(count).dividedBy(120);
    }
}
