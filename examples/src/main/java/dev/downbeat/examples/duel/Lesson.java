package dev.downbeat.examples.duel;

import dev.downbeat.world.Kind;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;

/** The first boss's first part, which plays each call again until it has been answered. */
final class Lesson {
    /** It has no call, and is where a fight starts for those who know the rest. */
    static final int LAST_BAR = Boss.ENGINE.starts.get(1) - 1;

    /** Each takes a bar, and its answer another. */
    static final int CALLS = LAST_BAR / 2;

    /** One of the last few repeats, which come two bars apart. */
    private static final Kind<Void> REPEAT = Kind.named("repeat").lifetime("7m");

    static final Rules<State> RULES = Rules.<State>empty()
            // Its answers are all over before the fourth beat, which leaves time to turn the band back.
            .rule(
                    "once more",
                    on -> on.events(Fight.JUDGED)
                            .filter(verdict -> verdict.isMiss()
                                    && on.world().state().isLessonAt(on.world().bar()))
                            .buffer(on.every("1m", "2n.")),
                    (world, misses) -> Fight.backTo(world, world.state().songBar(world.bar()) - 1)
                            .spawn(REPEAT.at(0, 0)))
            .rule(
                    "pass the lesson",
                    on -> on.when(world -> world.state().isLessonAt(world.bar())
                            && world.state().songBar(world.bar()) == LAST_BAR),
                    (world, passed) -> Profile.SAVE
                            .write(
                                    world,
                                    profile -> profile.taught(
                                            passed.state().setup().difficulty()))
                            .state(state -> state.setup(setup -> setup.taught(true))));

    private Lesson() {}

    static int callsPassed(long songBar) {
        return (int) Math.max(0, songBar - 1) / 2;
    }

    /** Speakers that are heard late make every answer wrong, and the lesson would never end. */
    static boolean isStuck(World<State> world) {
        return world.count(REPEAT) >= 3 && world.state().isLessonAt(world.bar());
    }

    /** Whether the song was last spliced in at a call of the lesson, and not at either end of it. */
    static boolean isRepeating(State state) {
        return state.splice().exists(it -> it.songBar(it.bar()) > 0 && state.isLessonAt((double) it.bar() + 2));
    }

    /** The profile speaks only for a lone player, since a second may be new. */
    static boolean isKnown(World<State> world) {
        Setup setup = world.state().setup();
        return setup.boss() == Boss.ENGINE
                && (setup.taught()
                        || (setup.players() == 1 && Profile.SAVE.in(world).knows(setup.difficulty())));
    }
}
