package dev.downbeat.examples.asteroids;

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
import dev.downbeat.music.Voice;
import dev.downbeat.world.kit.Phase;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Function;

/**
 * Four chords in C minor over a heartbeat, and a tune that grows with the waves. Every other layer tells the player
 * something.
 */
final class Soundtrack {
    /** Two notes, which come faster as the wave is broken up. */
    private static final Seq<String> HEARTBEATS = Array.of("0 -1", "[0 -1]*2", "[0 -1]*3", "[0 -1]*4");

    private static final String ARPEGGIO = "<[0 2 4 7]*4 [-2 0 2 5]*4 [0 3 5 7]*4 [-1 1 3 6]*4>";
    private static final String OUTLINE = "<[7 ~ ~ 4] [7 ~ 2 ~] [5 ~ ~ 3] [8 ~ 6 ~]>";
    private static final String CALL = "[7@3 4 7@2 9 8] [7@3 5 2@4] [5@3 3 5@2 7 9] [8@3 6 8@2 ~@2]";
    private static final String ANSWER = "[11@3 9 11@2 14 13] [12@3 9 7@4] [10@2 9 7 10@2 12 10] [8@2 10 8 13@3 ~]";
    private static final String THEME = "<" + CALL + " " + ANSWER + ">";
    private static final String HARMONY = """
            <[4@3 2 4@4] [5@3 2 0@4] [3@3 0 3@4] [6@3 3 6@2 ~@2]
             [9@3 7 9@2 11@2] [9@3 7 5@4] [7@2 5@2 7@4] [6@4 10@3 ~]>""";
    private static final String SPARKLE = "<[~ 11 9 7]*2 [~ 12 9 7]*2 [~ 12 10 7]*2 [~ 13 10 8]*2>";

    /** What each player has to play in each wave, from the first. The last holds for all later waves. */
    private static final Seq<String> TUNE = Array.of("~", "<" + CALL + ">", THEME);

    private static final Seq<String> BELLS = Array.of(OUTLINE, "~", "~", "~", SPARKLE);
    private static final Seq<String> SECOND_VOICE = Array.of("~", "~", "~", HARMONY);
    private static final Seq<String> BASS = Array.of(
            "~",
            "<0 -2 3 -1>",
            "<[0@3 0@3 0@2] [-2@3 -2@3 -2@2] [3@3 3@3 3@2] [-1@3 -1@3 -1@2]>",
            "<[0 7]*4 [-2 5]*4 [3 10]*4 [-1 6]*4>");

    private static final String LAMENT = "<[11@3 9] [12@3 11] [10@3 9] [8@2 6 8]>";

    private static final Voice ENGINE =
            Voice.noise().lowPass(420).attack(ofMillis(15)).release(ofMillis(120));
    private static final Voice WARP = Voice.triangle().sweep(-30, ofMillis(250)).decay(ofMillis(450));

