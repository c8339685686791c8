package dev.downbeat.examples.platformer;

import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.examples.common.Phases;
import dev.downbeat.music.Score;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;

/** High Notes. Run and jump through three levels that keep time, and collect the band as you go. */
public final class Platformer {
    private static final Kind<Level> SCENERY = Kind.named("scenery", Level.ALL.head())
            .edges(Edges.FREE)
            .layer(-1)
            .draw((scenery, world) -> scenery.data().picture(viewOf(world)));

    private static final double LOOK_AHEAD = 48;
    private static final double CAMERA_RATE = 4;

    private static final Rules<Run> BETWEEN_LEVELS = Rules.<Run>empty()
            .rule(
                    "the next level starts on an upbeat, so that its music has the whole bar",
                    on -> on.after("1m").then(on.ahead("4n", "x").next()),
                    (world, upbeat) -> world.state(run -> run.entering(run.stage() + 1)));

    private static final Rules<Run> PLAY = Level.ALL
            .zipWithIndex((level, stage) -> Rules.<Run>empty().during(run -> run.isOn(stage), rulesOf(level)))
            .reduce(Rules::and)
            .during(Run::cleared, BETWEEN_LEVELS);

    private static final Rules<Run> STANDSTILL =
            Rules.<Run>empty().start(world -> world.update(Hero.KIND, hero -> hero.moving(Vec.ZERO)));

    /** The game. */
    public static final Game<Run> GAME = startingFrom(Run.TITLE);

    /** Its music. */
    public static final Score<Run> SCORE = Soundtrack.SCORE;

    private Platformer() {}

    /** Plays the game, with the launcher's options. */
    public static void main(String[] args) {
        Arcade.play(GAME, SCORE, args);
    }

    static Game<Run> startingFrom(Run first) {
        return Game.of(first)
                .named("platformer")
                .bpm(120)
                .size(640, 360)
                .controls(LEFT, RIGHT, Hero.JUMP, Hero.RUN)
                .start(Platformer::setScene)
                .and(Phases.around(last -> Run.TITLE.entering(0), PLAY))
                .during(run -> run.cleared() || !run.isPlaying(), STANDSTILL)
                .backdrop(Sky::behind)
                .hud(Hud::over)
                .bot(Phases.bot(Bot::play));
    }

    private static Rules<Run> rulesOf(Level level) {
        return Rules.<Run>empty()
                .start(Platformer::setScene)
                .and(Hero.rules(level))
                .and(Machines.rules(level))
                .and(Bugs.rules(level))
                .and(Prizes.rules(level))
                .rule("the camera follows", On::ticks, (world, tick) -> follow(world, CAMERA_RATE * tick.dt()));
    }

    private static World<Run> setScene(World<Run> world) {
        Level level = world.state().level();
        return follow(world.clear().spawn(SCENERY.with(level)).spawn(Hero.entity(level.start())), 1);
    }

    /** Moves the camera a share of the way to the hero, and keeps it within the level. */
    private static World<Run> follow(World<Run> world, double share) {
        Entity<Hero> hero = world.only(Hero.KIND);
        Vec wanted = hero.place().plus(hero.data().body().facesLeft() ? -LOOK_AHEAD : LOOK_AHEAD, 0);
        Rect level = world.state().level().map().bounds();
        Vec half = world.centre();
        Vec within = Vec.of(
                Math.max(half.x(), Math.min(level.right() - half.x(), wanted.x())),
                Math.max(half.y(), Math.min(level.bottom() - half.y(), wanted.y())));
        return world.camera(world.camera().towards(within, share));
    }

    /** A tile wider all round than the screen, for the shake and for pictures that overhang their tiles. */
    private static Rect viewOf(World<?> world) {
        return Rect.around(
                world.camera(), world.size().x() + 2 * Level.TILE, world.size().y() + 2 * Level.TILE);
    }
}
