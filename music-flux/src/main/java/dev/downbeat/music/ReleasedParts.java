package dev.downbeat.music;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.music.internal.automation.Ramp;
import dev.downbeat.music.internal.note.NoteSpec;
import dev.downbeat.music.internal.score.Arrangement;
import dev.downbeat.music.internal.score.LayerOptions;
import dev.downbeat.music.internal.score.LayerSpec;
import dev.downbeat.music.internal.score.ScoreSpec;
import dev.downbeat.music.internal.score.Sections;
import dev.downbeat.music.internal.score.Sound;
import dev.downbeat.music.internal.score.TransitionSpec;
import dev.downbeat.music.internal.synthesis.Clip;
import dev.downbeat.music.internal.synthesis.Envelope;
import dev.downbeat.music.internal.synthesis.Filter;
import dev.downbeat.music.internal.synthesis.FrequencySweep;
import dev.downbeat.music.internal.synthesis.Partial;
import dev.downbeat.music.internal.synthesis.Patch;
import java.util.List;

/**
 * What a checksum reads of the music's values, when a game keeps one in its state. Stored replays hold those
 * checksums, so the order and nesting here never change, however the values are built.
 */
final class ReleasedParts {
    /** A function has no parts that can be read. */
    private static final List<?> FUNCTION = List.of();

    private ReleasedParts() {}

    static List<?> of(NoteSpec note) {
        Clip clip = note.clip;
        return parts(parts(
                clip == null ? null : parts(clip.audio(), clip.fadeIn(), clip.fadeOut(), clip.frames(), clip.from()),
                note.degree,
                note.effect,
                note.endsOnLine,
                note.fades.map(Ramp::contents),
                note.gain,
                note.layer,
                note.length,
                note.octave,
                note.pan,
                note.patch == null ? null : of(note.patch),
                note.pitch,
                note.size,
                note.time,
                note.value,
                note.voice));
    }

    static List<?> of(Patch patch) {
        return parts(patch.followsKey(), patch.ownPitch(), patch.partials().map(ReleasedParts::of));
    }

    static List<?> of(LayerSpec<?> layer) {
        LayerOptions set = layer.options();
        return parts(
                layer.gain() == null ? null : FUNCTION,
                layer.mapper() == null ? null : FUNCTION,
                parts(set.fade, set.fixed, set.gain, set.length, set.note, set.octave, set.pan, set.value, set.voice),
                FUNCTION);
    }

    static List<?> of(TransitionSpec transition) {
        return parts(transition.fade(), transition.grid(), transition.stingers().map(ReleasedParts::of));
    }

    static List<?> of(ScoreSpec<?> score, boolean keepsLayers) {
        return parts(
                of(score.arrangement()),
                keepsLayers,
                score.sections().map(ReleasedParts::of),
                score.sounds().mapValues(sounds -> sounds.map(ReleasedParts::of)),
                parts(score.voices().byName().mapValues(ReleasedParts::of)));
    }

    private static List<?> of(Partial partial) {
        Envelope envelope = partial.envelope();
        Filter filter = partial.filter();
        return parts(
                parts(envelope.attack(), envelope.decay(), envelope.release(), envelope.sustain(), envelope.swells()),
                parts(filter.hertz(), filter.response(), filter.resonance(), of(filter.sweep())),
                partial.gain(),
                partial.pan(),
                partial.semitones(),
                of(partial.sweep()),
                partial.wave().contents());
    }

    private static List<?> of(FrequencySweep sweep) {
        return parts(sweep.octaves(), sweep.seconds());
    }

    private static List<?> of(Sound<?> sound) {
        return sound instanceof Sound.Phrase<?> phrase
                ? parts(of(phrase.layer()))
                : parts(((Sound.Single<?>) sound).needsData(), FUNCTION);
    }

    private static List<?> of(Arrangement<?> arrangement) {
        return parts(
                arrangement.key().map(key -> FUNCTION),
                arrangement.layers().mapValues(choice -> parts(choice.fixed().map(ReleasedParts::of), FUNCTION)));
    }

    private static List<?> of(Sections<?> sections) {
        return parts(
                sections.byName().mapValues(each -> parts(of(each.arrangement()), of(each.entry()), each.name())),
                FUNCTION,
                of(sections.usual()));
    }
}
