package dev.downbeat.arcade.internal.controls;

import static dev.downbeat.world.input.Control.FIRE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class HandsTest {
    private Hands hands = Hands.EMPTY.after(new Gesture.Resized(Vec.of(800, 400)), List.empty());

    private Seq<Input> after(Gesture gesture) {
        hands = hands.after(gesture, List.of(FIRE));
        return hands.inputs().filter(input -> input.type() != Input.Type.POINTER);
    }

    private Seq<Input> touch(String finger, double x) {
        return after(new Gesture.Clicked(Gesture.MouseButton.LEFT, Vec.of(x, 200), false, finger));
    }

    private Seq<Input> slide(String finger, double x) {
        return after(new Gesture.Moved(Vec.of(x, 200), Vec.of(x, 200), finger));
    }

    @Test
    void oneFingerWorksTheStickWhateverTheOthersDo() {
        assertThat(touch("right", 700)).containsExactly(Input.press(FIRE));
        assertThat(touch("left", 100)).isEmpty();
        assertThat(touch("palm", 300)).isEmpty();
        assertThat(slide("left", 120)).containsExactly(Input.stick(Vec.of(0.5, 0)));
        assertThat(slide("right", 600)).isEmpty();
        assertThat(after(new Gesture.LetGo("palm"))).isEmpty();
        assertThat(after(new Gesture.LetGo("right"))).containsExactly(Input.release(FIRE));
        assertThat(after(new Gesture.LetGo("left"))).containsExactly(Input.stick(Vec.ZERO));
    }
}
