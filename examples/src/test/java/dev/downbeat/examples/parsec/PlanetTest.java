package dev.downbeat.examples.parsec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.canvas.Painter;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import io.vavr.collection.Seq;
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

    @Test
    void theTitlesWordsAreClearOfTheHighestGround() {
        World<State> title = Parsec.GAME.play(Inputs.script(), "1m").blockFirst();
        BufferedImage hud = Painter.of(640, 480).paint(Hud.draw(title), title.size());
        int peak = (int) Planet.PLAIN
                + Terrain.SCENERY
                        .flatMap(it -> it.skyline().grouped(2).map(Seq::last))
                        .min()
                        .get();

        assertThat(hud.getRGB(0, peak - 4, 640, 80, null, 0, 640)).containsOnly(hud.getRGB(0, peak));
    }
}