    static final Score<State> SCORE = Studio.around(Score.<State>in("c:minor"), ofMillis(3_200))
            .bus("music", Bus.plain().lowPass((State s) -> s.phase() == Phase.OVER ? 700 : 20_000, "1m"))
            .voice("engine", ENGINE)
            .voice("warp", WARP)
            .layer(
                    "chords",
                    Layer.of("<c:minor ab:major f:minor bb:major>").gain(0.75).bus(HALL))
            .layer(
                    "theme",
                    Layer.of(Soundtrack::theme)
                            .voice("lead")
                            .octave(4)
                            .gain(0.5)
                            .gain("1 .8 .9 .8")
                            .bus(ECHO))
            .layer(
                    "second voice",
                    Layer.of(byWave(SECOND_VOICE))
                            .voice("lead")
                            .octave(4)
                            .gain(0.3)
                            .pan(-0.6)
                            .bus(HALL))
            .layer(
                    "bells",
                    Layer.of(byWave(BELLS))
                            .octave(4)
                            .gain(0.7)
                            .gain("1 .7 .85 .7")
                            .pan("-.5 .5 .3 -.3")
                            .bus(ECHO))
            .layer(
                    "bass",
                    Layer.of(byWave(BASS)).octave(2).gain(0.35).gain("[1 .7]*4").lowPass("<700 1000 1400 2400>"))
            .layer(
                    "heartbeat",
                    Layer.of(Soundtrack::heartbeat)
                            .voice("pulse")
                            .octave(2)
                            .gain(0.85)
                            .gain("1 .8 .9 .8"))
            .layer(
                    "drums",
                    Layer.<State>of(s -> s.isPlaying() ? "kick ~ [kick <~ kick>] ~" : "~")
                            .gain(0.8)
                            .gain("1 1 [.9 .65] 1")
                            .bus(BEAT))
            .layer(
                    "engine",
                    Layer.<State>of(s -> s.mood().thrusting() ? "x*16" : "~").pan("[-.4 .4]*8"))
            .layer(
                    "thrust",
                    Layer.of(Soundtrack::arpeggio)
                            .voice("blip")
                            .octave(4)
                            .gain(0.5)
                            .gain("[1 .5 .7 .5]*4")
                            .pan("[-.7 .7]*8")
                            .bus(ECHO))
            .layer(
                    "hats",
                    Layer.of(Soundtrack::hats)
                            .gain("[.6 .4 1 .4]*4")
                            .pan("[-.5 .5]*2")
                            .bus(ROOM))
            .layer(
                    "snare",
                    Layer.<State>of(s -> s.mood().danger() > 0.5 ? "~ x ~ <x [x x]>" : "~")
                            .gain("1 .85 1 [.85 .5]")
                            .bus(ROOM))
            .layer(
                    "siren",
                    Layer.<State>of(s -> s.mood().saucer() ? "[4 5]*4" : "~")
                            .voice("warp")
                            .octave(5)
                            .gain(0.45)
                            .pan("-.8 -.3 .8 .3")
                            .bus(ROOM))
            .layer(
                    "last life",
                    Layer.of(Soundtrack::lament).voice("lead").gain(0.55).bus(ECHO))
            .sound(Ship.SHOT, () -> Note.of("zap").degree(7).gain(0.4))
            .sound(Ship.SALVO, Layer.of("[0,4,7] ~ ~ ~").voice("bell").octave(5).gain(0.45))
            .sound(Ship.JUMP, () -> Note.of("warp").degree(21))
            .sound(Ship.WRECK, () -> Note.of("boom").gain(1.3))
            .sound(Ship.WRECK, Layer.of("[7 4 2 0] -3 ~ ~").voice("lead").gain(0.6))
            .sound(
                    Rocks.BOOM,
                    size -> Note.of("boom")
                            .size(size.radius / Rocks.Size.LARGE.radius)
                            .gain(0.6))
            .sound(
                    Rocks.CLEARED,
                    Layer.of("[0 2 4 7] [9 11] 14 ~").voice("lead").gain(0.6))
            .sound(Saucers.GUN, () -> Note.of("zap").degree(0).gain(0.7))
            .sound(Saucers.DOWNED, () -> Note.of("boom").size(0.7))
            .sound(Saucers.DOWNED, Layer.of("[4 7 9 11] ~ ~ ~").voice("blip").octave(5))
            .sound(
                    Awards.EXTRA_LIFE,
                    Layer.of("[7 11 14]*2 [7 11 14]*2 ~ ~").voice("blip").octave(4));

    private Soundtrack() {}

    private static String theme(State state) {
        return state.isPlaying() ? byWave(TUNE).apply(state) : THEME;
    }

    /** On the last life, the lament takes the place of them all. */
    private static Function<State, String> byWave(Seq<String> parts) {
        return state ->
                state.isPlaying() && state.lives() > 1 ? parts.get(Math.min(state.wave(), parts.size()) - 1) : "~";
    }

    private static String heartbeat(State state) {
        return HEARTBEATS.get(state.isPlaying() ? (int) (state.progress() * HEARTBEATS.size()) : 0);
    }

    private static String arpeggio(State state) {
        return state.mood().thrusting() ? ARPEGGIO : "~";
    }

    private static String hats(State state) {
        double danger = state.mood().danger();
        return danger > 0.7 ? "x*16" : danger > 0.2 ? "[~ x]*4" : "~";
    }

    private static String lament(State state) {
        return state.isPlaying() && state.lives() == 1 ? LAMENT : "~";
    }
}
