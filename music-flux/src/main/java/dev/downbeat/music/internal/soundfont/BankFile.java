package dev.downbeat.music.internal.soundfont;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.downbeat.streams.internal.Skips;
import dev.downbeat.streams.internal.UserText;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All of a SoundFont 2 file but its sound, which is only found. Complaints are worded to follow the file's name. */
final class BankFile {
    private static final int HEADER = 8;
    private static final int NAME = 20;
    private static final int MOST_MEGABYTES = 16;
    private static final int MOST_MODULATORS = 64;
    private static final int COMPRESSED = 0x10;
    private static final int IN_ROM = 0x8000;
    private static final int ABSOLUTE = 2;

    final List<Entry> presets = new ArrayList<>();
    final List<List<Region>> instruments = new ArrayList<>();

    /** One that cannot be played is null. */
    final List<@Nullable Recording> recordings = new ArrayList<>();

    /** The byte of the file at which the sound starts. */
    long soundAt;

    private final Map<String, ByteBuffer> chunks = new HashMap<>();
    private long points;

    record Entry(String name, int bank, int program, List<Region> regions) {}

    BankFile(InputStream in, Skips skips) throws IOException {
        String magic = new String(in.readNBytes(12), ISO_8859_1);
        if (!magic.startsWith("RIFF") || !magic.startsWith("sfbk", 8)) {
            throw new IllegalArgumentException(
                    magic.startsWith("DLS ", 8)
                            ? "is a DLS bank, which cannot be read; convert it to SF2"
                            : "is not a SoundFont; use an .sf2 file");
        }
        try {
            readLists(in);
        } catch (EOFException ended) {
            throw new IllegalArgumentException("is cut short; copy it again", ended);
        }
        readRecordings(skips);
        Table headers = table("inst", 22);
        for (int i = 0; i < headers.rows - 1; i++) {
            instruments.add(regions(headers, i, NAME, false));
        }
        headers = table("phdr", 38);
        for (int i = 0; i < headers.rows - 1; i++) {
            presets.add(new Entry(
                    headers.name(i), headers.word(i, 22), headers.word(i, 20), regions(headers, i, 24, true)));
        }
        if (presets.isEmpty()) {
            throw new IllegalArgumentException("has no presets; add one for each instrument");
        }
        chunks.clear();
    }

    private void readLists(InputStream in) throws IOException {
        for (long at = 12; !chunks.containsKey("phdr"); ) {
            ByteBuffer header = bytes(in, HEADER + 4);
            long size = Integer.toUnsignedLong(header.getInt(4)) - 4;
            if (!tag(header, 0).equals("LIST") || size < 0) {
                throw damaged("it has no list of its presets");
            }
            at += HEADER + 4;
            if (tag(header, HEADER).equals("sdta") && size >= HEADER) {
                // Any low bytes of 24-bit sound come next. They lie below what 16-bit output can hold.
                points = Math.min(
                                size - HEADER,
                                Integer.toUnsignedLong(bytes(in, HEADER).getInt(4)))
                        / 2;
                soundAt = at + HEADER;
                in.skipNBytes(size - HEADER);
            } else if (size > MOST_MEGABYTES * 1_000_000) {
                throw new IllegalArgumentException("has tables of " + size / 1_000_000 + " MB, and the limit is "
                        + MOST_MEGABYTES + " MB; it may be damaged");
            } else {
                split(bytes(in, (int) size));
            }
            at += size;
            ByteBuffer version = chunks.get("ifil");
            if (version != null && version.limit() >= 2 && version.getShort(0) == 3) {
                throw compressed();
            }
        }
    }

    private void split(ByteBuffer list) {
        for (int at = 0; at + HEADER <= list.limit(); ) {
            int size = list.getInt(at + 4);
            if (size < 0 || size > list.limit() - at - HEADER) {
                return;
            }
            if (tag(list, at).matches("ifil|[ps]hdr|inst|[pi](bag|mod|gen)")) {
                chunks.put(tag(list, at), list.slice(at + HEADER, size).order(ByteOrder.LITTLE_ENDIAN));
            }
            at += HEADER + size + size % 2;
        }
    }

