package dev.downbeat.music.internal.booking;

import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.effects.MovingFilter;
import dev.downbeat.music.internal.note.BusEffects;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.note.Route;
import dev.downbeat.music.internal.note.Route.BusId;
import dev.downbeat.music.internal.score.BusSpec;
import dev.downbeat.music.internal.score.Buses;
import dev.downbeat.music.internal.score.ScorePart;
import dev.downbeat.streams.Fraction;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A score's buses as it plays, and the way through them for each note. */
final class Routing<S> {
    private final Buses<S> buses;
    private final Booking booking;
    private final Map<String, BusPlayer<S>> players = new TreeMap<>();

    Routing(Buses<S> buses, Booking booking, S state) {
        this.buses = buses;
        this.booking = booking;
        Object owner = new Object();
        buses.byName().forEach((name, bus) -> {
            try {
                players.put(
                        name,
                        new BusPlayer<>(new BusId(owner, name), bus, booking, state, booking.from, Fraction.ZERO));
            } catch (RuntimeException failure) {
                throw ScorePart.failed("bus", name, failure);
            }
        });
    }

    void book(S state) {
        for (Map.Entry<String, BusPlayer<S>> bus : players.entrySet()) {
            try {
                bus.getValue().book(state);
            } catch (RuntimeException failure) {
                throw ScorePart.failed("bus", bus.getKey(), failure);
            }
        }
    }

    @Nullable
    Route of(NoteSpec note) {
        return of(note, named -> named);
    }

    /** A note with a filter of its own gets a bus to itself, ahead of any detour and of the one that it names. */
    @Nullable
    Route of(NoteSpec note, Function<@Nullable Route, @Nullable Route> detour) {
        Route named =
                detour.apply(through(note.bus != null ? note.bus : note.effect ? BusSpec.EFFECTS : BusSpec.MUSIC));
        if (note.lowPass == MovingFilter.HIGHEST && note.highPass == MovingFilter.LOWEST) {
            return named;
        }
        Route.Controls filters = new Route.Controls(
                Ramp.steady(1), Ramp.steady(0), Ramp.steady(note.lowPass), Ramp.steady(note.highPass));
        return new Route(BusId.ofLayer(note.layer), BusEffects.NONE, filters, booking.tempo, booking.beats(), named);
    }

    /** The way from a bus on; none from a usual bus that the score does not have. */
    @Nullable
    Route through(@Nullable String name) {
        BusPlayer<S> player = name == null ? null : players.get(name);
        if (player == null) {
            buses.require(name);
            return null;
        }
        return player.route(through(buses.byName().get(name).get().into()));
    }
}
