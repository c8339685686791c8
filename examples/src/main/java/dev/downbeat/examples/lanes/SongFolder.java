package dev.downbeat.examples.lanes;

import dev.downbeat.music.chart.Chart;
import dev.downbeat.music.chart.ChartFile;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lists the charts in a file, or under an osu! or StepMania folder as it stands. */
final class SongFolder {
    private static final int DEEPEST = 4;

    /** A chart that can be played, and the file that holds its song. */
    record Found(Path file, String title, String artist, String difficulty, int level, Option<Path> song) {}

    private SongFolder() {}

    /** Each file that cannot be played is skipped with a line. */
    static Seq<Found> under(Path folder, Consumer<String> warnings) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(folder + " is not a folder");
        }
        Seq<Found> found = Vector.empty();
        for (Path file : chartsUnder(folder, warnings)) {
            try {
                found = found.appendAll(in(file, null, warnings));
            } catch (IllegalArgumentException | IOException bad) {
                warnings.accept("skipping " + (bad instanceof IOException ? file + ": " + bad : bad.getMessage()));
            }
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException(folder + " holds no chart that can be played");
        }
        return found;
    }

    /** Each chart that cannot be played is skipped with a line, unless it is the one that is wanted or the last hope. */
    static Seq<Found> in(Path file, @Nullable String wanted, Consumer<String> warnings) throws IOException {
        ChartFile read = ChartFile.read(file);
        Seq<Chart> asked = Option.of(wanted).map(read::chart).toVector();
        // A guitar game's file lists no charts, and gives only the one that is named.
        Seq<Chart> charts =
                asked.isEmpty() ? read.charts() : Try.of(read::charts).getOrElse(asked);
        ArrayList<Found> found = new ArrayList<>();
        LinkedHashSet<String> faults = new LinkedHashSet<>();
        for (Chart chart : charts) {
            try {
                if (chart.lanes() > Lane.values().length) {
                    throw new IllegalArgumentException(file + ": \"" + chart.difficulty()
                            + "\" has more lanes than the " + Lane.values().length + " that can be played");
                }
                Option<Path> song = isMidi(file) ? Option.none() : Option.some(ChartFile.songFile(file, chart));
                found.add(new Found(
                        file,
                        chart.title().isEmpty() ? nameOf(file) : chart.title(),
                        chart.artist(),
                        chart.difficulty(),
                        Listing.levelOf(chart),
                        song));
            } catch (IllegalArgumentException bad) {
                if (asked.contains(chart)) {
                    throw bad;
                }
                faults.add(bad.getMessage());
            }
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException(faults.iterator().next());
        }
        faults.forEach(fault -> warnings.accept("skipping " + fault));
        return Vector.ofAll(found);
    }

    /** In an osu! folder each difficulty is a file, so a song is a title within a folder. */
    static Seq<Listing> listings(Seq<Found> found) {
        return found.groupBy(it -> Tuple.of(it.file.resolveSibling(""), it.title))
                .values()
                .zipWithIndex((song, index) -> song.map(it -> new Listing(
                        index,
                        it.title,
                        it.artist,
                        it.difficulty,
                        it.level,
                        it.file.toAbsolutePath().normalize().toString())))
                .flatMap(song -> song)
                .toVector();
    }

    static boolean isMidi(Path file) {
        return file.toString().matches("(?is).*\\.midi?");
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceAll("\\.[^.]*$|\\p{Cc}", "");
    }

    /** StepMania keeps an .sm beside each .ssc, for older games. */
    private static Seq<Path> chartsUnder(Path folder, Consumer<String> warnings) throws IOException {
        TreeSet<Path> files = new TreeSet<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (ChartFile.isChart(file)
                        && !String.valueOf(file.getFileName()).startsWith(".")
                        && !file.toString().contains("\n")) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                warnings.accept("skipping " + file + ": " + failure);
                return FileVisitResult.CONTINUE;
            }
        });
        return Vector.ofAll(files)
                .filter(file -> !(file.toString().endsWith(".sm")
                        && files.contains(file.resolveSibling(nameOf(file) + ".ssc"))));
    }
}
