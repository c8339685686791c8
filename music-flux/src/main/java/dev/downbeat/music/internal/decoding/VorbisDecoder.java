package dev.downbeat.music.internal.decoding;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Ogg Vorbis, through JOrbis's own decoder; the Java Sound wrappers around it lose the end of the file. */
final class VorbisDecoder {
    private static final int HEADER_PACKETS = 3;
    private static final int READ_SIZE = 1 << 16;

    private final Info info = new Info();
    private final Comment comment = new Comment();
    private final StreamState stream = new StreamState();
    private final List<Packet> packets = new ArrayList<>();
    private int headers;
    private long length;
    private boolean ended;

    private VorbisDecoder() {
        info.init();
        comment.init();
    }

    static Samples decode(InputStream in) throws IOException {
        VorbisDecoder decoder = new VorbisDecoder();
        decoder.readPages(in);
        return decoder.synthesise();
    }

    /** Unpacking is quick, and tells whether the file is whole and within the limit before the slow part starts. */
    private void readPages(InputStream in) throws IOException {
        SyncState sync = new SyncState();
        Page page = new Page();
        int read;
        do {
            int at = sync.buffer(READ_SIZE);
            read = in.readNBytes(sync.data, at, READ_SIZE);
            sync.wrote(read);
            for (int found = sync.pageout(page); found != 0; found = sync.pageout(page)) {
                if (found > 0) {
                    accept(page);
                }
            }
        } while (read > 0);
        if (!ended) {
            throw BadAudio.cutShort("its last page is missing");
        }
    }

    private void accept(Page page) {
        if (page.bos() != 0 && headers > 0) {
            throw new BadAudio("holds more than one Ogg stream; encode it again as one");
        } else if (page.bos() != 0) {
            stream.init(page.serialno());
        }
        stream.pagein(page);
        Packet packet = new Packet();
        for (int found = stream.packetout(packet); found != 0; found = stream.packetout(packet)) {
            if (found < 0) {
                throw BadAudio.damaged(length, Math.max(1, info.rate));
            } else if (headers == HEADER_PACKETS) {
                packets.add(copyOf(packet));
            } else if (info.synthesis_headerin(comment, packet) == 0) {
                headers++;
            } else {
                throw new BadAudio("is an Ogg file that is not Vorbis (Opus, perhaps); convert it to Ogg Vorbis");
            }
        }
        length = Samples.withinLimit(Math.max(length, page.granulepos()), info.rate);
        ended = page.eos() != 0;
    }

    private Samples synthesise() {
        Samples samples = new Samples(info.rate, info.channels, length);
        DspState state = new DspState();
        state.synthesis_init(info);
        Block block = new Block(state);
        float[][][] output = new float[1][][];
        int[] starts = new int[info.channels];
        for (Packet packet : packets) {
            if (packet.bytes > 0 && block.synthesis(packet) == 0) {
                state.synthesis_blockin(block);
            }
            int ready = state.synthesis_pcmout(output, starts);
            // The last block is padded; the last page says where the sound really ends.
            int wanted = (int) Math.min(ready, length - samples.frames());
            int first = samples.extend(wanted);
            for (int channel = 0; wanted > 0 && channel < info.channels; channel++) {
                System.arraycopy(output[0][channel], starts[channel], samples.channel(channel), first, wanted);
            }
            state.synthesis_read(ready);
        }
        return samples;
    }

    private static Packet copyOf(Packet packet) {
        Packet copy = new Packet();
        copy.packet_base = Arrays.copyOfRange(packet.packet_base, packet.packet, packet.packet + packet.bytes + 8);
        copy.bytes = packet.bytes;
        copy.e_o_s = packet.e_o_s;
        copy.granulepos = packet.granulepos;
        copy.packetno = packet.packetno;
        return copy;
    }
}
