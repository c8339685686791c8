package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.downbeat.clock.Tempo;
import dev.downbeat.testing.Fuzz;
import dev.downbeat.testing.TinyBank;
import io.vavr.collection.List;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The levels and times are those that FluidSynth gives for the same zones. */
class SoundFontTest {
    private static final String SINE = " 54=1 53=0";

    @TempDir
    Path folder;

    private int files;

    private SoundFont read(TinyBank bank) throws IOException {
        return SoundFont.read(bank.write(folder.resolve(files++ + ".sf2")));
    }

    private Voice voice(String... zones) throws IOException {
        return read(new TinyBank().preset("Sine", 0, 0, "", zones)).voice(0);
    }

    private static Note note(Voice voice, double pitch) {
        return Note.of("keys", voice).pitch(pitch).length(ofSeconds(1));
    }

    private static Signal held(Note note) {
        return Signal.left(1, note).between(0.5, 0.9);
    }

    /** Against the plain sine wave at the usual velocity. */
    private double decibels(Signal sound) throws IOException {
        return Signal.decibels(sound.rms() / held(note(voice(SINE), 69)).rms());
    }

    @ParameterizedTest
    @CsvSource({
        "'',           '',     69,   69",
        "'',           '',     33,   33",
        "'',           '',     100,  100",
        "'',           '',     60.3, 60.3",
        "58=57,        '',     69,   81",
        "51=2 52=-30,  51=1,   69,   71.7",
        "56=50,        '',     81,   75",
        "46=50,        '',     81,   50",
        "'',           58=57,  69,   69",
        "'mod:3,52,1280,0', '', 60,  66",
    })
    void aLoopIsInTuneAndClean(String zone, String presetZone, double key, double sounds) throws IOException {
        Voice voice = read(new TinyBank().preset("Sine", 0, 0, presetZone, zone + SINE))
                .voice("sine");
        Signal sound = held(note(voice, key));

        assertThat(sound.centsFrom(sounds)).isCloseTo(0, within(0.5));
        assertThat(sound.peak()).isCloseTo(sound.amplitudeAt(Signal.hertz(sounds)), within(1e-4));
    }

    @Test
    void keysAndVelocitiesPickZonesThatStartFromTheGlobalOne() throws IOException {
        Voice voice =
                voice("51=12 54=1", "43=0-59 53=0", "43=60-127 44=0-63 51=0 53=0", "43=60-127 44=64-127 51=7 53=0");

        assertThat(held(note(voice, 59)).brightness()).isCloseTo(Signal.hertz(71), within(1.0));
        assertThat(held(note(voice, 60).velocity(63)).brightness()).isCloseTo(Signal.hertz(60), within(1.0));
        assertThat(held(note(voice, 60).velocity(64)).brightness()).isCloseTo(Signal.hertz(67), within(1.0));
    }

    @ParameterizedTest
    @CsvSource({
        "'',                 50,  -12.04",
        "48=100,             100, -4",
        "37=100,             100, -9.6",
        "47=100,             20,  0",
        "'mod:0x502,48,0,0', 20,  4.3",
        "17=-500,            100, 3.01",
        "8=6900,             100, -3.01",
        "8=6900 9=120,       100, 2.99",
        "8=4500,             100, -24.1",
    })
    void levelsAreAsOnOtherPlayers(String zone, int velocity, double decibels) throws IOException {
        assertThat(decibels(held(note(voice(zone + SINE), 69).velocity(velocity))))
                .isCloseTo(decibels, within(0.1));
    }

    @Test
    void theEnvelopeWaitsRisesHoldsDecaysAndIsReleased() throws IOException {
        // A quarter of a second each, and then 48 dB a second down to 12 dB, and 96 dB a second.
        Note note = note(voice("33=-2400 34=-2400 35=-2400 36=1200 37=125 38=0" + SINE), 69)
                .length(ofMillis(1500));
        Signal sound = Signal.left(3, note);

        assertThat(sound.between(0, 0.24).peak()).isZero();
        for (double[] point : new double[][] {{0.375, -6}, {0.6, 0}, {0.875, -6}, {1.3, -12}, {1.75, -36}}) {
            assertThat(decibels(sound.between(point[0] - 0.0125, point[0] + 0.0125)))
                    .isCloseTo(point[1], within(0.3));
        }
        assertThat(note.end()).isBetween(ofMillis(2490), ofMillis(2510));
        assertThat(sound.between(2.5, 3).peak()).isZero();
    }

