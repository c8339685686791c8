package dev.downbeat.arcade.internal.launch;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.music.Score;
import dev.downbeat.music.Track;
import dev.downbeat.world.Game;
import dev.downbeat.world.Screen;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.RunSettings;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;

/**
 * A game and its score, with all that the command line decided and loaded for them.
 *
 * @param offset how much later the player hears sound than the device says
 */
public record Launch<S>(
        Options options,
        Extras extras,
        Edition<S> edition,
        RunSettings settings,
        Duration offset,
        Option<Track> track,
        Option<Recording> replay) {
    public Game<S> game() {
        return edition.game();
    }

    public Score<S> score() {
        return settings.song().exists(song -> !song.layers()) ? edition.score().overTrack() : edition.score();
    }

    /** This as heard through a speaker, if there is one. A replay keeps the latency that it was played with. */
    public Launch<S> heardAfter(Option<Duration> latency) {
        return replay.isDefined() || latency.isEmpty() ? this : with(edition, settings.withLatency(latency.get()));
    }

    public Launch<S> calibrated(Duration newOffset) {
        return new Launch<>(options, extras, edition, settings, newOffset, track, replay);
    }

    /** This for a new run, which has new chance unless the seed was fixed. */
    public Launch<S> restarted() {
        return replay.isDefined() ? this : with(edition, settings.withSeed(options.chooseSeed()));
    }

    /** This for a run that was begun with other settings, whose chance and latency it keeps. */
    public Launch<S> goingOn(RunSettings begun) {
        return with(edition, settings.withSeed(begun.seed()).withLatency(begun.latency()));
    }

    /** This with other code. The new game sets the tempo, unless the command line did. */
    public <T> Launch<T> replacing(Edition<T> code) {
        Edition<T> next = code.named(game().name());
        RunSettings fresh = RunSettings.of(next.game(), settings.seed()).withLatency(settings.latency());
        return with(
                next,
                settings.song()
                        .map(fresh::withSong)
                        .orElse(options.get(Flags.BPM).map(fresh::withBpm))
                        .getOrElse(fresh));
    }

    /** This as a replay of some input, with no sums to be compared. */
    public Launch<S> replaying(Seq<Input> inputs, Duration end) {
        Recording played = new Recording(settings, inputs, List.empty(), end, Option.none());
        return new Launch<>(options, extras, edition, settings, offset, track, Option.some(played));
    }

    public ClockSettings clockSettings() {
        return settings.clockSettings(game().tempo());
    }

    /** The screen as files show it, with the keys and the calm of the command line. */
    public Screen<S> screen() {
        Screen<S> screen = Screen.of(game())
                .prompting(
                        Bindings.of(game().controls()).withKeys(options.keys()).controls(), false);
        return options.has(Flags.CALM) ? screen.calm() : screen;
    }

    /** The bar line at which the run stops by itself. */
    public Option<Long> lastBar() {
        return options.get(Flags.BARS).orElse(extras.headlessBars.filter(bars -> options.has(Flags.HEADLESS)));
    }

    /** The time at which it does, if that comes first. */
    public Option<Duration> end() {
        Option<Duration> songEnd = settings.song().filter(song -> !song.loop()).map(RunSettings.Song::length);
        return replay.filter(recording -> !options.has(Flags.TAKE_OVER))
                .map(Recording::end)
                .orElse(songEnd);
    }

    private <T> Launch<T> with(Edition<T> code, RunSettings changed) {
        return new Launch<>(options, extras, code, changed, offset, track, replay);
    }
}
