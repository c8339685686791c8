package dev.downbeat.music;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.testing.Fuzz;
import dev.downbeat.testing.TinyBank;
import dev.downbeat.testing.TinySong;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every preset is a sine wave, so pitches and levels can be read from the sound. */
class MidiTest {
    private static final String SINE = "54=1 53=0";
    private static final String TWO_BARS = "0:90 3C 64; 1000:90 3D 64; 2000:90 3E 64; 3000:90 3F 64; 4000:B0 7B 00";

    @TempDir
    Path folder;

    private SoundFont band;

    @BeforeEach
    void makeBank() throws IOException {
        band = SoundFont.read(new TinyBank()
                .preset("Piano", 0, 0, "", SINE)
                .preset("Organ", 0, 16, "", SINE)
                .preset("Detuned", 8, 16, "", SINE)
                .preset("Kit", 128, 0, "", SINE)
                .preset("Room", 128, 8, "", SINE)
                .write(folder.resolve("band.sf2")));
    }

    private Midi read(byte[] file) throws IOException {
        return Midi.read(Files.write(folder.resolve("song.mid"), file), band);
    }

    private static Rehearsal<String> play(Midi song, Tempo tempo) {
        return Rehearsal.of(Score.<String>in("c:major").midi(song), "", tempo);
    }

    private Rehearsal<String> playOnce(String... tracks) throws IOException {
        Midi song = read(TinySong.of(tracks)).once();
        return play(song, song.tempo()).until(2000);
    }

    @Test
    void eachChannelIsALayerAtTheFilesTempo() throws IOException {
        // 100 bpm in 3/4, and then 150. The bass's second note has no status byte, and ends the first with no velocity.
        Midi song = read(TinySong.of(
                "0:FF 51 03 0927C0; 0:FF 58 04 03021808; 1500:FF 51 03 061A80",
                "0:FF 03 04 42617373; 0:91 24 50; 250:FF 01 00; 500:24 00; 2000:26 7F; 2500:81 26 00",
                "1500:99 2A 64; 1500:89 2A 00"));
        Rehearsal<String> played = play(song, song.tempo()).until(2500);

        assertThat(song.channels()).containsExactly(2, 10);
        assertThat(song.channel("Bass")).isEqualTo(2);
        assertThat(song.tempo().barLength(0)).isEqualTo(Fraction.of(3));
        assertThat(song.duration()).isEqualTo(ofMillis(2600));
        assertThat(played.notes()
                        .map(note -> "%s %s %d %d %d"
                                .formatted(
                                        note.layer(),
                                        note,
                                        note.velocity(),
                                        note.time().toMillis(),
                                        note.length().toMillis())))
                .containsExactly(
                        "channel 2 Piano 36.0 at 0.000000 s 80 0 600",
                        "channel 10 Kit 42.0 at 1.800000 s 100 1800 0",
                        "channel 2 Piano 38.0 at 2.200000 s 127 2200 400");
        assertThat(played.sound(2).between(1.8, 1.82).peak()).isGreaterThan(0.01);
    }

    @ParameterizedTest
    @CsvSource({
        "0:C0 10,                                   0, Organ",
        "0:B0 00 08; 0:C0 10,                       0, Detuned",
        "0:C0 10; 0:B0 00 08,                       0, Organ",
        "0:B0 20 08; 0:C0 10,                       0, Organ",
        "0:B0 00 05; 0:C0 10,                       0, Organ",
        "0:C0 11,                                   0, Piano",
        "0:B9 00 08; 0:C9 08,                       9, Room",
        "0:C9 10,                                   9, Kit",
        "0:F0 05 7E7F0901F7; 0:B0 00 08; 0:C0 10,   0, Organ",
        "0:C0 10; 0:F0 05 7E7F0901F7,               0, Piano",
        "0:F0 05 7E7F0903F7; 0:B0 00 08; 0:C0 10,   0, Organ",
        "0:C0 10; 0:F0 05 7E7F0903F7,               0, Piano",
        "0:F0 0A 41104212401A15020FF7; 0:CA 08,     A, Room",
        "0:F0 08 43104C00007E00F7; 0:B0 00 7F; 0:C0 00, 0, Kit",
    })
    void programsAndBanksPickAPresetOrTheNearest(String setUp, String channel, String preset) throws IOException {
        assertThat(playOnce(setUp + "; 0:9" + channel + "45 64").notes().map(Note::voice))
                .containsExactly(preset);
    }

