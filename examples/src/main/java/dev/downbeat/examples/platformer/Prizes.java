package dev.downbeat.examples.platformer;

import dev.downbeat.clock.Hit;
import dev.downbeat.world.Burst;
import dev.downbeat.world.Collision;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.geometry.Hitbox;

/** What the hero is after: notes, which bring in the band; flags, which mark a checkpoint; and the record at the end. */
final class Prizes {
    /** Carries the number of notes so far, so that a run of them climbs the scale. */
    static final Hit<Integer> COLLECTED = Hit.on("16n", "note");

    static final Hit<Void> SAVED = Hit.on("8n", "checkpoint");
    static final Hit<Void> FINISHED = Hit.on("4n", "goal");

    static final Kind<Void> NOTE =
            Kind.named("note").radius(12).edges(Edges.FREE).layer(1).draw(Art::note);

    /** Its data tells whether it has been raised. It is as tall as the sky, so it cannot be jumped over. */
    static final Kind<Boolean> FLAG = Kind.named("flag", false)
            .hitbox(Hitbox.box(8, 2_000))
            .edges(Edges.FREE)
            .draw(Art::flag);

    static final Kind<Void> GOAL =
            Kind.named("goal").radius(28).edges(Edges.FREE).draw((goal, world) -> Art.goal(world));

    private Prizes() {}

    static Rules<Run> rules(Level level) {
        return Rules.<Run>empty()
                .start(world -> world.spawn(level.places("note").map(NOTE::at))
                        .spawn(level.places("flag").map(FLAG::at))
                        .spawn(level.places("goal").map(GOAL::at)))
                .rule(
                        "collect notes",
                        on -> on.collisions(Hero.KIND, NOTE).map(Collision::second),
                        (world, note) -> world.kill(note)
                                .state(Run::collected)
                                .hit(COLLECTED, world.state().notes())
                                .burst(Burst.at(note.place())
                                        .colour(Art.GOLD)
                                        .count(8)
                                        .reach(26)))
                .rule(
                        "raise flags",
                        on -> on.collisions(Hero.KIND, FLAG)
                                .map(Collision::second)
                                .filter(flag -> !flag.data()),
                        (world, flag) -> world.update(flag, now -> now.with(true))
                                .state(run -> run.savedAt(flag.place()))
                                .hit(SAVED))
                .rule(
                        "reach the record",
                        on -> on.collisions(Hero.KIND, GOAL).map(Collision::second),
                        (world, goal) -> world.state(Run::finished)
                                .hit(FINISHED)
                                .flash(0.4)
                                .burst(Burst.at(goal.place())
                                        .colour(Art.GOLD)
                                        .count(80)
                                        .reach(200)
                                        .lasting("1m")));
    }
}
