package dev.downbeat.music.internal.soundfont;

import dev.downbeat.music.internal.soundfont.BankFile.Entry;
import dev.downbeat.music.internal.synthesis.Sample;
import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.Spelling;
import dev.downbeat.streams.internal.UserText;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A SoundFont's presets. Only the sound that is asked for is read, so a large bank opens at once and in little heap. */
public final class Bank {
    private static final int MOST_ZONES = 65_536;
    private static final int POINTS_AT_ONCE = 1 << 15;

    private final String name;
    private final Opener opener;
    private final BankFile file;
    private final Array<Entry> entries;
    private final IdentityHashMap<Entry, Preset> presets = new IdentityHashMap<>();
    private final Map<Zone.Cut, Sample> samples = new HashMap<>();
    private long loadedBytes;

    /** Opens the file from its start. */
    public interface Opener {
        InputStream open() throws IOException;
    }

    public Bank(String name, Opener opener) throws IOException {
        this.name = name;
        this.opener = opener;
        Skips skips = new Skips(name);
        try (InputStream in = opener.open()) {
            try {
                file = new BankFile(in, skips);
            } catch (IllegalArgumentException bad) {
                throw new IllegalArgumentException(name + " " + bad.getMessage(), bad);
            }
        }
        skips.report();
        entries = Array.ofAll(file.presets).sortBy(entry -> (long) entry.bank() << 16 | entry.program());
    }

    public Seq<String> names() {
        return entries.map(Entry::name);
    }

    public Preset named(String asked) {
        return presetOf(entries.find(entry -> entry.name().equalsIgnoreCase(asked.trim()))
                .getOrElseThrow(() -> missing(
                        "preset " + UserText.quoted(asked),
                        Spelling.meant(asked, names().asJava())
                                .toList()
                                .appendAll(names())
                                .distinct())));
    }

    public Preset numbered(int bank, int program) {
        return presetOf(find(bank, program)
                .getOrElseThrow(() -> missing(
                        (bank == Preset.DRUMS ? "drum kit " : "program ") + program,
                        entries.filter(entry -> entry.bank() == bank)
                                .map(entry -> entry.program() + " (" + entry.name() + ")"))));
    }

    /** What a MIDI file gets for a bank and a program: the same program in the main bank, or else the first. */
    public Option<Preset> nearest(int bank, int program) {
        int main = bank == Preset.DRUMS ? bank : 0;
        return find(bank, program)
                .orElse(() -> find(main, program))
                .orElse(() -> find(main, 0))
                .map(this::presetOf);
    }

    /** Reads what some zones play, in one pass over the file. */
    public synchronized void load(Collection<Zone> zones) {
        List<Zone.Cut> cuts = zones.stream()
                .flatMap(zone -> Stream.of(zone.held, zone.released))
                .distinct()
                .filter(cut -> !samples.containsKey(cut))
                .sorted(Comparator.<Zone.Cut>comparingLong(
                                cut -> cut.recording().start())
                        .thenComparingInt(cut -> -cut.end()))
                .toList();
        long bytes = cuts.stream()
                .mapToLong(cut -> 2 * ((long) cut.end() + Sample.OVERRUN))
                .sum();
        long longest = cuts.stream().mapToLong(cut -> 2L * cut.end()).max().orElse(0);
        long needed = loadedBytes + bytes + longest;
        if (needed > Runtime.getRuntime().maxMemory() / 4 * 3 || longest > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    name + " needs " + (needed >> 20)
                            + " MB for the instruments in use, and the limit is three quarters of the heap; use fewer, or raise -Xmx");
        }
        try {
            for (int done = 0; done < cuts.size(); ) {
                done = read(cuts, done);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot read " + name + ": " + failure.getMessage(), failure);
        }
        loadedBytes += bytes;
        zones.stream().filter(zone -> !zone.isLoaded()).forEach(zone -> zone.load(samples));
    }

    /** Reads on from one cut until the last, or one that overlaps the one before. Returns the number of the next. */
    private int read(List<Zone.Cut> cuts, int first) throws IOException {
        try (InputStream in = opener.open()) {
            in.skipNBytes(file.soundAt);
            long start = 0;
            short[] points = {};
            for (int i = first; i < cuts.size(); i++) {
                Zone.Cut cut = cuts.get(i);
                if (i == first || cut.recording().start() != start) {
                    long gap = cut.recording().start() - start - points.length;
                    if (gap < 0) {
                        return i;
                    }
                    in.skipNBytes(2 * gap);
                    start = cut.recording().start();
                    points = new short[cut.end()];
                    for (int at = 0; at < points.length; at += POINTS_AT_ONCE) {
                        int count = Math.min(POINTS_AT_ONCE, points.length - at);
                        BankFile.bytes(in, 2 * count).asShortBuffer().get(points, at, count);
                    }
                }
                samples.put(cut, Sample.of(points, cut.end(), cut.loopLength()));
            }
            return cuts.size();
        }
    }

    private Option<Entry> find(int bank, int program) {
        return entries.find(entry -> entry.bank() == bank && entry.program() == program);
    }

    private synchronized Preset presetOf(Entry entry) {
        return presets.computeIfAbsent(
                entry, unused -> new Preset(entry.name(), entry.bank() == Preset.DRUMS, zonesOf(entry)));
    }

    private List<Zone> zonesOf(Entry entry) {
        if (entry.regions().stream()
                        .mapToLong(outer -> file.instruments.get(outer.plays()).size())
                        .sum()
                > MOST_ZONES) {
            throw new IllegalArgumentException(
                    name + " has more zones in " + UserText.quoted(entry.name()) + " than the limit of " + MOST_ZONES);
        }
        List<Zone> zones = new ArrayList<>();
        for (Region outer : entry.regions()) {
            for (Region inner : file.instruments.get(outer.plays())) {
                Recording recording = file.recordings.get(inner.plays());
                if (recording != null) {
                    zones.add(new Zone(outer, inner, recording));
                }
            }
        }
        return zones;
    }

    private IllegalArgumentException missing(String what, Seq<String> choices) {
        return new IllegalArgumentException(name + " has no " + what
                + (choices.isEmpty()
                        ? "; choose a preset by its name"
                        : "; try " + choices.take(8).mkString(", ")
                                + (choices.size() > 8 ? " or another of its presets" : "")));
    }
}
