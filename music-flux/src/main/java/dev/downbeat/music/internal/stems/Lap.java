package dev.downbeat.music.internal.stems;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.synthesis.Source;
import dev.downbeat.streams.Fraction;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One time through a stem. Where it ends is planned on the clock's thread while it sounds, and always in time that no
 * mixer has reached.
 */
public final class Lap {
    private final StemLoop loop;
    private final Fraction top;
    private final long topFrame;
    private final Ramp beats;
    private final boolean fadesIn;

    private boolean followsClock = true;
    private volatile Stop stop = new Stop(Long.MAX_VALUE, 0);
    private volatile long closesAt;
    private volatile long endsAt;
    private volatile long stoppedAt = Long.MAX_VALUE;

    /** The frame by which it is silent, after a fade of so many frames. */
    record Stop(long frame, int fade) {}

    /**
     * Plans a lap.
     *
     * @param top the position of the recording's first frame, which is in the past if it is joined part-way
     * @param beats the clock's position at each game time
     * @param fadesIn whether it comes in over the moment before its note's time, which leaves an attack there whole
     */
    public Lap(StemLoop loop, Fraction top, Tempo tempo, Ramp beats, boolean fadesIn) {
        this.loop = loop;
        this.top = top;
        this.beats = beats;
        this.fadesIn = fadesIn;
        topFrame = Frames.of(tempo.timeOf(top));
        retime(tempo);
    }

    /** A whole recording whose first frame falls on a game time. It counts its own seconds as beats, whatever the clock does. */
    public static Lap ofSong(StemSound sound, long top, double speed, boolean fadesIn) {
        StemLoop whole = new StemLoop(sound, 60, Fraction.of((long) sound.seconds() + 2), false);
        Fraction position = Fraction.of(Math.round((double) top * speed * Frames.RATE / 1e9), Frames.RATE);
        Lap lap = new Lap(whole, position, Tempo.of(60 * speed), new Ramp(0, speed, 0, 1_000_000_000, false), fadesIn);
        lap.followsClock = false;
        return lap;
    }

    /** The position of its closing bar line. */
    public Fraction closingLine() {
        return top.plus(loop.beats());
    }

    /** The game time of that line, or of an earlier stop, as planned so far. */
    public long closesAt() {
        return Math.min(closesAt, stoppedAt);
    }

    /** The game time by which its tail has ended too. */
    public long endsAt() {
        return Math.min(endsAt, stoppedAt);
    }

    /** Frames before its note's time at which it starts. */
    public int lead() {
        return fadesIn ? StemLoop.FADE : 0;
    }

    public void retime(Tempo tempo) {
        if (!followsClock) {
            return;
        }
        Fraction whole = Fraction.of((long) Math.ceil(960 * loop.sound().frames() / loop.framesInBeat()), 960);
        closesAt = tempo.timeOf(closingLine()).toNanos();
        endsAt = loop.hasTail()
                ? Math.max(closesAt, tempo.timeOf(top.plus(whole)).toNanos())
                : closesAt;
    }

    /** The next lap starts on its closing line, and carries straight on from its last frame. */
    public void handOver() {
        if (!loop.hasTail()) {
            stopAt(closesAt, 0);
        }
    }

    /** Fades out just before a game time, unless only its tail is left by then. */
    public void leaveAt(long nanos) {
        if (!loop.hasTail() || nanos < closesAt) {
            stopAt(nanos, StemLoop.FADE);
        }
    }

    /** Starts it at a game frame. */
    public Source play(long frame) {
        return new LapPlayer(this, new Stretcher(loop, top.toDouble(), topFrame, beats), frame);
    }

    Stop stop() {
        return stop;
    }

    private void stopAt(long nanos, int fade) {
        if (nanos < stoppedAt) {
            stoppedAt = nanos;
            stop = new Stop(Frames.of(Duration.ofNanos(nanos)), fade);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lap lap && loop.equals(lap.loop) && top.equals(lap.top);
    }

    @Override
    public int hashCode() {
        return top.hashCode();
    }
}
