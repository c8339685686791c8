package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.music.internal.decoding.Timing;
import dev.downbeat.music.internal.midi.MidiFile;
import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;

/** Tells a chart's format from its contents, and hands it to that reader. */
public final class ChartReader {
    private static final String FORMATS = "use osu!mania (.osu, .osz), StepMania (.sm, .ssc) or MIDI";
    private static final int MOST_TEXT_MEGABYTES = 8;
    private static final String MIDI = "MThd";

    /** Other games' charts, which are refused by name. */
    private static final Map<String, String> OTHERS = Map.of(
            "bms",
            "BMS",
            "bme",
            "BMS",
            "bml",
            "BMS",
            "dwi",
            "Dance With Intensity",
            "ksf",
            "Kick It Up",
            "chart",
            "Clone Hero",
            "qua",
            "Quaver",
            "tja",
            "TaikoJiro",
            "ksh",
            "K-Shoot MANIA",
            "smzip",
            "zipped StepMania");

    private ChartReader() {}

    /** Whether a file's name is that of a chart, of a kind that can be read or not. */
    public static boolean isChart(String name) {
        return extension(name).matches("osu|osz|sm|ssc|midi?") || OTHERS.containsKey(extension(name));
    }

    /** Complaints start with the name. */
    public static Difficulties read(ChartSource source) throws IOException {
        String name = source.name();
        try {
            if (OTHERS.containsKey(extension(name))) {
                throw new IllegalArgumentException(
                        "it is a " + OTHERS.get(extension(name)) + " chart, which cannot be read; " + FORMATS);
            }
            Difficulties found = new Difficulties(name);
            if (source.isArchive()) {
                readArchive(source, found);
            } else if (source.startsWith(MIDI)) {
                MidiReader.read(whole(source, MidiFile.MOST_MEGABYTES), found);
            } else {
                readText(UserText.decode(whole(source, MOST_TEXT_MEGABYTES)), found);
            }
            found.requireOne();
            return found;
        } catch (Skips.Refusal named) {
            throw named;
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException(name + ": " + bad.getMessage(), bad);
        }
    }

    /** For a chart that is in no archive. */
    static Timing timingOf(ChartSource source) throws IOException {
        if (source.startsWith(MIDI)) {
            return Timing.EXACT;
        }
        return OsuReader.reads(UserText.decode(whole(source, MOST_TEXT_MEGABYTES))) ? Timing.OSU : Timing.STEPMANIA;
    }

    static String extension(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    private static void readText(String text, Difficulties found) {
        if (OsuReader.reads(text)) {
            OsuReader.read(text, "", found);
        } else if (StepManiaReader.reads(text)) {
            StepManiaReader.read(text, found);
        } else {
            throw new IllegalArgumentException((text.isBlank() ? "it is empty; " : "it is not a chart; ") + FORMATS);
        }
    }

    private static void readArchive(ChartSource source, Difficulties found) throws IOException {
        try (Archive archive = Archive.of(source)) {
            for (String name : archive.names()) {
                if (extension(name).equals("osu")) {
                    String text;
                    try {
                        text = UserText.decode(archive.read(name, in -> whole(in, MOST_TEXT_MEGABYTES)));
                    } catch (IllegalArgumentException bad) {
                        found.add(name, "", () -> {
                            throw bad;
                        });
                        continue;
                    }
                    OsuReader.read(text, " of " + UserText.quoted(name), found);
                }
            }
        }
    }

    private static byte[] whole(ChartSource source, int megabytes) throws IOException {
        try (InputStream in = source.open()) {
            return whole(in, megabytes);
        }
    }

    private static byte[] whole(InputStream in, int megabytes) throws IOException {
        byte[] bytes = in.readNBytes(megabytes * 1_000_000 + 1);
        if (bytes.length > megabytes * 1_000_000) {
            throw new IllegalArgumentException("it is over " + megabytes + " MB, which is the limit");
        }
        return bytes;
    }
}
