package dev.downbeat.world;

import static dev.downbeat.world.Run.diary;
import static dev.downbeat.world.Run.note;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.world.geometry.Rect;
import io.vavr.collection.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** In one tick of 100 ms, a life ends at 20, a contact begins at 48, a wall is met at 70 and a timer fires at 90. */
class TickOrderTest {
    private static final Kind<Void> SPARK = Kind.named("spark").lifetime(ofMillis(20));
    private static final Kind<Void> DOT = Kind.named("dot").radius(1).stopsAtWalls();
    private static final Kind<Void> POST = Kind.named("post").radius(1);
    private static final Game<List<String>> GAME = diary().start(world -> world.walls(Walls.of(Rect.of(71, 0, 9, 99)))
                    .spawn(List.of(SPARK.at(9, 90), DOT.at(0, 9).moving(1000, 0), POST.at(50, 9), POST.at(90, 9))))
            .rule("end", on -> on.deaths(SPARK), (world, dead) -> note(world, "end"))
            .rule("met", on -> on.collisions(DOT, POST), (world, contact) -> note(world, "met"))
            .rule("wall", on -> on.bumps(DOT), (world, bump) -> note(world, "wall"))
            .rule("timer", on -> on.after(ofMillis(90)), (world, time) -> note(world, "timer"));

    private static List<String> firstTick(Game<List<String>> game) {
        return new Run<>(game, Inputs.script(), ClockSettings.of(game.tempo()).tickRate(10))
                .after(100)
                .state();
    }

    private static List<String> firstTick(Consumer<TickSteps> rest) {
        return firstTick(GAME.tickOrder(steps -> {
            steps.fireTimers();
            steps.move();
            rest.accept(steps);
        }));
    }

    @Test
    void byDefaultAllGoesByStamp() {
        assertThat(firstTick(GAME)).containsExactly("end", "met", "wall", "timer");
    }

    @Test
    void anOrderOfItsOwnTakesWholeSteps() {
        assertThat(firstTick(steps -> {
                    steps.applyEvents();
                    steps.collide();
                    steps.expire();
                }))
                .containsExactly("timer", "met", "wall", "end");
    }
}
