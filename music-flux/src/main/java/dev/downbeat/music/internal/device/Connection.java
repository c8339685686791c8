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

    /** A line's position leaps as the buffers beyond it fill, and only then moves at the pace of the sound. */
    private static final int WARM_UP_FRAMES = 3 * SoundDevice.BUFFER_FRAMES;

    private final SoundDevice.Opener opener;
    private final LongSupplier wallClock;
    private final Shared shared;
    private final Block block = new Block();
    private final Playhead playhead = new Playhead();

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

    /** What outlives a connection. */
    static final class Shared {
        final AtomicLong underruns = new AtomicLong();
        final AtomicLong lateNotes = new AtomicLong();
        volatile Volume volume = Volume.FULL;
    }

    Connection(SoundDevice.Opener opener, LongSupplier wallClock, Shared shared) {
        this.opener = opener;
        this.wallClock = wallClock;
        this.shared = shared;
    }

    @Override
    public void run() {
        try {
            while (!ending || wallClock.getAsLong() - endsAt < 0) {
                poll();
                LockSupport.parkNanos(line == null ? 50 * POLL_NANOS : POLL_NANOS);
            }
        } finally {
            hangUp();
        }
    }

    /** Does what there is to do now. It waits for nothing, though the device may block it. */
    public void poll() {
        if (line != null) {
            keepFed(line);
        } else if (!refused || wallClock.getAsLong() - triedAt >= RETRY_NANOS) {
            line = opener.open().orElse(null);
            triedAt = wallClock.getAsLong();
            refused = refused || line == null;
        }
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
        endsAt = wallClock.getAsLong() + (sounding ? 2 * Playback.OWN_LATENCY.toNanos() : 0);
        ending = true;
    }

    /** Whether the line has been seen to play. */
    boolean isLive() {
        return position > WARM_UP_FRAMES;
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
        // If the thread was held up while it asked, the position may be from any moment in between.
        if (reported > position && wall - asked < 5 * POLL_NANOS) {
            if (reported > WARM_UP_FRAMES && playhead.step(reported, wall) && mix != null) {
                shared.underruns.incrementAndGet();
            }
            position = reported;
        }
        if (!isLive() && wall - triedAt > GIVE_UP_NANOS) {
            hangUp();
            return;
        }
        int room = open.room();
        while (room >= Block.FRAMES && !canWaitForClock(room) && send(open)) {
            room -= Block.FRAMES;
        }
        if (mix != null) {
            mix.mark(Math.max(0, (double) written - playhead.at(wall)), wall);
            shared.lateNotes.addAndGet(mix.takeLateNotes());
        }
    }

    /** Half the buffer is lent to a clock that is running behind, so that its hits are still on time. */
    private boolean canWaitForClock(int room) {
        return room < SoundDevice.BUFFER_FRAMES / 2 && mix != null && mix.isAheadOfClock();
    }

    /** Sends a block, or the rest of one, and tells whether the line took it all. */
    private boolean send(SoundDevice open) {
        if (unsent == 0) {
            fill();
            unsent = block.bytes.length;
            written += Block.FRAMES;
        }
        unsent -= open.write(block.bytes, block.bytes.length - unsent, unsent);
        return unsent == 0;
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
    }
}
