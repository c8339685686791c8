package dev.downbeat.world.replay.internal;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Game;
import io.vavr.control.Option;
import java.time.Duration;

/** All that decides a run besides its input. {@code bpm} is the starting tempo, and is unused on a track. */
public record RunSettings(String game, long seed, double bpm, Duration latency, int tickRate, Option<Song> song) {
    /** The track that a run follows. Its beats are stored, so a replay needs the file only for its sound. */
    public record Song(String file, Duration length, BeatMap beats, boolean loop, boolean layers) {
        public Tempo tempo() {
            return loop ? beats.loopedTempo(length) : beats.tempo();
        }
    }

    public static RunSettings of(Game<?> game, long seed) {
        ClockSettings defaults = ClockSettings.of(game.tempo());
        double bpm = game.tempo().bpmAt(Fraction.ZERO);
        return new RunSettings(game.name(), seed, bpm, defaults.latency(), defaults.tickRate(), Option.none());
    }

    public RunSettings withBpm(double bpm) {
        return new RunSettings(game, seed, bpm, latency, tickRate, song);
    }

    public RunSettings withLatency(Duration latency) {
        return new RunSettings(game, seed, bpm, latency, tickRate, song);
    }

    public RunSettings withSong(Song song) {
        return new RunSettings(game, seed, bpm, latency, tickRate, Option.some(song));
    }

    /** A name for this run's replay that is safe in any folder. */
    public String fileName() {
        return (game.isEmpty() ? "game" : game.replaceAll("[^\\p{Alnum}-]", "_")) + "-seed-" + seed + ".replay";
    }

    /** Throws {@link IllegalArgumentException} for a setting that is out of range. */
    public ClockSettings clockSettings(Tempo own) {
        Tempo tempo = song.map(Song::tempo).getOrElse(() -> own.followsTrack() ? own : own.startingAt(bpm));
        return ClockSettings.of(tempo).seed(seed).latency(latency).tickRate(tickRate);
    }
}
