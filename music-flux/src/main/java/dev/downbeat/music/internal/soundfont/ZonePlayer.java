package dev.downbeat.music.internal.soundfont;

import static dev.downbeat.music.internal.PortableMaths.exp2;
import static dev.downbeat.music.internal.soundfont.Generators.within;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.PortableMaths;
import dev.downbeat.music.internal.midi.Controllers;
import dev.downbeat.music.internal.midi.Controls;
import dev.downbeat.music.internal.synthesis.Articulation;
import dev.downbeat.music.internal.synthesis.Tone;
import org.jspecify.annotations.Nullable;

/** A zone as a note plays it: its two envelopes, its two slow oscillators and its modulators. It allocates nothing. */
final class ZonePlayer extends Articulation {
    /** The range of the volume envelope, in tenths of a decibel. */
    private static final double RANGE = 960;

    /** Tenths of a decibel in a doubling. */
    private static final double DOUBLING = 60.205_999_132_796_24;

    /** The envelope's value at which nothing can be heard any more: 86 dB down. */
    private static final double FADED = 0.1;

    /** The filter is not tuned again for fewer cents than this. */
    private static final double CORNER_STEP = 4;

    /** 10 ms: some files end a drum's note as it starts. */
    private static final int SHORTEST_SLICES = 8;

    /** What a note's release becomes when another of its exclusive class starts: 96 dB in 0.9 s. */
    private static final double CHOKED_SLICES = Contour.slices(-200, 0);

    private final Zone zone;
    private final Zone.Loaded loaded;
    private final int key;
    private final int velocity;
    private final double detune;
    private final long heldSlices;
    private final double size;
    private final Controls.@Nullable Follower channel;
    private final double[] values = new double[Generators.COUNT];
    private final Contour level;
    private final Contour sweep;
    private final Lfo lfo = new Lfo();
    private final Lfo vibrato = new Lfo();

    private long slice;
    private double cents;
    private double toLeft;
    private double toRight;
    private double lastCents = Double.NaN;
    private double lastCorner = Double.NEGATIVE_INFINITY;

    /** With {@code heldOn}, the voice's own envelope ends the note. */
    ZonePlayer(Zone zone, int key, double detune, Tone tone, boolean heldOn, Object[] groups) {
        super(zone.loaded().held(), 0, 0);
        this.zone = zone;
        this.detune = detune;
        loaded = zone.loaded();
        this.key = fixedOr(Generators.FIXED_KEY, key);
        velocity = fixedOr(Generators.FIXED_VELOCITY, tone.velocity());
        heldSlices = heldOn ? Integer.MAX_VALUE : Math.max(SHORTEST_SLICES, Frames.slices(tone.seconds()));
        size = tone.size();
        channel = tone.controls() == null ? null : tone.controls().follow();
        int exclusiveClass = (int) loaded.values()[Generators.EXCLUSIVE_CLASS];
        group = exclusiveClass == 0 ? null : groups[exclusiveClass & 127];
        modulate();
        first = zone.firstPoint(values);
        level = new Contour(values, Generators.LEVEL, this.key);
        sweep = new Contour(values, Generators.SWEEP, this.key);
    }

    /** Slices until it is silent, if nothing bends it. */
    long slices() {
        long faded = heldSlices + (long) Math.ceil(size * Contour.release(values, Generators.LEVEL));
        double played = zone.held.end() / paceAt(cents) / Frames.SLICE;
        return zone.held.loopLength() > 0 ? faded : Math.min(faded, level.delay + 1 + (long) played);
    }

