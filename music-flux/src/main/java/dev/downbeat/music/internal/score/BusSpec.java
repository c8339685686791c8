package dev.downbeat.music.internal.score;

import dev.downbeat.music.internal.note.BusEffects;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code Bus} is made of.
 *
 * @param level a factor on {@code gain}
 * @param into the bus that it feeds, if not the output
 */
public record BusSpec<S>(
        double level,
        Knob<? super S> gain,
        Knob<? super S> pan,
        Knob<? super S> lowPass,
        Knob<? super S> highPass,
        BusEffects effects,
        @Nullable String into) {
    /** Where layers and stingers go, and where hits go, unless they name a bus. A score need not have either. */
    public static final String MUSIC = "music";

    public static final String EFFECTS = "effects";

    public static <S> BusSpec<S> plain() {
        return new BusSpec<>(1, Knob.FULL, Knob.CENTRE, Knob.ALL_HIGHS, Knob.ALL_LOWS, BusEffects.NONE, null);
    }

    public BusSpec<S> withLevel(double changed) {
        return new BusSpec<>(changed, gain, pan, lowPass, highPass, effects, into);
    }

    public <T extends S> BusSpec<T> withGain(Knob<? super T> changed) {
        return new BusSpec<T>(level, changed, pan, lowPass, highPass, effects, into);
    }

    public <T extends S> BusSpec<T> withLowPass(Knob<? super T> changed) {
        return new BusSpec<T>(level, gain, pan, changed, highPass, effects, into);
    }

    public <T extends S> BusSpec<T> withHighPass(Knob<? super T> changed) {
        return new BusSpec<T>(level, gain, pan, lowPass, changed, effects, into);
    }

    public BusSpec<S> with(BusEffects changed) {
        return new BusSpec<>(level, gain, pan, lowPass, highPass, changed, into);
    }

    public BusSpec<S> feeding(String bus) {
        return new BusSpec<>(level, gain, pan, lowPass, highPass, effects, bus);
    }
}
