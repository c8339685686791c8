package dev.downbeat.music.internal.effects;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;
import java.util.Arrays;

/** Echoes that fall to the left and the right in turn, each quieter and a little darker than the one before. */
public final class Delay {
    private static final int LONGEST = 4 * Frames.RATE;
    private static final int CHANGE_FRAMES = 16 * SLICE;
    private static final float TREBLE = 0.55f;

    /** Keeps a dying echo out of the denormal numbers, which are slow. */
    private static final float HUM = 1e-18f;

    private final DelayLine[] lines = {new DelayLine(LONGEST), new DelayLine(LONGEST)};
    private final float[][] echoes = new float[2][SLICE];
    private final float[] slice = new float[SLICE];
    private final float[] darkened = new float[2];
    private final double level;
    private final float feedback;
    private int frames;
    private int oldFrames;
    private int changeLeft;

    public Delay(double level, double feedback) {
        this.level = level;
        this.feedback = (float) feedback;
    }

    /** Frames from one echo to the next. */
    public int frames() {
        return frames;
    }

    /** Adds the echoes to a slice of both sides. A gap too long to hold is halved, which keeps it in time. */
    public void apply(double[] left, double[] right, int at, double gap) {
        follow(gap);
        read(0);
        read(1);
        changeLeft = Math.max(0, changeLeft - SLICE);
        for (int side = 0; side < 2; side++) {
            float dark = darkened[side];
            for (int i = 0; i < SLICE; i++) {
                dark += TREBLE * (feedback * echoes[1 - side][i] + HUM - dark);
                slice[i] = side == 0 ? dark + (float) (left[at + i] + right[at + i]) / 2 : dark;
            }
            darkened[side] = dark;
            lines[side].write(slice);
        }
        for (int i = 0; i < SLICE; i++) {
            left[at + i] += level * echoes[0][i];
            right[at + i] += level * echoes[1][i];
        }
    }

    public void clear() {
        lines[0].clear();
        lines[1].clear();
        Arrays.fill(darkened, 0);
        frames = 0;
        changeLeft = 0;
    }

    /** A new gap is cross-faded to, since sliding to it would bend the pitch. */
    private void follow(double gap) {
        double held = gap;
        while (held > LONGEST) {
            held /= 2;
        }
        int wanted = (int) Math.max(SLICE, Math.round(held));
        if (changeLeft == 0 && Math.abs(wanted - frames) > frames / 500) {
            changeLeft = frames == 0 ? 0 : CHANGE_FRAMES;
            oldFrames = frames;
            frames = wanted;
        }
    }

    private void read(int side) {
        float[] echo = echoes[side];
        lines[side].read(frames, echo);
        if (changeLeft > 0) {
            lines[side].read(oldFrames, slice);
            for (int i = 0; i < SLICE; i++) {
                echo[i] += (slice[i] - echo[i]) * (changeLeft - i) / CHANGE_FRAMES;
            }
        }
    }
}
