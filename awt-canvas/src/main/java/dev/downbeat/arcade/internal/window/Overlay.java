package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Happening;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Locale;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The F3 overlay: where the music is, what it will play, which rules fired, and how the engine is keeping up. */
final class Overlay<S> {
    private static final Duration JUST_NOW = Duration.ofMillis(800);
    private static final double WIDTH = 430;
    private static final double LINE = 19;
    private static final double STEPS_LEFT = 130;
    private static final double SMOOTHING = 0.05;

    private final Launch<S> launch;
    private final Option<Speaker> speaker;
    private volatile Map<String, Duration> fired = LinkedHashMap.empty();
    private volatile double tickMillis;
    private volatile double frameMillis;
    private long tickBegan;

    Overlay(Launch<S> launch, Option<Speaker> speaker) {
        this.launch = launch;
        this.speaker = speaker;
    }

    Mono<Void> follow(BeatClock clock, Flux<World<S>> worlds) {
        return Mono.when(
                worlds.doOnNext(this::see),
                // The world and the score do their work between these two turns of a tick.
                clock.ticks().doOnNext(tick -> tickBegan = System.nanoTime()),
                clock.horizons()
                        .filter(horizon -> !clock.time().isNegative())
                        .doOnNext(horizon -> tickMillis = smoothed(tickMillis, System.nanoTime() - tickBegan)));
    }

    void frameTook(Duration time) {
        frameMillis = smoothed(frameMillis, time.toNanos());
    }

    private void see(World<S> world) {
        fired = world.happenings()
                .filter(happening -> happening.type() == Happening.Type.RULE)
                .foldLeft(fired, (all, rule) -> all.put(rule.name(), world.time()));
    }

    Picture picture(World<S> world) {
        Tempo tempo = world.tempo();
        Fraction position = tempo.positionAt(world.time());
        Seq<Picture> lines = Vector.of(
                        text(
                                "bar:beat %s   %.1f bpm   seed %d",
                                tempo.barAndBeatAt(world.time()),
                                tempo.bpmAt(position),
                                launch.settings().seed()),
                        text(
                                "tick %.2f ms   frame %.1f ms   latency %d ms",
                                tickMillis, frameMillis, world.latency().toMillis()),
                        speaker.map(open -> text("underruns %d   late notes %d", open.underruns(), open.lateNotes()))
                                .getOrElse(() -> text("muted")))
                .appendAll(layers(world, tempo.barAt(position)))
                .appendAll(rules(world.time()));
        Picture backing = Picture.rectangle(Rect.of(-10, -LINE, WIDTH + 20, (lines.size() + 1) * LINE))
                .filled()
                .colour(Colour.BLACK)
                .opacity(0.75);
        return Picture.stack(backing, Picture.group(lines.zipWithIndex((line, index) -> line.at(0, index * LINE))))
                .at(20, 100);
    }

    /** One bar of each layer's steps, drifting left to the line at which they sound. */
    private Seq<Picture> layers(World<S> world, long bar) {
        long seed = launch.settings().seed();
        var nextBar = launch.score().onsets(world.state(), bar + 1, seed);
        return launch.score().onsets(world.state(), bar, seed).toVector().map(layer -> {
            Seq<Picture> steps = layer._2
                    .appendAll(nextBar.getOrElse(layer._1, List.empty()))
                    .map(onset -> onset.begin().toDouble() - world.bar())
                    .filter(ahead -> ahead >= 0 && ahead < 1)
                    .map(ahead -> Picture.rectangle(4, 9).filled().at(STEPS_LEFT + ahead * (WIDTH - STEPS_LEFT), 0));
            return Picture.group(steps.append(text("%s", layer._1)).append(Picture.line(STEPS_LEFT, -8, STEPS_LEFT, 8)))
                    .colour(Colour.CYAN);
        });
    }

    private Seq<Picture> rules(Duration now) {
        return fired.toVector()
                .map(rule -> Tuple.of(rule._1, (double) now.minus(rule._2).toNanos() / (double) JUST_NOW.toNanos()))
                .filter(rule -> rule._2 < 1)
                .map(rule -> text("> %s", rule._1).colour(Colour.YELLOW).opacity(1 - Math.max(0, rule._2)));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static Picture text(String format, Object... values) {
        return Picture.text(String.format(Locale.ROOT, format, values), 10, Align.LEFT);
    }

    private static double smoothed(double millis, long nanos) {
        return millis + SMOOTHING * ((double) nanos / 1e6 - millis);
    }
}
