package dev.downbeat.music.internal.midi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A standard MIDI file's events, track by track.
 *
 * @param resolution ticks in a quarter note
 */
public record MidiFile(int resolution, List<List<Event>> tracks) {
    public static final int MOST_MEGABYTES = 4;

    public static final int NOTE_OFF = 0x80;
    public static final int NOTE_ON = 0x90;
    public static final int KEY_PRESSURE = 0xA0;
    public static final int CONTROLLER = 0xB0;
    public static final int PROGRAM = 0xC0;
    public static final int PRESSURE = 0xD0;
    public static final int WHEEL = 0xE0;
    public static final int SYSTEM = 0xF0;
    public static final int META = 0xFF;

    private static final int ESCAPE = 0xF7;
    private static final int TRACK_NAME = 3;
    private static final int END_OF_TRACK = 0x2F;
    private static final int TRACK = 0x4D54726B;
    private static final byte[] NO_DATA = {};

    /** A note that starts at no velocity is given as one that ends. A meta event's type is its {@code first}. */
    @SuppressWarnings("ArrayRecordComponent") // Events are never compared.
    public record Event(long tick, int command, int channel, int first, int second, byte[] data) {}

    /** Complaints start with "it". */
    public static MidiFile parse(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 24), ISO_8859_1);
        // Windows wraps one in a RIFF file, as .rmi.
        int start = head.startsWith("RMIDdata", 8) ? 20 : 0;
        if (!head.startsWith("MThd", start)) {
            throw new IllegalArgumentException("it is not a MIDI file; use a .mid file");
        }
        try {
            ByteBuffer file = ByteBuffer.wrap(bytes).position(start + 4);
            ByteBuffer header = ByteBuffer.wrap(take(file, file.getInt()));
            int format = header.getShort();
            int count = header.getShort() & 0xFFFF;
            int resolution = header.getShort();
            if (format == 2 && count > 1) {
                throw new IllegalArgumentException(
                        "it is MIDI of type 2, whose tracks share no timeline; export it as type 1");
            } else if (resolution <= 0) {
                throw new IllegalArgumentException("it counts time in frames, not beats; export it with a tempo map");
            }
            List<List<Event>> tracks = new ArrayList<>();
            while (tracks.size() < count) {
                int tag = file.getInt();
                byte[] chunk = take(file, file.getInt());
                if (tag == TRACK) {
                    tracks.add(events(ByteBuffer.wrap(chunk)));
                }
            }
            return new MidiFile(resolution, tracks);
        } catch (BufferUnderflowException damaged) {
            throw new IllegalArgumentException(
                    "it is a MIDI file that is damaged or cut short; export it again", damaged);
        }
    }

    /** The tick of a track's last event. */
    public static long ticks(List<Event> track) {
        return track.isEmpty() ? 0 : track.get(track.size() - 1).tick;
    }

    public long ticks() {
        return tracks.stream().mapToLong(MidiFile::ticks).max().orElse(0);
    }

    public static Optional<String> nameOf(List<Event> track) {
        return track.stream()
                .filter(event -> event.command == META && event.first == TRACK_NAME)
                .findFirst()
                .map(event -> UserText.decode(event.data).trim())
                .filter(name -> !name.isEmpty());
    }

    /** The channel, from 1, of each named track's first note. Of two tracks with one name, the first counts. */
    public Map<String, Integer> channelsByTrack() {
        Map<String, Integer> channels = TreeMap.empty();
        for (List<Event> track : tracks) {
            Optional<Event> note =
                    track.stream().filter(event -> event.command == NOTE_ON).findFirst();
            Optional<String> name = nameOf(track);
            if (note.isPresent() && name.isPresent() && !channels.containsKey(name.get())) {
                channels = channels.put(name.get(), note.get().channel + 1);
            }
        }
        return channels;
    }

    /** An event with no status byte has that of the channel's event before it, even across a meta event. */
    private static List<Event> events(ByteBuffer track) {
        List<Event> events = new ArrayList<>();
        long tick = 0;
        int running = 0;
        while (track.hasRemaining()) {
            tick += number(track);
            int next = track.get() & 255;
            if (next == META) {
                int type = track.get() & 255;
                boolean ends = type == END_OF_TRACK;
                events.add(new Event(tick, META, 0, type, 0, ends ? NO_DATA : take(track, number(track))));
                if (ends) {
                    break;
                }
            } else if (next == SYSTEM || next == ESCAPE) {
                events.add(new Event(tick, next, 0, 0, 0, take(track, number(track))));
            } else if (next > SYSTEM || (next < NOTE_OFF && running == 0)) {
                throw new BufferUnderflowException();
            } else {
                running = next < NOTE_OFF ? running : next;
                int command = running & 0xF0;
                int first = next < NOTE_OFF ? next : track.get() & 127;
                int second = command == PROGRAM || command == PRESSURE ? 0 : Math.min(127, track.get() & 255);
                events.add(new Event(
                        tick,
                        command == NOTE_ON && second == 0 ? NOTE_OFF : command,
                        running & 15,
                        first,
                        second,
                        NO_DATA));
            }
        }
        return events;
    }

    /** Up to four bytes of seven bits each, of which all but the last have the top bit set. */
    private static int number(ByteBuffer bytes) {
        int value = 0;
        for (int i = 0; i < 4; i++) {
            byte next = bytes.get();
            value = value << 7 | (next & 127);
            if (next >= 0) {
                return value;
            }
        }
        throw new BufferUnderflowException();
    }

    private static byte[] take(ByteBuffer bytes, int count) {
        if (count < 0 || count > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] taken = new byte[count];
        bytes.get(taken);
        return taken;
    }
}
