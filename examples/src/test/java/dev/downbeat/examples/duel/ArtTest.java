package dev.downbeat.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.canvas.Painter;
import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArtTest {
    @ParameterizedTest
    @EnumSource(Boss.class)
    void anAttackCoversItsTargetOnTheBeatThatItLands(Boss boss) {
        World<State> early = withAnAttack(boss, 1);
        World<State> due = withAnAttack(boss, 0);
        Move move = due.first(Fight.FLIGHT).get().data().attack().move();

        assertThat(greenAtTarget(early, move)).isLessThan(60);
        assertThat(greenAtTarget(due, move)).isGreaterThan(110);
    }

    private static World<State> withAnAttack(Boss boss, double beatsAway) {
        return Duel.GAME
                .start(world -> world.state(state -> state.facing(boss).at(Stage.READY)))
                .play(Inputs.script(), "8m")
                .filter(world -> world.first(Fight.FLIGHT)
                        .exists(flight -> flight.data().lands().toDouble() - world.beat() <= beatsAway))
                .blockFirst();
    }

    /** Just under the key's mark. Every move's colour has some green, and the dark playfield has little. */
    private static int greenAtTarget(World<State> world, Move move) {
        int pixel = Painter.of(1280, 720)
                .paint(Art.draw(world), world.size())
                .getRGB((int) Staff.TARGET_X, (int) Staff.y(move) + 17);
        return pixel >> 8 & 0xFF;
    }
}
