package dev.downbeat.music.internal.device;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.pcm.Volume;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The work behind a speaker: it chooses the clock to play, watches the device, and replaces one that has stopped. */
public final class Playback {
    private static final Duration LEAST_OFFSET = Duration.ofMillis(-60);
    private static final Duration MOST_OFFSET = Duration.ofSeconds(1);
    private static final long START_NANOS = 1_500_000_000;
    private static final long STALL_NANOS = 350_000_000;

    /** A longer wait between two questions means that the whole process stood still, and is not the device's fault. */
    private static final long LONGEST_STEP_NANOS = 25_000_000;

    private final Consumer<String> warnings;
    private final SoundDevice.Opener opener;
    private final LongSupplier wallClock;
    private final Consumer<Connection> starter;
    private final Connection.Shared shared;
    private final IdentityHashMap<BeatClock, ClockFollower> followers = new IdentityHashMap<>();

    private volatile Duration offset;
    private Connection connection;
    private @Nullable Connection successor;
    private @Nullable ClockFollower heard;
    private long clocksSeen;
    private long askedAt;
    private long patience = START_NANOS;
    private long lastPosition;
    private long stalledFor;
    private boolean warned;
    private boolean closed;

    public Playback(
            Duration offset,
            Tuner tuner,
            Consumer<String> warnings,
            SoundDevice.Opener opener,
            LongSupplier wallClock,
            Consumer<Connection> starter) {
        this.offset = checked(offset);
        this.warnings = warnings;
        this.opener = opener;
        this.wallClock = wallClock;
        this.starter = starter;
        shared = new Connection.Shared(tuner);
        askedAt = wallClock.getAsLong();
        connection = connect();
    }

    /** Starts opening the default device on a thread of its own. */
    public static Playback open(Duration offset, Tuner tuner, Consumer<String> warnings) {
        return new Playback(offset, tuner, warnings, JavaSoundDevice::open, System::nanoTime, DeviceThread::start);
    }

    /** An offset below zero may outweigh a small buffer. It still moves the game's time in full. */
    public Duration latency() {
        Duration sum = shared.tuner.first().latency().plus(offset);
        return sum.isNegative() ? Duration.ZERO : sum;
    }

    public synchronized Duration allowed(BeatClock clock) {
        long wall = wallClock.getAsLong();
        long elapsed = Math.min(wall - askedAt, LONGEST_STEP_NANOS);
        askedAt = wall;
        ClockFollower follower = followerOf(clock);
        if (heard == null || follower.displaces(heard)) {
            heard = follower;
        }
        if (closed || !follower.equals(heard)) {
            return follower.coast(wall);
        }
        if (connection.isLive() && !hasStalled(elapsed)) {
            patience = 0;
            warned = false;
            growIfWanted();
            return follower.follow(connection, wall);
        }
        if (connection.isLive()) {
            connection.drop();
            dropSuccessor();
            connection = connect();
            warn("the sound device has stopped; playing on in silence until it comes back");
        } else if (patience > 0 && !connection.wasRefused()) {
            patience -= elapsed;
            return follower.hold(wall);
        }
        warn("no sound device; playing in silence until there is one");
        return follower.coast(wall);
    }

    public void offset(Duration changed) {
        offset = checked(changed);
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
        dropSuccessor();
    }

    public synchronized void add(BeatClock clock, Note note) {
        followerOf(clock).add(note);
    }

    private static Duration checked(Duration offset) {
        if (offset.compareTo(LEAST_OFFSET) < 0 || offset.compareTo(MOST_OFFSET) > 0) {
            throw new IllegalArgumentException(offset.toMillis() + " ms is not a latency offset; try "
                    + LEAST_OFFSET.toMillis() + " to " + MOST_OFFSET.toMillis() + " ms");
        }
        return offset;
    }

    private ClockFollower followerOf(BeatClock clock) {
        ClockFollower follower = followers.get(clock);
        if (follower == null) {
            followers.keySet().removeIf(BeatClock::isDisposed);
            follower = new ClockFollower(clock, offset, shared.tuner.first().latency(), clocksSeen++);
            followers.put(clock, follower);
        }
        return follower;
    }

    /**
     * A buffer's size is fixed when it is opened. The larger one is opened beside the old, and takes over once it
     * plays, so the game does not wait. A device that cannot be opened twice keeps its buffer until the next run.
     */
    private void growIfWanted() {
        if (successor == null) {
            successor = connection.buffering().equals(shared.tuner.wanted()) ? null : connect();
        } else if (successor.wasRefused()) {
            successor.drop();
        } else if (successor.isLive()) {
            connection.finish();
            connection = successor;
            successor = null;
        }
    }

    private void dropSuccessor() {
        if (successor != null) {
            successor.drop();
            successor = null;
        }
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
}
