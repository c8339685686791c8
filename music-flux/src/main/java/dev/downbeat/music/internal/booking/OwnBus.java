package dev.downbeat.music.internal.booking;

import dev.downbeat.music.internal.automation.Automation;
import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.effects.MovingFilter;
import dev.downbeat.music.internal.note.BusEffects;
import dev.downbeat.music.internal.note.Route;
import org.jspecify.annotations.Nullable;

/** A level and a pan that reach notes while they sound, on a bus that those notes have to themselves. */
record OwnBus(Booking booking, Object owner, Automation gain, Automation pan) {
    OwnBus(Booking booking, double gain, double pan) {
        this(booking, new Object(), Automation.at(gain), Automation.at(pan));
    }

    /** A bus feeds only one other, so there is one of these for each that its notes go on to. */
    Route before(@Nullable Route into) {
        Route.BusId id = new Route.BusId(
                owner, "(own) " + (into == null ? "" : into.bus().name()));
        Route.Controls controls = new Route.Controls(
                gain.recent(), pan.recent(), Ramp.steady(MovingFilter.HIGHEST), Ramp.steady(MovingFilter.LOWEST));
        return new Route(id, BusEffects.NONE, controls, booking.tempo, booking.beats(), into);
    }
}
