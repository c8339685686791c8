package dev.downbeat.examples.duel;

import dev.downbeat.clock.Beat;
import dev.downbeat.clock.Splice;
import dev.downbeat.world.Kind;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import reactor.core.publisher.Flux;

/**
 * One part of a song, round and round, with no wounds.
 *
 * @param speed in per cent
 */
record Practice(int part, int speed) {
    static final Practice FIRST = new Practice(0, 100);

    /** Shows the accuracy of the lap that has just ended. */
    static final Kind<Integer> LAP = Kind.named("lap", 0).lifetime("1m");

    /** The part in which the last fight was lost. */
    static final Kind<Integer> NEEDED = Kind.named("needed", 0);

    static final Rules<State> RULES = Rules.<State>empty()
            .rule("go round", Practice::lastBars, (world, half) -> Fight.backTo(world, startOfPart(world.state(), 0)))
            .rule(
                    "count the lap",
                    on -> on.events(Fight.TURNED_BACK).switchMap(splice -> on.next("1m")),
                    (world, line) -> world.spawn(LAP.with(world.state().tally().accuracy()))
                            .state(state -> state.tally(Tally::streakAlone)));

    private static final int SLOWEST = 70;

    Practice slower() {
        return new Practice(part, speed == SLOWEST ? 100 : speed - 15);
    }

    /** A bar early, as a count-in. */
    Splice start(Splice top, Boss boss) {
        return top.from(Math.max(0, boss.starts.get(part) - 1)).speed(speed / 100.0);
    }

    /** Half way through the part's last bar, which has no call, so that a fill leads back to its first. */
    private static Flux<Beat> lastBars(On<State> on) {
        return on.every("1m", "2n").filter(half -> {
            State state = on.world().state();
            return state.songBar((double) half.bar()) == startOfPart(state, 1) - 1;
        });
    }

    private static int startOfPart(State state, int later) {
        return state.boss().starts.get(state.setup().practice().get().part + later);
    }
}
