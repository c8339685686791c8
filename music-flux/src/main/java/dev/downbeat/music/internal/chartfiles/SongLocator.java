package dev.downbeat.music.internal.chartfiles;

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

    public static Audio read(Path chart, String written) throws IOException {
        String name = written.replace('\\', '/');
        List<Audio> found = new ArrayList<>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(chart))) {
            if (ChartReader.isArchive(in)) {
                Archive.walk(in, (entry, content) -> {
                    if (fileName(entry).equalsIgnoreCase(fileName(name))) {
                        found.add(Audio.from(content));
                    }
                    return found.isEmpty();
                });
            } else {
                Optional<Path> file = beside(chart, name);
                if (file.isPresent()) {
                    found.add(Audio.read(file.get()));
                }
            }
        }
        if (found.isEmpty()) {
            throw new IllegalArgumentException(chart
                    + (name.isEmpty()
                            ? " has no song beside it"
                            : ": its song, " + UserText.quoted(name) + ", is missing"));
        }
        return found.get(0);
    }

    /** As in StepMania, the only song in the folder stands in for one that has been converted, or is not named. */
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
                    .filter(file -> fileName(file.toString()).equalsIgnoreCase(fileName(name)))
                    .findFirst()
                    .or(() -> songs.size() == 1 ? Optional.of(songs.get(0)) : Optional.empty());
        }
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
