package dev.downbeat.examples.platformer;

import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.examples.common.BestScore;
import dev.downbeat.examples.earlier.OnTheTick;
import dev.downbeat.music.Score;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.FollowingCamera;
import dev.downbeat.world.kit.Phases;
import io.vavr.Tuple;

/** High Notes. Run and jump through three levels that keep time, and collect the band as you go. */
public final class Platformer {
    private static final Kind<Level> SCENERY = Kind.named("scenery", Level.ALL.head())
            .edges(Edges.FREE)
            .layer(-1)
            .draw((scenery, world) -> scenery.data().picture(viewOf(world)));

    private static final double LOOK_AHEAD = 48;

    private static final FollowingCamera<Run> CAMERA = FollowingCamera.on(Platformer::aheadOfTheHero)
            .rate(4)
            .within(world -> world.state().level().map().bounds());

    private static final Rules<Run> BETWEEN_LEVELS = Rules.<Run>empty()
            .rule(
                    "the next level starts on an upbeat, so that its music has the whole bar",
                    on -> on.after("1m").then(on.ahead("4n", "x").next()),
                    (world, upbeat) -> world.state(run -> run.entering(run.stage() + 1)));

    private static final Rules<Run> STANDSTILL =
            Rules.<Run>empty().start(world -> world.update(Hero.KIND, hero -> hero.moving(Vec.ZERO)));

    /** The game. */
    public static final Game<Run> GAME = startingFrom(Run.TITLE);

    /** Its music. */
    public static final Score<Run> SCORE = Soundtrack.SCORE;

    private Platformer() {}

    /** Plays the game, with the launcher's options. */
    public static void main(String[] args) {
        Arcade.of(GAME, SCORE)
                .earlier(firstEdition(), SCORE)
                .skin(Hud.SKIN)
                .saving(BestScore.SAVE)
                .continuing(Run::isPlaying)
                .play(args);
    }

    static Game<Run> firstEdition() {
        return OnTheTick.edition(1, game(Run.TITLE, Bugs::hopFromTheNextTick));
    }

    static Game<Run> startingFrom(Run first) {
        return game(first, Bugs::hop);
    }

    private static Game<Run> game(Run first, Bugs.Hop hop) {
        Rules<Run> play = Level.ALL
                .zipWithIndex((level, stage) -> Rules.<Run>empty().during(run -> run.isOn(stage), rulesOf(level, hop)))
                .reduce(Rules::and)
                .during(Run::cleared, BETWEEN_LEVELS);
        return Game.of(first)
                .named("platformer")
                .edition(2)
                .bpm(120)
                .chapters(run -> Tuple.of(run.phase(), run.stage(), run.cleared()))
                .size(640, 360)
                .controls(LEFT, RIGHT, Hero.JUMP, Hero.RUN)
                .start(Platformer::setScene)
                .and(Phases.around(last -> Run.TITLE.entering(0), play))
                .during(run -> run.cleared() || !run.isPlaying(), STANDSTILL)
                .backdrop(Sky::behind)
                .hud(Hud::over)
                .and(BestScore.keeping(Run::score))
                .bot(Phases.bot(Bot::play));
    }

    private static Rules<Run> rulesOf(Level level, Bugs.Hop hop) {
        return Rules.<Run>empty()
                .start(Platformer::setScene)
                .and(Hero.rules(level))
                .and(Machines.rules(level))
                .and(Bugs.rules(level, hop))
                .and(Prizes.rules(level))
                .and(CAMERA.rules());
    }

    private static World<Run> setScene(World<Run> world) {
        Level level = world.state().level();
        return CAMERA.snap(world.clear().spawn(SCENERY.with(level)).spawn(Hero.entity(level.start())));
    }

    private static Vec aheadOfTheHero(World<Run> world) {
        Entity<Hero> hero = world.only(Hero.KIND);
        return hero.place().plus(hero.data().body().facesLeft() ? -LOOK_AHEAD : LOOK_AHEAD, 0);
    }

    /** A tile wider all round than the screen, for the shake and for pictures that overhang their tiles. */
    private static Rect viewOf(World<?> world) {
        return Rect.around(
                world.camera(), world.size().x() + 2 * Level.TILE, world.size().y() + 2 * Level.TILE);
    }
}
