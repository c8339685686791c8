package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.PortableMaths;

/** The coefficients of a {@link Filter} at one corner frequency, by the bilinear transform. */
final class Biquad {
    private static final double HIGHEST_HERTZ = 20_000;

    double b0 = 1;
    double b1;
    double b2;
    double a1;
    double a2;

    void tune(Filter filter, double hertz) {
        tune(filter.response(), hertz, filter.resonance());
    }

    void tune(Filter.Response response, double hertz, double resonance) {
        if (response == Filter.Response.ALL) {
            return;
        }
        double k = PortableMaths.tan(Math.PI * Math.min(hertz, HIGHEST_HERTZ) / Frames.RATE);
        double damping = k / resonance;
        double scale = 1 / (1 + damping + k * k);
        a1 = 2 * (k * k - 1) * scale;
        a2 = (1 - damping + k * k) * scale;
        if (response == Filter.Response.LOW) {
            zeros(k * k * scale, 2, 1);
        } else if (response == Filter.Response.HIGH) {
            zeros(scale, -2, 1);
        } else {
            zeros(damping * scale, 0, -1);
        }
    }

    private void zeros(double gain, int second, int third) {
        b0 = gain;
        b1 = gain * second;
        b2 = gain * third;
    }
}
