package dev.downbeat.world.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridMoverTest {
    private static final GridMover HOME = GridMover.at(Cell.of(0, 0)).tilesPerSecond(4);

    @Test
    void theCellChangesAtOnceAndThePictureSlidesAfterIt() {
        GridMover moved = HOME.move(2, 0);
        assertThat(moved.cell()).isEqualTo(Cell.of(2, 0));
        assertThat(moved.centre(16)).isEqualTo(Vec.of(8, 8));
        assertThat(moved.step(0.125).centre(16)).isEqualTo(Vec.of(16, 8));
        assertThat(moved.step(0.6).centre(16)).isEqualTo(Vec.of(40, 8));
    }

    @Test
    void aMoveInMidSlideDoesNotMakeThePictureJump() {
        GridMover halfway = HOME.move(1, 0).step(0.125);
        assertThat(halfway.move(0, 1).centre(16)).isEqualTo(halfway.centre(16));
        assertThat(halfway.move(0, 1).cell()).isEqualTo(Cell.of(1, 1));
    }

    @Test
    void tenThousandUnevenMovesLeaveNoDrift() {
        Dice dice = Rng.seeded(1).dice();
        GridMover mover = HOME;
        for (int i = 0; i < 10_000; i++) {
            mover = mover.move(i < 5_000 ? 1 : -1, 0).step(dice.between(0.0, 0.3));
        }
        assertThat(mover.step(1).centre(0.1)).isEqualTo(Cell.of(0, 0).centre(0.1));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void aHeldDirectionMakesOneMoveANoteValueAtAnyTickRate(int rate) {
        GridMover mover = HOME.oneMovePer("8n", Tempo.of(133));
        for (int tick = 0; tick < 10 * rate; tick++) {
            mover = (mover.isSliding() ? mover : mover.move(1, 0)).step(1.0 / rate);
        }
        assertThat(mover.centre(1).x()).isCloseTo(0.5 + 2 * 133 / 6.0, within(1e-5));
    }

    @Test
    void aNoteValueIsMeasuredWhereTheTempoMapHasGotTo() {
        Tempo tempo = Tempo.of(120).change(Fraction.of(4), 60);
        assertThat(HOME.oneMovePer("4n", tempo, Fraction.of(8))
                        .move(3, 0)
                        .step(0.5)
                        .centre(1))
                .isEqualTo(Vec.of(2, 0.5));
    }

    @Test
    void aCellKnowsItsNeighbours() {
        assertThat(Cell.of(2, 3).neighbours())
                .doesNotHaveDuplicates()
                .hasSize(4)
                .allMatch(cell -> cell.stepsTo(Cell.of(2, 3)) == 1);
    }
}