    @ParameterizedTest
    @CsvSource({
        "100:80 45 00,                                              100",
        "100:90 45 64; 200:80 45 00,                                100",
        "50:B0 40 7F; 100:80 45 00; 700:B0 40 00,                   700",
        "50:B0 40 7F; 60:B0 40 00; 100:80 45 00,                    100",
        "50:B0 40 7F; 100:B0 7B 00; 700:B0 79 00,                   700",
        "50:B0 42 7F; 100:80 45 00; 200:B0 40 7F; 300:B0 40 00; 700:B0 42 00, 700",
        "50:B0 40 7F; 100:B0 78 00,                                 100",
        "100:B1 7B 00,                                              900",
    })
    void aNoteLastsUntilItsKeyAndThePedalsAreUp(String events, long millis) throws IOException {
        assertThat(playOnce("0:90 45 64;" + events + "; 900:FF 01 00")
                        .notes()
                        .head()
                        .length())
                .isEqualTo(ofMillis(millis));
    }

    @ParameterizedTest
    @CsvSource({
        "400:E0 00 00,                                              67,    0,     0",
        "0:B0 65 00; 0:B0 64 00; 0:B0 06 0C; 400:E0 00 60,          75,    0,     0",
        "0:B0 65 00; 0:B0 64 00; 0:B0 63 01; 0:B0 06 0C; 400:E0 00 60, 70, 0,     0",
        "400:B0 65 00; 400:B0 64 02; 400:B0 06 43,                  72,    0,     0",
        "400:B0 65 00; 400:B0 64 01; 400:B0 06 60,                  69.5,  0,     0",
        "400:B0 07 32,                                              69,    -12,   -12",
        "400:B0 0B 40,                                              69,    -11.9, -11.9",
        "400:B0 0A 20,                                              69,    2.3,   -5.3",
        "400:B0 0B 40; 400:B0 07 32; 400:E0 00 00; 450:B0 79 00,    69,    -12,   -12",
    })
    void controllersReachANoteThatSounds(String events, double pitch, double left, double right) throws IOException {
        Signal[] sides = Signal.render(
                Signal.mixerOf(
                        playOnce("0:90 45 64;" + events + "; 1000:80 45 00").notes()),
                1,
                512);
        Signal before = sides[0].between(0.1, 0.4);

        assertThat(before.centsFrom(69)).isCloseTo(0, within(0.5));
        assertThat(sides[0].between(0.5, 1).centsFrom(pitch)).isCloseTo(0, within(0.5));
        assertThat(Signal.decibels(sides[0].between(0.5, 1).rms() / before.rms()))
                .isCloseTo(left, within(0.1));
        assertThat(Signal.decibels(sides[1].between(0.5, 1).rms() / before.rms()))
                .isCloseTo(right, within(0.1));
    }

    @Test
    void withPortamentoANoteSlidesFromOneThatIsDown() throws IOException {
        Signal sound = playOnce("0:B0 41 7F; 0:B0 05 04; 0:90 39 64; 100:90 45 64; 100:80 39 00; 1000:80 45 00")
                .sound(1);

        assertThat(sound.between(0.331, 0.381).brightness()).isCloseTo(Signal.hertz(63), within(5.0));
        assertThat(sound.between(0.7, 1).centsFrom(69)).isCloseTo(0, within(0.5));
    }

    @Test
    void controllersFollowATempoThatChangesWhileTheirNoteSounds() throws IOException {
        Rehearsal<String> played = play(
                        read(TinySong.of("0:90 45 64; 1500:B0 07 00; 2000:80 45 00"))
                                .once(),
                        Tempo.of(60))
                .until(500);
        played.clock.changeTempo(240);
        Signal sound = played.until(2000).sound(2);

        assertThat(sound.between(1.49, 1.498).peak()).isGreaterThan(0.04);
        assertThat(sound.between(1.503, 2).peak()).isLessThan(1e-5);
    }

    @Test
    void aFileLoopsOnItsLastBarLineAtTheGamesTempoAndInAnyMetre() throws IOException {
        Midi song = read(TinySong.of("0:90 45 64; 1500:B0 07 00; 1500:90 46 64; 2010:B0 7B 00"));
        Rehearsal<String> played = play(song, Tempo.of(100).metre(0, 7, 8)).until(4500);

        assertThat(played.millis("Piano")).containsExactly(0.0, 1800.0, 2400.0, 4200.0);
        assertThat(played.sound(3).between(2.5, 3).peak())
                .as("the volume starts again too")
                .isGreaterThan(0.04);
        assertThat(play(song.once(), Tempo.of(100)).until(4500).millis("Piano")).containsExactly(0.0, 1800.0);
    }

