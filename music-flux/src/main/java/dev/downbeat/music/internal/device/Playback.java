package dev.downbeat.music.internal.device;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Mixer;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.pcm.Block;
import dev.downbeat.music.internal.pcm.Volume;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The work behind a speaker: it chooses the clock to play, watches the device, and replaces one that has stopped. */
public final class Playback {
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
    private final SoundDevice.Opener opener;
    private final LongSupplier wallClock;
    private final Consumer<Connection> starter;
    private final Connection.Shared shared = new Connection.Shared();
    private final IdentityHashMap<BeatClock, ClockFollower> followers = new IdentityHashMap<>();

    private Connection connection;
    private @Nullable ClockFollower newest;
    private long askedAt;
    private long patience = START_NANOS;
    private long lastPosition;
    private long stalledFor;
    private boolean warned;
    private boolean closed;

    public Playback(
            Duration offset,
            Consumer<String> warnings,
            SoundDevice.Opener opener,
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

    /** Starts opening the default device on a thread of its own. */
    public static Playback open(Duration offset, Consumer<String> warnings) {
        return new Playback(offset, warnings, JavaSoundDevice::open, System::nanoTime, Playback::startThread);
    }

    public Duration latency() {
        return OWN_LATENCY.plus(offset);
    }

    public synchronized Duration allowed(BeatClock clock) {
        long wall = wallClock.getAsLong();
        long elapsed = Math.min(wall - askedAt, LONGEST_STEP_NANOS);
        askedAt = wall;
        ClockFollower follower = followerOf(clock);
        if (!follower.hasStarted()) {
            newest = follower;
        }
        if (closed || !follower.equals(newest)) {
            return follower.coast(wall);
        }
        if (connection.isLive() && !hasStalled(elapsed)) {
            patience = 0;
            warned = false;
            return follower.follow(connection, wall);
        }
        if (connection.isLive()) {
            connection.drop();
            connection = connect();
            warn("the sound device has stopped; playing on in silence until it comes back");
        } else if (patience > 0 && !connection.wasRefused()) {
            patience -= elapsed;
            return follower.hold(wall);
        }
        warn("no sound device; playing in silence until there is one");
        return follower.coast(wall);
    }

    public void volume(double music, double effects) {
        shared.volume = new Volume(music, effects);
    }

    public long underruns() {
        return shared.underruns.get();
    }

    public long lateNotes() {
        return shared.lateNotes.get();
    }

    public synchronized void close() {
        closed = true;
        connection.finish();
    }

    public synchronized void add(BeatClock clock, Note note) {
        followerOf(clock).add(note);
    }

    private ClockFollower followerOf(BeatClock clock) {
        ClockFollower follower = followers.get(clock);
        if (follower == null) {
            followers.keySet().removeIf(BeatClock::isDisposed);
            follower = new ClockFollower(clock, offset);
            followers.put(clock, follower);
        }
        return follower;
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
