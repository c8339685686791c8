package dev.downbeat.examples.platformer;

import dev.downbeat.clock.Hit;
import dev.downbeat.examples.platformer.Level.Zone;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Platform;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.function.BiFunction;

/** The parts of a level that keep time: blocks and bolts on patterns, lifts that swing with the bars, and pads. */
final class Machines {
    static final Hit<Void> BLOCK_COMING = Hit.named("block coming");
    static final Hit<String> BLOCK_CAME = Hit.named("block");
    static final Hit<Void> BOLT_COMING = Hit.named("bolt coming");
    static final Hit<String> BOLT_CAME = Hit.named("bolt");
    static final Hit<Void> BOUNCED = Hit.named("bounce");

    /** A zone for a stretch of beats. */
    record Visit(Zone zone, double from, double until) {
        static final Visit NONE = new Visit(new Zone("", Rect.of(0, 0, 0, 0)), 0, 0);
    }

    static final Kind<Visit> BLOCK = visitor("block", Art::block);
    static final Kind<Visit> BOLT = visitor("bolt", Art::bolt).layer(4);
    static final Kind<Visit> OMEN = visitor("omen", Art::omen);

    /** Its data is the place from which it swings. */
    static final Kind<Vec> LIFT = Kind.named("lift", Vec.ZERO)
            .edges(Edges.FREE)
            .unscaled()
            .update((lift, step) -> lift.moving(liftAt(lift.data(), step.world().beat())
                    .centre()
                    .minus(lift.place())
                    .times(1 / step.dt())))
            .draw(Art::lift);

    static final Kind<Void> PAD =
            Kind.named("pad").hitbox(Hitbox.box(20, 10)).edges(Edges.FREE).draw((pad, world) -> Art.pad(world));

    private static final Vec LIFT_SIZE = Vec.of(3 * Level.TILE, 12);
    private static final double LIFT_TRAVEL = 6 * Level.TILE;
    private static final double BEATS_PER_CROSSING = 4;
    private static final double PAD_SPEED = 600;
    private static final double EARSHOT = 300;

    private Machines() {}

    static Rules<Run> rules(Level level) {
        return Rules.<Run>empty()
                .start(world -> world.spawn(level.places("pad").map(place -> PAD.at(place.plus(0, 7))))
                        .spawn(level.places("lift")
                                .map(home -> LIFT.with(home)
                                        .at(liftAt(home, world.beat()).centre()))))
                .and(onPattern(BLOCK, level.blocks(), level, BLOCK_COMING, BLOCK_CAME))
                .and(onPattern(BOLT, level.bolts(), level, BOLT_COMING, BOLT_CAME))
                .rule(
                        "bolts hurt",
                        on -> on.touching(Hero.KIND, BOLT),
                        (world, touch) -> Hero.hurt(world, touch.second()))
                .rule(
                        "pads bounce",
                        on -> on.collisions(Hero.KIND, PAD),
                        (world, touch) -> Hero.launch(world, PAD_SPEED)
                                .hit(BOUNCED)
                                .burst(Burst.at(touch.second().place())
                                        .colour(Art.PINK)
                                        .reach(40)
                                        .count(10)));
    }

    static Seq<Platform> platformsIn(World<?> world) {
        return world.all(BLOCK)
                .map(block -> Platform.oneWay(block.data().zone.area()))
                .appendAll(world.all(LIFT)
                        .map(lift -> Platform.oneWay(Rect.around(lift.place(), LIFT_SIZE.x(), LIFT_SIZE.y()))
                                .moving(lift.velocity())));
    }

    static Rect liftAt(Vec home, double beat) {
        double across = LIFT_TRAVEL * (1 - StrictMath.cos(Math.PI * beat / BEATS_PER_CROSSING)) / 2;
        return Rect.around(home.plus(across, (LIFT_SIZE.y() - Level.TILE) / 2), LIFT_SIZE.x(), LIFT_SIZE.y());
    }

    /**
     * One pattern, read three times. Two beats early, it books the sounds, so that they land on the beat whatever the
     * latency; one beat early, it shows what is coming; and on the step, it brings the thing itself.
     */
    private static Rules<Run> onPattern(
            Kind<Visit> kind, Pattern<String> pattern, Level level, Hit<Void> coming, Hit<String> came) {
        return Rules.<Run>empty()
                .rule(
                        kind.name() + "s are heard coming",
                        on -> on.ahead("2n", pattern).filter(cue -> isInEarshot(level.zones(cue.value()), on.world())),
                        (world, cue) ->
                                world.hitAt(coming, cue.position().minus(1)).hitAt(came, cue.value(), cue.position()))
                .rule(
                        kind.name() + "s are seen coming",
                        on -> on.ahead("4n", pattern),
                        (world, cue) -> visit(
                                world,
                                OMEN,
                                level.zones(cue.value()),
                                cue.position().minus(1),
                                cue.position()))
                .rule(
                        kind.name() + "s come",
                        on -> on.loop(pattern),
                        (world, cue) -> visit(world, kind, level.zones(cue.value()), cue.position(), cue.end()));
    }

    private static World<Run> visit(
            World<Run> world, Kind<Visit> kind, Seq<Zone> zones, Fraction from, Fraction until) {
        Duration length = world.tempo().timeOf(until).minus(world.tempo().timeOf(from));
        return world.spawn(zones.map(zone -> kind.with(new Visit(zone, from.toDouble(), until.toDouble()))
                .at(zone.area().centre())
                .hitbox(Hitbox.box(zone.area().width(), zone.area().height()))
                .lifetime(length)));
    }

    private static boolean isInEarshot(Seq<Zone> zones, World<Run> world) {
        return zones.exists(zone ->
                Math.abs(zone.area().centre().x() - world.only(Hero.KIND).x()) < EARSHOT);
    }

    private static Kind<Visit> visitor(String name, BiFunction<Visit, World<?>, Picture> look) {
        return Kind.named(name, Visit.NONE).edges(Edges.FREE).draw((entity, world) -> look.apply(entity.data(), world));
    }
}
