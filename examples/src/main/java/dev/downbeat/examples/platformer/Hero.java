package dev.downbeat.examples.platformer;

import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static java.time.Duration.ofMillis;

import dev.downbeat.clock.Hit;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.InputState;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Step;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.kit.Jumper;
import dev.downbeat.world.kit.Lifetime;
import dev.downbeat.world.picture.Colour;
import java.time.Duration;
import java.util.function.UnaryOperator;
import reactor.core.publisher.Flux;

/** The player: a body from the game kit, and a moment of safety after each knock. */
record Hero(Jumper body, Lifetime safety) {
    static final Control JUMP = Control.FIRE
            .boundTo("Space", "Up", "W", "Enter")
            .onPad(PadButton.A, PadButton.B)
            .withoutClicks()
            .label("JUMP");
    static final Control RUN = Control.named("run", "Shift", "X").onPad(PadButton.X, PadButton.RT);

    static final Hit<Void> JUMPED = Hit.named("jump");
    static final Hit<Void> HURT = Hit.named("hurt");

    static final Kind<Hero> KIND = Kind.named("hero", at(Vec.ZERO))
            .hitbox(Hitbox.box(14, 22))
            .edges(Edges.FREE)
            .unscaled()
            .layer(3)
            .draw((hero, world) -> Art.hero(hero.data(), world));

    private static final Duration SAFETY = ofMillis(1_500);
    private static final Vec KNOCK = Vec.of(520, -380);
    private static final double SHORT_HOP = 0.55;

    static Rules<Run> rules(Level level) {
        return Rules.<Run>empty()
                .update(KIND, (hero, step) -> move(hero, step, level))
                .rule("jump", Hero::jumps, (world, jump) -> world.hit(JUMPED))
                .rule(
                        "letting go cuts a jump short",
                        on -> jumps(on)
                                .switchMap(jump -> on.down(JUMP)
                                        .filter(held -> !held)
                                        .next()
                                        .takeUntilOther(on.collisions(KIND, Machines.PAD))),
                        (world, released) -> change(world, Hero::cutShort))
                .rule(
                        "a fall leads back to the checkpoint",
                        on -> on.when(world -> world.only(KIND).y()
                                        > level.map().bounds().bottom() + 3 * Level.TILE)
                                .repeat(),
                        (world, fallen) -> respawn(world));
    }

    static Entity<Hero> entity(Vec place) {
        return KIND.with(at(place)).at(place);
    }

    static World<Run> launch(World<Run> world, double speed) {
        return change(world, body -> body.launch(speed));
    }

    /** Takes a heart and knocks the hero away from the danger, unless it has only just been hurt. */
    static World<Run> hurt(World<Run> world, Entity<?> danger) {
        Entity<Hero> hero = world.only(KIND);
        if (!hero.data().safety.isOver()) {
            return world;
        }
        Vec knock = Vec.of(hero.x() < danger.x() ? -KNOCK.x() : KNOCK.x(), KNOCK.y());
        return loseHeart(change(world, body -> body.impulse(knock)))
                .burst(Burst.at(hero.place()).colour(Colour.RED).reach(50));
    }

    private static Hero at(Vec place) {
        return new Hero(Jumper.at(Rect.around(place, 16, 24)), Lifetime.of(Duration.ZERO));
    }

    private static Entity<Hero> move(Entity<Hero> hero, Step<Run> step, Level level) {
        InputState input = step.input();
        double direction = input.axis(LEFT, RIGHT);
        Jumper body = input.down(RUN)
                ? hero.data().body.run(direction)
                : hero.data().body.walk(direction);
        Jumper moved = (input.pressed(JUMP) ? body.jump() : body)
                .step(step.dt(), level.platforms().appendAll(Machines.platformsIn(step.world())));
        // Moving there, rather than being put there, lets the engine sweep the path for collisions.
        return hero.with(new Hero(moved, hero.data().safety.step(step.dt())))
                .movingTo(moved.bounds().centre(), step.dt());
    }

    /** Emits when a jump really begins, which the jump buffer may put after the press. */
    private static Flux<World<Run>> jumps(On<Run> on) {
        return on.worlds().filter(world -> world.only(KIND).data().body.justJumped());
    }

    private static Jumper cutShort(Jumper body) {
        return body.velocity().y() < 0 ? body.launch(-body.velocity().y() * SHORT_HOP) : body;
    }

    private static World<Run> change(World<Run> world, UnaryOperator<Jumper> change) {
        return world.update(KIND, hero -> hero.with(new Hero(change.apply(hero.data().body), hero.data().safety)));
    }

    private static World<Run> respawn(World<Run> world) {
        return loseHeart(world.clear(KIND).spawn(entity(world.state().checkpoint())));
    }

    private static World<Run> loseHeart(World<Run> world) {
        return world.update(KIND, hero -> hero.with(new Hero(hero.data().body, Lifetime.of(SAFETY))))
                .state(Run::hurt)
                .hit(HURT)
                .shake(0.8)
                .flash(0.3);
    }
}
