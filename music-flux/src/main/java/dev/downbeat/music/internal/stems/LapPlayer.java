package dev.downbeat.music.internal.stems;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.synthesis.MixBuffer;
import dev.downbeat.music.internal.synthesis.Source;

/** A {@link Lap} as it sounds: its level, and the short fades at its ends, which are exact to the frame. */
final class LapPlayer implements Source {
    private final Lap lap;
    private final Stretcher stretcher;
    private final long fullFrom;
    private final float[] slice = new float[2 * SLICE];
    private long frame;
    private double gain = Double.NaN;

    LapPlayer(Lap lap, Stretcher stretcher, long frame) {
        this.lap = lap;
        this.stretcher = stretcher;
        this.frame = frame;
        fullFrom = frame + lap.lead();
        stretcher.jumpTo(frame);
    }

    @Override
    public void addSlice(MixBuffer mix, int at, double target) {
        double level = Double.isNaN(gain) ? target : gain;
        gain = target;
        if (level == 0 && target == 0) {
            skip(1);
            return;
        }
        stretcher.fill(frame, slice);
        Lap.Stop stop = lap.stop();
        if (frame < fullFrom || frame + SLICE > stop.frame() - stop.fade()) {
            fadeEnds(stop);
        }
        double step = (target - level) / SLICE;
        for (int i = 0; i < SLICE; i++) {
            double share = level + step * (i + 1);
            mix.left[at + i] += share * slice[2 * i];
            mix.right[at + i] += share * slice[2 * i + 1];
        }
        frame += SLICE;
    }

    @Override
    public void skip(long slices) {
        frame += slices * SLICE;
        stretcher.jumpTo(frame);
    }

    @Override
    public boolean isOver() {
        return frame >= lap.stop().frame() || stretcher.isPastEnd();
    }

    @Override
    public double level() {
        return 1;
    }

    /** A fade out and a fade in before the same line add up to full level. */
    private void fadeEnds(Lap.Stop stop) {
        for (int i = 0; i < SLICE; i++) {
            float in = 1 - (float) Math.max(0, fullFrom - frame - i) / (StemLoop.FADE + 1);
            float out = Math.max(0, Math.min(1, (float) (stop.frame() - (double) (frame + i)) / (stop.fade() + 1)));
            slice[2 * i] *= in * out;
            slice[2 * i + 1] *= in * out;
        }
    }
}
