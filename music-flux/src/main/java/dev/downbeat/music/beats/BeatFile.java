package dev.downbeat.music.beats;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.beatfiles.BeatReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Reads a song's beats from a file, which may be:
 *
 * <ul>
 *   <li>a list of times in seconds, one a line, with or without a column for the number in the bar. Without one, the
 *       first beat is a downbeat and bars have four beats;
 *   <li>labels exported from Audacity, each starting on a beat;
 *   <li>a MIDI file, of which only the tempos and metres are used.
 * </ul>
 *
 * <p>Text is UTF-8, or UTF-16 with a byte-order mark. Columns are parted by tabs, spaces, commas or semicolons; decimal
 * commas, header rows, blank lines and {@code #} comments are understood, as are quotes and any line ends. A header can
 * name the columns {@code time} and {@code beat} in any order, and the unnamed column of row numbers that pandas and R
 * write is skipped. A number such as {@code 3.2} is beat 2 of bar 3. A column that counts past 12 without going back to
 * 1 is ignored.
 *
 * <p>A MIDI beat is a quarter note, so 6/8 has three. In 7/8 the third beat takes the odd eighth, and the bar lines stay
 * exact. A metre that is set a few ticks off its line counts from the nearest sixteenth. A first bar that is shorter
 * than the second is a pickup.
 */
public final class BeatFile {
    private static final int MOST_MEGABYTES = 4;

    private BeatFile() {}

    /**
     * Reads a file. A MIDI file's beats run to its last event.
     *
     * @throws IllegalArgumentException with a one-line message, which gives the line's number, if the file is wrong or
     *     ambiguous; also if it is missing or over 4 MB
     * @throws IOException if the file cannot be read
     */
    public static BeatMap read(Path file) throws IOException {
        return read(file, Duration.ZERO);
    }

    /**
     * As {@link #read(Path)}, for a song this long: a MIDI file's last tempo and metre carry on to its end, and beats
     * that all lie beyond it are refused.
     */
    public static BeatMap read(Path file, Duration songLength) throws IOException {
        if (Files.size(Checks.file(file)) > MOST_MEGABYTES * 1_000_000) {
            throw new IllegalArgumentException(
                    file + " is over " + MOST_MEGABYTES + " MB, which is too large for a list of beats");
        }
        byte[] bytes = Files.readAllBytes(file);
        try {
            BeatMap beats = BeatReader.read(bytes, songLength);
            if (!songLength.isZero() && beats.times().head().compareTo(songLength) >= 0) {
                throw new IllegalArgumentException("its first beat comes after the end of the song");
            }
            return beats;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }
}
