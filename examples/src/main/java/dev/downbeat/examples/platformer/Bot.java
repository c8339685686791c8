package dev.downbeat.examples.platformer;

import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;

import dev.downbeat.examples.platformer.Level.Zone;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Jumper;
import dev.downbeat.world.kit.JumperSettings;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.function.DoubleFunction;

/**
 * Plays from one snapshot at a time, with no memory and no route. It heads right, works out where a jump would come
 * down, and reads the level's patterns to know what will be there by then.
 */
final class Bot {
    private static final JumperSettings PHYSICS = JumperSettings.DEFAULT;

    /** In seconds: how much a plan must have to spare before the bot commits to it. */
    private static final double CAUTION = 0.08;

    /** How near to the end of a platform it cares to stand. */
    private static final double BRINK = 10;

    /** How far short of a platform the middle of the body may come down. */
    private static final double TOEHOLD = 4;

    private final World<Run> world;
    private final Level level;
    private final Jumper body;
    private final Vec feet;

    /** A platform as it will be on landing, and the furthest point of it that can be reached. */
    private record Landing(Rect platform, double x) {}

    private Bot(World<Run> world) {
        this.world = world;
        this.level = world.state().level();
        this.body = world.only(Hero.KIND).data().body();
        this.feet = Vec.of(body.bounds().centre().x(), body.bounds().bottom());
    }

    static Seq<Control> play(World<Run> world) {
        Bot bot = new Bot(world);
        return bot.body.isGrounded() ? bot.onTheGround() : bot.inTheAir();
    }

    private Seq<Control> onTheGround() {
        boolean atBrink = !isSupportedAt(feet.x() + BRINK);
        boolean wantsToJump = atBrink || isBlocked() || isTempted();
        if (wantsToJump && !world.input().down(Hero.JUMP)) {
            Option<Landing> landing = furthestLanding(PHYSICS.jumpSpeed(), CAUTION);
            if (landing.exists(spot -> spot.x > feet.x() + 2 * BRINK && isSafeUpTo(spot.x))) {
                return List.of(RIGHT, Hero.JUMP);
            }
        }
        return atBrink || !isSafeUpTo(feet.x() + 2 * BRINK) ? List.empty() : List.of(RIGHT);
    }

    private Seq<Control> inTheAir() {
        double rising = -body.velocity().y();
        double toGo = furthestLanding(rising, 0).fold(() -> BRINK, spot -> spot.platform.right() - BRINK - feet.x());
        List<Control> steering = toGo > 0 ? List.of(RIGHT) : toGo < -BRINK / 2 ? List.of(LEFT) : List.empty();
        return rising > 0 && world.input().down(Hero.JUMP) ? steering.prepend(Hero.JUMP) : steering;
    }

    private boolean isSupportedAt(double x) {
        Vec below = Vec.of(x, feet.y() + 1);
        return level.ground().exists(ground -> ground.contains(below))
                || Machines.platformsIn(world)
                        .exists(platform -> platform.bounds().contains(below));
    }

    /** Tells whether a wall or a bug is just ahead. */
    private boolean isBlocked() {
        Rect ahead = Rect.of(feet.x(), feet.y() - Level.TILE, 2.5 * Level.TILE, Level.TILE);
        return level.isSolidAt(ahead.centre()) || world.all(Bugs.KIND).exists(bug -> ahead.contains(bug.place()));
    }

    /** Tells whether a note hangs where a jump would pass. */
    private boolean isTempted() {
        Rect arc = Rect.of(feet.x() + 40, feet.y() - PHYSICS.jumpHeight() - 24, 20, 60);
        return world.all(Prizes.NOTE).exists(note -> arc.contains(note.place()));
    }

    private Option<Landing> furthestLanding(double rising, double caution) {
        Seq<Landing> onGround =
                level.ground().flatMap(ground -> landing(ground.y(), rising, caution, seconds -> Option.some(ground)));
        Seq<Landing> onLifts = world.all(Machines.LIFT)
                .flatMap(lift -> landing(
                        Machines.liftAt(lift.data(), 0).y(),
                        rising,
                        caution,
                        seconds -> Option.some(
                                Machines.liftAt(lift.data(), world.tempo().beatsAt(timeIn(seconds))))));
        Seq<Landing> onBlocks = zonesNear(level.blocks())
                .flatMap(block -> landing(
                        block.area().y(),
                        rising,
                        caution,
                        seconds -> Option.when(
                                isOn(level.blocks(), block, seconds - caution)
                                        && isOn(level.blocks(), block, seconds + 4 * caution),
                                block.area())));
        return onGround.appendAll(onLifts).appendAll(onBlocks).maxBy(Landing::x);
    }

    /** Works out when the feet will fall to a height, and whether the platform there will then be within reach. */
    private Option<Landing> landing(
            double top, double rising, double caution, DoubleFunction<Option<Rect>> platformIn) {
        double speedSquared = rising * rising + 2 * PHYSICS.gravity() * (top - feet.y());
        double seconds = (rising + Math.sqrt(Math.max(0, speedSquared))) / PHYSICS.gravity();
        if (speedSquared < 0 || seconds < 0) {
            return Option.none();
        }
        double reach = PHYSICS.walkSpeed() * (seconds - caution);
        return platformIn
                .apply(seconds)
                .filter(platform -> platform.x() <= feet.x() + reach + TOEHOLD && platform.right() >= feet.x() - reach)
                .map(platform -> new Landing(platform, Math.min(platform.right() - BRINK, feet.x() + reach)));
    }

    /** Tells whether setting off now would miss every bolt on the way to a point. */
    private boolean isSafeUpTo(double x) {
        double width = body.bounds().width();
        return zonesNear(level.bolts())
                .filter(bolt ->
                        bolt.area().x() > body.bounds().right() && bolt.area().x() < x + width)
                .forAll(bolt -> {
                    double enters = (bolt.area().x() - body.bounds().right()) / PHYSICS.walkSpeed() - CAUTION;
                    double leaves = (bolt.area().right() - body.bounds().x()) / PHYSICS.walkSpeed() + CAUTION;
                    return !List.of(enters, (enters + leaves) / 2, leaves)
                            .exists(seconds -> isOn(level.bolts(), bolt, seconds));
                });
    }

    private Seq<Zone> zonesNear(Pattern<String> pattern) {
        return level.zones()
                .filter(zone -> Math.abs(zone.area().x() - feet.x()) < 2 * PHYSICS.walkingReach()
                        && pattern.values().contains(zone.word()));
    }

    private boolean isOn(Pattern<String> pattern, Zone zone, double seconds) {
        Fraction bars = world.tempo().barsAt(world.tempo().positionAt(timeIn(seconds)));
        return pattern.onsets(Fraction.of(bars.floor()), bars)
                .exists(step -> step.value().equals(zone.word()) && step.end().isAfter(bars));
    }

    private Duration timeIn(double seconds) {
        return world.time().plusMillis(Math.round(seconds * 1_000));
    }
}
