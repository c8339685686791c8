package dev.downbeat.music.internal.mixing;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.clock.NoteValue;
import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.effects.Delay;
import dev.downbeat.music.internal.effects.MovingFilter;
import dev.downbeat.music.internal.effects.Reverb;
import dev.downbeat.music.internal.note.BusEffects;
import dev.downbeat.music.internal.note.Route;
import dev.downbeat.music.internal.note.Route.BusId;
import dev.downbeat.music.internal.synthesis.MixBuffer;
import dev.downbeat.streams.Fraction;
import org.jspecify.annotations.Nullable;

/** A bus in the mixer: what is sent to it, through its delay, reverb and filters, at its level. */
final class BusChannel {
    /** Below this, a tail has ended: -120 dB. */
    private static final double SILENCE = 1e-6;

    /** A bus that peaks at this, -20 dB, or more ducks another all the way. */
    private static final double DUCKING_PEAK = 0.1;

    /** Ducking takes hold over 4 ms. */
    private static final double DUCKING_STEP = 1.0 / 3;

    final BusId id;
    final int depth;
    final @Nullable BusChannel into;
    final @Nullable BusId duckedBy;
    final MixBuffer input = new MixBuffer();

    private final @Nullable Tap tap;
    private final @Nullable Delay delay;
    private final @Nullable Reverb reverb;
    private final MovingFilter lowPass = new MovingFilter(true);
    private final MovingFilter highPass = new MovingFilter(false);
    private final double echoBeats;
    private final double recoveryBeats;
    private final double duckedLevel;

    private Ramp gain;
    private Ramp pan;
    private Ramp lowCorner;
    private Ramp highCorner;
    private Ramp beats;
    private long followedSince = Long.MAX_VALUE;

    private int users;
    private boolean resting = true;
    private long quietFrames;
    private double peak;
    private double lastPeak;
    private double ducked;

    BusChannel(Route route, @Nullable BusChannel into, @Nullable Tap tap) {
        this.tap = tap;
        id = route.bus();
        this.into = into;
        depth = into == null ? 0 : into.depth + 1;
        BusEffects.Echoes echoes = route.effects().echoes();
        BusEffects.Room room = route.effects().room();
        BusEffects.Ducking ducking = route.effects().ducking();
        delay = echoes == null ? null : new Delay(echoes.level(), echoes.feedback());
        echoBeats = echoes == null ? 0 : beatsIn(echoes.gap(), route);
        reverb = room == null ? null : new Reverb(room.level(), room.seconds());
        duckedBy = ducking == null ? null : new BusId(id.owner(), ducking.by());
        duckedLevel = ducking == null ? 1 : ducking.level();
        recoveryBeats = ducking == null ? 1 : beatsIn(ducking.recovery(), route);
        take(route);
    }

    private void take(Route route) {
        gain = route.controls().gain();
        pan = route.controls().pan();
        lowCorner = route.controls().lowPass();
        highCorner = route.controls().highPass();
        beats = route.beats();
    }

    void retain() {
        users++;
    }

    /** Notes come in any order, and the earliest knows most of the plan. */
    void follow(Route route, long noteTime) {
        if (noteTime < followedSince) {
            followedSince = noteTime;
            take(route);
        }
    }

    /** A note has ended, or a bus that fed it is spent. */
    void release() {
        users--;
    }

    /** Whether nothing is left of it: no note, no tail, and no end of a slice. */
    boolean isSpent() {
        return users == 0 && resting && input.isEmptyAhead();
    }

    /** The peak of what was sent to it in the slice before, so that the order of the buses does not matter. */
    double lastPeak() {
        return lastPeak;
    }

    void moveOn() {
        input.moveOn();
        lastPeak = peak;
    }

    /** Adds the slice between two game times to a mix, given the peak of the bus that ducks it. */
    void addSlice(MixBuffer mix, long from, long to, double duckingPeak) {
        input.close();
        gain = gain.current(from);
        pan = pan.current(from);
        lowCorner = lowCorner.current(to);
        highCorner = highCorner.current(to);
        beats = beats.current(from);
        double framesInBeat = Frames.RATE / 1e9 / beats.slope();
        double levelBefore = gain.at(from) * (1 - (1 - duckedLevel) * ducked);
        double pressure = Math.min(1, duckingPeak / DUCKING_PEAK);
        ducked = Math.max(Math.min(pressure, ducked + DUCKING_STEP), ducked - SLICE / (recoveryBeats * framesInBeat));
        double levelAfter = gain.at(to) * (1 - (1 - duckedLevel) * ducked);
        peak = peak();
        resting &= peak == 0;
        if (!resting) {
            applyEffects(to, framesInBeat);
            send(mix, from, to, levelBefore, levelAfter);
            if (tap != null) {
                send(tap.input, from, to, levelBefore, levelAfter);
            }
        }
    }

    private void send(MixBuffer mix, long from, long to, double before, double after) {
        send(input.left, mix.left, before * MixBuffer.side(-pan.at(from)), after * MixBuffer.side(-pan.at(to)));
        send(input.right, mix.right, before * MixBuffer.side(pan.at(from)), after * MixBuffer.side(pan.at(to)));
    }

    private void applyEffects(long time, double framesInBeat) {
        if (delay != null) {
            delay.apply(input.left, input.right, SLICE, echoBeats * framesInBeat);
        }
        if (reverb != null) {
            reverb.apply(input.left, input.right, SLICE);
        }
        quietFrames = peak == 0 && peak() < SILENCE ? quietFrames + SLICE : 0;
        lowPass.apply(input.left, input.right, SLICE, lowCorner.at(time));
        highPass.apply(input.left, input.right, SLICE, highCorner.at(time));
        if (quietFrames > Reverb.MEMORY + (delay == null ? 0 : delay.frames())) {
            rest();
        }
    }

    /** With nothing left to ring, it costs nothing until it is sent more, and is then as good as new. */
    private void rest() {
        resting = true;
        quietFrames = 0;
        lowPass.clear();
        highPass.clear();
        if (delay != null) {
            delay.clear();
        }
        if (reverb != null) {
            reverb.clear();
        }
    }

    private double peak() {
        return Math.max(MixBuffer.peak(input.left, SLICE), MixBuffer.peak(input.right, SLICE));
    }

    private static void send(double[] from, double[] to, double before, double after) {
        double step = (after - before) / SLICE;
        for (int i = 0; i < SLICE; i++) {
            to[SLICE + i] += from[SLICE + i] * (before + step * (i + 1));
        }
    }

    private static double beatsIn(NoteValue value, Route route) {
        return value.after(Fraction.ZERO, route.tempo()).toDouble();
    }
}
