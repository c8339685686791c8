package dev.downbeat.examples.duel;

import dev.downbeat.world.Rules;
import dev.downbeat.world.World;

/** The first boss's first part, which plays each call again until it has been answered. */
final class Lesson {
    /** It has no call, and is where a fight starts for those who know the rest. */
    static final int LAST_BAR = Boss.ENGINE.starts.get(1) - 1;

    static final Rules<State> RULES = Rules.<State>empty()
            // Its answers are all over before the fourth beat, which leaves time to turn the band back.
            .rule(
                    "once more",
                    on -> on.events(Fight.JUDGED)
                            .filter(verdict -> verdict.isMiss()
                                    && on.world().state().isLessonAt(on.world().bar()))
                            .buffer(on.every("1m", "2n.")),
                    (world, misses) -> Fight.backTo(world, world.state().songBar(world.bar()) - 1))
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
