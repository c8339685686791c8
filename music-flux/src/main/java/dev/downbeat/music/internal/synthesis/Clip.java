package dev.downbeat.music.internal.synthesis;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.audio.Audio;

/**
 * A stretch of a recording, played frame for frame.
 *
 * @param from its first frame in the recording
 * @param frames its length
 * @param fadeIn frames over which it comes in; a fade out of the same length, laid over it, adds up to full level
 * @param fadeOut frames over which it goes out
 */
public record Clip(Audio audio, long from, long frames, int fadeIn, int fadeOut) {
    public Source play() {
        return new Playing(this);
    }

    private float fadeAt(long frame) {
        return Math.min(1, Math.min((frame + 1f) / (fadeIn + 1), (float) (frames - frame) / (fadeOut + 1)));
    }

    private static final class Playing implements Source {
        private final Clip clip;
        private long frame;
        private float gain = Float.NaN;

        Playing(Clip clip) {
            this.clip = clip;
        }

        @Override
        public void addSlice(MixBuffer mix, int at, double noteGain) {
            float target = (float) noteGain;
            float start = Float.isNaN(gain) ? target : gain;
            for (int i = 0; i < SLICE && frame < clip.frames; i++, frame++) {
                float level = (start + (target - start) * (i + 1) / SLICE) * clip.fadeAt(frame);
                mix.left[at + i] += level * clip.audio.left(clip.from + frame);
                mix.right[at + i] += level * clip.audio.right(clip.from + frame);
            }
            gain = target;
        }

        @Override
        public void skip(long slices) {
            frame += slices * SLICE;
        }

        @Override
        public boolean isOver() {
            return frame >= clip.frames;
        }

        @Override
        public double level() {
            return 1;
        }
    }
}
