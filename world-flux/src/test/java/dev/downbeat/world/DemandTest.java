package dev.downbeat.world;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.reactivestreams.Publisher;
import org.reactivestreams.Subscription;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Mono;

/** Every stream and operator gives the same values behind slow and uneven demand as with unbounded demand. */
class DemandTest {
    private static final Kind<Void> ROCK =
            Kind.named("rock").radius(90).lifetime("2n").stopsAtWalls();
    private static final Topic<Long> COUNTED = Topic.named("counted");
    private static final Game<Long> BUSY = Game.of(0L)
            .bpm(125)
            .start(world -> world.walls(Walls.of(Rect.of(200, 0, 5, 600))))
            .rule(
                    "spawn",
                    on -> on.every("8n"),
                    (world, beat) -> world.roll((now, dice) ->
                                    now.spawn(ROCK.at(dice.between(0, 400), 300).moving(dice.between(-300, 300), 0)))
                            .camera(Vec.of((double) beat.index(), 0))
                            .emit(COUNTED, beat.index())
                            .state(n -> n + 1))
            .rule("faster", on -> on.at("0:3"), (world, time) -> world.tempo(150, "2n"));

    private static final Map<String, Function<On<Long>, Publisher<?>>> STREAMS =
            List.<Tuple2<String, Function<On<Long>, Publisher<?>>>>of(
                            row("ticks", on -> on.ticks().take(40)),
                            row("beats", On::beats),
                            row("bars", On::bars),
                            row("every", on -> on.every("8t", "16n")),
                            row("next", on -> on.next("4n")),
                            row("after", on -> on.after(ofMillis(7))),
                            row("at", on -> on.at("0:0:1")),
                            row("wave", on -> on.wave("a b c")),
                            row("phrase", on -> on.phrase(2, "<a b>*3")),
                            row("loop", on -> on.loop("a b? c")),
                            row("ahead", on -> on.ahead("2n", "a b c")),
                            row("quantise", on -> on.pressed(FIRE).transform(on.quantise("8n"))),
                            row("delay", on -> on.pressed(FIRE).transform(on.delay("8n"))),
                            row(
                                    "cooldown",
                                    on -> on.pressed(FIRE)
                                            .transform(on.cooldown("8n"))
                                            .transform(on.cooldown(ofMillis(300)))),
                            row("judge", on -> on.pressed(FIRE).transform(on.judge("4n"))),
                            row("match", on -> on.match(on.loop("a*6"), on.pressed(FIRE), ofMillis(60))),
                            row("pressed", on -> on.pressed(FIRE)),
                            row("released", on -> on.released(FIRE)),
                            row("down", on -> on.down(FIRE)),
                            row("axis", on -> on.axis(LEFT, RIGHT)),
                            row("stick", On::stick),
                            row("rightStick", on -> on.rightStick(1)),
                            row("bumps", on -> on.bumps(ROCK)),
                            row("messages", on -> on.messages("typed")),
                            row("typed", On::typed),
                            row("pointer", On::pointer),
                            row("collisions", on -> on.collisions(ROCK, ROCK)),
                            row("touching", on -> on.touching(ROCK, ROCK)),
                            row("spawns", on -> on.spawns(ROCK)),
                            row("deaths", on -> on.deaths(ROCK)),
                            row("death", on -> on.spawns(ROCK).next().flatMap(on::death)),
                            row(
                                    "each",
                                    on -> on.each(ROCK, rock -> on.every("16n").map(beat -> rock.id() + " " + beat))),
                            row("events", on -> on.events(COUNTED)),
                            row("worlds", on -> on.worlds().take(300).map(World::hash)),
                            row(
                                    "when",
                                    on -> on.when(world -> world.state() == 2).map(World::hash)))
                    .toLinkedMap(row -> row);

    private static Tuple2<String, Function<On<Long>, Publisher<?>>> row(
            String name, Function<On<Long>, Publisher<?>> stream) {
        return Tuple.of(name, stream);
    }

    static Iterable<String> names() {
        return STREAMS.keySet();
    }

    @Test
    void everyStreamAndOperatorIsListedHere() {
        assertThat(Stream.of(On.class.getMethods())
                        .filter(method -> Publisher.class.isAssignableFrom(method.getReturnType())
                                || method.getReturnType() == Function.class)
                        .map(Method::getName))
                .isSubsetOf(STREAMS.keySet());
    }

    @ParameterizedTest
    @MethodSource("names")
    void slowAndUnevenDemandChangesNoValue(String name) {
        for (long seed = 1; seed <= 5; seed++) {
            List<String> unbounded = values(name, seed, false);
            assertThat(unbounded).isNotEmpty();
            assertThat(values(name, seed, true)).as("seed " + seed).isEqualTo(unbounded);
        }
    }

    /** Asks for nothing at first, then for a few values now and then, and at last for the rest. */
    private static List<String> values(String name, long seed, boolean slow) {
        ArrayList<String> values = new ArrayList<>();
        BaseSubscriber<Object> subscriber = new BaseSubscriber<>() {
            @Override
            protected void hookOnSubscribe(Subscription subscription) {
                if (!slow) {
                    requestUnbounded();
                }
            }

            @Override
            protected void hookOnNext(Object value) {
                values.add(value.toString());
            }
        };
        Game<Long> game = BUSY.rule(
                "probe",
                on -> Mono.fromRunnable(() -> STREAMS.get(name).get().apply(on).subscribe(subscriber)),
                (world, nothing) -> world);
        Run<Long> run = new Run<>(
                game, randomInput(seed), ClockSettings.of(game.tempo()).seed(seed));
        Dice dice = Rng.seeded(seed).dice();
        for (int millis = 0; millis < 4000; ) {
            int stride = dice.between(200, 700);
            run.after(Math.min(stride, 4000 - millis));
            millis += stride;
            subscriber.request(dice.between(1, 3));
        }
        subscriber.requestUnbounded();
        return List.ofAll(values);
    }

    private static Inputs randomInput(long seed) {
        Dice dice = Rng.seeded(seed).fork("input").dice();
        return Inputs.script(List.range(0, 150).map(i -> {
            Control control = dice.pick(List.of(FIRE, FIRE, LEFT, RIGHT));
            Vec place = Vec.of(dice.nextDouble(), dice.nextDouble());
            return dice.pick(List.of(
                            Input.press(control),
                            Input.release(control),
                            Input.pointer(place),
                            Input.stick(place),
                            Input.rightStick(1, place),
                            Input.typed("" + i)))
                    .at(ofMillis(dice.between(0, 3900)));
        }));
    }
}
