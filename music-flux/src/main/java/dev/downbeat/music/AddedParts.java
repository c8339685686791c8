package dev.downbeat.music;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.music.internal.note.BusEffects;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.score.BusSpec;
import dev.downbeat.music.internal.score.Knob;
import dev.downbeat.music.internal.score.LayerOptions;
import dev.downbeat.music.internal.score.StemPart;
import dev.downbeat.music.internal.synthesis.Partial;
import dev.downbeat.music.internal.synthesis.Patch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a checksum reads of the music's values beyond their {@link ReleasedParts}. */
final class AddedParts {
    private AddedParts() {}

    static List<?> of(NoteSpec note) {
        return parts(note.bus, note.patch == null ? null : of(note.patch));
    }

    static List<?> of(Patch patch) {
        return parts(
                patch.partials().map(Partial::bend).map(bend -> parts(bend.vibrato(), bend.hertz(), bend.glide())),
                patch.laterTurns().map(turn -> parts(ReleasedParts.of(turn), of(turn))));
    }

    static List<?> of(LayerOptions layer) {
        return parts(
                layer.bus,
                of(layer.stem),
                of(layer.intro),
                layer.song == null ? null : parts(layer.song.sound().frames(), layer.song.splice()),
                layer.fromTop,
                of(layer.accents),
                of(layer.panning),
                of(layer.lowPass),
                of(layer.highPass));
    }

    static List<?> of(BusSpec<?> bus) {
        BusEffects.Echoes echoes = bus.effects().echoes();
        BusEffects.Room room = bus.effects().room();
        BusEffects.Ducking ducking = bus.effects().ducking();
        return parts(
                bus.level(),
                of(bus.gain()),
                of(bus.lowPass()),
                of(bus.highPass()),
                echoes == null ? null : parts(echoes.gap(), echoes.level(), echoes.feedback()),
                room == null ? null : parts(room.level(), room.seconds()),
                ducking == null ? null : parts(ducking.by(), ducking.level(), ducking.recovery()),
                bus.into());
    }

    private static List<?> of(@Nullable StemPart stem) {
        return stem == null ? parts() : parts(stem.sound().frames(), stem.bpm(), stem.bars());
    }

    private static List<?> of(Knob<?> knob) {
        if (knob instanceof Knob.Fixed fixed) {
            return parts(fixed.value());
        }
        return knob instanceof Knob.Patterned steps ? parts(steps.pattern().toString()) : parts();
    }
}
