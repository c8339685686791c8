package dev.downbeat.arcade.internal.window;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.Toy;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class TransportTest {
    @Test
    void pressesDuringAPauseAreDroppedAndTheDifferenceIsLoggedOnResuming() {
        InputGate gate = new InputGate(Toy.GAME.controls());
        Transport transport = new Transport(gate);
        BeatClock clock = BeatClock.manual(Toy.GAME.tempo());
        ArrayList<String> taken = new ArrayList<>();
        transport.attach(clock).subscribe();
        Toy.GAME
                .worlds(
                        clock,
                        Inputs.from(gate.inputs())
                                .peek(input -> taken.add(input.type() + " " + input.control() + " "
                                        + input.time().toMillis())))
                .subscribe();
        clock.step(ofMillis(100));
        gate.take(Input.press(LEFT));
        clock.step(ofMillis(100));
        transport.pause();
        List.of(Input.press(FIRE), Input.release(FIRE), Input.release(LEFT), Input.press(RIGHT))
                .forEach(gate::take);
        clock.step(ofSeconds(5));
        transport.resume();
        clock.step(ofMillis(100));
        assertThat(taken).containsExactly("PRESS left 100", "RELEASE left 200", "PRESS right 200");
    }
}
