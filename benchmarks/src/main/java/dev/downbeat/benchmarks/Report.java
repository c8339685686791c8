package dev.downbeat.benchmarks;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks, and prints each of Downbeat's figures beside its peers'. */
public final class Report {
    /** Each round measures everything in fresh JVMs, so that a slow minute falls on every subject alike. */
    private static final int ROUNDS = 3;

    /** Ashley takes minutes to settle, and is too far behind for noise to matter, so it is measured once. */
    private static final String[] CLOSE_ENGINES = {"downbeat", "artemis", "arrays"};

    private final Seq<RunResult> results;

    private Report(Seq<RunResult> results) {
        this.results = results;
    }

    /** Takes an optional pattern for the benchmarks' names. */
    public static void main(String[] args) throws RunnerException {
        Seq<RunResult> results = Vector.empty();
        for (int round = 1; round <= ROUNDS; round++) {
            System.err.println("Round " + round + " of " + ROUNDS);
            OptionsBuilder options = new OptionsBuilder();
            if (round > 1) {
                options.param("engine", CLOSE_ENGINES);
            }
            results = results.appendAll(new Runner(options.include(args.length > 0 ? args[0] : "Benchmark")
                            .mode(Mode.AverageTime)
                            .timeUnit(TimeUnit.NANOSECONDS)
                            .forks(1)
                            .warmupIterations(2)
                            .warmupTime(TimeValue.milliseconds(1000))
                            .measurementIterations(3)
                            .measurementTime(TimeValue.milliseconds(400))
                            .jvmArgs("-Djava.awt.headless=true", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
                            .addProfiler(GCProfiler.class)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .run());
        }
        new Report(results).print();
    }

    private void print() {
        System.out.printf(
                Locale.ROOT,
                "Java %s, %d cores. Medians of %d JVMs (Ashley: 1). In brackets, Downbeat's time over the peer's.%n%n",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                ROUNDS);
        for (int size : new int[] {10_000, 100_000}) {
            for (String work : List.of("drift", "collide")) {
                compare(
                        work + " " + size,
                        "ns/entity",
                        size,
                        "Swarm " + work + " " + size,
                        "downbeat",
                        "artemis",
                        "ashley",
                        "arrays");
                single("  allocated", "bytes/entity", bytes("Swarm " + work + " " + size + " downbeat") / size);
            }
            for (String work : List.of("move", "still", "walls")) {
                compare(work + " " + size, "ns/entity", size, "Crowd " + work + " " + size, "downbeat", "artemis");
            }
        }
        for (String work : List.of("nearest 1500", "nearest 6000", "pattern 1500", "pattern 6000")) {
            single(work, "us/tick", nanos("Behaviour " + work) / BehaviourBenchmark.TICKS / 1e3);
        }
        for (String work : List.of("200 200", "200 2000", "600 200", "600 2000")) {
            single("tiles, chasers: " + work, "us/tick", nanos("Chase " + work) / ChaseBenchmark.TICKS / 1e3);
        }
        for (String scene : List.of("outlier", "giants", "mixed", "clustered", "row")) {
            compare("4000 bodies, " + scene, "us/tick", 1e3, "Spread", scene, "even");
        }
        compare("1000 kills and spawns", "us/tick", 1e3, "Churn", "churn", "quiet");
        compare(
                "256 voices",
                "ns/sample",
                VoicesBenchmark.VOICES * VoicesBenchmark.BLOCK,
                "Voices",
                "downbeat",
                "polyblep");
        single("  allocated", "bytes/block", bytes("Voices downbeat"));
        for (String bpm : new String[] {"120", "60", "240"}) {
            single(
                    "full mix at " + bpm + " bpm",
                    "% of a core",
                    100 * nanos("Mix " + bpm) / (double) MixBenchmark.LENGTH.toNanos());
        }
        compare("2000 outlines", "ms/frame", 1e6, "Paint", "downbeat", "java2d");
        for (String scene : List.of("plain", "doubled")) {
            compare("15000 sprites, " + scene, "ms/frame", 1e6, "Sprite " + scene, "downbeat", "java2d");
        }
        for (String scene : List.of("streaks", "dots", "trails")) {
            single("20000 sparks, " + scene, "ms/frame", nanos("Spark " + scene) / 1e6);
        }
        for (String game : List.of("platformer", "lanes", "dungeon")) {
            compare(game + " at 1440p", "ms/frame", 1e6, "Frame " + game, "downbeat", "java2d", "fill");
        }
        compare("map of 1000 by 1000", "ms/frame", 1e6, "Map", "1000", "50");
        single("five patterns", "million onsets/s", new PatternBenchmark().query() / nanos("Pattern") * 1e3);
        single("Asteroids", "times real time", (double) AsteroidsBenchmark.LENGTH.toNanos() / nanos("Asteroids"));
    }

    private void compare(String name, String unit, double per, String benchmark, String own, String... peers) {
        double ours = nanos(benchmark + " " + own);
        single(
                name,
                unit
                        + List.of(peers)
                                .map(peer -> {
                                    double theirs = nanos(benchmark + " " + peer);
                                    return String.format(
                                            Locale.ROOT, "   %s %.1f (%.2f)", peer, theirs / per, ours / theirs);
                                })
                                .mkString(),
                ours / per);
    }

    /** Prints nothing for a benchmark that was not run. */
    private static void single(String name, String unit, double value) {
        if (!Double.isNaN(value)) {
            System.out.printf(Locale.ROOT, "%-24s%8.1f %s%n", name, value, unit);
        }
    }

    private double nanos(String key) {
        return median(key, result -> result.getPrimaryResult().getStatistics().getPercentile(50));
    }

    private double bytes(String key) {
        return median(
                key,
                result -> Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore());
    }

    private double median(String key, ToDoubleFunction<RunResult> figure) {
        Seq<Double> figures = results.filter(result -> keyOf(result).equals(key))
                .map(figure::applyAsDouble)
                .sorted();
        return figures.isEmpty() ? Double.NaN : figures.get(figures.size() / 2);
    }

    private static String keyOf(RunResult result) {
        var params = result.getParams();
        return List.of("scene", "tiles", "work", "size", "engine", "subject")
                .filter(params.getParamsKeys()::contains)
                .map(params::getParam)
                .prepend(params.getBenchmark().replaceAll(".*\\.(\\w+)Benchmark\\..*", "$1"))
                .mkString(" ");
    }
}
