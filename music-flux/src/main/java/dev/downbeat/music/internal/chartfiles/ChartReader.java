package dev.downbeat.music.internal.chartfiles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.downbeat.streams.internal.UserText;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Tells a chart's format from its contents, and hands it to that reader. */
public final class ChartReader {
    private static final String FORMATS = "use osu!mania (.osu, .osz), StepMania (.sm, .ssc) or MIDI";
    private static final int MOST_BYTES = 8_000_000;
    private static final String ZIP = "PK\3\4";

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
    public static List<RawChart> read(InputStream source, String name) throws IOException {
        try {
            if (OTHERS.containsKey(extension(name))) {
                throw new IllegalArgumentException(
                        "it is a " + OTHERS.get(extension(name)) + " chart, which cannot be read; " + FORMATS);
            }
            Difficulties found = new Difficulties();
            InputStream in = new BufferedInputStream(source);
            if (startsWith(in, ZIP)) {
                readArchive(in, found);
            } else if (startsWith(in, "MThd")) {
                MidiReader.read(whole(in), found);
            } else {
                readText(UserText.decode(whole(in)), found);
            }
            return found.all();
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException(name + ": " + bad.getMessage(), bad);
        }
    }

    static boolean isArchive(InputStream buffered) throws IOException {
        return startsWith(buffered, ZIP);
    }

    static String extension(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    private static void readText(String text, Difficulties found) {
        if (OsuReader.reads(text)) {
            found.add("", "", () -> OsuReader.read(text));
        } else if (StepManiaReader.reads(text)) {
            StepManiaReader.read(text, found);
        } else {
            throw new IllegalArgumentException((text.isBlank() ? "it is empty; " : "it is not a chart; ") + FORMATS);
        }
    }

    private static void readArchive(InputStream in, Difficulties found) throws IOException {
        Archive.walk(in, (name, content) -> {
            // A Mac adds a hidden twin of each file that it zips.
            if (extension(name).equals("osu") && !name.startsWith("__MACOSX/")) {
                String text = UserText.decode(whole(content));
                found.add(name, "", () -> OsuReader.read(text));
            }
            return true;
        });
    }

    private static byte[] whole(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new IllegalArgumentException("it has a chart of over 8 MB, which is the limit");
        }
        return bytes;
    }

    private static boolean startsWith(InputStream in, String magic) throws IOException {
        in.mark(magic.length());
        String head = new String(in.readNBytes(magic.length()), ISO_8859_1);
        in.reset();
        return head.equals(magic);
    }
}
