package dev.downbeat.examples.duel;

import dev.downbeat.canvas.SpriteSheet;
import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.Function;

/** The heroes and the boss, each posed by what it has just done. */
final class Actors {
    private static final double HERO_X = 240;
    private static final double PARTNER_X = 104;
    static final double BOSS_X = 1080;
    private static final double HERO_HEIGHT = 32 * Art.PIXEL;
    private static final double BOSS_HEIGHT = 96 * Art.PIXEL;
    private static final double POSE_SECONDS = 0.28;
    private static final double FALLEN_SECONDS = 1;

    private static final Seq<SpriteSheet> HEROES = Array.of("hero", "partner").map(Actors::sheet);
    private static final Function<Boss, SpriteSheet> BOSSES = Boss.eachWhenNeeded(boss -> sheet(boss.file()));

    private Actors() {}

    static Picture draw(World<State> world) {
        Picture all = Picture.group(
                world.state().stage() == State.Stage.ENDING
                        ? curtainCall(world)
                        : boss(world).scaled(Art.PIXEL).at(BOSS_X, -BOSS_HEIGHT / 2),
                Picture.group(List.rangeClosed(1, world.state().players()).map(player -> hero(world, player))));
        Picture reflection =
                world.state().boss() == Boss.ECHO ? all.scaled(1, -0.5).opacity(0.22) : Picture.empty();
        return Picture.group(reflection, all).at(0, Art.FLOOR);
    }

    static double heroX(int player) {
        return player == 1 ? HERO_X : PARTNER_X;
    }

    /** Where a boss stands at the ending. */
    static double bowingX(Boss boss) {
        return 480 + 310 * Boss.ALL.indexOf(boss);
    }

    private static SpriteSheet sheet(String name) {
        return SpriteSheet.resource(Actors.class, name + ".json");
    }

    private static Picture hero(World<State> world, int player) {
        SpriteSheet sheet = HEROES.get(player - 1);
        Option<Double> wounded = world.all(Gestures.VERDICT)
                .findLast(it -> it.data().player() == player && it.data().isMiss())
                .map(Entity::age)
                .filter(age -> age < POSE_SECONDS);
        Option<Entity<Gestures.Gesture>> gesture =
                world.all(Gestures.MOVE).findLast(it -> it.data().player() == player);
        // A jump starts high, since the shockwave is already underfoot when the key goes down.
        double lift = gesture.filter(it -> it.data().move() == Move.JUMP)
                .map(it -> 76 * StrictMath.sin(Math.PI * Art.share(it.age(), -0.08, 0.28)))
                .getOrElse(0.0);
        double knock = wounded.map(age -> 24 * (1 - age / POSE_SECONDS)).getOrElse(0.0);
        Picture pose = switch (world.state().stage()) {
            case LOST -> sheet.animation("hurt").at(0.15);
            case WON, ENDING -> sheet.animation("high").over("2n", world);
            default ->
                gesture.map(it -> pose(sheet, it.data().move(), it.age()))
                        .orElse(world.all(Holds.HOLD)
                                .find(it -> it.data().player() == player)
                                .map(it -> pose(sheet, it.data().move(), 0)))
                        .orElse(wounded.map(age -> sheet.animation("hurt").at(age)))
                        .getOrElse(() -> sheet.animation("idle").over("4n", world));
        };
        return pose.scaled(Art.PIXEL).at(heroX(player) - knock, -HERO_HEIGHT / 2 - lift);
    }

    private static Picture pose(SpriteSheet sheet, Move move, double seconds) {
        return sheet.animation(move.name().toLowerCase(Locale.ROOT)).at(seconds);
    }

    private static Picture curtainCall(World<State> world) {
        return Picture.group(Boss.ALL.map(boss -> BOSSES.apply(boss)
                .animation("idle")
                .over("4n", world)
                .at(0, -BOSS_HEIGHT / Art.PIXEL / 2)
                .scaled(3)
                .at(bowingX(boss), 0)));
    }

    private static Picture boss(World<State> world) {
        SpriteSheet sheet = BOSSES.apply(world.state().boss());
        if (world.state().stage() == State.Stage.WON) {
            return sheet.animation("fallen")
                    .at(world.first(Gestures.FALL).map(fall -> fall.age() / 2).getOrElse(FALLEN_SECONDS));
        }
        Option<Picture> attacking = world.all(Fight.FLIGHT)
                .findLast(flight -> flight.age() < POSE_SECONDS)
                .map(flight -> sheet.animation("attack").at(flight.age()));
        Option<Picture> struck = world.all(Gestures.VERDICT)
                .filter(verdict -> verdict.data().isHit())
                .map(verdict -> verdict.age() - Sparks.RIPOSTE_SECONDS)
                .findLast(age -> age >= 0 && age < 0.2)
                .map(age -> sheet.animation("hurt").at(age));
        return attacking.orElse(struck).getOrElse(() -> sheet.animation("idle").over("4n", world));
    }
}
