package dev.downbeat.music.output;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.TimeSource;
import dev.downbeat.music.Mixer;
import dev.downbeat.music.Note;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Plays notes on the system's sound device, and paces their clock by what is being heard.
 *
 * <pre>{@code
 * try (Speaker speaker = Speaker.open(Duration.ZERO, System.err::println)) {
 *     ClockSettings settings = ClockSettings.of(tempo).latency(speaker.latency());
 *     BeatClock.run(settings, speaker, clock -> speaker.play(clock, score.notes(clock, worlds(clock)))).blockLast();
 * }
 * }</pre>
 *
 * <p>A pause or a stall holds the music and the game together, with short fades. With no device, or one that dies or
 * freezes, it warns once and the game goes on in silence at the system clock's pace; it looks for a device every
 * second, and takes the sound up again. One speaker can serve one clock after another, and plays the newest to have
 * asked it for the time. Any thread may use it, and nothing here waits for the device.
 */
public final class Speaker implements SoundOutput, TimeSource, AutoCloseable {
    /** The line's 43 ms, the mixer's 3, and room for a position that runs ahead and for a tick that runs late. */
    static final Duration OWN_LATENCY = Duration.ofMillis(60);

    private static final Duration LEAST_OFFSET = OWN_LATENCY.negated();
    private static final Duration MOST_OFFSET = Duration.ofSeconds(1);
    private static final long START_NANOS = 1_500_000_000;
    private static final long STALL_NANOS = 350_000_000;

    /** A longer wait between two questions means that the whole process stood still, and is not the device's fault. */
    private static final long LONGEST_STEP_NANOS = 25_000_000;

    private final Duration offset;
    private final Consumer<String> warnings;
    private final Line.Opener opener;
    private final LongSupplier wallClock;
    private final Consumer<Connection> starter;
    private final Connection.Shared shared = new Connection.Shared();
    private final IdentityHashMap<BeatClock, Run> runs = new IdentityHashMap<>();

    private Connection connection;
    private @Nullable Run newest;
    private long askedAt;
    private long patience = START_NANOS;
    private long lastPosition;
    private long stalledFor;
    private boolean warned;
    private boolean closed;

    Speaker(
            Duration offset,
            Consumer<String> warnings,
            Line.Opener opener,
            LongSupplier wallClock,
            Consumer<Connection> starter) {
        if (offset.compareTo(LEAST_OFFSET) < 0 || offset.compareTo(MOST_OFFSET) > 0) {
            throw new IllegalArgumentException(offset.toMillis() + " ms is not a latency offset; try "
                    + LEAST_OFFSET.toMillis() + " to " + MOST_OFFSET.toMillis() + " ms");
        }
        this.offset = offset;
        this.warnings = warnings;
        this.opener = opener;
        this.wallClock = wallClock;
        this.starter = starter;
        askedAt = wallClock.getAsLong();
        connection = connect();
    }

    /**
     * Starts opening the default device, and returns at once. A clock then waits at its start until the device plays,
     * for 1.5 s at most.
     *
     * @param offset how much later sound is heard than the device reports, as with wireless headphones: -60 to 1,000 ms
     * @param warnings gets one line, on the clock's thread, each time the sound is lost
     */
    public static Speaker open(Duration offset, Consumer<String> warnings) {
        return new Speaker(offset, warnings, JavaSoundLine::open, System::nanoTime, Speaker::startThread);
    }

    /** Returns the time from asking for a sound to hearing it, for the clock's settings: 60 ms plus the offset. */
    public Duration latency() {
        return OWN_LATENCY.plus(offset);
    }

    /**
     * {@inheritDoc}
     *
     * <p>The clock must have this speaker as its time source. Notes that are over before its {@link
     * dev.downbeat.clock.ClockSettings#startAt start} are dropped, and those that are not are joined part-way.
     */
    @Override
    public Mono<Void> play(BeatClock clock, Publisher<Note> notes) {
        return Flux.from(notes).doOnNext(note -> add(clock, note)).then();
    }

    @Override
    public synchronized Duration allowed(BeatClock clock) {
        long wall = wallClock.getAsLong();
        long elapsed = Math.min(wall - askedAt, LONGEST_STEP_NANOS);
        askedAt = wall;
        Run run = runOf(clock);
        if (!run.hasStarted()) {
            newest = run;
        }
        if (closed || !run.equals(newest)) {
            return run.coast(wall);
        }
        if (connection.isLive() && !hasStalled(elapsed)) {
            patience = 0;
            warned = false;
            return run.follow(connection, wall);
        }
        if (connection.isLive()) {
            connection.drop();
            connection = connect();
            warn("the sound device has stopped; playing on in silence until it comes back");
        } else if (patience > 0 && !connection.wasRefused()) {
            patience -= elapsed;
            return run.hold(wall);
        }
        warn("no sound device; playing in silence until there is one");
        return run.coast(wall);
    }

    /** Sets the volumes of the layers and tracks, and of the hits: each from 0 to 1, and 1 by default. */
    public void volume(double music, double effects) {
        shared.volume = new Volume(music, effects);
    }

    /** Returns how often the device has run dry for long enough to notice, about 7 ms, and left a gap. */
    public long underruns() {
        return shared.underruns.get();
    }

    /** Returns how many notes came too late to start on their own frame, and started as soon as they could. */
    public long lateNotes() {
        return shared.lateNotes.get();
    }

    /** Fades out and lets go of the device, without waiting for it. A clock that still runs keeps the system's pace. */
    @Override
    public synchronized void close() {
        closed = true;
        connection.finish();
    }

    private synchronized void add(BeatClock clock, Note note) {
        runOf(clock).add(note);
    }

    private Run runOf(BeatClock clock) {
        Run run = runs.get(clock);
        if (run == null) {
            runs.keySet().removeIf(BeatClock::isDisposed);
            run = new Run(clock, offset);
            runs.put(clock, run);
        }
        return run;
    }

    /** A dead device and a frozen one look alike from here: the position stops. */
    private boolean hasStalled(long elapsed) {
        long position = connection.position();
        stalledFor = position == lastPosition ? stalledFor + elapsed : 0;
        lastPosition = position;
        return stalledFor > STALL_NANOS;
    }

    private void warn(String message) {
        if (!warned) {
            warned = true;
            warnings.accept(message);
        }
    }

    private Connection connect() {
        Connection fresh = new Connection(opener, wallClock, shared);
        starter.accept(fresh);
        return fresh;
    }

    /** Loading and first running the mixer's code takes longer than a line's buffer lasts, so it is done beforehand. */
    private static void warmUp() {
        Mixer mixer = Mixer.startingAt(Duration.ZERO);
        mixer.add(Note.of("boom"));
        mixer.add(Note.of("pad"));
        Block block = new Block();
        while (mixer.frame() < Mixer.RATE / 4) {
            block.render(mixer, Block.FRAMES, 1, 1);
        }
    }

    private static void startThread(Connection connection) {
        Thread thread = new Thread(
                () -> {
                    warmUp();
                    connection.run();
                },
                "downbeat-speaker");
        thread.setDaemon(true);
        thread.start();
    }
}
