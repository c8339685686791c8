package dev.downbeat.examples.duel;

import static java.time.Duration.ofMillis;

import dev.downbeat.music.Bus;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Transition;
import dev.downbeat.music.Voice;
import dev.downbeat.music.audio.Audio;
import java.time.Duration;

/** Each boss's band, which comes in as the players keep their streak, and the instruments that are its attacks. */
final class Soundtrack {
    static final int STREAK_FOR_KEYS = 4;
    static final int STREAK_FOR_TUNE = 12;
    private static final String AT_REST = "at rest";

    /** Mostly overtones and rattle, since the band's kick and bass would hide a deep drum. */
    private static final Voice DRUM = Voice.triangle()
            .sweep(14, ofMillis(70))
            .decay(ofMillis(380))
            .gain(1.2)
            .plus(Voice.square()
                    .transpose(24)
                    .sweep(7, ofMillis(60))
                    .lowPass(3_600)
                    .decay(ofMillis(340))
                    .gain(3))
            .plus(Voice.noise().bandPass(1_800).decay(ofMillis(200)).gain(3));

    private static final Voice BELL = Voice.sine()
            .decay(ofMillis(700))
            .gain(1.3)
            .plus(Voice.sine().transpose(12).decay(ofMillis(350)).gain(0.5))
            .plus(Voice.sine().transpose(17.6).decay(ofMillis(160)).gain(0.6));
    private static final Voice SINGER = Voice.rectangle(30)
            .lowPass(3_200)
            .vibrato(0.15, 6)
            .attack(ofMillis(4))
            .decay(ofMillis(420))
            .gain(1.8);

    static final Score<State> SCORE = Boss.ALL
            .foldLeft(
                    Score.<State>in("a:minor")
                            .voice("drum", DRUM)
                            .voice("bell", BELL)
                            .voice("singer", SINGER)
                            .bus(
                                    "music",
                                    Bus.<State>plain()
                                            .lowPass(state -> state.muffled() ? 450 : 20_000, "16n")
                                            .duckedBy("effects", 0.65, "16n"))
                            .bus("effects", Bus.plain().reverb(0.3, ofMillis(1_200)))
                            .bus("hall", Bus.plain().delay("8n.", 0.3, 0.4).reverb(0.5, Duration.ofSeconds(3)))
                            .sections(Soundtrack::section, Transition.on("1m"))
                            .section(AT_REST, Soundtrack::atRest)
                            .section(State.Stage.ENDING, Soundtrack::ending),
                    (score, boss) -> score.section(boss, music -> band(music, boss)))
            // The boss is on the right, and the players on the left.
            .sound(Fight.CALL, attack -> noteOf(attack).pan(0.45))
            .sound(Fight.ANSWER, attack -> noteOf(attack).pan(-0.45))
            .sound(Fight.WOUND, () -> Note.of("boom").size(0.6).gain(0.7).pan(-0.3))
            .sound(Fight.WHIFF, () -> Note.of("hat").gain(0.9).pan(-0.45))
            .sound(Stages.CHOSEN, () -> Note.of("bell").pitch("a5").gain(0.6))
            .sound(Stages.WON, () -> Note.of("boom").gain(0.8))
            .sound(
                    Stages.WON,
                    Layer.of("[0 4 7 11] 14 ~ ~").voice("bell").octave(4).gain(0.7))
            .sound(Stages.LOST, Layer.of("7 4 1 0").voice("singer").octave(3).gain(0.7));

    private Soundtrack() {}

    private static Object section(State state) {
        return switch (state.stage()) {
            case FIGHT -> state.boss();
            case ENDING -> State.Stage.ENDING;
            default -> AT_REST;
        };
    }

    /** The instruments that were attacks play together, and for the first time in a major key. */
    private static Score<State> ending(Score<State> music) {
        return music.key("c:major")
                .layer("drums", stem(Boss.ENGINE, "drums"))
                .layer(
                        "chords",
                        Layer.of("<c:major g:major a:minor f:major>").gain(1.2).bus("hall"))
                .layer("bass", Layer.of("<[0*8] [4*8] [5*8] [3*8]>").octave(2).gain(0.7))
                .layer(
                        "tune",
                        Layer.of("<[4 ~ 2 4 7 ~ 4 ~] [8 ~ 6 4 ~ 4 5 6] [7 ~ 5 7 9 ~ 7 ~] [10 9 7 5 ~ 7 ~ ~]>")
                                .voice("singer")
                                .octave(4)
                                .gain(0.4)
                                .pan(-0.3)
                                .bus("hall"))
                .layer(
                        "bells",
                        Layer.of("~ <7 8 9 10> ~ <9 11 12 12>")
                                .voice("bell")
                                .octave(5)
                                .gain(0.25)
                                .pan(0.5)
                                .bus("hall"));
    }

    private static Score<State> atRest(Score<State> music) {
        return music.layer(
                        "chords",
                        Layer.of("<a:minor f:major d:minor e:sus4>").gain(1.2).bus("hall"))
                .layer("pulse", Layer.of("<0 -2 -4 -3>").octave(2))
                .layer(
                        "chimes",
                        Layer.of("<[7 ~ 9 11] [12 ~ 11 9] [10 ~ 9 7] [11 ~ ~ ~]>")
                                .voice("bell")
                                .octave(4)
                                .gain(0.35)
                                .pan("-.5 .5")
                                .bus("hall"));
    }

    private static Score<State> band(Score<State> music, Boss boss) {
        return music.layer("drums", stem(boss, "drums"))
                .layer("bass", stem(boss, "bass"))
                .layer(
                        "keys",
                        stem(boss, "keys").gain(state -> state.tally().streak() >= STREAK_FOR_KEYS ? 1 : 0, "2n"))
                .layer(
                        "tune",
                        stem(boss, "tune").gain(state -> state.tally().streak() >= STREAK_FOR_TUNE ? 1 : 0, "1m"));
    }

    private static Layer<State> stem(Boss boss, String part) {
        return Layer.<State>stem(Audio.resource(Soundtrack.class, boss.file() + "-" + part + ".ogg"), boss.bpm)
                .fromTop();
    }

    private static Note noteOf(Attack attack) {
        return Note.of(
                        switch (attack.move()) {
                            case JUMP -> "drum";
                            case PARRY -> "bell";
                            case LOW, HIGH -> "singer";
                        })
                .pitch(attack.pitch());
    }
}