    @Test
    void theStateBringsAPartInMidNoteWithItsControllers() throws IOException {
        Midi song = read(TinySong.of("0:90 45 64; 200:E0 00 00; 4000:80 45 00"));
        Score<Boolean> score = Score.<Boolean>in("c:major")
                .midi(song, (channel, layer) -> layer.gain((Boolean on) -> on ? 1 : 0, "16n"));
        Signal sound = Rehearsal.of(score, false, Tempo.of(110))
                .until(1000)
                .set(true)
                .until(2000)
                .sound(2);

        assertThat(sound.between(0, 1).peak()).isZero();
        assertThat(sound.between(1.5, 2).centsFrom(67)).isCloseTo(0, within(0.5));
    }

    @Test
    void aSectionStartsItFromTheTop() throws IOException {
        Midi song = read(TinySong.of(TWO_BARS));
        Score<String> score = Score.<String>in("c:major")
                .sections(state -> state, Transition.on("1m"))
                .section("quiet", quiet -> quiet)
                .section("song", loud -> loud.midi(song, (channel, layer) -> layer.fromTop()));
        Rehearsal<String> played = Rehearsal.of(score, "quiet", Tempo.of(100))
                .until(500)
                .set("song")
                .until(7500);

        assertThat(played.pitches()).containsExactly(60, 61, 62, 63, 60);
        assertThat(played.millis("Piano")).startsWith(2400.0, 3600.0);
    }

    @Test
    void aNewSpliceTakesOverOnItsLine() throws IOException {
        Midi song = read(TinySong.of(TWO_BARS)).once();
        Score<Splice> score = Score.<Splice>in("c:major").layerFrom("tune", splice -> song.layer(1, splice));
        Rehearsal<Splice> played = Rehearsal.of(
                        score, Splice.at(1, song.tempo()).from(1), Tempo.of(100))
                .until(2500)
                .set(Splice.at(2, song.tempo()))
                .until(6500);

        assertThat(played.pitches()).containsExactly(62, 63, 60, 61);
        assertThat(played.millis("Piano")).containsExactly(2400.0, 3600.0, 4800.0, 6000.0);
    }

    @Test
    void temposThatNoClockCanFollowAreWorkedIntoTheNotes() throws IOException {
        // 6,000 bpm for ten beats, and then 120.
        assertThat(playOnce("0:FF 51 03 002710; 5000:FF 51 03 07A120; 5000:90 45 64; 5500:90 46 64")
                        .millis("Piano"))
                .containsExactly(100.0, 600.0);
    }

    @Test
    void aFileWrappedForWindowsOrWithMoreAfterItIsTheSame() throws IOException {
        byte[] song = TinySong.of(TWO_BARS);
        byte[] wrapped = ByteBuffer.allocate(song.length + 40)
                .put("RIFF....RMIDdata....".getBytes(StandardCharsets.US_ASCII))
                .put(song)
                .array();

        assertThat(play(read(wrapped), Tempo.of(120)).until(3500).pitches()).containsExactly(60, 61, 62, 63);
    }

    @Test
    void aBadFileIsRefusedInOneLine() throws IOException {
        byte[] whole = TinySong.of(TWO_BARS);

        assertRefused(new byte[0], "it is not a MIDI file");
        assertRefused(Arrays.copyOf(whole, 30), "damaged or cut short");
        assertRefused(Arrays.copyOf(whole, 4_000_001), "over the limit of 4 MB");
        assertRefused(TinySong.of("7200001:90 45 64"), "the limit of 2 hours");
        assertRefused(TinySong.of("3000:90 45 64" + "; 3500:45 64".repeat(10_000)), "10,000 notes in a second, 3 s in");
        assertThat(read(TinySong.of("2000:90 45 64" + "; 3500:45 64".repeat(10_000)))
                        .channels())
                .containsExactly(1);
        Midi song = read(whole);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> song.layer(2))
                .withMessage("channel 2 has no notes; try 1");
    }

    private void assertRefused(byte[] file, String why) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(file))
                .withMessageContainingAll("song.mid: ", why)
                .withMessageNotContaining("\n");
    }

    @Test
    void aDamagedFileIsPlayedOrRefused() {
        byte[] song = TinySong.of(
                "0:FF 51 03 0927C0; 0:FF 58 04 03021808; 0:F0 0A 41104212401A15020FF7; 9:FF 51 03 061A80",
                "0:FF 03 01 42; 0:C0 10; 0:B0 65 00; 0:64 00; 0:06 0C; 0:41 7F; 1:90 45 64; 2:46 64; 3:A0 45 10; 4:D0 10; 5:E0 00 00; 6:B0 40 7F; 7:80 45 00; 8:B0 78 00");
        Fuzz.of(song).rounds(500).file(folder.resolve("fuzz.mid"), file -> {
            Midi read = Midi.read(file, band);
            assertThat(play(read, read.tempo()).until(50).sound(0.05).peak()).isLessThan(1);
        });
    }
}
