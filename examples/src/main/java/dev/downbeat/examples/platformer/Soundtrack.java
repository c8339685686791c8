package dev.downbeat.examples.platformer;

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
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** The music. Each level has its own tune, which starts bare; every few notes collected bring in one more player. */
final class Soundtrack {
    /** The players, in the order in which they join. */
    enum Band {
        BASS,
        DRUMS,
        KEYS,
        LEAD;

        static final int NOTES_EACH = 5;

        int notesNeeded() {
            return NOTES_EACH * (Array.of(values()).indexOf(this) + 1);
        }

        boolean playsIn(Run run) {
            return switch (run.phase()) {
                case TITLE -> this != DRUMS;
                case PLAYING -> run.notes() >= notesNeeded();
                case OVER -> run.cleared();
            };
        }
    }

    /** {@code roots} are the degrees on which the chords of a four-bar phrase stand. */
    private record Tune(String key, Seq<Integer> roots, String melody) {}

    private static final Seq<Tune> TUNES = Array.of(
            new Tune("f:major", Array.of(0, -3, -2, -4), """
                    <[4 ~ 4 2 ~ 4 7 ~] [6@2 4 1 ~ 4 6 8] [7 ~ 9 7 ~ 5 4 2] [3@2 5 7 ~ 5 4@1]
                     [4 ~ 4 2 ~ 4 7 9] [8@2 6 4 ~ 6 8 11] [9@2 7 5 ~ 7 9 7] [5 7 8 7@4 ~]>"""),
            new Tune("d:minor", Array.of(0, -2, 2, -1), """
                    <[7@2 ~ 4 7 8 9 ~] [9@2 7 5 ~ 5 7 9] [11@2 9 6 ~ 9 8 6] [8@3 6 3 ~ 6 8]
                     [7@2 ~ 4 7 8 9 11] [12@2 11 9 ~ 7 9 ~] [11 9 6 9 ~ 11 13 11] [10@2 8 6 8@3 ~]>"""),
            new Tune("e:minor", Array.of(0, 3, -2, -3), """
                    <[0 4 7 4 9 8 7 4] [3 5 7 10 ~ 9 7 5] [5 7 9 12 ~ 11 9 7] [8@2 6 4 8@2 11 ~]
                     [7 ~ 7 9 11@2 9 7] [10 ~ 10 9 7@2 5 7] [9 ~ 9 11 12@2 11 9] [11@3 8 6 4 1 ~]>"""));

    private static final Voice PLUCK =
            Voice.saw().lowPass(1_100).filterSweep(20, ofMillis(120)).decay(ofMillis(260));
    private static final Voice SPRING =
            Voice.rectangle(25).sweep(-12, ofMillis(140)).lowPass(2_500).decay(ofMillis(220));
    private static final Voice CRACK =
            Voice.noise().bandPass(1_200).filterSweep(30, ofMillis(160)).decay(ofMillis(380));

    static final Score<Run> SCORE = Studio.around(Score.<Run>in(run -> tune(run).key), ofMillis(1_800))
            .bus("music", Bus.plain().gain(1.15).lowPass((Run run) -> run.hearts() == 0 ? 600 : 20_000, "2n"))
            .voice("pluck", PLUCK)
            .voice("spring", SPRING)
            .voice("crack", CRACK)
            .layer(
                    "kick",
                    Layer.<Run>of(run -> run.hearts() == 0 ? "~" : "x*4")
                            .gain(0.7)
                            .gain("1 .75 .9 .75")
                            .bus(BEAT))
            .layer(
                    "chords",
                    onTheChord("pad", run -> "[0,2,4]").octave(4).gain(0.36).bus(HALL))
            .layer(
                    "bass",
                    onTheChord("bass", when(Band.BASS, "0 [~ 0] [7 0] [~ <4 7>]"))
                            .octave(2)
                            .gain(0.7)
                            .gain("1 [1 .7] [.9 .7] .8"))
            .layer(
                    "snare",
                    Layer.of(when(Band.DRUMS, "~ x ~ <x x x [x x*2]>"))
                            .gain(0.6)
                            .gain("1 1 1 [1 [.5 .75]]")
                            .bus(ROOM))
            .layer(
                    "hats",
                    Layer.of(when(Band.DRUMS, "[~ x]*3 [x x*2]"))
                            .gain(0.6)
                            .gain("1 .7 .9 [.5 [1 .5]]")
                            .pan(".6 .3")
                            .bus(ROOM))
            .layer(
                    "keys",
                    onTheChord("pluck", when(Band.KEYS, "[0 4 7 9 7 4 2 4]*2"))
                            .octave(4)
                            .gain(0.6)
                            .gain("[1 .55 .75 .55]*4")
                            .pan("[-.8 -.3]*4")
                            .lowPass("<1500 2500 4000 8000>")
                            .bus(ROOM))
            .layer(
                    "lead",
                    Layer.<Run>of(run -> Band.LEAD.playsIn(run) ? tune(run).melody : "~")
                            .octave(4)
                            .gain(0.6)
                            .gain("[1 .75 .9 .75]*2")
                            .bus(ECHO))
            .sound(Hero.JUMPED, () -> Note.of("spring").degree(11).gain(0.8))
            .sound(Hero.HURT, () -> Note.of("zap").pitch(45))
            .sound(Hero.HURT, () -> Note.of("boom").size(0.4).gain(0.7))
            .sound(Bugs.SQUASHED, () -> Note.of("zap").size(0.4).gain(0.7))
            .sound(
                    Prizes.COLLECTED,
                    notes -> Note.of("bell")
                            .degree(14 + notes % Band.NOTES_EACH)
                            .gain(0.9)
                            .pan(0.3 * (notes % Band.NOTES_EACH - 2)))
            .sound(Prizes.SAVED, Layer.of("[0 4 7] ~ ~ ~").voice("bell").octave(5))
            .sound(
                    Prizes.FINISHED,
                    Layer.of("[0 2 4 7] [4 7 9 11] [7,11,14] ~").voice("bell").octave(5))
            .sound(Machines.BOUNCED, () -> Note.of("spring").degree(7).size(2.5).gain(0.8))
            .sound(
                    Machines.BLOCK_COMING,
                    Layer.of("[4 4] ~ ~ ~").voice("blip").octave(5).gain(0.6))
            .sound(
                    Machines.BLOCK_CAME,
                    word -> Note.of("blip")
                            .degree(word.equals("cyan") ? 21 : 14)
                            .gain(0.75))
            .sound(Machines.BOLT_COMING, () -> Note.of("riser").length("4n").gain(0.7))
            .sound(
                    Machines.BOLT_CAME,
                    word -> Note.of("crack")
                            .pitch(word.equals("early") ? 64 : 55)
                            .gain(1.3));

    private Soundtrack() {}

    private static Tune tune(Run run) {
        return TUNES.get(run.stage());
    }

    private static Function<Run, String> when(Band player, String pattern) {
        return run -> player.playsIn(run) ? pattern : "~";
    }

    /** A layer whose degrees count from the root of each bar's chord, so that one figure fits every tune. */
    private static Layer<Run> onTheChord(String voice, Function<Run, String> figure) {
        return Layer.of(figure).map((step, onset, run) -> {
            Seq<Integer> roots = tune(run).roots;
            int root = roots.get(Math.floorMod(onset.begin().floor(), roots.size()));
            return Note.of(voice).degree(root + Integer.parseInt(step));
        });
    }
}
