package dev.downbeat.music.internal.beatfiles;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.streams.internal.UserText;
import java.time.Duration;

/** Tells a MIDI file from a list of beats, and reads either. */
public final class BeatReader {
    /** No beat is later than this. */
    public static final Duration LONGEST = Duration.ofHours(1);

    private BeatReader() {}

    public static BeatMap read(byte[] file, Duration songLength) {
        String text = UserText.decode(file);
        return text.startsWith("MThd") ? MidiBeats.read(file, songLength) : BeatText.read(text);
    }
}
