package dev.downbeat.world;

import static dev.downbeat.world.Run.diary;
import static dev.downbeat.world.Run.note;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

class InputTest {
    private static final Kind<List<String>> PROBE = Kind.named("probe", List.<String>empty());

    @Test
    void tapsBetweenTicksAreEachHeardWithTheirOwnStamp() {
        var game = diary().rule(
                        "fire",
                        on -> on.pressed(FIRE),
                        (world, press) -> note(world, press.time().toMillis()));
        Inputs inputs =
                Inputs.script().hold(FIRE, ofMillis(1001), ofMillis(1005)).tap(FIRE, ofMillis(1006));
        assertThat(Run.of(game, inputs).after(1010).state()).containsExactly("1001", "1006");
    }

    @Test
    void pressedAndReleasedLastOneTickAndDownLastsTheHold() {
        var game = diary().start(world -> world.spawn(PROBE.at(0, 0))).update(PROBE, (probe, step) -> {
            InputState input = step.input();
            return probe.with(probe.data()
                    .append((input.pressed(FIRE) ? "p" : "")
                            + (input.down(FIRE) ? "d" : "")
                            + (input.released(FIRE) ? "r" : "")));
        });
        Inputs inputs = Inputs.script().hold(FIRE, Duration.ZERO, ofMillis(20)).tap(FIRE, ofMillis(35));
        assertThat(Run.of(game, inputs).after(50).only(PROBE).data()).containsExactly("pd", "d", "r", "", "pr", "");
    }

    @Test
    void axesFollowKeysAndTheStick() {
        var game = diary().rule("axis", on -> on.axis(LEFT, RIGHT), Run::note);
        Inputs inputs = Inputs.script(List.of(Input.stick(Vec.of(0.5, 0)).at(ofMillis(50))))
                .hold(LEFT, ofMillis(10), ofMillis(30))
                .hold(RIGHT, ofMillis(20), ofMillis(40));
        assertThat(Run.of(game, inputs).after(60).state()).containsExactly("0.0", "-1.0", "0.0", "1.0", "0.0", "0.5");
    }

    @Test
    void thePointerAllowsForTheCamera() {
        var game = diary().size(100, 100).start(world -> world.camera(Vec.of(1000, 0), 2));
        Inputs inputs = Inputs.script(List.of(Input.pointer(Vec.of(70, 50))));
        assertThat(Run.of(game, inputs).after(10).pointer()).isEqualTo(Vec.of(1010, 0));
    }

    @Test
    void theShorterSideKeepsItsLengthUnlessTheFieldIsFixed() {
        Inputs portrait = Inputs.script(List.of(Input.resize(300, 600)));
        assertThat(Run.of(diary()).after(0).size().x()).isCloseTo(1777.78, within(0.01));
        assertThat(Run.of(diary(), portrait).after(0).size()).isEqualTo(Vec.of(1000, 2000));
        assertThat(Run.of(diary().size(640, 480), portrait).after(0).size()).isEqualTo(Vec.of(640, 480));
    }

    @Test
    void anUnlistedControlIsAnErrorThatSaysHowToListIt() {
        var game = diary().rule("shield", on -> on.pressed(Control.named("shield", "X")), Run::note);
        assertThat(Run.of(game).failureWithin(0)).hasMessageContainingAll("\"shield\" is not among", "game.controls");
    }

    @Test
    void inputFromFourThreadsAllArrivesEachInOrder() {
        var sources = Flux.range(0, 4)
                .map(thread -> Inputs.from(Flux.range(1, 10_000)
                        .map(n -> Input.pointer(Vec.of(thread, n)))
                        .subscribeOn(Schedulers.newSingle("sender", true))));
        ArrayList<Vec> seen = new ArrayList<>();
        Inputs all = sources.reduce(Inputs::and).block().peek(input -> seen.add(input.value()));
        BeatClock.run(Tempo.of(120), clock -> diary().worlds(clock, all).filter(world -> seen.size() == 40_000))
                .blockFirst(ofSeconds(30));
        for (int thread = 0; thread < 4; thread++) {
            double sender = thread;
            assertThat(seen.stream()
                            .filter(at -> at.x() == sender)
                            .map(at -> (int) at.y())
                            .toList())
                    .isEqualTo(List.rangeClosed(1, 10_000).toJavaList());
        }
    }

    @Test
    void aBotsLoggedInputPlaysTheSameGameAgain() {
        var game = diary().bot(world -> world.beat() % 1 < 0.3 ? List.of(FIRE) : List.empty())
                .rule("fire", on -> on.pressed(FIRE), (world, press) -> note(world, world.time()));
        ArrayList<Input> log = new ArrayList<>();
        var played = Run.of(game, game.bot().peek(log::add)).after(1900);
        assertThat(played.state()).hasSize(4);
        assertThat(Run.of(game, Inputs.script(log)).after(1900).hash()).isEqualTo(played.hash());
    }
}
