package dev.downbeat.music.internal.note;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.automation.Ramp;
import org.jspecify.annotations.Nullable;

/**
 * The way from a note to the output, as planned when the note was booked: a bus, and any that it feeds.
 *
 * @param tempo the tempo map, for the lengths of the effects' note values
 * @param beats the clock's position at each game time
 */
public record Route(
        BusId bus,
        BusEffects effects,
        Controls controls,
        Tempo tempo,
        Ramp beats,
        @Nullable Route into) {

    /** The owner tells apart the buses of scores that share a mixer. */
    public record BusId(Object owner, String name) {
        /** A bus that a layer has to itself. Its name is none that the score's could have by chance. */
        public static BusId ofLayer(String layer) {
            return new BusId(new Object(), layer + " (layer)");
        }
    }

    /** The filters' corners are in octaves. */
    public record Controls(Ramp gain, Ramp pan, Ramp lowPass, Ramp highPass) {}

    /** The pans of all its buses, added up. */
    public double panAt(long nanos) {
        return controls.pan.at(nanos) + (into == null ? 0 : into.panAt(nanos));
    }

    /** The level of all its buses together, before any ducking. */
    public double gainAt(long nanos) {
        return controls.gain.at(nanos) * (into == null ? 1 : into.gainAt(nanos));
    }
}
