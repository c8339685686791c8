package dev.downbeat.music.internal.chartfiles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.streams.internal.UserText;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the song that a chart names. Charts are mostly made on Windows, so neither case nor slashes can be trusted. */
public final class SongLocator {
    private SongLocator() {}

    /** The file that holds the song: the chart's own, if that is an archive. */
    public static Path find(Path chart, String written) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(chart))) {
            return ChartReader.isArchive(in)
                    ? chart
                    : beside(chart, written.replace('\\', '/')).orElseThrow(() -> missing(chart, written));
        }
    }

    public static Audio read(Path chart, String written) throws IOException {
        Path file = find(chart, written);
        if (!file.equals(chart)) {
            return Audio.read(file);
        }
        List<Audio> found = new ArrayList<>();
        Archive.walk(new BufferedInputStream(Files.newInputStream(chart)), (entry, content) -> {
            // Many zips have names in UTF-8, and do not say so.
            if (isNamed(entry, written) || isNamed(new String(entry.getBytes(ISO_8859_1), UTF_8), written)) {
                found.add(Audio.from(content));
            }
            return found.isEmpty();
        });
        return found.stream().findFirst().orElseThrow(() -> missing(chart, written));
    }

    private static IllegalArgumentException missing(Path chart, String name) {
        return new IllegalArgumentException(chart
                + (name.isEmpty()
                        ? " has no song beside it"
                        : ": its song, " + UserText.quoted(name) + ", is missing"));
    }

    /** A song may have been converted to another format. Failing that, as in StepMania, the only one will do. */
    private static Optional<Path> beside(Path chart, String name) throws IOException {
        Path folder = chart.toAbsolutePath().resolveSibling("");
        try {
            if (Files.isRegularFile(folder.resolve(name))) {
                return Optional.of(folder.resolve(name));
            }
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> files = listing.filter(Files::isRegularFile).sorted().toList();
            List<Path> songs = files.stream()
                    .filter(file -> ChartReader.extension(file.toString()).matches("mp3|ogg|oga|opus|flac|wav|m4a"))
                    .toList();
            return files.stream()
                    .filter(file -> isNamed(file.toString(), name))
                    .findFirst()
                    .or(() -> songs.stream()
                            .filter(song -> isNamed(stem(song.toString()), stem(name)))
                            .findFirst())
                    .or(() -> songs.size() == 1 ? Optional.of(songs.get(0)) : Optional.empty());
        }
    }

    private static boolean isNamed(String path, String name) {
        return fileName(path).equalsIgnoreCase(fileName(name));
    }

    private static String stem(String path) {
        return path.replaceFirst("\\.\\w++$", "");
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
