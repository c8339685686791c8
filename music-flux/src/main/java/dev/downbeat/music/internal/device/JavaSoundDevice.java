package dev.downbeat.music.internal.device;

import dev.downbeat.music.Mixer;
import dev.downbeat.music.internal.pcm.Block;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The system's default device. */
record JavaSoundDevice(SourceDataLine line, int frames) implements SoundDevice {
    static Optional<SoundDevice> open(int frames) {
        AudioFormat format = new AudioFormat(Mixer.RATE, Short.SIZE, 2, true, false);
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            line.open(format, frames * Block.FRAME_BYTES);
            line.start();
            return Optional.of(new JavaSoundDevice(line, frames));
        } catch (IllegalArgumentException | LineUnavailableException noDeviceOrBusy) {
            return Optional.empty();
        }
    }

    /** A device may give a larger buffer than was asked for. The rest is left empty, to keep the latency as stated. */
    @Override
    public int room() {
        return line.available() / Block.FRAME_BYTES - Math.max(0, line.getBufferSize() / Block.FRAME_BYTES - frames);
    }

    @Override
    public int write(byte[] bytes, int length) {
        return line.write(bytes, 0, length);
    }

    @Override
    public long position() {
        return line.getLongFramePosition();
    }

    @Override
    public void flush() {
        line.flush();
    }

    @Override
    public void close() {
        line.close();
    }
}
