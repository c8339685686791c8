package dev.downbeat.examples.lanes;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.Splice;
import dev.downbeat.music.Layer;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.chart.Chart;
import dev.downbeat.music.chart.ChartFile;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.Rules;
import dev.downbeat.world.input.Input;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Sinks;

/** The files behind the game: it loads what a rule asks for, answers with a message, and has the sound for the score. */
final class Library {
    private final Sinks.Many<Input> answers = Sinks.many().multicast().directBestEffort();
    private final Executor loader;
    private final Consumer<String> warnings;
    private final Optional<Track> track;

    private volatile @Nullable Loaded loaded;

    /** The song given with {@code --track}. */
    record Track(Audio audio, BeatMap beats) {}

    /** A game plays one song at a time, so only the newest is kept. */
    private record Loaded(String file, Chart chart, Option<Audio> audio) {}

    /** With no window there is no hurry, and a loader that works at once makes every run the same. */
    Library(Executor loader, Optional<Track> track, Consumer<String> warnings) {
        this.loader = loader;
        this.track = track;
        this.warnings = warnings;
    }

    /** Passes the game's requests on, and never changes its world. */
    Rules<State> listening() {
        return Rules.<State>empty()
                .rule("ask the library", on -> on.events(Lanes.WANTED).doOnNext(this::ask), (world, wanted) -> world);
    }

    Inputs answers() {
        return Inputs.from(answers.asFlux());
    }

    /** The recording, or for a MIDI file the part itself. A replay asks for it with nothing loaded beforehand. */
    Layer<State> layer(State state) {
        return state.attempt()
                .filter(attempt -> state.isPlaying())
                .flatMap(attempt -> attempt.sheet()
                        .chart()
                        .map(chart -> layer(attempt.sheet().file(), chart, attempt.splice())))
                .getOrElse(Layer::silence);
    }

    Chart chartOf(Listing listing) throws IOException {
        return track.isPresent()
                ? Chart.of(track.get().audio, track.get().beats, listing.difficulty())
                : ChartFile.read(Path.of(listing.file())).chart(listing.difficulty());
    }

    private Layer<State> layer(String file, Chart chart, Splice splice) {
        Loaded known = loaded;
        if (known == null || !known.file.equals(file) || !known.chart.toString().equals(chart.toString())) {
            try {
                known = load(file, chart);
            } catch (IllegalArgumentException | IOException missing) {
                warnings.accept("playing without the song: " + missing.getMessage());
                known = new Loaded(file, chart, Option.none());
            }
            loaded = known;
        }
        return known.audio
                .map(audio -> Layer.<State>song(audio, splice).gain(0.6))
                .getOrElse(() -> SongFolder.isMidi(Path.of(file))
                        ? Chart.layer(splice.shift(chart.pattern()), "lead")
                        : Layer.silence());
    }

    /** A replay holds its answers, and listens for none. */
    private void ask(Listing wanted) {
        if (answers.currentSubscriberCount() > 0) {
            loader.execute(() -> answers.emitNext(answer(wanted), Sinks.EmitFailureHandler.FAIL_FAST));
        }
    }

    private Input answer(Listing wanted) {
        try {
            Chart chart = chartOf(wanted);
            if (chart.notes().isEmpty()) {
                throw new IllegalArgumentException("no sound starts plainly enough in it to be a note");
            }
            Input message = Input.message(Lanes.LOADED, wanted.text() + "\n" + chart.toText());
            loaded = load(wanted.file(), chart);
            return message;
        } catch (IllegalArgumentException | IOException bad) {
            warnings.accept("cannot play " + wanted.title() + ": " + bad.getMessage());
            return Input.message(Lanes.TROUBLE, "cannot play it: " + bad.getMessage());
        }
    }

    private Loaded load(String file, Chart chart) throws IOException {
        Path path = Path.of(file);
        if (SongFolder.isMidi(path)) {
            return new Loaded(file, chart, Option.none());
        }
        Audio audio = track.isPresent()
                ? track.get().audio
                : ChartFile.isChart(path) ? ChartFile.song(path, chart) : Audio.read(path);
        // The first layer of a recording is slow to make, so that is done here and not on the clock.
        Layer<State> unused = Layer.song(audio, Splice.at(0, chart.tempo()));
        return new Loaded(file, chart, Option.some(audio));
    }
}
