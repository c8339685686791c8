package dev.downbeat.examples.duel;

import static dev.downbeat.examples.duel.Fights.fight;
import static dev.downbeat.examples.duel.Fights.normal;
import static dev.downbeat.examples.duel.Fights.ready;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a player is told. */
class HudTest {
    private static final Setup LESSON = normal(Boss.ENGINE);

    /** The lesson's first note, a jump, lands at 7.2 s. The words are those that are seen until its second. */
    @ParameterizedTest
    @CsvSource({
        "JUMP, 7200, PERFECT",
        "JUMP, 7000, TOO EARLY;MISS",
        "JUMP, 7400, MISS;TOO LATE",
        "HIGH, 7200, WRONG KEY",
        "JUMP, 6600, OFF BEAT;MISS"
    })
    void aMoveThatFailsIsToldWhy(Move move, long millis, String words) {
        assertThat(ready(LESSON)
                        .play(
                                ClockSettings.of(Stages.AT_REST).latency(ofMillis(60)),
                                Inputs.script().tap(move.control(1), ofMillis(millis)),
                                "3:2")
                        .flatMapIterable(world -> Remarks.shown(world, 1).map(it -> Remarks.word(world, it)))
                        .distinctUntilChanged()
                        .toIterable())
                .containsExactly(words.split(";", -1));
    }

    @Test
    void theLessonCountsItsCallsAndLeavesTheBossWhole() {
        List<World<State>> bars = List.ofAll(fight(LESSON, new Bot(0)::play)
                .distinctUntilChanged(world -> (long) world.bar())
                .take(28)
                .skip(1)
                .toIterable());

        assertThat(bars.map(world -> Gauges.left(world).name()).distinct())
                .isEqualTo(List.rangeClosed(1, 12)
                        .map(call -> "LESSON " + call + " OF 12")
                        .appendAll(List.of("LESSON PASSED", "LIFE")));
        assertThat(bars.map(world -> Gauges.right(world).share())).containsOnly(1.0);
        assertThat(bars).noneMatch(Lesson::isStuck);
    }

    @Test
    void aPlayerWhoFailsACallThreeTimesIsSentToCalibrate() {
        assertThat(fight(LESSON, Inputs.script())
                        .take(9000)
                        .skipUntil(Lesson::isStuck)
                        .distinctUntilChanged(Lesson::isStuck)
                        .map(world -> (long) world.bar())
                        .toIterable())
                .containsExactly(7L);
    }

    @Test
    void practiceShowsItsSpeedAndHowTheLapIsGoing() {
        World<State> world = fight(normal(Boss.SEVEN).practice(Option.some(new Practice(1, 85))), new Bot(0)::play)
                .skipUntil(it -> it.bar() >= 10)
                .blockFirst();

        assertThat(Gauges.left(world).name()).isEqualTo("THIS LAP: 100%");
        assertThat(Gauges.right(world).name()).isEqualTo("PRACTICE AT 85%");
        assertThat(Gauges.right(world).share()).isCloseTo(0.75, within(0.001));
    }

    @Test
    void aResultSaysHowNearItWas() {
        assertThat(Screens.defeat(
                        fight(normal(Boss.ECHO), Inputs.script()).blockLast().state()))
                .isEqualTo("Your life ran out, and ECHO had 100% left");
        assertThat(List.of(50, 89, 97).map(Screens::nextGrade))
                .containsExactly("Grade B starts at 78%", "Grade A starts at 90%", "There is no higher grade");
    }
}
