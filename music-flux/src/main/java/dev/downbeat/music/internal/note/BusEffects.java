package dev.downbeat.music.internal.note;

import dev.downbeat.clock.NoteValue;
import org.jspecify.annotations.Nullable;

/** What a bus has that never changes while it plays. Each part is null if the bus has none. */
public record BusEffects(
        @Nullable Echoes echoes,
        @Nullable Room room,
        @Nullable Ducking ducking) {
    public static final BusEffects NONE = new BusEffects(null, null, null);

    public record Echoes(NoteValue gap, double level, double feedback) {}

    public record Room(double level, double seconds) {}

    /** While the bus named {@code by} sounds, this one is turned down to a level. */
    public record Ducking(String by, double level, NoteValue recovery) {}

    public BusEffects with(Echoes changed) {
        return new BusEffects(changed, room, ducking);
    }

    public BusEffects with(Room changed) {
        return new BusEffects(echoes, changed, ducking);
    }

    public BusEffects with(Ducking changed) {
        return new BusEffects(echoes, room, changed);
    }
}
