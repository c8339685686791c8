package dev.downbeat.music.internal.decoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.downbeat.music.internal.Checks;
import dev.downbeat.streams.internal.Skips;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells a file's format from its first bytes, hands it to that decoder, and puts the file's name to any complaint. */
public final class AudioFile {
    private static final String FORMATS = "use WAV, AIFF, MP3, M4A, Ogg Vorbis, Opus or FLAC";
    private static final int ID3_HEADER = 10;
    private static final int HEAD = 16_384;

    /** For a file that is read whole: more than the longest song at the highest bit rate, with room for pictures. */
    private static final int MOST_MEGABYTES = 80;

    private final InputStream in;
    private final Timing timing;
    private final Skips skips;
    private final FloatStore store = new FloatStore();
    private final LoopTags loop = new LoopTags();

    private AudioFile(InputStream source, String name, Timing timing) {
        this.in = new BufferedInputStream(new Borrowed(source), 1 << 16);
        this.timing = timing;
        this.skips = new Skips(name);
    }

    public static Samples read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(Checks.file(file))) {
            return read(in, file.toString());
        }
    }

    /** Leaves the stream open. Complaints start with the name. */
    public static Samples read(InputStream source, String given) throws IOException {
        String name = source instanceof SongStream song ? song.name : given;
        AudioFile file = new AudioFile(source, name, source instanceof SongStream song ? song.timing : Timing.EXACT);
        try {
            Samples samples = file.loop.on(file.decode(), file.skips);
            if (samples.frames() == 0) {
                throw new BadAudio("holds no sound at all");
            }
            file.skips.report();
            return samples;
        } catch (BadAudio e) {
            file.store.close();
            throw new IllegalArgumentException(name + " " + e.complaint(), e);
        } catch (IOException e) {
            file.store.close();
            throw e;
        }
    }

    private Samples decode() throws IOException {
        try {
            if (peek(in, 1).length == 0) {
                throw new BadAudio("is empty; " + FORMATS);
            }
            skipId3Tags(in);
            byte[] head = peek(in, HEAD);
            String magic = new String(head, 0, Math.min(head.length, 12), ISO_8859_1);
            if (magic.matches("(?s)(RIFF|RF64|BW64)....WAVE|FORM....AIF[FC]")) {
                return PcmDecoder.decode(in, store, loop);
            } else if (magic.startsWith("ftyp", 4)) {
                return using(
                        "M4A",
                        "com.tianscar.javasound:javasound-aac:0.9.8",
                        () -> AacDecoder.decode(new Mp4Track(whole()), store));
            } else if (magic.startsWith("fLaC")) {
                return using("FLAC", "org.jflac:jflac-codec:1.5.2", () -> FlacDecoder.decode(in, store, loop));
            } else if (magic.startsWith("OggS")) {
                return decode(new OggStream(in));
            }
            // A container may hold MP3 frames among bytes of its own, but an MP3 that was cut may start with any byte.
            String other = OtherFormats.nameOf(head).getOrNull();
            if (Mp3Frames.startIn(head) && (other == null || head[0] == (byte) 0xff)) {
                return using(
                        "MP3",
                        "com.googlecode.soundlibs:jlayer:1.0.1.4",
                        () -> Mp3Decoder.decode(new Mp3Frames(whole(), timing, skips), store));
            }
            throw new BadAudio(
                    (other == null ? "is not an audio file; " : "is " + other + ", which cannot be read; ") + FORMATS);
        } catch (EOFException e) {
            throw BadAudio.cutShort("it ends before its sound begins");
        } catch (DeviceFailure e) {
            throw e;
        } catch (IOException e) {
            throw new BadAudio("is damaged: its decoder cannot follow it; copy or encode it again");
        }
    }

    private byte[] whole() throws IOException {
        int most = MOST_MEGABYTES * 1_000_000;
        byte[] file = in.readNBytes(most);
        if (file.length == most) {
            throw BadAudio.tooLarge(MOST_MEGABYTES);
        }
        return file;
    }

    private Samples decode(OggStream ogg) throws IOException {
        if (ogg.packets().size() > 1) {
            String heading = ogg.codec() == OggStream.OggCodec.OPUS ? "OpusTags" : "\003vorbis";
            loop.comments(ogg.packets().get(1).data(), heading.length());
        }
        return switch (ogg.codec()) {
            case VORBIS ->
                using("Ogg Vorbis", "com.googlecode.soundlibs:jorbis:0.0.17.4", () -> VorbisDecoder.decode(ogg, store));
            case OPUS -> using("Opus", "io.github.jaredmdobson:concentus:1.0.2", () -> OpusDecoder.decode(ogg, store));
        };
    }

    private interface Decoding {
        Samples run() throws IOException;
    }

    private static Samples using(String format, String library, Decoding decoding) throws IOException {
        try {
            readClassPath();
            return decoding.run();
        } catch (NoClassDefFoundError e) {
            throw new BadAudio("is " + format + ", which needs a decoder; add the dependency " + library);
        } catch (BadAudio e) {
            throw e;
        } catch (RuntimeException | AssertionError e) {
            // The libraries trust their input, and meet a broken file with whatever exception comes first.
            throw new BadAudio("is damaged: the " + format + " decoder cannot follow it; copy or encode it again");
        }
    }

    /** Build tools leave a library that no module requires on the class path, which a named module does not read. */
    private static void readClassPath() {
        AudioFile.class.getModule().addReads(AudioFile.class.getClassLoader().getUnnamedModule());
    }

    /** Taggers put these in front of any format, and a cover picture inside one can pass for MP3 frames. */
    private static void skipId3Tags(InputStream in) throws IOException {
        byte[] header = peek(in, ID3_HEADER);
        while (header.length == ID3_HEADER && new String(header, 0, 4, ISO_8859_1).matches("ID3[\\x02-\\x04]")) {
            long length = 0;
            for (int i = 6; i < ID3_HEADER; i++) {
                length = length << 7 | (header[i] & 0x7f);
            }
            boolean hasFooter = (header[5] & 0x10) != 0;
            in.skipNBytes(ID3_HEADER + length + (hasFooter ? ID3_HEADER : 0));
            header = peek(in, ID3_HEADER);
        }
    }

    static byte[] peek(InputStream in, int length) throws IOException {
        in.mark(length);
        byte[] bytes = in.readNBytes(length);
        in.reset();
        return bytes;
    }

    /** A stream that the decoders cannot close, and whose own failures can be told from theirs. */
    private static final class Borrowed extends FilterInputStream {
        Borrowed(InputStream source) {
            super(source);
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            try {
                return super.read(bytes, from, length);
            } catch (IOException failure) {
                throw new DeviceFailure(String.valueOf(failure.getMessage()), failure);
            }
        }

        @Override
        public void close() {}
    }
}
