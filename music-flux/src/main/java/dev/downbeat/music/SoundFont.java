package dev.downbeat.music;

import dev.downbeat.music.internal.Checks;
import dev.downbeat.music.internal.soundfont.Bank;
import dev.downbeat.music.internal.soundfont.Preset;
import dev.downbeat.streams.internal.AssetCache;
import dev.downbeat.streams.internal.Resources;
import dev.downbeat.streams.internal.StandIn;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A bank of sampled instruments, from a SoundFont 2 file. Any thread may use it.
 *
 * <pre>{@code
 * SoundFont band = SoundFont.resource(MyGame.class, "band.sf2");
 * score.voice("keys", band.voice("Rhodes")).layer("keys", "<c:m7 f:7>");
 * }</pre>
 *
 * <p>Each preset is a {@link Voice}, with the bank's zones, loops, tuning, envelopes, filter, vibrato, modulators and
 * exclusive classes. Its methods work on top of those, except that a filter takes the place of the bank's, and a release
 * or a struck decay takes the place of the bank's release. {@link Note#velocity} chooses among a preset's layers.
 *
 * <p>An instrument's sound is read from the file when its voice is first asked for, so ask where the score is built.
 * The instruments in use must fit in three quarters of the heap; the rest of the bank takes none.
 */
public final class SoundFont {
    /** It makes a note at the usual velocity about as loud as one of a built-in voice. */
    private static final double GAIN = 0.8;

    static {
        StandIn.leftOut(SoundFont.class);
    }

    final Bank bank;

    private SoundFont(String name, Bank.Opener opener) throws IOException {
        bank = new Bank(name, opener);
    }

    /**
     * Reads an SF2 file, which must stay in place while voices are asked for.
     *
     * @throws IllegalArgumentException with a one-line message if the file is missing, damaged or of another format, such as SF3
     * @throws IOException if the file cannot be read
     */
    public static SoundFont read(Path file) throws IOException {
        Checks.file(file);
        return AssetCache.file(
                SoundFont.class, file, () -> new SoundFont(file.toString(), () -> Files.newInputStream(file)));
    }

    /**
     * As {@link #read}, from a resource beside a class, or from the root of its jar if the name starts with {@code /}.
     * It throws nothing checked, so it can set a constant.
     *
     * @throws UncheckedIOException if the resource cannot be read
     */
    public static SoundFont resource(Class<?> beside, String name) {
        return Resources.unchecked(
                name,
                () -> AssetCache.resource(
                        SoundFont.class, beside, name, () -> new SoundFont(name, () -> Resources.open(beside, name))));
    }

    /** Returns the names of its presets, by bank and then by program, so the drum kits come last. */
    public Seq<String> presets() {
        return bank.names();
    }

    /**
     * Returns the instrument or the drum kit of a name, in any case.
     *
     * @throws IllegalArgumentException if there is none, here and in the methods that take a number
     */
    public Voice voice(String name) {
        return voiceOf(bank.named(name));
    }

    /** Returns an instrument by its General MIDI program, from 0, the grand piano, to 127. */
    public Voice voice(int program) {
        return voiceOf(bank.numbered(0, program));
    }

    /** Returns a drum kit by its program, where 0 is the standard kit. A note's pitch picks the drum, as does {@link Voice#pitch}. */
    public Voice drums(int program) {
        return voiceOf(bank.numbered(Preset.DRUMS, program));
    }

    private Voice voiceOf(Preset preset) {
        bank.load(preset.zones());
        return new Voice(preset.patch(GAIN));
    }
}
