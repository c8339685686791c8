package dev.downbeat.music.internal.device;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.Frames;
import java.time.Duration;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** What the speaker knows of one clock: how far it has let it run, and the notes that are not yet over. */
final class ClockFollower {
    private static final long LOOK_AHEAD = BeatClock.LOOK_AHEAD.toNanos();

    private final BeatClock clock;
    private final long offset;
    private final long order;

    // Kept so that the sound can be taken up part-way: after a rewind, or when a device comes back.
    private final ArrayList<Note> unfinished = new ArrayList<>();
    private int worthSweeping;

    private @Nullable LiveMix mix;
    private long allowed;
    private long askedAt;
    private boolean started;

    /** A replay may have less latency than the offset needs. The sound is then heard late, but the game goes on. */
    ClockFollower(BeatClock clock, Duration offset, Duration ownLatency, long order) {
        this.order = order;
        this.clock = clock;
        this.offset = Math.min(
                offset.toNanos(), Math.max(0, clock.latency().minus(ownLatency).toNanos()));
        allowed = clock.settings().startAt().toNanos();
    }

    void add(Note note) {
        if (unfinished.size() > worthSweeping) {
            forgetFinished();
            worthSweeping = 2 * unfinished.size() + 32;
        }
        // Finding its end also refuses an unknown voice here, where the stream can fail, and not on the line's thread.
        if (!isFinished(note)) {
            unfinished.add(note);
        }
        if (mix != null) {
            mix.post(note);
        }
    }

    /** Whether this clock should be heard in place of another: the newest that is running is. */
    boolean displaces(ClockFollower heard) {
        return !started || (isRunning() && (order > heard.order || !heard.isRunning()));
    }

    private boolean isRunning() {
        return !clock.isPaused() && !clock.isDisposed();
    }

    /** Stands still, as while a device is being opened. */
    Duration hold(long wall) {
        return allow(allowed, wall);
    }

    /** Keeps the system clock's pace. A long wait between two questions was a stall, and counts as a pause. */
    Duration coast(long wall) {
        mix = null;
        long elapsed = started && wall - askedAt <= LOOK_AHEAD ? wall - askedAt : 0;
        return allow(allowed + elapsed, wall);
    }

    /** Keeps to what is being heard. */
    Duration follow(Connection connection, long wall) {
        boolean nudged = lastTick() > allowed;
        if (mix == null || nudged || !connection.isPlaying(mix)) {
            mix = startMix(connection.buffering());
            connection.play(mix);
        }
        return allow(Math.max(allowed + offset, mix.heardAt(wall)) - offset, wall);
    }

    /** A game under way does not wait for its sound, so that starts from as far ahead as it takes to be heard. */
    private LiveMix startMix(Buffering buffering) {
        allowed = Math.max(allowed, lastTick());
        boolean underWay = allowed > clock.settings().startAt().toNanos() && !clock.isPaused();
        long from = allowed + (underWay ? offset + Frames.nanosOf(buffering.frames()) : 0);
        LiveMix fresh = new LiveMix(clock, Duration.ofNanos(from), buffering, Duration.ofNanos(offset));
        forgetFinished();
        unfinished.forEach(fresh::post);
        return fresh;
    }

    private Duration allow(long time, long wall) {
        started = true;
        askedAt = wall;
        long tick = lastTick();
        allowed = Math.max(Math.max(allowed, tick), clock.isPaused() ? tick : Math.min(time, tick + LOOK_AHEAD));
        return Duration.ofNanos(allowed);
    }

    private long lastTick() {
        return clock.horizon().toNanos() - LOOK_AHEAD - clock.latency().toNanos();
    }

    private void forgetFinished() {
        unfinished.removeIf(this::isFinished);
    }

    /** A stem's end moves with the tempo, so it is asked for each time. */
    private boolean isFinished(Note note) {
        return note.end().toNanos() < lastTick() - LOOK_AHEAD;
    }
}
