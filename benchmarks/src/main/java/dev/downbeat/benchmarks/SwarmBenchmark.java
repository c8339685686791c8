package dev.downbeat.benchmarks;

import dev.downbeat.benchmarks.swarm.Swarm;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of the swarm. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class SwarmBenchmark {
    /** Two lifetimes, so that every entity of the first swarm has been replaced. */
    private static final int SETTLING_TICKS = 200;

    @Param({"drift", "collide"})
    public String work;

    @Param({"10000", "100000"})
    public int size;

    @Param({"downbeat", "artemis", "ashley", "arrays"})
    public String engine;

    private Swarm swarm;

    /** No figure is reported for an engine that gets another answer than the plain arrays do. */
    @Setup
    public void settle() {
        swarm = settled(engine);
        if (swarm.checksum() != settled("arrays").checksum()) {
            throw new IllegalStateException(engine + " disagrees with the plain arrays");
        }
    }

    @Benchmark
    public void tick() {
        swarm.tick();
    }

    private Swarm settled(String name) {
        Swarm made = Swarm.of(name, size, work.equals("collide"));
        IntStream.range(0, SETTLING_TICKS).forEach(tick -> made.tick());
        return made;
    }
}
