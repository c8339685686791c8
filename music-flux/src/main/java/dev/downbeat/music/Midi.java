package dev.downbeat.music;

import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.midi.MidiFile;
import dev.downbeat.music.internal.midi.Part;
import dev.downbeat.music.internal.midi.Performance;
import dev.downbeat.music.internal.soundfont.Bank;
import dev.downbeat.streams.internal.Resources;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * A MIDI file on the instruments of a {@link SoundFont}: a {@link Layer} for each channel. It is immutable.
 *
 * <pre>{@code
 * Midi theme = Midi.resource(MyGame.class, "theme.mid", band);
 * score.layer("bass", theme.layer(2)).layer("drums", theme.<State>layer(10).gain(s -> s.danger(), "1m"));
 * }</pre>
 *
 * <p>A layer follows its channel's programs and banks, volume, expression, pan, sustain and sostenuto pedals, modulation,
 * pressure, bends, and the parameters for the bend's range and the tuning. Channel 10 plays drums, as does any that a
 * GS or XG message gives to them. A program that the bank lacks is played from bank 0, or else by program 0.
 */
public final class Midi {
    static {
        StandIn.leftOut(Midi.class);
    }

    private final Performance performance;
    private final Map<String, Integer> tracks;

    private Midi(Performance performance, Map<String, Integer> tracks) {
        this.tracks = tracks;
        this.performance = performance;
    }

    /**
     * Reads a MIDI file of type 0 or 1, of up to 4 MB, two hours and 10,000 notes in a second, and loads the sound of its
     * notes from a bank.
     *
     * @throws IllegalArgumentException with a one-line message if the file is missing, damaged, too large or of another format
     * @throws IOException if the file cannot be read
     */
    public static Midi read(Path file, SoundFont band) throws IOException {
        return read(() -> Files.newInputStream(Checks.file(file)), file.toString(), band);
    }

    /**
     * As {@link #read}, from a resource beside a class, or from the root of its jar if the name starts with {@code /}.
     * It throws nothing checked, so it can set a constant.
     *
     * @throws UncheckedIOException if the resource cannot be read
     */
    public static Midi resource(Class<?> beside, String name, SoundFont band) {
        return Resources.unchecked(name, () -> read(() -> Resources.open(beside, name), name, band));
    }

    private static Midi read(Bank.Opener opener, String name, SoundFont band) throws IOException {
        byte[] file;
        try (InputStream in = opener.open()) {
            file = in.readNBytes(MidiFile.MOST_MEGABYTES * 1_000_000 + 1);
        }
        try {
            if (file.length > MidiFile.MOST_MEGABYTES * 1_000_000) {
                throw new IllegalArgumentException(
                        "it is over the limit of " + MidiFile.MOST_MEGABYTES + " MB for a MIDI file");
            }
            MidiFile parsed = MidiFile.parse(file);
            return new Midi(Performance.of(parsed, band.bank), parsed.channelsByTrack());
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException("cannot play " + name + ": " + bad.getMessage(), bad);
        }
    }

    /**
     * Returns the file's tempos and metres, for a game to run at. After the file's end the last of them holds. If no clock
     * could follow them, this is 120 bpm in 4/4, and the notes are moved to keep their times.
     */
    public Tempo tempo() {
        return performance.tempo();
    }

    /** Returns the time of the file's last event, at its own tempo. */
    public Duration duration() {
        return performance.duration();
    }

    /** Returns the channels that have notes, in order, from 1 to 16. */
    public Seq<Integer> channels() {
        return performance.parts().keySet().toList();
    }

    /**
     * Returns the channel of the first note in the track of a name.
     *
     * @throws IllegalArgumentException if no track with notes has that name
     */
    public int channel(String track) {
        return tracks.get(track)
                .getOrElseThrow(() -> new IllegalArgumentException("no track is named " + UserText.quoted(track)
                        + "; try "
                        + tracks.keySet().toList().append("a channel's number").mkString(", ")));
    }

    /** Returns this with layers that play once. By default they start again at the bar line that ends the file. */
    public Midi once() {
        return new Midi(performance.once(), tracks);
    }

    /**
     * Returns a layer that plays a channel. The file's quarter notes are the clock's beats, at whatever tempo, from
     * position 0 or {@link Layer#fromTop from the top}. It takes a level, a pan, filters and a bus; the options that read
     * steps do nothing. Each note's {@link Note#voice voice} is its preset's name.
     *
     * @throws IllegalArgumentException if the channel has no notes
     */
    public <S> Layer<S> layer(int channel) {
        return Layer.of(part(channel), null);
    }

    /**
     * As {@link #layer(int)}, from where a game has spliced this file's {@link #tempo} in. When the state gives another
     * splice, that takes over on its line, so a game can repeat a passage or jump to the ending.
     */
    public <S> Layer<S> layer(int channel, Splice splice) {
        return Layer.of(part(channel), splice);
    }

    private Part part(int channel) {
        return performance
                .parts()
                .get(channel)
                .getOrElseThrow(() -> new IllegalArgumentException("channel " + channel + " has no notes; try "
                        + channels().mkString(", ")));
    }
}
