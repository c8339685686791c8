package dev.downbeat.music;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Moment;
import dev.downbeat.music.internal.booking.ScorePlayer;
import dev.downbeat.music.internal.pitch.Key;
import dev.downbeat.music.internal.score.Arrangement;
import dev.downbeat.music.internal.score.ScoreChecker;
import dev.downbeat.music.internal.score.ScoreSpec;
import dev.downbeat.music.internal.score.Sections;
import dev.downbeat.music.internal.score.Sound;
import dev.downbeat.music.internal.score.StepReader;
import dev.downbeat.music.internal.score.TransitionSpec;
import dev.downbeat.streams.Onset;
import dev.downbeat.streams.Pattern;
import dev.downbeat.streams.internal.StandIn;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

/**
 * A game's music, as a function of its state: layers that loop, sections that the state picks among, and a sound for
 * each hit. It is immutable, and the functions given to it must be pure.
 *
 * <pre>{@code
 * Score<State> score = Score.<State>in("c:minor")
 *         .layer("pulse", Layer.of("0 ~ 4 ~").octave(1))
 *         .layer("hats", s -> s.danger() > 0.3 ? "[~ x]*4" : "~")
 *         .sound(SHOT, () -> Note.of("blip").pitch(72));
 * }</pre>
 *
 * <p>The built-in voices are {@code kick}, {@code snare}, {@code hat}, {@code click}, {@code blip}, {@code zap},
 * {@code boom}, {@code pulse}, {@code bass}, {@code lead}, {@code pad} and {@code riser}.
 *
 * @param <S> the game's state
 */
public final class Score<S> {
    static {
        StandIn.leftOut(Score.class);
    }

    private final ScoreSpec<S> spec;
    private final boolean keepsLayers;

    private Score(ScoreSpec<S> spec, boolean keepsLayers) {
        this.spec = spec;
        this.keepsLayers = keepsLayers;
    }

    /** Returns a silent score in a key: a tonic and a scale, such as {@code "c:minor"} or {@code "f#2:dorian"}. */
    public static <S> Score<S> in(String key) {
        return Score.<S>blank().key(key);
    }

    /** Returns a silent score whose key follows the state. */
    public static <S> Score<S> in(Function<? super S, String> key) {
        return Score.<S>blank().key(key);
    }

    private static <S> Score<S> blank() {
        return new Score<>(ScoreSpec.silent(BuiltInVoices.ALL), false);
    }

    /** Returns this in another key. A section's key holds for the whole score while that section plays. */
    public Score<S> key(String key) {
        Key unused = Key.of(key);
        return key(state -> key);
    }

    /** Returns this in a key that follows the state. */
    public Score<S> key(Function<? super S, String> key) {
        return with(spec.with(spec.arrangement().in(key)));
    }

    /** Returns this with one more layer, which loops a pattern in the voice of its name; see {@link Layer}. */
    public Score<S> layer(String name, String pattern) {
        return layer(name, Layer.of(pattern));
    }

    /** Returns this with one more layer, which loops a pattern in the voice of its name. */
    public Score<S> layer(String name, Pattern<?> pattern) {
        return layer(name, Layer.of(pattern));
    }

    /** Returns this with one more layer, whose pattern follows the state. {@code "~"} is silence. */
    public Score<S> layer(String name, Function<? super S, String> pattern) {
        return layer(name, Layer.<S>of(pattern));
    }

    /** Returns this with one more layer, with options. */
    public Score<S> layer(String name, Layer<? super S> layer) {
        return with(name, new Arrangement.LayerChoice<>(state -> layer.spec(), Option.some(layer.spec())));
    }

    /** Returns this with one more layer, which the state chooses whole: pattern, voice and all. */
    public Score<S> layerFrom(String name, Function<? super S, Layer<? super S>> layer) {
        return with(
                name, new Arrangement.LayerChoice<>(state -> layer.apply(state).spec(), Option.none()));
    }

    /** Returns this with a layer for each channel of a MIDI file, named as in {@code "channel 10"}. */
    public Score<S> midi(Midi song) {
        return midi(song, (channel, layer) -> layer);
    }

    /** As {@link #midi(Midi)}, with options for each layer, given its channel. */
    public Score<S> midi(Midi song, BiFunction<Integer, Layer<S>, Layer<? super S>> options) {
        return song.channels()
                .foldLeft(
                        this,
                        (score, channel) ->
                                score.layer("channel " + channel, options.apply(channel, song.layer(channel))));
    }

    /** Returns this with one more note for a hit that needs no data. A hit that is given no sound is silent. */
    public Score<S> sound(Hit<?> hit, Supplier<Note> note) {
        return with(hit, new Sound.Single<>(data -> note.get().spec(), false));
    }

    /** Returns this with one more note for a hit, made from the hit's data. */
    @SuppressWarnings("unchecked") // A strike of a Hit<D> carries a D.
    public <D> Score<S> sound(Hit<D> hit, Function<? super D, Note> note) {
        return with(hit, new Sound.Single<>(data -> note.apply((D) data).spec(), true));
    }

    /** Returns this with a jingle for a hit: the first bar of a layer, played once from the hit's line. */
    public Score<S> sound(Hit<?> hit, Layer<? super S> phrase) {
        return with(hit, new Sound.Phrase<>(phrase.spec()));
    }

