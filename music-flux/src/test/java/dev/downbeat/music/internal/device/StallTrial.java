package dev.downbeat.music.internal.device;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Holds up the real speaker's thread for 100 ms, ten times. It prints how long the game then froze, in milliseconds, as
 * the mean of the middle six, and any warning on standard error. {@code .ci/windows} compares Windows with Linux.
 */
final class StallTrial {
    private static final int STALLS = 10;

    private StallTrial() {}

    public static void main(String[] args) throws InterruptedException {
        AtomicBoolean stall = new AtomicBoolean();
        Playback playback = new Playback(
                Duration.ZERO,
                Tuner.fixed(),
                System.err::println,
                JavaSoundDevice::open,
                () -> {
                    if (Thread.currentThread().getName().equals("downbeat-speaker") && stall.getAndSet(false)) {
                        LockSupport.parkNanos(100_000_000);
                    }
                    return System.nanoTime();
                },
                DeviceThread::start);
        AtomicLong lastTick = new AtomicLong(System.nanoTime());
        AtomicLong longest = new AtomicLong();
        BeatClock.run(ClockSettings.of(Tempo.of(120)).latency(playback.latency()), playback::allowed, BeatClock::ticks)
                .subscribe(tick -> {
                    long now = System.nanoTime();
                    longest.accumulateAndGet(now - lastTick.getAndSet(now), Math::max);
                });
        Thread.sleep(2500);
        long[] freezes = new long[STALLS];
        for (int i = 0; i < STALLS; i++) {
            longest.set(0);
            stall.set(true);
            Thread.sleep(870);
            freezes[i] = longest.get() / 1_000_000;
        }
        playback.close();
        if (playback.underruns() < STALLS / 2) {
            throw new AssertionError("only " + playback.underruns() + " underruns were counted");
        }
        System.out.println(Arrays.stream(freezes).sorted().skip(2).limit(6).sum() / 6);
    }
}
