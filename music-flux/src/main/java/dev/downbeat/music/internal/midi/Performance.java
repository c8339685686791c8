package dev.downbeat.music.internal.midi;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.internal.beatfiles.MidiBeats;
import dev.downbeat.music.internal.chartfiles.WrittenTempo;
import dev.downbeat.music.internal.midi.MidiFile.Event;
import dev.downbeat.music.internal.soundfont.Bank;
import dev.downbeat.music.internal.soundfont.Preset;
import dev.downbeat.music.internal.soundfont.Zone;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.Array;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A MIDI file as a General MIDI player would take it, on a bank's instruments.
 *
 * @param parts by channel, from 1; only those that have notes
 */
public record Performance(Tempo tempo, Duration duration, SortedMap<Integer, Part> parts) {
    private static final int CHANNELS = 16;
    private static final int DRUM_CHANNEL = 9;
    private static final int MOST_HOURS = 2;

    /** Far more than the mixer has voices for. Each note is booked, so many more would fill the heap. */
    private static final int MOST_NOTES_A_SECOND = 10_000;

    /** Twice FluidSynth's usual level, which is about that of the built-in voices. */
    private static final double GAIN = 0.4;

    /** Microseconds in a beat at 120 bpm. */
    private static final int STEADY_TICKS = 500_000;

    /** Complaints about the file start with "it". The sound of each note is loaded, and no other. */
    public static Performance of(MidiFile file, Bank bank) {
        MidiBeats clock = new MidiBeats(file);
        if (clock.secondsAtTick(file.ticks()) > MOST_HOURS * 3600) {
            throw new IllegalArgumentException("it lasts longer than the limit of " + MOST_HOURS + " hours");
        }
        List<Event> events = file.tracks().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(Event::tick))
                .toList();
        requirePlayable(events, clock);
        Option<Tempo> written = WrittenTempo.of(clock, file.resolution()).tempo();
        if (written.isDefined()) {
            return of(events, file.resolution(), written.get(), bank);
        }
        // No clock can follow its tempos, so they are worked into its ticks.
        List<Event> timed = events.stream()
                .map(it -> new Event(
                        Math.round(1e6 * clock.secondsAtTick(it.tick())),
                        it.command(),
                        it.channel(),
                        it.first(),
                        it.second(),
                        it.data()))
                .toList();
        return of(timed, STEADY_TICKS, Tempo.of(120), bank);
    }

    private static void requirePlayable(List<Event> events, MidiBeats clock) {
        double[] starts = events.stream()
                .filter(event -> event.command() == MidiFile.NOTE_ON)
                .mapToDouble(event -> clock.secondsAtTick(event.tick()))
                .toArray();
        for (int note = MOST_NOTES_A_SECOND; note < starts.length; note++) {
            if (starts[note] - starts[note - MOST_NOTES_A_SECOND] < 1) {
                throw new IllegalArgumentException(
                        "it is over the limit of 10,000 notes in a second, " + (long) starts[note] + " s in");
            }
        }
    }

    private static Performance of(List<Event> events, int resolution, Tempo tempo, Bank bank) {
        Band band = new Band(bank);
        Array<Channel> channels = Array.tabulate(CHANNELS, number -> new Channel(band, number == DRUM_CHANNEL));
        Standard standard = Standard.GS;
        long lastStart = 0;
        for (Event event : events) {
            Channel channel = channels.get(event.channel());
            if (event.command() == MidiFile.SYSTEM) {
                standard = obey(event, channels).getOrElse(standard);
            } else if (event.command() == MidiFile.CONTROLLER && event.first() == Controllers.BANK) {
                channel.bank = standard == Standard.GM || standard == Standard.GM2 ? 0 : event.second();
                channel.isDrums = standard == Standard.XG
                        ? event.second() >= 126 || event.channel() == DRUM_CHANNEL
                        : channel.isDrums;
            } else if (event.command() < MidiFile.SYSTEM) {
                channel.take(event);
                lastStart = event.command() == MidiFile.NOTE_ON ? event.tick() : lastStart;
            }
        }
        bank.load(band.zones);
        long end = MidiFile.ticks(events);
        // A file that ends a little after a bar line is meant to end on it.
        Fraction bars = tempo.barsAt(Fraction.of(Math.max(lastStart + 1, end - resolution / 4), resolution));
        long loop = tempo.barStart(bars.ceil()).times(resolution).ceil();
        SortedMap<Integer, Part> parts = TreeMap.empty();
        for (int number = 1; number <= CHANNELS; number++) {
            parts = parts.put(
                    number, channels.get(number - 1).finish(resolution, end).looping(loop));
        }
        return new Performance(
                tempo, tempo.timeOf(Fraction.of(end, resolution)), parts.filterValues(part -> !part.strokes.isEmpty()));
    }

    public Performance once() {
        return new Performance(tempo, duration, parts.mapValues(part -> part.looping(0)));
    }

    /** Follows a system message that resets the player, or that gives a channel to drums. Returns any new standard. */
    private static Option<Standard> obey(Event event, Array<Channel> channels) {
        byte[] data = event.data();
        if (starts(data, 0x41, -1, 0x42, 0x12, 0x40, -1, 0x15, -1) && data[5] >> 4 == 1) {
            // Roland counts the drums' channel first.
            int part = data[5] & 15;
            Channel channel = channels.get(part == 0 ? DRUM_CHANNEL : part <= DRUM_CHANNEL ? part - 1 : part);
            channel.isDrums = data[7] != 0;
            channel.choose(0);
        }
        return Array.of(Standard.values())
                .find(standard -> starts(data, standard.reset))
                .peek(unused -> channels.forEach(channel -> channel.reset(event.tick())));
    }

    /** In the pattern, -1 is any byte. */
    private static boolean starts(byte[] data, int... pattern) {
        return data.length >= pattern.length
                && Array.range(0, pattern.length).forAll(i -> pattern[i] < 0 || pattern[i] == data[i]);
    }

    /** They differ in how a bank is chosen. As in FluidSynth 2.3, GM2 chooses none, like GM. */
    @SuppressWarnings("ImmutableEnumChecker") // The arrays are only read.
    private enum Standard {
        GM(0x7E, -1, 0x09, 0x01),
        GM2(0x7E, -1, 0x09, 0x03),
        GS(0x41, -1, 0x42, 0x12, 0x40, 0x00, 0x7F, 0x00),
        XG(0x43, -1, 0x4C, 0x00, 0x00, 0x7E, 0x00);

        final int[] reset;

        Standard(int... reset) {
            this.reset = reset;
        }
    }

    /** Finds each note's instrument, and gathers the zones that must be loaded. */
    static final class Band {
        private final Bank bank;
        private final Map<Integer, Option<Preset>> presets = new HashMap<>();
        private final Map<Preset, Part.Instrument> instruments = new HashMap<>();
        private final Set<Long> struck = new HashSet<>();
        private final Set<Zone> zones = new HashSet<>();

        Band(Bank bank) {
            this.bank = bank;
        }

        Option<Part.Instrument> play(int bankNumber, int program, int key, int velocity) {
            int number = bankNumber << 7 | program;
            return presets.computeIfAbsent(number, unused -> bank.nearest(bankNumber, program))
                    .map(preset -> {
                        if (struck.add((long) number << 14 | key << 7 | velocity)) {
                            zones.addAll(preset.zones(key, velocity));
                        }
                        return instruments.computeIfAbsent(
                                preset, unused -> new Part.Instrument(preset.name, preset.patch(GAIN)));
                    });
        }
    }
}
