package dev.downbeat.music.internal.stems;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.automation.Ramp;

/**
 * Keeps a recording in time with the clock, at its own pitch. It always reads frame for frame. When that has drifted
 * from where the clock is, it splices: it cross-fades to a place near the right one where the wave looks the same. The
 * last splice before each attack puts that attack on its time, and no splice crosses one. At the recording's own tempo
 * there is no drift, and so no splice.
 */
final class Stretcher {
    // All in frames, 48 to the millisecond.
    private static final int LONGEST_STEP = 1024;
    private static final int SHORTEST_STEP = 256;
    private static final int SHORTEST_FADE = 32;

    /** How far a splice may land from the right place: half a cycle of the lowest bass. */
    private static final int DRIFT = 600;

    /** How far an attack may be from its time, so that the wave before it can be matched. */
    private static final int ATTACK_DRIFT = 96;

    /** The last splice starts this long before an attack, and has ended a little before it. */
    private static final int APPROACH = 512;

    private static final int CLEARANCE = 48;

    /** An attack plays undisturbed for so long, and then no splice goes back to within its body. */
    private static final int HOLD = 400;

    private static final int BODY = 960;

    private final StemLoop loop;
    private final double top;
    private final long topFrame;
    private final long closingFrame;
    private final WaveMatcher matcher;
    private final float[] entering = new float[2 * SLICE];
    private final float[] leaving = new float[2 * SLICE];

    private Ramp beats;
    private long head;
    private long oldHead;
    private long lastAttack;
    private int stepLeft;
    private int fadeLeft;
    private int fadeLength;

    /** The recording's first frame falls on position {@code top}, which at a steady tempo is game frame {@code topFrame}. */
    Stretcher(StemLoop loop, double top, long topFrame, Ramp beats) {
        this.loop = loop;
        this.top = top;
        this.topFrame = topFrame;
        this.beats = beats;
        closingFrame = loop.closingFrame();
        matcher = new WaveMatcher(loop, 2 * DRIFT);
    }

    /** Carries on from a game frame, without what came before. Just ahead of an attack, it is placed by that. */
    void jumpTo(long frame) {
        double wanted = wantedAt(frame);
        long attack = loop.sound().attackAfter((long) wanted - 1);
        double due = (attack - wanted) / rate();
        head = due <= APPROACH && !isOwnTempo() ? attack - Math.round(due) : nearest(frame, wanted);
        lastAttack = head - BODY;
        stepLeft = 0;
        fadeLeft = 0;
    }

    boolean isPastEnd() {
        return head >= loop.sound().frames() + StemLoop.ROUNDING;
    }

    /** Gives the slice from a game frame on, with left and right side by side. */
    void fill(long frame, float[] slice) {
        for (int done = 0; done < SLICE; ) {
            if (stepLeft == 0) {
                plan(frame + done);
            }
            int count = Math.min(SLICE - done, fadeLeft > 0 ? fadeLeft : stepLeft);
            loop.read(head, count, entering);
            if (fadeLeft > 0) {
                crossFade(count);
            }
            System.arraycopy(entering, 0, slice, 2 * done, 2 * count);
            head += count;
            stepLeft -= count;
            done += count;
        }
    }

    private void plan(long frame) {
        double wanted = wantedAt(frame);
        if (isOwnTempo()) {
            step(nearest(frame, wanted), SHORTEST_STEP, SHORTEST_STEP);
            lastAttack = head - BODY;
            return;
        }
        // The closing line counts as an attack, and is met exactly, so that the next lap carries on from this one.
        long attack = loop.sound().attackAfter(Math.max(lastAttack, head - 1));
        boolean closes = head < closingFrame && lastAttack < closingFrame && attack > closingFrame - BODY - HOLD;
        attack = closes ? closingFrame : attack;
        double due = (attack - wanted) / rate();
        if (due <= APPROACH + SHORTEST_STEP) {
            approach(attack, (int) Math.max(0, Math.round(due)), closes ? 0 : ATTACK_DRIFT);
        } else {
            keepUp(wanted, attack, (int) Math.min(LONGEST_STEP, due - APPROACH));
        }
    }

    private void approach(long attack, int due, int slack) {
        long exact = attack - due;
        int fade = (int) Math.max(SHORTEST_FADE, Math.min(due - slack, attack - head) - CLEARANCE);
        long landing = Math.abs(head - exact) <= slack
                ? head
                : matcher.bestMatch(head, exact - slack, Math.min(attack, exact + slack), fade);
        step(landing, fade, (int) (attack - landing) + HOLD);
        lastAttack = attack;
    }

    private void keepUp(double wanted, long attack, int most) {
        long earliest = lastAttack + BODY;
        int length = (int) Math.max(SHORTEST_STEP, Math.min(most, attack - earliest - APPROACH - SHORTEST_STEP));
        long latest = attack - APPROACH - length;
        long centre = Math.round(wanted + (rate() - 1) * length / 2);
        long to = Math.min(latest, Math.max(centre - DRIFT, earliest) + 2 * DRIFT);
        long from = Math.max(to - 2 * DRIFT, Math.min(earliest, to));
        int fade = (int)
                Math.max(SHORTEST_FADE, Math.min(Math.min(length, WaveMatcher.LONGEST), attack - head - CLEARANCE));
        boolean isNearEnough = head <= to && head >= Math.min(from, centre - DRIFT);
        step(isNearEnough ? head : matcher.bestMatch(head, from, to, fade), fade, length);
    }

    private void step(long landing, int fade, int length) {
        oldHead = head;
        head = landing;
        fadeLength = fade;
        fadeLeft = landing == oldHead ? 0 : fade;
        stepLeft = Math.max(fade, length);
    }

    private void crossFade(int count) {
        loop.read(oldHead, count, leaving);
        for (int i = 0; i < count; i++) {
            float left = (float) (fadeLeft - i) / (fadeLength + 1);
            float share = left * left * (3 - 2 * left);
            entering[2 * i] += share * (leaving[2 * i] - entering[2 * i]);
            entering[2 * i + 1] += share * (leaving[2 * i + 1] - entering[2 * i + 1]);
        }
        oldHead += count;
        fadeLeft -= count;
    }

    /** The frame of the recording that the clock is at. */
    private double wantedAt(long frame) {
        long nanos = Frames.nanosOf((double) frame);
        beats = beats.current(nanos);
        return (beats.extendedTo(nanos) - top) * loop.framesInBeat();
    }

    /** Frames of the recording that the clock passes in a frame of the game. */
    private double rate() {
        return beats.slope() * 1e9 / Frames.RATE * loop.framesInBeat();
    }

    private boolean isOwnTempo() {
        return Math.abs(rate() - 1) < 1e-6;
    }

    /** Counts from the top where it can, so that a half frame is never rounded both ways. */
    private long nearest(long frame, double wanted) {
        return Math.abs(frame - topFrame - wanted) < 1 ? frame - topFrame : Math.round(wanted);
    }
}
