package dev.downbeat.music.output;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.TimeSource;
import dev.downbeat.music.Note;
import dev.downbeat.music.internal.device.Playback;
import dev.downbeat.music.internal.device.Tuner;
import dev.downbeat.music.internal.device.Tuning;
import dev.downbeat.music.internal.device.TuningFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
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
 * second, and takes the sound up again. One speaker can serve one clock after another, and plays the newest that is
 * running. Any thread may use it, and nothing here waits for the device.
 */
public final class Speaker implements SoundOutput, TimeSource, AutoCloseable {
    private final Playback playback;
    private final Runnable remember;

    Speaker(Playback playback, Runnable remember) {
        this.remember = remember;
        this.playback = playback;
    }

    /**
     * Starts opening the default device, and returns at once. A clock then waits at its start until the device plays,
     * for 1.5 s at most.
     *
     * @param offset how much later sound is heard than the device reports, as with wireless headphones: -60 to 1,000 ms
     * @param warnings gets one line, on the clock's thread, each time the sound is lost
     */
    public static Speaker open(Duration offset, Consumer<String> warnings) {
        return new Speaker(Playback.open(offset, Tuner.fixed(), warnings), () -> {});
    }

    /**
     * As {@link #open}, with the least latency that this machine has been seen to hold: from 30 to 150 ms, plus the
     * offset. If the device runs dry, its buffer grows at once, but {@link #latency} stays as it is. Closing it stores
     * what the next one should start from, which may be more or less.
     *
     * <p>The steps are 30, 40, 50, 60, 80, 100, 120 and 150 ms. A run of 15 s with no gap comes down as far as its
     * longest wait for the device allows. A gap goes up a step, which is kept until ten minutes have been played with
     * none. A gap in the first four seconds changes nothing, and nor does a stall of over 150 ms, which no buffer would
     * bridge. If the device holds sound beyond its buffer, as on Windows, the latency is at least 30 ms more than that.
     * Once the buffer has grown, music stays on time, but a hit may be late by as much.
     *
     * @param memory a small file for what it learns, made when first needed
     * @param warnings also gets a line, on the caller's thread, if that file cannot be read or written
     */
    public static Speaker adaptive(Duration offset, Path memory, Consumer<String> warnings) {
        TuningFile file = new TuningFile(memory, Tuning.safe(), warnings);
        Tuner tuner = Tuner.startingFrom(file.stored());
        return new Speaker(Playback.open(offset, tuner, warnings), () -> file.save(tuner.learnt()));
    }

    /**
     * Returns the time from asking for a sound to hearing it, for the clock's settings. It is the offset plus the
     * speaker's own, which never changes and is 60 ms unless it is {@link #adaptive}. It is never below zero.
     */
    public Duration latency() {
        return playback.latency();
    }

    /**
     * {@inheritDoc}
     *
     * <p>The clock must have this speaker as its time source. Notes that are over before its {@link
     * dev.downbeat.clock.ClockSettings#startAt start} are dropped, and those that are not are joined part-way.
     */
    @Override
    public Mono<Void> play(BeatClock clock, Publisher<Note> notes) {
        return Flux.from(notes).doOnNext(note -> playback.add(clock, note)).then();
    }

    @Override
    public Duration allowed(BeatClock clock) {
        return playback.allowed(clock);
    }

    /**
     * Sets the offset, and so the {@link #latency}, for the clocks that start from now on.
     *
     * @throws IllegalArgumentException unless it is from -60 to 1,000 ms
     */
    public void offset(Duration offset) {
        playback.offset(offset);
    }

    /** Sets the volumes of the layers and tracks, and of the hits: each from 0 to 1, and 1 by default. */
    public void volume(double music, double effects) {
        playback.volume(music, effects);
    }

    /** Returns how often the device has run dry for long enough to notice, about 7 ms, and left a gap. */
    public long underruns() {
        return playback.underruns();
    }

    /** Returns how many notes came too late to start on their own frame, and started as soon as they could. */
    public long lateNotes() {
        return playback.lateNotes();
    }

    /** Fades out and lets go of the device, without waiting for it. A clock that still runs keeps the system's pace. */
    @Override
    public void close() {
        playback.close();
        remember.run();
    }
}
