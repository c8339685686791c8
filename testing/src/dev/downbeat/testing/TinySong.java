package dev.downbeat.testing;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Writes a MIDI file of 500 ticks a beat, so that a tick is a millisecond until the tempo is set. */
public final class TinySong {
    private TinySong() {}

    /** Each track is its events in order, as a tick and bytes in hex: {@code "0:90 45 64; 500:80 45 00"}. */
    public static byte[] of(String... tracks) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(HexFormat.of()
                .parseHex("4D54686400000006000%d%04X01F4".formatted(Math.min(1, tracks.length - 1), tracks.length)));
        for (String track : tracks) {
            ByteArrayOutputStream events = new ByteArrayOutputStream();
            int now = 0;
            for (String event : track.split(";", -1)) {
                String[] fields = event.replace(" ", "").split(":", -1);
                int wait = Integer.parseInt(fields[0]) - now;
                now += wait;
                for (int shift = 21; shift >= 0; shift -= 7) {
                    if (wait >> shift > 0 || shift == 0) {
                        events.write((wait >> shift & 127) | (shift > 0 ? 128 : 0));
                    }
                }
                events.writeBytes(HexFormat.of().parseHex(fields[1]));
            }
            events.writeBytes(HexFormat.of().parseHex("00FF2F00"));
            file.writeBytes(ByteBuffer.allocate(8)
                    .putInt(0x4D54726B)
                    .putInt(events.size())
                    .array());
            file.writeBytes(events.toByteArray());
        }
        return file.toByteArray();
    }
}
