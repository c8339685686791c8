package dev.downbeat.examples.parsec;

import static dev.downbeat.examples.common.Studio.BEAT;
import static dev.downbeat.examples.common.Studio.ECHO;
import static dev.downbeat.examples.common.Studio.HALL;
import static dev.downbeat.examples.common.Studio.ROOM;
import static java.time.Duration.ofMillis;

import dev.downbeat.examples.common.Studio;
import dev.downbeat.music.Bus;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Transition;
import dev.downbeat.world.kit.Phase;

/** A section for each wave, which comes in on the bar line while the wave is being announced. */
final class Soundtrack {
    private static final Transition NEXT_BAR =
            Transition.on("1m").stinger(Note.of("riser").length("2n").gain(0.5).endingOnLine());

    static final Score<State> SCORE = Studio.around(Score.<State>in("a:minor"), ofMillis(2_400))
            .bus("music", Bus.plain().highPass((State s) -> s.alert() == Alert.OUT_OF_FUEL ? 600 : 20, "2n"))
            .sections(state -> state.isPlaying() ? state.wave().foe() : Phase.TITLE, NEXT_BAR)
            .section(
                    Phase.TITLE,
                    s -> s.layer("chords", chords("<a:minor f:major c:major g:major>"))
                            .layer("bells", tune("bell", "<[7 4 2 4] [7 5 2 5] [9 6 4 6] [8 6 3 ~]>")))
            .section(
                    Foe.SWOOPER,
                    s -> band(s, "kick snare kick snare", "<0*8 -2*8 2*8 -1*8>")
                            .layer("chords", chords("<a:minor f:major c:major g:major>"))
                            .layer("tune", tune("lead", "<[7@3 4 2@2 4 7] [5@3 2 0@4] [6@3 4 2@2 4 6] [8@3 6 3@4]>")))
            .section(
                    Foe.URBITE,
                    s -> band(s.key("a:phrygian"), "kick ~ [kick kick] snare", "0 [~ 0] 1 [0 -1]")
                            .layer("chords", chords("<a:5 bb:major>"))
                            .layer("tune", tune("lead", "<[~ 4 ~ 5] [~ 4 ~ 1] [~ 4 ~ 7] [5 4 1 0]>")))
            .section(
                    Foe.LTF,
                    s -> band(s.key("d:dorian"), "kick [snare kick] kick snare", "<[0 7]*4 [3 10]*4>")
                            .layer("chords", chords("<d:m7 g:major>"))
                            .layer("tune", tune("blip", "<[0 2 4 6]*4 [3 5 7 9]*4>")))
            .section(
                    Foe.DRAMITE,
                    s -> band(s.key("e:phrygian:dominant"), "kick*2 snare kick*2 snare", "[0 0 0 1]*2")
                            .layer("chords", chords("<e:major [f:major e:major]>"))
                            .layer("tune", tune("lead", "<[4 5 4 2 1@2 2 1] [0@3 1 2@2 ~ ~]>")))
            .section(
                    Foe.SAUCER,
                    s -> band(s.key("c:whole:tone"), "kick [~ kick] snare ~", "0 ~ [3 0] [~ 2]")
                            .layer("chords", chords("<c:aug d:aug>"))
                            .layer("bells", tune("bell", "<[6 7 8 9 10 9 8 7] [11 9 7 5 10 8 6 4]>")))
            .section(
                    Foe.BYNITE,
                    s -> band(s.key("a:harmonic:minor"), "kick snare kick*2 [snare snare]", "<0*8 -2*8 3*8 4*8>")
                            .layer("chords", chords("<a:minor f:major d:minor e:major>"))
                            .layer(
                                    "tune",
                                    tune("lead", "<[7 ~ 7 6 7 9 7 4] [7 ~ 7 5 7 9 7 5] [10 9 7 5]*2 [8@2 6 4]>")))
            .section(
                    Foe.ASTEROID,
                    s -> band(s.key("a:minor:pentatonic"), "kick*4", "[0 0 5 0 0 4 0 3]*2")
                            .layer("chords", chords("<a:5 a:m7>"))
                            .layer(
                                    "snare",
                                    Layer.of("~ x ~ <x [x x x x]>")
                                            .gain("1 .9 1 [.9 .4 .6 .8]")
                                            .bus(ROOM))
                            .layer("tune", tune("blip", "[5 7 8 10 8 7]*2")))
            .layer("alarm", Layer.of(Soundtrack::alarm).voice("blip").gain(0.7))
            .sound(Ship.SHOT, () -> Note.of("zap").degree(7).gain(0.4))
            .sound(Ship.SALVO, Layer.of("[0,7] ~ ~ ~").voice("bell").octave(5).gain(0.45))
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
        return section.layer(
                        "drums",
                        Layer.of(drums).gain(0.75).gain("1 .9 [.9 .7] [1 .7]").bus(BEAT))
                .layer(
                        "hats",
                        Layer.of("[~ x]*3 [~ x*2]")
                                .gain(0.75)
                                .gain("1 .6 .9 [.7 [.7 .4]]")
                                .pan("-.6 .6 -.4 .4")
                                .bus(ROOM))
                .layer(
                        "bass",
                        Layer.of(bass)
                                .octave(2)
                                .length("16n")
                                .gain(0.8)
                                .gain("[1 .65]*4")
                                .lowPass("<900 1400 2200 3600>"));
    }

    private static Layer<State> tune(String voice, String notes) {
        return Layer.<State>of(notes)
                .voice(voice)
                .octave(4)
                .gain(0.55)
                .gain("[1 .7 .85 .7]*2")
                .pan("-.25 .25")
                .bus(ECHO);
    }

    private static Layer<State> chords(String chords) {
        return Layer.<State>of(chords).gain(0.7).bus(HALL);
    }

    private static String alarm(State state) {
        return switch (state.alert()) {
            case OVERHEATING -> "[a6 eb6]*4";
            case LOW_FUEL, OUT_OF_FUEL -> "[e6 e6] ~ ~ ~";
            case NONE -> "~";
        };
    }
}
