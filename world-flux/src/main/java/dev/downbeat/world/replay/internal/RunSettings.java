package dev.downbeat.world.replay.internal;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.internal.snapshot.HitRule;
import io.vavr.control.Option;
import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.util.context.Context;

/**
 * All that decides a run besides its input.
 *
 * @param bpm the starting tempo, which is unused on a track
 * @param ownTempo whether the game set the tempo, and neither the command line nor a track did
 * @param fromFormat1 whether it began as a replay of format 1, whose rule for hits it keeps
 */
public record RunSettings(
        String game,
        long seed,
        double bpm,
        boolean ownTempo,
        Duration latency,
        int tickRate,
        Option<Song> song,
        int edition,
        boolean fromFormat1) {
    /** The track that a run follows. Its beats are stored, so a replay needs the file only for its sound. */
    public record Song(String file, Duration length, BeatMap beats, boolean loop, boolean layers) {
        public Tempo tempo() {
            return loop ? beats.loopedTempo(length) : beats.tempo();
        }
    }

    public static RunSettings of(Game<?> game, long seed) {
        ClockSettings defaults = ClockSettings.of(game.tempo());
        double bpm = game.tempo().bpmAt(Fraction.ZERO);
        return new RunSettings(
                game.name(),
                seed,
                bpm,
                true,
                defaults.latency(),
                defaults.tickRate(),
                Option.none(),
                game.edition(),
                false);
    }

    public RunSettings withSeed(long seed) {
        return new RunSettings(game, seed, bpm, ownTempo, latency, tickRate, song, edition, fromFormat1);
    }

    public RunSettings withBpm(double bpm) {
        return new RunSettings(game, seed, bpm, false, latency, tickRate, song, edition, fromFormat1);
    }

    public RunSettings withLatency(Duration latency) {
        return new RunSettings(game, seed, bpm, ownTempo, latency, tickRate, song, edition, fromFormat1);
    }

    public RunSettings withSong(Song song) {
        return new RunSettings(game, seed, bpm, false, latency, tickRate, Option.some(song), edition, fromFormat1);
    }

    /** Says so if the run was played at its game's own tempo, and the game now has another. */
    public Option<String> tempoChange(Game<?> now) {
        double own = now.tempo().bpmAt(Fraction.ZERO);
        return Option.when(
                ownTempo && own != bpm,
                "the game's tempo was " + ReplayWriter.number(bpm) + " bpm when this was recorded, and is now "
                        + ReplayWriter.number(own));
    }

    /** Runs a game by these settings, on a clock that was made from them. */
    public <S> Flux<World<S>> worlds(Game<S> game, BeatClock clock, Inputs inputs) {
        return game.worlds(clock, inputs)
                .contextWrite(Context.of(HitRule.class, fromFormat1 ? HitRule.FORMAT_1 : HitRule.HEARD));
    }

    /** A name for this run's replay that is safe in any folder. */
    public String fileName() {
        String safe = game.isEmpty() ? "game" : game.replaceAll("[^\\p{Alnum}-]", "_");
        return safe.substring(0, Math.min(60, safe.length())) + "-seed-" + seed + ".replay";
    }

    /** Throws {@link IllegalArgumentException} for a setting that is out of range. */
    public ClockSettings clockSettings(Tempo own) {
        Tempo tempo = song.map(Song::tempo).getOrElse(() -> own.followsTrack() ? own : own.scaledTo(bpm));
        return ClockSettings.of(tempo).seed(seed).latency(latency).tickRate(tickRate);
    }
}
