package dev.downbeat.music.internal.device;

import dev.downbeat.music.internal.pcm.Block;
import dev.downbeat.music.internal.pcm.Volume;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a device until it finds one that plays, then keeps it fed until it is dropped. It has a thread of its own,
 * which a frozen device may block for good; the speaker then drops it and makes another.
 */
public final class Connection implements Runnable {
    private static final long POLL_NANOS = 1_000_000;
    private static final long RETRY_NANOS = 1_000_000_000;
    private static final long GIVE_UP_NANOS = 3_000_000_000L;

    /** However late the clock, this much stays in the buffer: a step of the device, and a little more. */
    private static final int LEAST_RESERVE_FRAMES = 768;

    private static final int STEP_BYTES = LiveMix.STEP_FRAMES * Block.FRAME_BYTES;

    private final Buffering buffering;
    private final SoundDevice.Opener opener;
    private final LongSupplier wallClock;
    private final Shared shared;
    private final Block block = new Block();
    private final Playhead playhead = new Playhead();
    private final byte[] outgoing;

    private volatile @Nullable LiveMix wanted;
    private volatile boolean ending;
    private volatile long endsAt;
    private volatile boolean refused;
    private volatile long position;

    private @Nullable SoundDevice line;
    private @Nullable LiveMix mix;
    private long triedAt;
    private long written;
    private int unsent;
    private long movedAt;
    private long lead;

    /** From when the device is seen to have played all it had, until it plays something more. */
    private boolean empty;

    /** What outlives a connection. */
    static final class Shared {
        final AtomicLong underruns = new AtomicLong();
        final AtomicLong lateNotes = new AtomicLong();
        volatile Volume volume = Volume.FULL;
        final Tuner tuner;

        Shared(Tuner tuner) {
            this.tuner = tuner;
        }
    }

    Connection(SoundDevice.Opener opener, LongSupplier wallClock, Shared shared) {
        this.opener = opener;
        this.wallClock = wallClock;
        this.shared = shared;
        buffering = shared.tuner.wanted();
        outgoing = new byte[buffering.frames() * Block.FRAME_BYTES];
    }

    @Override
    public void run() {
        try {
            while (poll()) {
                LockSupport.parkNanos(line == null ? 50 * POLL_NANOS : POLL_NANOS);
            }
        } finally {
            hangUp();
        }
    }

    /** Does what there is to do now. It waits for nothing, though the device may block it. False once it is over. */
    public boolean poll() {
        if (ending && wallClock.getAsLong() - endsAt >= 0) {
            hangUp();
            return false;
        }
        if (line != null) {
            keepFed(line);
        } else if (!refused || wallClock.getAsLong() - triedAt >= RETRY_NANOS) {
            line = opener.open(buffering.frames()).orElse(null);
            triedAt = wallClock.getAsLong();
            refused = refused || line == null;
        }
        return true;
    }

    /** Plays this mix next, once any other has faded out. */
    void play(LiveMix next) {
        wanted = next;
    }

    boolean isPlaying(LiveMix asked) {
        return asked.equals(wanted);
    }

    /** Lets go of the device as soon as its thread can. */
    void drop() {
        endsAt = wallClock.getAsLong();
        ending = true;
    }

    /** Lets go of the device once the sound has faded, and the fade has been played. */
    void finish() {
        boolean sounding = wanted != null;
        wanted = null;
        endsAt = wallClock.getAsLong() + (sounding ? 2 * buffering.latency().toNanos() : 0);
        ending = true;
    }

    /** Whether it has been seen to play. A position leaps as the buffers beyond it fill, and only then keeps pace. */
    boolean isLive() {
        return position > 3L * buffering.frames();
    }

    Buffering buffering() {
        return buffering;
    }

    /** Whether it has looked for a device and found none. */
    boolean wasRefused() {
        return refused;
    }

    long position() {
        return position;
    }

    private void keepFed(SoundDevice open) {
        long asked = wallClock.getAsLong();
        long reported = Math.min(open.position(), written);
        long wall = wallClock.getAsLong();
        // Once DirectSound has run dry, its position leaps back and it takes nothing for up to 400 ms, unless flushed.
        boolean stuck = !empty && position - reported > 2L * buffering.frames();
        if (stuck) {
            open.flush();
        }
        if (stuck || (reported == written && isLive())) {
            empty = true;
            position = written;
        }
        int room = Math.min(open.room(), buffering.frames());
        // If the thread was held up while it asked, the position may be from any moment in between.
        if (reported > position && wall - asked < 5 * POLL_NANOS) {
            lead = Math.max(0, written - reported - (buffering.frames() - room));
            moveTo(reported, wall);
        }
        if (!isLive() && wall - triedAt > GIVE_UP_NANOS) {
            hangUp();
            return;
        }
        send(open, room);
        if (mix != null) {
            double heard = empty ? (double) position : playhead.at(wall);
            mix.mark(Math.max(0, (double) written - heard), wall);
            shared.lateNotes.addAndGet(mix.takeLateNotes());
        }
    }

    private void moveTo(long reported, long wall) {
        position = reported;
        if (empty) {
            playhead.restart();
        }
        boolean gap = isLive() && (playhead.step(reported, wall) || empty);
        if (mix != null) {
            shared.tuner.moved(wall - movedAt, lead);
            if (gap) {
                shared.underruns.incrementAndGet();
                shared.tuner.ranDry(buffering);
            }
        }
        empty = false;
        movedAt = wall;
    }

    /** Writes what there is room for in one call, after anything that the device would not take before. */
    private void send(SoundDevice open, int room) {
        int left = room - unsent / Block.FRAME_BYTES;
        for (; left >= LiveMix.STEP_FRAMES && !canWaitForClock(left); left -= LiveMix.STEP_FRAMES) {
            fill();
            System.arraycopy(block.bytes, 0, outgoing, unsent, STEP_BYTES);
            unsent += STEP_BYTES;
            written += LiveMix.STEP_FRAMES;
        }
        if (unsent > 0 && left >= 0) {
            int taken = open.write(outgoing, unsent);
            unsent -= taken;
            System.arraycopy(outgoing, taken, outgoing, 0, unsent);
        }
    }

    /** Half of what the latency allows is lent to a clock that is running behind, so that its hits are on time. */
    private boolean canWaitForClock(int room) {
        int size = buffering.frames();
        long reserve = Math.max((size - lead) / 2, Math.min(size / 2, LEAST_RESERVE_FRAMES));
        return size - room > reserve && mix != null && mix.isAheadOfClock(size - room + lead);
    }

    private void fill() {
        if (mix == null || !mix.isAudible()) {
            mix = wanted;
        }
        if (mix == null) {
            block.silence();
        } else {
            mix.fill(block, shared.volume, isPlaying(mix));
        }
    }

    private void hangUp() {
        if (line != null) {
            line.close();
        }
        line = null;
        refused = true;
        position = 0;
        written = 0;
        unsent = 0;
        empty = false;
    }
}
