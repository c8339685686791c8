package dev.downbeat.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Meter;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Screen;
import dev.downbeat.world.picture.Picture;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lead sounds from 600 to 1,200 ms. */
class MeterInGamesTest {
    private static final Score<Long> SCORE = Score.<Long>in("c:minor").layer("lead", "~ 0 ~ ~");

    private final Map<Long, Double> levels = new TreeMap<>();

    private final Game<Long> game = Game.of(0L).bpm(100).size(80, 45).hud(world -> {
        levels.put(world.time().toMillis(), Meter.level());
        return Picture.empty();
    });

    @TempDir
    Path folder;

    private Toy.Result run(Game<Long> played, String line) {
        return Toy.errorsOf(() -> Arcade.run(played, SCORE, Toy.arguments(folder, "--headless --bars 1 " + line)));
    }

    @Test
    void aClipHearsEachMomentWithNoSpeaker() {
        assertThat(run(game, "--gif clip.gif --music-volume 0").status()).isZero();

        assertThat(levels.get(600L)).isZero();
        assertThat(levels.get(640L)).isGreaterThan(0.5);
        assertThat(levels.get(1400L)).isZero();
    }

    @Test
    void aScreenThatNothingListensForHearsSilence() {
        BeatClock clock = BeatClock.manual(game.tempo());
        game.worlds(clock, Inputs.script()).scan(Screen.of(game), Screen::with).subscribe(Screen::picture);
        clock.step(Duration.ofSeconds(1));

        assertThat(levels.values()).isNotEmpty().containsOnly(0.0);
    }

    @Test
    void aRuleCannotListen() {
        Toy.Result result = run(
                game.rule("listen", on -> on.beats(), (world, beat) -> world.pulse(Meter.level())),
                "--record a.replay");

        assertThat(result.status()).isOne();
        assertThat(result.errors()).contains("rule \"listen\"", "only drawing code can read the Meter");
    }
}
