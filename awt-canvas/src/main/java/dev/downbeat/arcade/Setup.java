package dev.downbeat.arcade;

import dev.downbeat.canvas.internal.input.Keys;
import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.Score;
import dev.downbeat.music.Track;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.beats.BeatFile;
import dev.downbeat.music.beats.BeatFinder;
import dev.downbeat.music.beats.FoundBeats;
import dev.downbeat.music.beats.SteadyBeats;
import dev.downbeat.world.Game;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayReader;
import dev.downbeat.world.replay.internal.ReplayWriter;
import dev.downbeat.world.replay.internal.RunSettings;
import dev.downbeat.world.replay.internal.RunSettings.Song;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Turns options into a launch: reads the replay, the song and its beats, and the player's preferences. */
final class Setup {
    private final Options options;

    Setup(Options options) {
        this.options = options;
    }

    <S> Launch<S> launch(Game<S> game, Score<S> score) throws IOException {
        Options.refuseIf(
                options.bot && !game.hasBot(), "this game has no bot; give it one with game.bot(world -> ...)");
        Game<S> rebound = rebound(game);
        Launch<S> launch = options.replay == null ? fresh(rebound, score) : replayed(rebound, score, options.replay);
        ClockSettings unused = launch.clockSettings();
        Options.refuseIf(
                options.headless && options.bars == null && launch.end().isEmpty(),
                "a headless run needs an end; add --bars N");
        return launch;
    }

    private <S> Launch<S> fresh(Game<S> game, Score<S> score) throws IOException {
        long seed = options.seed != null
                ? options.seed
                : options.headless || options.bot
                        ? 1
                        : ThreadLocalRandom.current().nextLong(1_000_000);
        Duration offset = offset();
        RunSettings settings = RunSettings.of(game, seed).withLatency(usesSpeaker() ? Duration.ZERO : offset);
        Option<Audio> audio = Option.none();
        if (options.track != null) {
            String file = options.track.toAbsolutePath().normalize().toString();
            Options.refuseIf(file.lines().count() > 1, "a track's file name must be one line");
            Audio song = Audio.read(options.track);
            settings = settings.withSong(new Song(file, song.duration(), beatsOf(song), options.loop, options.layers));
            audio = Option.some(song);
        } else if (options.bpm != null) {
            settings = settings.withBpm(options.bpm);
        }
        return launch(game, score, settings, offset, audio, Option.none());
    }

    private <S> Launch<S> replayed(Game<S> game, Score<S> score, Path file) throws IOException {
        Recording replay = ReplayReader.read(file).of(game);
        replay.inputs()
                .iterator()
                .filter(input -> input.type() == Input.Type.PRESS || input.type() == Input.Type.RELEASE)
                .find(input -> !game.controls().contains(input.control()))
                .forEach(input -> {
                    throw new IllegalArgumentException(file + ": this game has no control \"" + input.control() + "\"");
                });
        int bars = replay.checks().size();
        Options.refuseIf(
                options.from != null && (options.from < 0 || options.from >= bars),
                "--from " + options.from + " is outside the replay, which has bars 0 to " + (bars - 1));
        Option<Song> song = replay.settings().song();
        Options.refuseIf(
                options.track != null && song.isEmpty(), "this replay was not played on a track; drop --track");
        Option<Audio> audio =
                song.isDefined() && (usesSpeaker() || options.wav != null) ? audioOf(song.get()) : Option.none();
        return launch(game, score, replay.settings(), offset(), audio, Option.some(replay));
    }

    private <S> Launch<S> launch(
            Game<S> game,
            Score<S> score,
            RunSettings settings,
            Duration offset,
            Option<Audio> audio,
            Option<Recording> replay) {
        Option<Track> track = audio.flatMap(sound -> settings.song()
                .map(song -> song.loop() ? Track.of(sound, song.beats()).looped() : Track.of(sound, song.beats())));
        Score<S> played = settings.song().exists(song -> !song.layers()) ? score.overTrack() : score;
        return new Launch<>(options, game, played, settings, offset, track, replay);
    }

    /** A replay holds its beats, so it still plays if the song has gone. */
    private Option<Audio> audioOf(Song song) throws IOException {
        Path file = options.track != null ? options.track : Path.of(song.file());
        if (options.track == null && !Files.isRegularFile(file)) {
            System.err.println("the replay's song is not at " + file + "; playing without it (see --track)");
            return Option.none();
        }
        Audio audio = Audio.read(file);
        Options.refuseIf(
                !audio.duration().equals(song.length()),
                file + " is not the song that this replay was played on, which lasts "
                        + ReplayWriter.seconds(song.length()) + " s");
        return Option.some(audio);
    }

    private BeatMap beatsOf(Audio song) throws IOException {
        if (options.beats != null) {
            return BeatFile.read(options.beats, song.duration());
        }
        if (options.bpm != null) {
            double downbeat = options.offset == null ? 0 : options.offset;
            return SteadyBeats.of(options.bpm, Duration.ofNanos(Math.round(downbeat * 1e9)), song.duration());
        }
        FoundBeats found;
        try (Progress progress = new Progress()) {
            found = BeatFinder.find(song, done -> progress.show("Finding the beat " + Math.round(100 * done) + "%"));
        }
        found.warning().forEach(warning -> System.err.println("warning: " + warning));
        return found.beats();
    }

    private Duration offset() throws IOException {
        if (options.latency != null) {
            return Duration.ofNanos(Math.round(options.latency * 1e6));
        }
        return usesSpeaker() ? Preferences.load().latency() : Duration.ZERO;
    }

    private boolean usesSpeaker() {
        return !options.headless && !options.mute;
    }

    private <S> Game<S> rebound(Game<S> game) {
        Seq<Control> controls = game.controls();
        for (var binding : options.keys.entrySet()) {
            Seq<Control> known = controls.append(Control.PAUSE).distinct();
            Control control = known.find(each -> each.name().equalsIgnoreCase(binding.getKey()))
                    .getOrElseThrow(() -> new IllegalArgumentException(
                            "\"" + binding.getKey() + "\" is not a control of this game; try " + known.mkString(", ")))
                    .boundTo(binding.getValue().strip().split("\\s*,\\s*", -1));
            controls = controls.contains(control)
                    ? controls.update(controls.indexOf(control), control)
                    : controls.append(control);
        }
        controls.flatMap(Control::keys).forEach(Keys::code);
        return game.controls(controls.head(), controls.tail().toJavaArray(Control[]::new));
    }
}
