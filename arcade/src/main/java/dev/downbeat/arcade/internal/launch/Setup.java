package dev.downbeat.arcade.internal.launch;

import static dev.downbeat.arcade.internal.launch.Options.refuseIf;

import dev.downbeat.arcade.Arguments;
import dev.downbeat.arcade.internal.config.LatencyFile;
import dev.downbeat.music.Track;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayReader;
import dev.downbeat.world.replay.internal.RunSettings;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.time.Duration;

/** Turns options into a launch: reads the replay, the song and the player's preferences, and refuses what cannot be played. */
public record Setup(Options options, Extras extras) {
    /** A replay is played on the edition that it was recorded on. */
    public Launch<?> launch(Edition<?> current) throws IOException {
        Setup own = extras.playsItsOwnSong ? new Setup(options.withoutSong(), extras) : this;
        if (!options.has(Flags.REPLAY)) {
            return own.fresh(current);
        }
        Recording replay = ReplayReader.read(options.get(Flags.REPLAY).get()).ofAnyEdition(current.game());
        Seq<Edition<?>> all = extras.earlier.append(current);
        int wanted = replay.settings().edition();
        Edition<?> edition = all.find(each -> each.number() == wanted)
                .getOrElseThrow(() -> new IllegalArgumentException("this replay was played on edition " + wanted
                        + " of the game, and this release has only edition "
                        + all.map(Edition::number).sorted().mkString(", ")));
        return (wanted == current.number() ? own : this)
                .replayed(edition.named(current.game().name()), replay);
    }

    private <S> Launch<S> fresh(Edition<S> edition) throws IOException {
        Duration offset = offset();
        RunSettings plain = RunSettings.of(edition.game(), options.chooseSeed())
                .withLatency(options.usesSpeaker() ? Duration.ZERO : offset);
        Option<Arguments.Song> song = Songs.asked(options);
        RunSettings settings = song.map(it -> plain.withSong(new RunSettings.Song(
                        it.file().toString(), it.audio().duration(), it.beats(), it.loops(), it.layers())))
                .orElse(() -> options.get(Flags.BPM).map(plain::withBpm))
                .getOrElse(plain);
        return launch(edition, settings, offset, song.map(Arguments.Song::audio), Option.none());
    }

    private <S> Launch<S> replayed(Edition<S> edition, Recording replay) throws IOException {
        refuseIf(
                options.has(Flags.SEED, Flags.BPM, Flags.BEATS, Flags.OFFSET, Flags.LOOP, Flags.LAYERS),
                "a replay has its own settings; drop --seed, --bpm, --beats, --offset, --loop and --layers");
        replay.inputs()
                .iterator()
                .filter(input -> input.type() == Input.Type.PRESS || input.type() == Input.Type.RELEASE)
                .find(input ->
                        input.text().isEmpty() && !edition.game().controls().contains(input.control()))
                .forEach(input -> refuseIf(
                        true,
                        options.get(Flags.REPLAY).get() + ": this game has no control \"" + input.control() + "\""));
        int bars = replay.checks().size();
        options.get(Flags.FROM)
                .forEach(from -> refuseIf(
                        from < 0 || from >= bars,
                        "--from " + from + " is outside the replay, which has bars 0 to " + (bars - 1)));
        Option<RunSettings.Song> song = replay.settings().song();
        refuseIf(options.has(Flags.TRACK) && song.isEmpty(), "this replay was not played on a track; drop --track");
        Option<Audio> audio = song.isDefined() ? Songs.replayed(song.get(), options) : Option.none();
        replay.uncompared(options.get(Flags.REPLAY).get()).forEach(System.err::println);
        // A replay books its notes for its own latency, so the speaker can ask for them no earlier than that.
        Duration offset = List.of(offset(), replay.settings().latency()).min().get();
        return launch(edition, replay.settings(), offset, audio, Option.some(replay));
    }

    private <S> Launch<S> launch(
            Edition<S> edition, RunSettings settings, Duration offset, Option<Audio> audio, Option<Recording> replay) {
        Option<Track> track = audio.flatMap(sound -> settings.song()
                .map(song -> song.loop() ? Track.of(sound, song.beats()).looped() : Track.of(sound, song.beats())));
        Launch<S> launch = new Launch<>(options, extras, edition, settings, offset, track, replay);
        refuseIf(
                options.has(Flags.BOT) && !edition.game().hasBot(),
                "this game has no bot; give it one with game.bot(world -> ...)");
        // Each throws for a setting or a key that cannot be.
        var unused = Tuple.of(launch.clockSettings(), launch.screen());
        refuseIf(
                options.has(Flags.HEADLESS)
                        && launch.lastBar().isEmpty()
                        && launch.end().isEmpty(),
                "a headless run needs an end; add --bars N");
        return launch;
    }

    private Duration offset() throws IOException {
        if (options.has(Flags.LATENCY)) {
            return Duration.ofNanos(Math.round(options.get(Flags.LATENCY).get() * 1e6));
        }
        return options.usesSpeaker() ? LatencyFile.usual().read() : Duration.ZERO;
    }
}
