package dev.downbeat.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * Writes a small SoundFont. A zone is text: {@code "48=100 43=60-72"} sets generators by number, and
 * {@code "mod:source,target,amount,scaler"} adds a modulator. One with no sample, generator 53, is global.
 */
public final class TinyBank {
    private static final int GAP = 46;

    private final ByteArrayOutputStream sound = new ByteArrayOutputStream();
    private final Map<String, ByteArrayOutputStream> tables = new LinkedHashMap<>();
    private int instruments;
    private int version = 2;

    /** Sample 0 is a looped sine wave of 440 Hz on key 69, at half of full scale and 22,000 points a second. */
    public TinyBank() {
        for (String tag : "phdr pbag pmod pgen inst ibag imod igen shdr".split(" ", -1)) {
            tables.put(tag, new ByteArrayOutputStream());
        }
        sample(200, 50, 150, i -> 0.5 * Math.sin(2 * Math.PI * i / 50));
    }

    /** Adds the next sample, at the same rate and key as the first. */
    public TinyBank sample(int length, int loopStart, int loopEnd, IntToDoubleFunction points) {
        int start = sound.size() / 2;
        for (int i = 0; i < length + GAP; i++) {
            put(sound, 2, i < length ? Math.round(Short.MAX_VALUE * points.applyAsDouble(i)) : 0);
        }
        put(named("shdr", "sample"), 4, start, start + length, start + loopStart, start + loopEnd, 22_000);
        put(tables.get("shdr"), 2, 69, 0, 1);
        return this;
    }

    /** Adds a preset of one zone, with an instrument of its own. */
    public TinyBank preset(String name, int bank, int program, String presetZone, String... zones) {
        presetHeader(name, bank, program);
        zone("p", presetZone + " 41=" + instruments++);
        put(named("inst", name), 2, tables.get("ibag").size() / 4);
        for (String zone : zones) {
            zone("i", zone);
        }
        return this;
    }

    public TinyBank version(int major) {
        version = major;
        return this;
    }

    /** Ends the bank, which has the low bytes of 24-bit sound too. */
    public byte[] bytes() {
        presetHeader("EOP", 0, 0);
        put(named("inst", "EOI"), 2, tables.get("ibag").size() / 4);
        zone("p", "0=0 mod:0,0,0,0");
        zone("i", "0=0 mod:0,0,0,0");
        named("shdr", "EOS").writeBytes(new byte[26]);
        byte[][] lists = tables.entrySet().stream()
                .map(table -> chunk(table.getKey(), "", table.getValue().toByteArray()))
                .toArray(byte[][]::new);
        return chunk(
                "RIFF",
                "sfbk",
                chunk("LIST", "INFO", chunk("ifil", "", new byte[] {(byte) version, 0, 4, 0}), chunk("INAM", "Tiny\0")),
                chunk(
                        "LIST",
                        "sdta",
                        chunk("smpl", "", sound.toByteArray()),
                        chunk("sm24", "", new byte[sound.size() / 2])),
                chunk("LIST", "pdta", lists));
    }

    public Path write(Path file) throws IOException {
        return Files.write(file, bytes());
    }

    private void presetHeader(String name, int bank, int program) {
        put(named("phdr", name), 2, program, bank, tables.get("pbag").size() / 4, 0, 0, 0, 0, 0, 0);
    }

    private void zone(String prefix, String text) {
        ByteArrayOutputStream generators = tables.get(prefix + "gen");
        ByteArrayOutputStream modulators = tables.get(prefix + "mod");
        put(tables.get(prefix + "bag"), 2, generators.size() / 4, modulators.size() / 10);
        for (String word : text.trim().split(" +", -1)) {
            String[] fields = word.split("[=:,]|(?<=\\d)-", -1);
            if (fields[0].equals("mod")) {
                for (int i = 1; i <= 5; i++) {
                    put(modulators, 2, i < fields.length ? Integer.decode(fields[i]) : 0);
                }
            } else {
                int high = fields.length > 2 ? Integer.parseInt(fields[2]) << 8 : 0;
                put(generators, 2, Integer.parseInt(fields[0]), Integer.parseInt(fields[1]) | high);
            }
        }
    }

    private ByteArrayOutputStream named(String table, String name) {
        tables.get(table).writeBytes((name + "\0".repeat(20 - name.length())).getBytes(ISO_8859_1));
        return tables.get(table);
    }

    private static byte[] chunk(String tag, String type, byte[]... parts) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(type.getBytes(ISO_8859_1));
        for (byte[] part : parts) {
            body.writeBytes(part);
        }
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.writeBytes(tag.getBytes(ISO_8859_1));
        put(whole, 4, body.size());
        whole.writeBytes(body.toByteArray());
        whole.writeBytes(new byte[body.size() % 2]);
        return whole.toByteArray();
    }

    private static void put(ByteArrayOutputStream out, int width, long... values) {
        for (long value : values) {
            for (int i = 0; i < width; i++) {
                out.write((int) (value >> (8 * i)));
            }
        }
    }
}
