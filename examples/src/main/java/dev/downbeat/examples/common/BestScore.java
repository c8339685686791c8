package dev.downbeat.examples.common;

import dev.downbeat.arcade.Save;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import java.util.function.Function;

/** A profile that holds only the most points that were ever scored. */
public record BestScore(int points) {
    /** Each game keeps its own, since a save's folder is named for its game. */
    public static final Save<BestScore> SAVE = Save.of(new BestScore(0));

    /** Returns a rule that saves a score as soon as it is the best, so that leaving in mid-game loses nothing. */
    public static <S> Rules<S> keeping(Function<S, Integer> points) {
        return Rules.<S>empty()
                .rule(
                        "keep the best score",
                        on -> on.worlds()
                                .map(world -> points.apply(world.state()))
                                .distinctUntilChanged(),
                        (world, scored) -> SAVE.write(world, best -> new BestScore(Math.max(best.points, scored))));
    }

    /** Returns the best score so far. */
    public static int in(World<?> world) {
        return SAVE.in(world).points;
    }
}
