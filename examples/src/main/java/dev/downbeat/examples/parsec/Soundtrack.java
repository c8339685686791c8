package dev.downbeat.examples.parsec;

import static java.time.Duration.ofMillis;

import dev.downbeat.examples.common.Phase;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Transition;
import dev.downbeat.music.Voice;

/** A section for each wave, which comes in on the bar line while the wave is being announced. */
final class Soundtrack {
    private static final Transition NEXT_BAR =
            Transition.on("1m").stinger(Note.of("riser").length("2n").gain(0.5).endingOnLine());

    private static final Voice BELL = Voice.sine()
            .decay(ofMillis(700))
            .plus(Voice.sine().transpose(19).decay(ofMillis(250)).gain(0.35));

    static final Score<State> SCORE = Score.<State>in("a:minor")
            .voice("bell", BELL)
            .sections(state -> state.isPlaying() ? state.wave().foe() : Phase.TITLE, NEXT_BAR)
            .section(
                    Phase.TITLE,
                    s -> s.layer("chords", "<a:minor f:major c:major g:major>")
                            .layer("bells", tune("bell", "<[7 4 2 4] [7 5 2 5] [9 6 4 6] [8 6 3 ~]>")))
            .section(
                    Foe.SWOOPER,
                    s -> band(s, "kick snare kick snare", "<0*8 -2*8 2*8 -1*8>")
                            .layer(
                                    "chords",
                                    Layer.of("<a:minor f:major c:major g:major>")
                                            .gain(0.6))
                            .layer("tune", tune("lead", "<[7@3 4 2@2 4 7] [5@3 2 0@4] [6@3 4 2@2 4 6] [8@3 6 3@4]>")))
            .section(
                    Foe.URBITE,
                    s -> band(s.key("a:phrygian"), "kick ~ [kick kick] snare", "0 [~ 0] 1 [0 -1]")
                            .layer("tune", tune("lead", "<[~ 4 ~ 5] [~ 4 ~ 1] [~ 4 ~ 7] [5 4 1 0]>")))
            .section(
                    Foe.LTF,
                    s -> band(s.key("d:dorian"), "kick [snare kick] kick snare", "<[0 7]*4 [3 10]*4>")
                            .layer("tune", tune("blip", "<[0 2 4 6]*4 [3 5 7 9]*4>")))
            .section(
                    Foe.DRAMITE,
                    s -> band(s.key("e:phrygian:dominant"), "kick*2 snare kick*2 snare", "[0 0 0 1]*2")
                            .layer("tune", tune("lead", "<[4 5 4 2 1@2 2 1] [0@3 1 2@2 ~ ~]>")))
            .section(
                    Foe.SAUCER,
                    s -> band(s.key("c:whole:tone"), "kick [~ kick] snare ~", "0 ~ [3 0] [~ 2]")
                            .layer("bells", tune("bell", "<[6 7 8 9 10 9 8 7] [11 9 7 5 10 8 6 4]>")))
            .section(
                    Foe.BYNITE,
                    s -> band(s.key("a:harmonic:minor"), "kick snare kick*2 [snare snare]", "<0*8 -2*8 3*8 4*8>")
                            .layer(
                                    "chords",
                                    Layer.of("<a:minor f:major d:minor e:major>")
                                            .gain(0.6))
                            .layer(
                                    "tune",
                                    tune("lead", "<[7 ~ 7 6 7 9 7 4] [7 ~ 7 5 7 9 7 5] [10 9 7 5]*2 [8@2 6 4]>")))
            .section(
                    Foe.ASTEROID,
                    s -> band(s.key("a:minor:pentatonic"), "kick*4", "[0 0 5 0 0 4 0 3]*2")
                            .layer("snare", "~ x ~ <x [x x x x]>")
                            .layer("tune", tune("blip", "[5 7 8 10 8 7]*2")))
            .layer("alarm", Layer.of(Soundtrack::alarm).voice("blip").gain(0.7))
            .sound(Ship.SHOT, () -> Note.of("zap").degree(7).gain(0.4))
            .sound(Ship.SHIFT, lift -> Note.of("click").pitch(79 + 5 * lift.number))
            .sound(Ship.WRECK, () -> Note.of("boom").gain(1.3))
            .sound(Planet.PUMP, level -> Note.of("bell").degree(7 + level).gain(0.6))
            .sound(Enemies.GUN, foe -> Note.of("zap").degree(0).gain(0.7))
            .sound(Enemies.DENT, armour -> Note.of("blip").degree(18 - armour).gain(0.6))
            .sound(
                    Enemies.BOOM,
                    foe -> Note.of("boom").size(foe.hunts() ? 0.8 : 0.4).gain(0.8))
            .sound(
                    Waves.LEVEL_DONE,
                    Layer.of("[0 2 4 7] [4 7 9 11] 14 ~").voice("bell").octave(4));

    private Soundtrack() {}

    private static Score<State> band(Score<State> section, String drums, String bass) {
        return section.layer("drums", Layer.of(drums).gain(0.9))
                .layer("hats", Layer.of("[~ x]*4").gain(0.7))
                .layer("bass", Layer.of(bass).octave(2).length("16n").gain(0.9));
    }

    private static Layer<State> tune(String voice, String notes) {
        return Layer.<State>of(notes).voice(voice).octave(4).gain(0.55);
    }

    private static String alarm(State state) {
        return switch (state.alert()) {
            case OVERHEATING -> "[a6 eb6]*4";
            case LOW_FUEL, OUT_OF_FUEL -> "[e6 e6] ~ ~ ~";
            case NONE -> "~";
        };
    }
}