    @Test
    void vibratoAndTheModulationEnvelopeMoveThePitch() throws IOException {
        // A triangle wave of 1.02 Hz, at its peak after a quarter of its cycle.
        Signal wavering = Signal.left(1, note(voice("6=1200 24=-3600" + SINE), 69));
        Signal falling = Signal.left(1, note(voice("7=1200 28=0 29=1000" + SINE), 69));

        assertThat(wavering.between(0.235, 0.255).brightness()).isCloseTo(868, within(12.0));
        assertThat(wavering.between(0.71, 0.76).brightness()).isCloseTo(228, within(6.0));
        assertThat(falling.between(0.45, 0.55).brightness()).isCloseTo(622, within(6.0));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "1, 440, 440", "3, 440, 880"})
    void aLoopMayBeLeftForTheRestOfItsRecording(int mode, double whileHeld, double after) throws IOException {
        TinyBank bank =
                new TinyBank().sample(4400, 50, 150, i -> 0.5 * Math.sin(2 * Math.PI * i / (i < 150 ? 50 : 25)));
        Signal sound = Signal.left(
                2,
                note(
                        read(bank.preset("Two", 0, 0, "", "38=4800 54=" + mode + " 53=1"))
                                .voice(0),
                        69));

        assertThat(List.of(sound.between(0.5, 0.9), sound.between(1.05, 1.15))
                        .map(part -> part.peak() == 0 ? 0 : 10 * Math.rint(part.brightness() / 10)))
                .containsExactly(whileHeld, after);
    }

    @Test
    void aLoopThatLiesBeyondItsRecordingsEndIsLeftSafely() throws IOException {
        TinyBank bank = new TinyBank().sample(9000, 8000, 8500, i -> 0.5).preset("Odd", 0, 0, "", "1=-8000 54=3 53=1");

        assertThat(Signal.left(2, note(read(bank).voice(0), 69)).between(1.1, 2).peak())
                .isZero();
    }

    @Test
    void aClosedHatCutsOffAnOpenOneFromAnotherLayer() throws IOException {
        SoundFont band = read(new TinyBank()
                .preset(
                        "Kit",
                        128,
                        0,
                        "",
                        "38=8000 54=1",
                        "43=46-46 57=1 53=0",
                        "43=42-42 57=1 48=3000 53=0",
                        "43=49-49 53=0"));
        Score<String> score = Score.<String>in("c:minor")
                .voice("open", band.drums(0).pitch(46))
                .voice("closed", band.drums(0).pitch(42))
                .voice("crash", band.voice("Kit").pitch(49))
                .layer("open", "<x ~>")
                .layer("crash", "<x ~>")
                .layer("closed", "<[~ x ~ ~] ~>");
        Signal sound = Rehearsal.of(score, "", Tempo.of(110)).until(2000).sound(2);

        assertThat(sound.between(0.1, 0.5).amplitudeAt(Signal.hertz(46))).isGreaterThan(0.05);
        assertThat(sound.between(1.5, 2).amplitudeAt(Signal.hertz(46))).isLessThan(1e-4);
        assertThat(sound.between(1.5, 2).amplitudeAt(Signal.hertz(49))).isGreaterThan(0.05);
    }

    @Test
    void aSmallerOrTransposedDrumIsStillTheSameDrum() throws IOException {
        Voice drum = read(new TinyBank().preset("Kit", 128, 0, "", "43=69-69" + SINE))
                .drums(0)
                .pitch(69);

        assertThat(held(Note.of("drum", drum.transpose(2)).length(ofSeconds(1)).size(0.5))
                        .centsFrom(77))
                .isCloseTo(0, within(0.5));
    }

    @Test
    void aVoicesOwnMethodsShapeAPreset() throws IOException {
        Voice voice = voice("8=4500" + SINE);

        assertThat(decibels(held(note(voice.pitch(69).lowPass(440).gain(2), 69))))
                .isCloseTo(3.01, within(0.1));
        assertThat(Signal.left(2, note(voice, 69)).between(1.1, 2).peak()).isZero();
        assertThat(Signal.left(2, note(voice.release(ofSeconds(2)), 69))
                        .between(1.1, 2)
                        .peak())
                .isGreaterThan(1e-3);
        assertThat(held(note(voice.decay(ofMillis(300)), 69)).peak()).isZero();
    }

    @Test
    void aLayersVelocitiesReachAnyVoice() {
        Rehearsal<String> played = Rehearsal.of(
                        Score.<String>in("a:minor")
                                .voice("tone", Voice.sine())
                                .layer("tone", Layer.of("x x").velocity("100 50")),
                        "")
                .until(1900);

        assertThat(played.notes().map(Note::velocity)).startsWith(100, 50);
        assertThat(played.sound(2).between(1.2, 1.8).peak()
                        / played.sound(2).between(0.2, 0.8).peak())
                .isCloseTo(0.25, within(0.001));
    }

    @Test
    void renderingAllocatesNothingAndIsTheSameInAnyBlocks() throws IOException {
        Voice voice = voice("5=50 6=50 11=2000 8=8000 13=30 26=0 34=-1200 38=0 57=1" + SINE);
        List<Note> notes =
                List.range(0, 300).map(i -> note(voice, 30 + i % 70).gain(0.1).at(ofMillis(7L * i)));
        assertThat(Signal.render(Signal.mixerOf(notes), 1, 37)[0].samples())
                .isEqualTo(Signal.render(Signal.mixerOf(notes), 1, 512)[0].samples());

        Mixer mixer = Signal.mixerOf(notes);
        float[] samples = new float[Mixer.RATE];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        mixer.render(samples, samples, samples.length);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(300);
    }

    @Test
    void onlyTheSoundThatIsAskedForIsRead() throws IOException {
        // The second sample is made to last 2 GB, in a file that takes no room on the disk.
        byte[] small = new TinyBank()
                .sample(0, 0, 0, i -> 0)
                .preset("Small", 0, 0, "", SINE)
                .preset(
                        "Vast",
                        0,
                        1,
                        "",
                        "53=1",
                        "1=-1 53=1",
                        "1=-2 53=1",
                        "1=-3 53=1",
                        "1=-4 53=1",
                        "1=-5 53=1",
                        "1=-6 53=1",
                        "1=-7 53=1")
                .bytes();
        String text = new String(small, StandardCharsets.ISO_8859_1);
        int more = 2_100_000_000;
        ByteBuffer bytes = ByteBuffer.wrap(small).order(ByteOrder.LITTLE_ENDIAN);
        for (int at : new int[] {4, text.indexOf("sdta") - 4, text.indexOf("smpl") + 4}) {
            bytes.putInt(at, bytes.getInt(at) + more);
        }
        bytes.putInt(text.indexOf("shdr") + 8 + 46 + 24, more / 2);
        Path file = folder.resolve("vast.sf2");
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            int split = text.indexOf("sm24");
            out.write(small, 0, split);
            out.seek((long) split + more);
            out.write(small, split, small.length - split);
        }
        SoundFont band = SoundFont.read(file);

        assertThat(held(note(band.voice("Small"), 69)).centsFrom(69)).isCloseTo(0, within(0.5));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> band.voice("Vast"))
                .withMessageContaining("three quarters of the heap");
    }

    @Test
    void aMissingPresetGetsTheLikelyOnes() throws IOException {
        SoundFont band = read(new TinyBank()
                .preset("Kit", 128, 0, "", SINE)
                .preset("Rhodes", 0, 4, "", SINE)
                .preset("Piano", 0, 0, "", SINE));

        assertThat(band.presets()).containsExactly("Piano", "Rhodes", "Kit");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> band.voice("Rodes"))
                .withMessageEndingWith("has no preset \"Rodes\"; try Rhodes, Piano, Kit");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> band.voice(5))
                .withMessageEndingWith("has no program 5; try 0 (Piano), 4 (Rhodes)");
    }

    @Test
    void aBadFileIsRefusedInOneLine() throws IOException {
        byte[] whole = new TinyBank().preset("Sine", 0, 0, "", SINE).bytes();

        assertRefused(new TinyBank().version(3).preset("Sine", 0, 0, "", SINE).bytes(), "is an SF3 bank");
        assertRefused("RIFF....DLS colh".getBytes(StandardCharsets.US_ASCII), "is a DLS bank");
        assertRefused(new byte[0], "is not a SoundFont");
        assertRefused(Arrays.copyOf(whole, 200), "is cut short");
        assertRefused(Arrays.copyOf(whole, whole.length - 1), "is cut short");
        assertRefused(new TinyBank().bytes(), "has no presets");
        assertRefused(new TinyBank().preset("Sine", 0, 0, "", "53=7").bytes(), "is damaged: \"Sine\" plays a sample");
        whole[19] = 100;
        assertRefused(whole, "has tables of 1677 MB");
    }

    private void assertRefused(byte[] bytes, String why) throws IOException {
        Path file = Files.write(folder.resolve("bad.sf2"), bytes);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SoundFont.read(file))
                .withMessageStartingWith(file + " " + why)
                .withMessageNotContaining("\n");
    }

    @Test
    void aDamagedBankIsPlayedOrRefused() {
        String everything =
                "0=3 2=1 3=1 5=10 6=10 7=10 8=9000 9=50 10=10 11=10 13=10 17=10 22=1 26=1 34=-9000 36=1 37=9 38=1 40=1 48=1 51=1 52=1 56=99 57=1 mod:0x502,8,100,0x281 54=3 53=0";
        Fuzz.of(new TinyBank()
                        .preset("Sine", 0, 0, "51=1 mod:2,0,10,0", "17=1", everything)
                        .bytes())
                .file(folder.resolve("fuzz.sf2"), file -> {
                    SoundFont band = SoundFont.read(file);
                    Voice voice = band.voice(band.presets().head());
                    List<Note> notes =
                            List.of(0, 60, 127).map(key -> note(voice, key).length(ofMillis(20)));
                    assertThat(notes.map(Note::end)).allMatch(end -> !end.isNegative());
                    assertThat(Signal.left(0.05, notes).peak()).isLessThan(1);
                });
    }
}