    @Override
    protected void next() {
        if (channel != null && channel.reach(slice)) {
            modulate();
            over = channel.values[Controllers.SILENCE] > 0;
        }
        if (slice++ == heldSlices && !level.isReleased()) {
            release(size * Contour.release(values, Generators.LEVEL), Contour.release(values, Generators.SWEEP));
        }
        double loudness = level.next();
        if (level.isWaiting()) {
            return;
        }
        sweep.next();
        double swept = swept();
        tune(cents
                + (channel == null ? 0 : channel.slideAt(slice))
                + swept * values[Generators.SWEEP_TO_PITCH]
                + lfo.times(values[Generators.LFO_TO_PITCH], slice)
                + vibrato.times(values[Generators.VIBRATO_TO_PITCH], slice));
        filter(values[Generators.CORNER]
                + swept * values[Generators.SWEEP_TO_CORNER]
                + lfo.times(values[Generators.LFO_TO_CORNER], slice));
        // The attack is a straight line in level, and the rest in decibels.
        double tremolo = -lfo.times(values[Generators.LFO_TO_LEVEL], slice);
        over |= !level.isRising() && loudness <= FADED;
        double gain =
                over ? 0 : level.isRising() ? loudness * gainOf(tremolo) : gainOf(RANGE * (1 - loudness) + tremolo);
        left = gain * toLeft;
        right = gain * toRight;
    }

    @Override
    protected void choke() {
        group = null;
        release(CHOKED_SLICES, CHOKED_SLICES);
    }

    @Override
    protected double prominence() {
        return level.isRising() ? Math.max(toLeft, toRight) : super.prominence();
    }

    private double swept() {
        return sweep.isRising() ? Modulator.convex(sweep.value()) : sweep.value();
    }

    private void release(double levelSlices, double sweepSlices) {
        double decibels = level.isRising()
                ? 1 + DOUBLING * StrictMath.log(level.value()) / StrictMath.log(2) / RANGE
                : level.value();
        level.release(Math.max(0, decibels), levelSlices);
        sweep.release(swept(), sweepSlices);
        sample = loaded.released();
    }

    /** Works out the settings from the zone's own, the note and the controllers. */
    private void modulate() {
        int[] controllers = channel == null ? Controllers.AT_REST : channel.values;
        System.arraycopy(loaded.values(), 0, values, 0, values.length);
        for (Modulator modulator : loaded.modulators()) {
            values[modulator.target()] += modulator.valueFor(key, velocity, controllers);
        }
        lfo.set(values, Generators.LFO, slice);
        vibrato.set(values, Generators.VIBRATO, slice);
        Recording recording = zone.recording;
        int root = fixedOr(Generators.ROOT_KEY, recording.rootKey());
        cents = values[Generators.CENTS_A_KEY] * (key - root + recording.cents() / 100.0)
                + 100 * values[Generators.SEMITONES]
                + values[Generators.CENTS]
                + controllers[Controllers.FINE_CENTS]
                + controllers[Controllers.COARSE_CENTS]
                + detune;
        // A resonance of 0 is a flat filter, and a higher one lowers all that passes by half of its peak.
        resonance = Math.sqrt(0.5) / gainOf(within(values[Generators.RESONANCE], 0, RANGE));
        double gain = gainOf(values[Generators.ATTENUATION]) / Math.sqrt(resonance);
        double half = PortableMaths.tan(Math.PI / 4 * within(0.5 + values[Generators.PAN] / 1000, 0, 1));
        toLeft = gain * Math.max(0, 1 - half * half) / (1 + half * half) * gainOf(values[Generators.BALANCE]);
        toRight = gain * 2 * half / (1 + half * half) * gainOf(-values[Generators.BALANCE]);
    }

    private void tune(double now) {
        if (now != lastCents) {
            lastCents = now;
            pace = paceAt(now);
        }
    }

    private void filter(double now) {
        if (Math.abs(now - lastCorner) >= CORNER_STEP) {
            lastCorner = now;
            corner = Generators.hertz(within(now, 1500, Generators.OPEN));
        }
    }

    private double paceAt(double above) {
        return exp2(within(above / 1200, -20, 20)) * zone.recording.rate() / Frames.RATE;
    }

    private int fixedOr(int generator, int otherwise) {
        double fixed = loaded.values()[generator];
        return fixed >= 0 && fixed <= 127 ? (int) fixed : otherwise;
    }

    /** An attenuation never makes anything louder. */
    private static double gainOf(double attenuation) {
        return attenuation <= 0 ? 1 : exp2(-within(attenuation, 0, 2 * RANGE) / DOUBLING);
    }
}
