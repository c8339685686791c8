package dev.downbeat.music.internal.decoding;

import java.io.IOException;
import java.io.InputStream;
import org.jflac.FLACDecoder;
import org.jflac.frame.Frame;
import org.jflac.metadata.StreamInfo;

/** FLAC, through jFLAC's own decoder; its Java Sound wrapper misreports the length. */
final class FlacDecoder {
    private FlacDecoder() {}

    static Samples decode(InputStream in) throws IOException {
        FLACDecoder decoder = new FLACDecoder(in);
        decoder.readMetadata();
        StreamInfo info = decoder.getStreamInfo();
        if (info.getBitsPerSample() > 24) {
            throw new BadAudio("is " + info.getBitsPerSample() + "-bit FLAC; convert it to 24 bits, or to WAV");
        }
        Samples samples = new Samples(info.getSampleRate(), info.getChannels(), info.getTotalSamples());
        float scale = Math.scalb(1f, 1 - info.getBitsPerSample());
        for (Frame frame = decoder.readNextFrame(); frame != null; frame = decoder.readNextFrame()) {
            int first = samples.extend(frame.header.blockSize);
            if (decoder.getBadFrames() > 0) {
                throw BadAudio.damaged(first, samples.rate());
            }
            for (int channel = 0; channel < samples.channels(); channel++) {
                int[] block = decoder.getChannelData()[channel].getOutput();
                float[] side = samples.channel(channel);
                for (int i = 0; i < frame.header.blockSize; i++) {
                    side[first + i] = block[i] * scale;
                }
            }
        }
        return samples.expecting(info.getTotalSamples());
    }
}
