package dev.downbeat.music.internal.decoding;

import dev.downbeat.music.internal.decoding.OggStream.OggPacket;
import io.github.jaredmdobson.concentus.OpusException;
import io.github.jaredmdobson.concentus.OpusMSDecoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Opus in an Ogg file, through Concentus. */
final class OpusDecoder {
    private static final int RATE = 48_000;
    private static final int HEADER_PACKETS = 2;
    private static final int LONGEST_PACKET = RATE * 120 / 1000;

    private OpusDecoder() {}

    static Samples decode(OggStream ogg, FloatStore store) throws IOException {
        List<OggPacket> packets = ogg.packets();
        ByteBuffer head = ByteBuffer.wrap(packets.get(0).data()).order(ByteOrder.LITTLE_ENDIAN);
        int channels = head.get(9) & 0xff;
        int leadIn = head.getShort(10) & 0xffff;
        float scale = (float) StrictMath.pow(10, head.getShort(16) / 256.0 / 20) / 32_768;
        SampleWriter out = new SampleWriter(store, RATE, channels, ChannelOrder.OGG, ogg.span());
        OpusMSDecoder decoder = decoderFor(head, channels);
        short[] block = new short[LONGEST_PACKET * channels];
        long position = 0;
        for (int i = HEADER_PACKETS; i < packets.size(); i++) {
            OggPacket packet = packets.get(i);
            int ready = decoder.decodeMultistream(packet.data(), 0, packet.data().length, block, 0, LONGEST_PACKET, 0);
            if (ready < 0) {
                throw out.damagedHere();
            }
            position += ready;
            // The last packet is padded; the last page says where the sound really ends.
            long padding = i == packets.size() - 1 ? Math.max(0, Math.min(ready, position - packet.position())) : 0;
            out.add((channel, frame) -> block[frame * channels + channel] * scale, leadIn, ready - (int) padding);
            leadIn = Math.max(0, leadIn - ready);
            position = packet.position() == OggStream.NO_POSITION ? position : packet.position();
        }
        return out.finish(0);
    }

    /** Mono and stereo are one stream. Anything else lists its streams, and which channel each is for. */
    private static OpusMSDecoder decoderFor(ByteBuffer head, int channels) {
        boolean listed = head.get(18) != 0;
        short[] mapping = new short[channels];
        for (int channel = 0; channel < channels; channel++) {
            mapping[channel] = (short) (listed ? head.get(21 + channel) & 0xff : channel);
        }
        try {
            return OpusMSDecoder.create(
                    RATE, channels, listed ? head.get(19) : 1, listed ? head.get(20) : channels - 1, mapping);
        } catch (OpusException refused) {
            throw BadAudio.damaged(0, RATE);
        }
    }
}
