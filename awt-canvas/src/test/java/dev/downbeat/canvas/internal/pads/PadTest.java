package dev.downbeat.canvas.internal.pads;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static dev.downbeat.world.input.Control.THRUST;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.controls.Hands;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class PadTest {
    private static final Bindings SOLO = Bindings.of(List.of(LEFT, RIGHT, THRUST, FIRE));
    private static final Bindings DUO = Bindings.of(List.of(FIRE, FIRE.forPlayer(2)));

    private final ArrayList<Input> heard = new ArrayList<>();
    private Hands hands = Hands.EMPTY;

    private Pad pad(int number, Bindings bindings) {
        return new Pad(number, event -> {
            hands = hands.after(event, bindings.played());
            hands.inputs().forEach(heard::add);
        });
    }

    @Test
    void aStickHasADeadZoneAndHoldsAControlWithoutRattling() {
        Pad pad = pad(1, SOLO);
        List.of(0.1, -0.19, -0.575, -0.5, -0.575, 1.0, 0.0).forEach(x -> pad.axis(Pad.Axis.LEFT_X, x, Duration.ZERO));

        assertThat(heard)
                .filteredOn(input -> input.type() == Input.Type.STICK)
                .map(input -> input.value().x())
                .containsExactly(-0.5, -0.40625, -0.5, 1.0, 0.0);
        assertThat(heard)
                .filteredOn(input -> input.type() != Input.Type.STICK)
                .containsExactly(Input.press(LEFT), Input.release(LEFT), Input.press(RIGHT), Input.release(RIGHT));
    }

    @Test
    void theRightStickIsToldWholeAndIsCentredWhenItsPadIsLost() {
        Pad pad = pad(2, DUO);
        pad.axis(Pad.Axis.RIGHT_X, 0.6, Duration.ZERO);
        pad.axis(Pad.Axis.RIGHT_Y, -0.8, Duration.ZERO);
        pad.settle();
        pad.settle();
        pad.lose();

        assertThat(heard)
                .containsExactly(Input.rightStick(2, Vec.of(38 / 64.0, -51 / 64.0)), Input.rightStick(2, Vec.ZERO));
    }

    @Test
    void aTriggerIsAButtonAndAPressKeepsItsAge() {
        pad(1, SOLO).axis(Pad.Axis.RIGHT_TRIGGER, 0.8, ofMillis(3));

        assertThat(heard).containsExactly(Input.press(FIRE).at(ofMillis(-3)));
    }

    @Test
    void eachPadIsItsOwnPlayersUnlessThereIsOnlyOne() {
        pad(2, DUO).button(PadButton.A, true, Duration.ZERO);
        pad(2, DUO).axis(Pad.Axis.LEFT_Y, 1, Duration.ZERO);
        pad(3, DUO).button(PadButton.A, true, Duration.ZERO);
        pad(3, DUO).axis(Pad.Axis.LEFT_Y, 1, Duration.ZERO);
        pad(4, SOLO).button(PadButton.A, true, Duration.ZERO);

        assertThat(heard)
                .containsExactly(Input.press(FIRE.forPlayer(2)), Input.stick(2, Vec.of(0, 1)), Input.press(FIRE));
    }

    @Test
    void aPadThatIsLostLetsGoOfEverything() {
        Pad pad = pad(1, SOLO);
        pad.button(PadButton.B, true, Duration.ZERO);
        pad.axis(Pad.Axis.LEFT_X, -1, Duration.ZERO);
        heard.clear();
        pad.lose();

        assertThat(heard).containsExactlyInAnyOrder(Input.release(THRUST), Input.release(LEFT), Input.stick(Vec.ZERO));
    }
}
