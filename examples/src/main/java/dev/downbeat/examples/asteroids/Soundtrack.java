package dev.downbeat.examples.asteroids;

import static java.time.Duration.ofMillis;

import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Voice;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Four chords in C minor over a heartbeat. Every other layer tells the player something. */
final class Soundtrack {
    /** Two notes, which come faster as the wave is broken up. */
    private static final Seq<String> HEARTBEATS = Array.of("0 -1", "[0 -1]*2", "[0 -1]*3", "[0 -1]*4");

    private static final String ARPEGGIO = "<[0 2 4 7]*4 [-2 0 2 5]*4 [0 3 5 7]*4 [-1 1 3 6]*4>";
    private static final String THEME = "<[7@3 4 7@2 9 8] [7@3 5 2@4] [5@3 3 5@2 7 9] [8@3 6 8@2 ~@2]>";
    private static final String LAMENT = "<[11@3 9] [12@3 11] [10@3 9] [8@2 6 8]>";

    private static final Voice ENGINE =
            Voice.noise().lowPass(420).attack(ofMillis(15)).release(ofMillis(120));
    private static final Voice WARP = Voice.triangle().sweep(-30, ofMillis(250)).decay(ofMillis(450));

    static final Score<State> SCORE = Score.<State>in("c:minor")
            .voice("engine", ENGINE)
            .voice("warp", WARP)
            .layer("chords", Layer.of("<c:minor ab:major f:minor bb:major>").gain(0.7))
            .layer(
                    "theme",
                    Layer.<State>of(s -> s.isPlaying() ? "~" : THEME)
                            .voice("lead")
                            .gain(0.6))
            .layer("heartbeat", Layer.of(Soundtrack::heartbeat).voice("pulse").octave(2))
            .layer("drums", s -> s.isPlaying() ? "kick ~ [kick <~ kick>] ~" : "~")
            .layer("engine", Layer.<State>of(s -> s.mood().thrusting() ? "x*16" : "~"))
            .layer(
                    "thrust",
                    Layer.of(Soundtrack::arpeggio).voice("blip").octave(4).gain(0.6))
            .layer("hats", Soundtrack::hats)
            .layer("snare", s -> s.mood().danger() > 0.5 ? "~ x ~ <x [x x]>" : "~")
            .layer(
                    "siren",
                    Layer.<State>of(s -> s.mood().saucer() ? "[4 5]*4" : "~")
                            .voice("warp")
                            .octave(5)
                            .gain(0.45))
            .layer("last life", Layer.of(Soundtrack::lament).voice("lead").gain(0.55))
            .sound(Ship.SHOT, () -> Note.of("zap").degree(7).gain(0.5))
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