    /**
     * Returns this with a voice under a name, in place of any that had it.
     *
     * @throws IllegalArgumentException if the name would be read as a step, as {@code x}, {@code 3} and {@code eb} are
     */
    public Score<S> voice(String name, Voice voice) {
        if (StepReader.isReserved(name)) {
            throw new IllegalArgumentException("\"" + name + "\" is a step, so it cannot name a voice; try a word");
        }
        return with(spec.with(spec.voices().with(name, voice.patch())));
    }

    /**
     * Returns this with one more {@link Bus}. Layers and stingers go to the one called {@code "music"}, and hits to the
     * one called {@code "effects"}, unless they name another; without those they go straight out.
     */
    public Score<S> bus(String name, Bus<? super S> bus) {
        return with(spec.with(spec.buses().with(name, bus.spec())));
    }

    /**
     * Returns this ready for {@link #section}s, of which one plays at a time, along with the score's own layers.
     *
     * @param pick gives the name of the section for a state: a string, an enum constant or any other value
     * @param transition how to move into a section that has no transition of its own
     */
    public Score<S> sections(Function<? super S, ?> pick, Transition transition) {
        if (spec.sections().isDefined()) {
            throw new IllegalArgumentException("the score already has sections; call sections(pick, transition) once");
        }
        return with(spec.with(Sections.<S>pickedBy(pick, transition.spec())));
    }

    /**
     * Returns this with one more section.
     *
     * @param layers adds the section's layers, and perhaps its key, to an empty score
     */
    public Score<S> section(Object name, UnaryOperator<Score<S>> layers) {
        return section(name, Option.none(), layers);
    }

    /** Returns this with one more section, which is entered by a transition of its own. */
    public Score<S> section(Object name, Transition entry, UnaryOperator<Score<S>> layers) {
        return section(name, Option.some(entry.spec()), layers);
    }

    private Score<S> section(Object name, Option<TransitionSpec> entry, UnaryOperator<Score<S>> layers) {
        ScoreSpec<S> part = layers.apply(blank()).spec;
        if (spec.sections().isEmpty()) {
            throw new IllegalArgumentException(
                    "nothing picks section \"" + name + "\"; call sections(pick, transition) before it");
        }
        if (part.sections().isDefined()
                || !part.sounds().isEmpty()
                || !part.buses().byName().isEmpty()
                || !part.voices().equals(BuiltInVoices.ALL)) {
            throw new IllegalArgumentException("section \"" + name
                    + "\" may hold only layers and a key; give sounds, voices, buses and sections to the score");
        }
        return with(spec.with(spec.sections().get().with(name, entry, part.arrangement())));
    }

    /** Returns this marked to keep its layers and sections {@link #overTrack over a track}. */
    public Score<S> keepLayersOverTrack() {
        return new Score<>(spec, true);
    }

    /** Returns what plays over a {@link Track}: the hits alone, unless this is to {@link #keepLayersOverTrack}. */
    public Score<S> overTrack() {
        return keepsLayers ? this : with(spec.withoutLayers());
    }

    /**
     * Plays this score. After each tick it emits the notes that start before the clock's new
     * {@link BeatClock#horizon horizon}, as the newest state has them, so a change of state lands on the first step that
     * is not yet booked. A hit is emitted on the tick that asks for it, or later if its line is past the horizon. Each
     * tick's notes are in order of time, but a hit may be earlier than the steps of an earlier tick.
     *
     * <pre>
     * state  calm-------danger--------------
     * steps       x    x    |    x    x       | is the horizon as the state changes
     * notes                      hat  hat
     * </pre>
     *
     * <p>Completes when the moments do, or the clock is disposed of; stems then stop at the horizon. Fails, naming the layer or the hit, if one of the score's functions throws or
     * gives a bad step.
     *
     * @param moments the game's worlds, or any other moments that are emitted on the clock
     * @throws IllegalArgumentException if a layer or a sound has an unknown voice or bus, a fixed pattern has a bad step, or a stem is no whole number of bars
     */
    public Flux<Note> notes(BeatClock clock, Publisher<? extends Moment<S>> moments) {
        ScoreChecker.check(spec, clock.tempo());
        return ScorePlayer.notes(spec, clock, moments).map(Note::new);
    }

    /** Returns all that {@link Note#layer} can be: the names of the layers in every section, and of the hits with a sound. */
    public Seq<String> layers() {
        return spec.layerNames();
    }

    /** Returns the onsets that each layer would play in a bar for a state, by the layer's name, for display. */
    public Map<String, Seq<Onset<String>>> onsets(S state, long bar, long seed) {
        return spec.onsets(state, bar, seed);
    }

    Set<String> buses() {
        return spec.buses().byName().keySet();
    }

    private Score<S> with(String name, Arrangement.LayerChoice<S> layer) {
        return with(spec.with(spec.arrangement().with(name, layer)));
    }

    private Score<S> with(Hit<?> hit, Sound<S> sound) {
        return with(spec.with(hit.name(), sound));
    }

    private Score<S> with(ScoreSpec<S> changed) {
        return new Score<>(changed, keepsLayers);
    }
}
