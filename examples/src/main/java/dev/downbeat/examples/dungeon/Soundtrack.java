package dev.downbeat.examples.dungeon;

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
import dev.downbeat.music.Voice;
import dev.downbeat.world.kit.Phase;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** The music. A kick drum marks the beat to step on; the multiplier brings in the rest; the monsters add percussion. */
final class Soundtrack {
    /** The degrees that a streak of steps plays, round and round. */
    private static final Seq<Integer> FOOTSTEPS = Array.of(7, 11, 9, 11, 14, 11, 9, 11);

    private static final String MELODY = """
            <[7@3 8 9@2 8 7] [9@3 7 5@2 ~ 7] [10@3 9 7@2 5 7] [8@2 6 4 6@2 8 ~]
             [11@3 9 7@2 9 11] [12@3 11 9@2 7 9] [10 12 10 9 7@2 10 9] [8@2 6@2 4@3 ~]>""";

    private static final Voice ORGAN = Voice.sine()
            .plus(Voice.sine().transpose(12).gain(0.6).pan(-1))
            .plus(Voice.triangle().transpose(12.08).gain(0.6).pan(1))
            .plus(Voice.sine().transpose(19).gain(0.3))
            .vibrato(0.06, 6)
            .attack(ofMillis(30))
            .release(ofMillis(300));
    private static final Voice HARP = Voice.rectangle(15).lowPass(2_400).decay(ofMillis(320));
    private static final Voice DROP = Voice.sine().sweep(-17, ofMillis(110)).decay(ofMillis(240));
    private static final Voice WOOD = Voice.triangle()
            .decay(ofMillis(90))
            .plus(Voice.noise().bandPass(1_900).resonance(0.6).decay(ofMillis(45)));
    private static final Voice WAIL =
            Voice.triangle().sweep(5, ofMillis(300)).attack(ofMillis(20)).decay(ofMillis(550));
    private static final Voice SWISH =
            Voice.noise().bandPass(1_500).filterSweep(26, ofMillis(90)).decay(ofMillis(180));

    static final Score<Crawl> SCORE = Studio.around(Score.<Crawl>in("d:harmonic:minor"), ofMillis(3_600))
            .bus(
                    "music",
                    Bus.plain().gain(1.2).lowPass((Crawl crawl) -> crawl.phase() == Phase.OVER ? 500 : 20_000, "1m"))
            .sections(crawl -> crawl.depth() % 3, Transition.on("1m"))
            .section(1, first -> first)
            .section(2, second -> second.key("c:harmonic:minor"))
            .section(0, third -> third.key("e:harmonic:minor"))
            .voice("organ", ORGAN)
            .voice("harp", HARP)
            .voice("drop", DROP)
            .voice("wood", WOOD)
            .voice("wail", WAIL)
            .voice("swish", Voice.inTurn(SWISH, SWISH.bandPass(1_100), SWISH.bandPass(2_000)))
            .layer(
                    "kick",
                    Layer.<Crawl>of(crawl -> crawl.phase() == Phase.OVER ? "~" : "x*4")
                            .gain(0.8)
                            .gain("1 .8 .9 .8")
                            .bus(BEAT))
            .layer(
                    "organ",
                    Layer.of("<[0,2,4] [0,2,5] [0,3,5] [-1,1,4]>")
                            .octave(3)
                            .gain(0.2)
                            .bus(HALL))
            .layer(
                    "bass",
                    Layer.of(from(1, "<[~ 0]*4 [~ -2]*4 [~ 3]*4 [[~ 4]*3 [4 -1]]>"))
                            .octave(2)
                            .gain(0.65)
                            .gain("1 .75 .9 .75")
                            .lowPass("<600 900 1400 2400>"))
            .layer(
                    "hats",
                    Layer.of(from(2, "[~ x]*4"))
                            .gain(0.6)
                            .gain("1 .6 .85 .6")
                            .pan(".6 -.3")
                            .bus(ROOM))
            .layer(
                    "snare",
                    Layer.of(from(2, "~ x ~ <x [x ~ ~ x]>"))
                            .gain(0.5)
                            .gain("1 1 1 [1 .6]")
                            .bus(ROOM))
            .layer(
                    "harp",
                    Layer.of(from(3, "<[7 4 2 4]*4 [7 5 2 5]*4 [7 5 3 5]*4 [6 4 1 4]*4>"))
                            .octave(4)
                            .gain(0.5)
                            .gain("[1 .5 .7 .5]*4")
                            .pan("[-.8 -.3 .3 .8]*4")
                            .bus(HALL))
            .layer(
                    "lead",
                    Layer.of(from(4, MELODY))
                            .octave(4)
                            .gain(0.45)
                            .gain("1 .8 .9 .8")
                            .bus(ECHO))
            .sound(
                    Hero.STEPPED,
                    streak -> Note.of("blip")
                            .degree(FOOTSTEPS.get(streak % FOOTSTEPS.size()))
                            .size(0.5)
                            .gain(0.6)
                            .pan(streak % 2 == 0 ? -0.35 : 0.35))
            .sound(Hero.STUMBLED, () -> Note.of("pulse").pitch(37).size(0.4).gain(0.7))
            .sound(Hero.WOUNDED, () -> Note.of("zap").pitch(43))
            .sound(Monsters.HEARD, Soundtrack::cryOf)
            .sound(Monsters.STRUCK, () -> Note.of("swish").gain(1.4))
            .sound(Monsters.SLAIN, () -> Note.of("boom").size(0.3).gain(0.7))
            .sound(
                    Loot.TAKEN,
                    loot -> Note.of("blip")
                            .degree(loot == Loot.GOLD ? 21 : 18)
                            .size(loot == Loot.GOLD ? 0.7 : 2)
                            .gain(0.5))
            .sound(
                    Dungeon.DESCENDED,
                    Layer.of("[14 11 9 7] [6 4 2 0] ~ ~").voice("harp").octave(4));

    private Soundtrack() {}

    /** A part that plays from a multiplier upward. The title screen has them all. */
    private static Function<Crawl, String> from(int multiplier, String pattern) {
        return crawl -> switch (crawl.phase()) {
            case TITLE -> pattern;
            case PLAYING -> crawl.groove().multiplier() >= multiplier ? pattern : "~";
            case OVER -> "~";
        };
    }

    private static Note cryOf(Species species) {
        return switch (species) {
            case SLIME -> Note.of("drop").degree(11).gain(1.1);
            case BAT -> Note.of("drop").degree(28).size(0.4).gain(0.5);
            case SKELETON -> Note.of("wood").degree(14).gain(1.4);
            case WRAITH -> Note.of("wail").degree(18).gain(0.7);
            case GOLEM -> Note.of("boom").size(0.6).gain(0.7);
        };
    }
}
