package dev.downbeat.examples.parsec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.canvas.Painter;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.world.Screen;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class PlanetTest {
    @Test
    void theFirstFrameHasGroundFromEdgeToEdge() {
        BeatClock clock = BeatClock.manual(ClockSettings.of(Parsec.GAME.tempo()));
        AtomicReference<Screen<State>> screen = new AtomicReference<>(Screen.of(Parsec.GAME));
        Parsec.GAME
                .worlds(clock)
                .take(1)
                .subscribe(world -> screen.set(screen.get().with(world)));
        clock.step(Duration.ofMillis(1));

        BufferedImage frame =
                Painter.of(640, 480).paint(screen.get().picture(), screen.get().size());

        int inGround = (int) Planet.PLAIN + 3;
        assertThat(frame.getRGB(635, inGround)).isEqualTo(frame.getRGB(5, inGround));
        assertThat(frame.getRGB(5, inGround) & 0xFF00).isGreaterThan(0x1800);
    }
}