    private void readRecordings(Skips skips) {
        Table headers = table("shdr", 46);
        for (int i = 0; i < headers.rows - 1; i++) {
            long start = headers.number(i, NAME);
            long length = headers.number(i, 24) - start;
            long rate = headers.number(i, 36);
            int key = headers.word(i, 40) & 255;
            if ((headers.word(i, 44) & COMPRESSED) != 0) {
                throw compressed();
            }
            boolean playable =
                    (headers.word(i, 44) & IN_ROM) == 0 && length >= 0 && start + length <= points && rate > 0;
            if (!playable) {
                skips.add("the sample " + UserText.quoted(headers.name(i)), "the file does not hold its sound");
            }
            recordings.add(
                    playable && length > 0
                            ? new Recording(
                                    start,
                                    (int) length,
                                    headers.number(i, 28) - start,
                                    headers.number(i, 32) - start,
                                    (int) Math.min(rate, Integer.MAX_VALUE),
                                    key > 127 ? 60 : key,
                                    (byte) (headers.word(i, 40) >> 8))
                            : null);
        }
    }

    /** A zone ends with what it plays. A first one that plays nothing is global, and the others start from it. */
    private List<Region> regions(Table headers, int row, int column, boolean ofPreset) {
        String prefix = ofPreset ? "p" : "i";
        Table bags = table(prefix + "bag", 4);
        Table generators = table(prefix + "gen", 4);
        Table modulators = table(prefix + "mod", 10);
        int last = ofPreset ? Generators.INSTRUMENT : Generators.SAMPLE;
        Region global = ofPreset
                ? new Region(Generators.ofPreset(), List.of(), -1)
                : new Region(Generators.ofInstrument(), Modulator.DEFAULTS, -1);
        List<Region> regions = new ArrayList<>();
        for (int bag = headers.word(row, column); bag < headers.end(row, column); bag++) {
            short[] values = global.values().clone();
            int plays = -1;
            for (int i = bags.word(bag, 0); i < bags.end(bag, 0) && plays < 0; i++) {
                int generator = generators.word(i, 0);
                if (generator == last) {
                    plays = generators.word(i, 2);
                } else if (generator < Generators.BALANCE) {
                    values[generator] = (short) generators.word(i, 2);
                }
            }
            List<Modulator> all = global.modulators();
            for (int i = bags.word(bag, 2); i < Math.min(bags.end(bag, 2), bags.word(bag, 2) + MOST_MODULATORS); i++) {
                all = Modulator.with(all, modulatorAt(modulators, i));
            }
            if (plays >= (ofPreset ? instruments : recordings).size()) {
                throw damaged(UserText.quoted(headers.name(row)) + " plays " + (ofPreset ? "an instrument" : "a sample")
                        + " that is not there");
            } else if (plays >= 0) {
                regions.add(new Region(values, all, plays));
            } else if (bag == headers.word(row, column)) {
                global = new Region(values, all, -1);
            }
        }
        return regions;
    }

    private static Modulator modulatorAt(Table table, int row) {
        return new Modulator(
                table.word(row, 0),
                table.word(row, 2),
                (short) table.word(row, 4),
                table.word(row, 6),
                table.word(row, 8) == ABSOLUTE);
    }

    private Table table(String tag, int width) {
        ByteBuffer bytes = chunks.get(tag);
        if (bytes == null || bytes.limit() % width != 0) {
            throw damaged("its " + tag + " table is missing or incomplete");
        }
        return new Table(tag, bytes, width, bytes.limit() / width);
    }

    /** Rows of equal width, of which the last only marks the end. */
    private record Table(String tag, ByteBuffer bytes, int width, int rows) {
        int word(int row, int column) {
            if (row >= rows) {
                throw damaged("its " + tag + " table is too short");
            }
            return bytes.getShort(row * width + column) & 0xFFFF;
        }

        long number(int row, int column) {
            return word(row, column) | (long) word(row, column + 2) << 16;
        }

        /** A row's share of another table ends where the next row's starts. */
        int end(int row, int column) {
            if (word(row + 1, column) < word(row, column)) {
                throw damaged("its " + tag + " table is out of order");
            }
            return word(row + 1, column);
        }

        String name(int row) {
            return UserText.printable(
                    text(bytes, row * width, NAME).split("\0", -1)[0].trim());
        }
    }

    static ByteBuffer bytes(InputStream in, int count) throws IOException {
        byte[] read = in.readNBytes(count);
        if (read.length < count) {
            throw new EOFException("it is cut short");
        }
        return ByteBuffer.wrap(read).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static String tag(ByteBuffer bytes, int at) {
        return text(bytes, at, 4);
    }

    private static String text(ByteBuffer bytes, int at, int length) {
        return new String(bytes.array(), bytes.arrayOffset() + at, length, ISO_8859_1);
    }

    private static IllegalArgumentException damaged(String how) {
        return new IllegalArgumentException("is damaged: " + how + "; copy or export it again");
    }

    private static IllegalArgumentException compressed() {
        return new IllegalArgumentException("is an SF3 bank, whose compressed sound cannot be read; convert it to SF2");
    }
}
