package dev.downbeat.music.internal.booking;

import dev.downbeat.music.internal.note.BusEffects;
import dev.downbeat.music.internal.note.Route;
import dev.downbeat.music.internal.note.Route.BusId;
import dev.downbeat.music.internal.score.BusSpec;
import dev.downbeat.streams.Fraction;
import org.jspecify.annotations.Nullable;

/** Plans a bus's level, pan and filters ahead, for the notes that go through it. */
final class BusPlayer<S> {
    private final BusId id;
    private final BusEffects effects;
    private final Booking booking;
    private final KnobPlayer<S> gain;
    private final KnobPlayer<S> pan;
    private final KnobPlayer<S> lowPass;
    private final KnobPlayer<S> highPass;

    BusPlayer(BusId id, BusSpec<? super S> bus, Booking booking, S state, long from, Fraction topBars) {
        this.id = id;
        this.booking = booking;
        effects = bus.effects();
        gain = new KnobPlayer<>(bus.gain(), bus.level(), booking, state, from, topBars);
        pan = new KnobPlayer<>(bus.pan(), 1, booking, state, from, topBars);
        lowPass = new KnobPlayer<>(bus.lowPass(), 1, booking, state, from, topBars);
        highPass = new KnobPlayer<>(bus.highPass(), 1, booking, state, from, topBars);
    }

    void book(S state) {
        gain.book(state);
        pan.book(state);
        lowPass.book(state);
        highPass.book(state);
    }

    Route route(@Nullable Route into) {
        Route.Controls controls = new Route.Controls(gain.ramp(), pan.ramp(), lowPass.ramp(), highPass.ramp());
        return new Route(id, effects, controls, booking.tempo, booking.beats(), into);
    }
}
