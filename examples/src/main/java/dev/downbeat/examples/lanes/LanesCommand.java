package dev.downbeat.examples.lanes;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.arcade.Arguments;
import dev.downbeat.arcade.Flag;
import dev.downbeat.arcade.Launcher;
import dev.downbeat.examples.earlier.FirstLanes;
import dev.downbeat.music.Score;
import dev.downbeat.music.chart.Chart;
import dev.downbeat.music.chart.ChartFile;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.Replay;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lanes' own options, and the launcher that they make. It plays its songs itself, that of {@code --track} too. */
record LanesCommand(Arguments given) {
    private static final Flag<Path> CHART =
            Flag.of("--chart", Path.class, "FILE", "Play an osu!mania, StepMania or MIDI chart.");
    private static final Flag<Path> SONGS =
            Flag.of("--songs", Path.class, "FOLDER", "Choose from an osu! or StepMania folder.");
    private static final Flag<String> DIFFICULTY =
            Flag.of("--difficulty", String.class, "NAME", "One of a chart's; else easy, normal or hard.");
    private static final Flag<Double> SPEED =
            Flag.of("--speed", Double.class, "SHARE", "Of the song, from 0.5 to 1.5, at its own pitch.");
    private static final Flag<Double> SCROLL =
            Flag.of("--scroll", Double.class, "SHARE", "Of the road, from 0.5 to 3.");
    private static final Flag<String> PRACTISE =
            Flag.of("--practise", String.class, "FIRST-LAST", "Loop these bars, counted from 1.");

    static final Seq<Flag<?>> OPTIONS = List.of(CHART, SONGS, DIFFICULTY, SPEED, SCROLL, PRACTISE);

    private static final Pattern BARS = Pattern.compile("([1-9]\\d{0,3})-([1-9]\\d{0,3})");
    private static final int BARS_OF_RESULTS = 1;

    Launcher<State> launcher() throws IOException {
        Option<Replay> replay = given.replay().map(Replay::read);
        // The first edition left its song to the launcher.
        Option<Arguments.Song> track = replay.exists(old -> old.edition() == 1) ? Option.none() : given.song();
        refuseIf(
                List.of(given.get(CHART), given.get(SONGS), track).count(Option::isDefined) > 1,
                "give one of --chart, --songs and --track");
        Library library = new Library(
                given.isHeadless() ? Runnable::run : Executors.newSingleThreadExecutor(),
                track.map(song -> new Library.Track(song.audio(), song.beats())).toJavaOptional(),
                System.err::println);
        Game<State> game = Lanes.GAME.and(library.listening());
        Score<State> score = Lanes.SCORE.layerFrom("track", library::layer);
        Launcher<State> launcher = Arcade.of(game, score)
                .earlier(FirstLanes.GAME, FirstLanes.SCORE)
                .earlier(SecondEdition.of(game), score)
                .playingItsOwnSong()
                .skin(Hud.SKIN)
                .saving(Lanes.SAVE)
                .countIn(4);
        if (replay.isDefined()) {
            replay.get().inputs().forEach(this::spareSongOf);
            return launcher.inputs(library.answers());
        }
        Seq<Listing> listings = track.isDefined() ? listings(track.get()) : listings();
        Choice choice = choice(listings, track);
        Inputs lobby = Inputs.script(List.of(Input.message(Lanes.SONGS, Lobby.text(listings, choice))));
        launcher = launcher.inputs(lobby.and(library.answers()));
        Listing chosen = listings.get(choice.entry());
        if (!given.isHeadless() || chosen.file().isEmpty()) {
            return launcher;
        }
        // Nobody is there to choose another song, so one that cannot be loaded ends the run.
        Sheet sheet = Sheet.of(chosen.file(), library.prepare(chosen));
        // Long enough for the bot to start, play the song through, and see its results.
        return given.get(SONGS).isEmpty() && !choice.isPractice()
                ? launcher.headlessBars(Attempt.at(1, sheet, choice).finish() + BARS_OF_RESULTS)
                : launcher;
    }

    private static Seq<Listing> listings(Arguments.Song track) {
        return Chart.DIFFICULTIES.map(name -> new Listing(
                0, SongFolder.nameOf(track.file()), "", name, 0, track.file().toString()));
    }

    private Seq<Listing> listings() throws IOException {
        Seq<SongFolder.Found> found = given.get(CHART).isDefined()
                ? SongFolder.in(given.get(CHART).get(), given.get(DIFFICULTY).getOrNull(), System.err::println)
                : given.get(SONGS).isDefined()
                        ? SongFolder.under(given.get(SONGS).get(), System.err::println)
                        : Array.empty();
        found.forEach(it -> it.song().toList().append(it.file()).forEach(given::spare));
        return found.isEmpty() ? Listing.OWN : SongFolder.listings(found);
    }

    private Choice choice(Seq<Listing> listings, Option<Arguments.Song> track) {
        boolean charted = given.get(CHART).isDefined() || given.get(SONGS).isDefined();
        String wanted =
                given.get(DIFFICULTY).getOrElse(charted ? listings.head().difficulty() : "normal");
        int entry = listings.indexWhere(listing -> listing.difficulty().equalsIgnoreCase(wanted));
        refuseIf(
                entry < 0,
                "there is no difficulty \"" + wanted + "\"; try "
                        + listings.map(Listing::difficulty).distinct().take(20).mkString(", "));
        double speed = given.get(SPEED).getOrElse(1.0);
        double scroll = given.get(SCROLL).getOrElse(1.0);
        refuseIf(!(speed >= 0.5 && speed <= 1.5), "--speed takes 0.5 to 1.5, not " + speed);
        refuseIf(!(scroll >= 0.5 && scroll <= 3), "--scroll takes 0.5 to 3, not " + scroll);
        Tuple2<Integer, Integer> loop = given.get(PRACTISE)
                .map(LanesCommand::bars)
                .getOrElse(
                        track.exists(Arguments.Song::loops)
                                ? Tuple.of(1, Choice.LAST_BAR)
                                : Tuple.of(0, Choice.USUAL.loopTo()));
        return new Choice(
                entry,
                (int) Math.round(100 * speed),
                (int) Math.round(100 * scroll),
                loop._1,
                loop._2,
                track.exists(Arguments.Song::layers));
    }

    private static Tuple2<Integer, Integer> bars(String text) {
        Matcher bars = BARS.matcher(text);
        refuseIf(
                !bars.matches() || Integer.parseInt(bars.group(1)) > Integer.parseInt(bars.group(2)),
                "--practise takes bars such as 9-16, not " + text);
        return Tuple.of(Integer.parseInt(bars.group(1)), Integer.parseInt(bars.group(2)));
    }

    private void spareSongOf(Input input) {
        input.text().filter(text -> input.control().name().equals(Lanes.LOADED)).forEach(text -> {
            String[] lines = text.split("\n", 2);
            // A file that has gone, or has a name from another system, cannot be written over.
            Try.of(() -> Path.of(Listing.parse(lines[0]).file())).forEach(file -> {
                given.spare(file);
                Try.of(() -> ChartFile.songFile(file, Chart.parse(lines[1]))).forEach(given::spare);
            });
        });
    }

    private static void refuseIf(boolean wrong, String why) {
        if (wrong) {
            throw new IllegalArgumentException(why);
        }
    }
}
