package dev.downbeat.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.canvas.Painter;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Colour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArtTest {
    @ParameterizedTest
    @EnumSource(Boss.class)
    void anAttackCoversItsTargetOnTheBeatThatItLands(Boss boss) {
        World<State> early = withAnAttack(boss, 1);
        World<State> due = withAnAttack(boss, 0);
        Move move = due.first(Fight.FLIGHT).get().data().attack().move();

        assertThat(lightAtTarget(early, move)).isLessThan(70);
        assertThat(lightAtTarget(due, move)).isGreaterThan(200);
    }

    @Test
    void theLanesLieAsTheirKeysDo() {
        assertThat(Move.ALL.sortBy(Staff::y).map(move -> move.control(1).keys().head()))
                .containsExactly("Up", "Right", "Down", "Space");
    }

    @Test
    void theMovesColoursStayApartInDeuteranopia() {
        assertThat(Move.ALL.map(Signs::colour).map(ArtTest::withoutGreenCones).combinations(2))
                .allMatch(pair -> pair.head().distanceTo(pair.last()) > 0.25);
    }

    @Test
    void aNoteThatIsPlayedByEarIsNotShownOnItsWay() {
        World<State> due = Fights.fight(Fights.hard(Boss.ECHO), new Bot(0)::play)
                .filter(world -> world.first(Fight.FLIGHT)
                        .exists(it -> it.data().byEar() && it.data().lands().toDouble() - world.beat() < 0.03))
                .blockFirst();
        assertThat(lightAtTarget(
                        due, due.first(Fight.FLIGHT).get().data().attack().move()))
                .isLessThan(70);
    }

    /** Viénot, Brettel and Mollon's model leaves two channels, yellow and blue. Each is from 0 to 1, even to the eye. */
    private static Vec withoutGreenCones(Colour colour) {
        double yellow = 0.29 * linear(colour.rgb() >> 16) + 0.71 * linear(colour.rgb() >> 8);
        return Vec.of(Math.pow(yellow, 1 / 2.2), (colour.rgb() & 0xFF) / 255.0);
    }

    private static double linear(int channel) {
        return Math.pow((channel & 0xFF) / 255.0, 2.2);
    }

    private static World<State> withAnAttack(Boss boss, double beatsAway) {
        return Fights.fight(Fights.normal(boss), Inputs.script())
                .filter(world -> world.first(Fight.FLIGHT)
                        .exists(flight -> flight.data().lands().toDouble() - world.beat() <= beatsAway))
                .blockFirst();
    }

    /** Just under the key's mark. Every move's colour is bright in red or in blue, and the playfield is dark. */
    private static int lightAtTarget(World<State> world, Move move) {
        int pixel = Painter.of(1280, 720)
                .paint(Art.draw(world), world.size())
                .getRGB((int) Staff.TARGET_X, (int) Staff.y(move) + 17);
        return Math.max(pixel >> 16 & 0xFF, pixel & 0xFF);
    }
}
