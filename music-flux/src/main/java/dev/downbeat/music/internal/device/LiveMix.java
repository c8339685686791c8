package dev.downbeat.music.internal.device;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Mixer;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.pcm.Block;
import dev.downbeat.music.internal.pcm.Volume;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * One clock's sound on its way to one line. The clock's thread posts notes and reads the time; the line's thread takes
 * blocks. They share no lock.
 *
 * <p>The line is never stopped. While the clock is paused or stalled it gets silence, and the mixer stands still. So
 * the time being heard is always the mixer's time less what is still in the line, and that alone holds game and music
 * together through a pause, a stall or a gap.
 */
final class LiveMix {
    /** 1.3 ms: so small a piece that a small buffer can be kept full. */
    static final int STEP_FRAMES = 64;

    private static final int FADE_STEPS = Block.FRAMES / STEP_FRAMES;

    /** What must be booked for a step to be played: itself, and enough to fade out on. */
    private static final int STEP_AND_FADE = STEP_FRAMES + Block.FRAMES;

    /** The most that a device takes at a time. */
    private static final int GULP_FRAMES = 1024;

    private final BeatClock clock;
    private final Mixer mixer;
    private final Queue<Note> posted = new ConcurrentLinkedQueue<>();
    private final long hitsBehindHorizon;
    private final long mostInLine;
    private boolean overfull;
    private int loudness;
    private long lateNotesReported;

    private volatile long zeroHeardAt;
    private volatile long rendered = Long.MIN_VALUE;

    /** Starts a block early, so that the fade in is over by the given time. */
    LiveMix(BeatClock clock, Duration from, Buffering buffering, Duration offset) {
        this.clock = clock;
        mixer = Mixer.startingAt(from.minus(Frames.timeOf(Block.FRAMES)));
        Duration allowance = clock.latency().minus(offset);
        long shortfall = Math.max(0, Frames.of(buffering.latency().minus(allowance)));
        long tick = Frames.RATE / clock.settings().tickRate();
        hitsBehindHorizon = Math.max(STEP_AND_FADE, Frames.of(BeatClock.LOOK_AHEAD) - tick - shortfall);
        mostInLine = Frames.of(BeatClock.LOOK_AHEAD.plus(allowance)) - tick - Mixer.LEAD_FRAMES - STEP_AND_FADE;
    }

    void post(Note note) {
        posted.add(note);
    }

    /** The game time being heard at a moment of the system clock; before anything is, the earliest there is. */
    long heardAt(long wall) {
        long limit = rendered;
        return limit == Long.MIN_VALUE ? limit : Math.min(limit, wall - zeroHeardAt);
    }

    /**
     * Whether the next step is better left for later: as sound it would make the next tick's hits late, or as silence it
     * would put more in the line than the clock books ahead.
     */
    boolean isAheadOfClock(long framesInLine) {
        return isAudible()
                ? !clock.isPaused() && !isBooked(STEP_FRAMES + hitsBehindHorizon)
                : framesInLine > safeInLine();
    }

    boolean isAudible() {
        return loudness > 0;
    }

    /** Fills the first step of a block, fading at each change between sound and silence. */
    void fill(Block block, Volume volume, boolean wanted) {
        // Read first: the notes of what is booked have all been posted.
        boolean going = wanted && !clock.isPaused() && !clock.isDisposed() && isBooked(STEP_AND_FADE);
        for (Note note = posted.poll(); note != null; note = posted.poll()) {
            mixer.add(note);
        }
        int next = Math.max(0, Math.min(FADE_STEPS, loudness + (going ? 1 : -1)));
        if (going || isAudible()) {
            mixer.volume(volume.music(), volume.effects());
            block.render(mixer, STEP_FRAMES, (float) loudness / FADE_STEPS, (float) next / FADE_STEPS);
        } else {
            block.silence();
        }
        loudness = next;
    }

    /** Notes that this many frames were written and not yet heard at a moment of the system clock. */
    void mark(double framesInLine, long wall) {
        long head = Frames.nanosOf((double) mixer.frame());
        zeroHeardAt = wall - head + Frames.nanosOf(bearable(framesInLine));
        rendered = head;
    }

    long takeLateNotes() {
        long more = mixer.lateNotes() - lateNotesReported;
        lateNotesReported += more;
        return more;
    }

    /** A line that holds more than is booked is heard late, or the mixer and the clock would wait for each other for good. */
    private double bearable(double framesInLine) {
        overfull = overfull || (framesInLine > (double) mostInLine && !isBooked(STEP_AND_FADE));
        return overfull ? Math.min(framesInLine, (double) safeInLine()) : framesInLine;
    }

    private long safeInLine() {
        return Math.max(0, mostInLine - GULP_FRAMES);
    }

    private boolean isBooked(long frames) {
        return mixer.frame() + Mixer.LEAD_FRAMES + frames <= Frames.of(clock.horizon());
    }
}
