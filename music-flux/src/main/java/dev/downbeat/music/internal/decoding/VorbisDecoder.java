package dev.downbeat.music.internal.decoding;

import com.jcraft.jogg.Packet;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.downbeat.music.internal.decoding.OggStream.OggPacket;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * Ogg Vorbis, through JOrbis's own decoder; the Java Sound wrappers around it lose the end of the file. The ends are
 * trimmed here, as the reference decoder trims them.
 */
final class VorbisDecoder {
    private static final int HEADER_PACKETS = 3;

    private VorbisDecoder() {}

    static Samples decode(OggStream ogg, FloatStore store) throws IOException {
        List<OggPacket> packets = ogg.packets();
        Info info = infoOf(packets);
        SampleWriter out = new SampleWriter(store, info.rate, info.channels, ChannelOrder.OGG, ogg.span());
        DspState state = new DspState();
        state.synthesis_init(info);
        Block block = new Block(state);
        float[][][] output = new float[1][][];
        int[] starts = new int[info.channels];
        long position = 0;
        boolean placed = false;
        for (int i = HEADER_PACKETS; i < packets.size(); i++) {
            OggPacket packet = packets.get(i);
            if (packet.data().length > 0 && block.synthesis(packetOf(packet.data(), i)) == 0) {
                state.synthesis_blockin(block);
            }
            int ready = state.synthesis_pcmout(output, starts);
            if (i == HEADER_PACKETS) {
                // The first packet only primes the overlap, but JOrbis gives frames for it if its block is long.
                state.synthesis_read(ready);
                ready = 0;
            }
            position += ready;
            boolean states = packet.position() != OggStream.NO_POSITION;
            // A page that counts fewer frames than were decoded trims the end if it is the last, or the start if the
            // first.
            int extra = states ? (int) Math.max(0, Math.min(ready, position - packet.position())) : 0;
            boolean last = i == packets.size() - 1;
            out.add(
                    (channel, frame) -> output[0][channel][starts[channel] + frame],
                    placed || last ? 0 : extra,
                    last ? ready - extra : ready);
            state.synthesis_read(ready);
            position = states ? packet.position() : position;
            placed |= states;
        }
        return out.finish(0);
    }

    private static Info infoOf(List<OggPacket> packets) {
        Info info = new Info();
        Comment comment = new Comment();
        info.init();
        comment.init();
        int failure = info.synthesis_headerin(comment, packetOf(packets.get(0).data(), 0))
                | info.synthesis_headerin(comment, packetOf(packets.get(1).data(), 1));
        int channels = info.channels;
        byte[] setup = packets.get(2).data();
        info.channels = VorbisSurround.paddedChannels(channels);
        setup = info.channels == channels ? setup : VorbisSurround.paddedSetup(setup, channels);
        if (failure != 0 || info.synthesis_headerin(comment, packetOf(setup, 2)) != 0) {
            throw BadAudio.damaged(0, 1);
        }
        info.channels = channels;
        return info;
    }

    private static Packet packetOf(byte[] data, int number) {
        Packet copy = new Packet();
        // The decoder reads a few bytes past the end.
        copy.packet_base = Arrays.copyOf(data, data.length + 8);
        copy.bytes = data.length;
        copy.b_o_s = number == 0 ? 1 : 0;
        copy.granulepos = OggStream.NO_POSITION;
        copy.packetno = number;
        return copy;
    }
}
