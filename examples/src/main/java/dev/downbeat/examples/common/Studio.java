package dev.downbeat.examples.common;

import static java.time.Duration.ofMillis;

import dev.downbeat.music.Bus;
import dev.downbeat.music.Score;
import dev.downbeat.music.Voice;
import java.time.Duration;

/**
 * The buses and wide voices that the larger games share. The beat and the bass stay dry and in the middle, so that
 * they are easy to keep time to, and everything else is spread around them.
 */
public final class Studio {
    /** The drum that the pads make way for. */
    public static final String BEAT = "beat";

    /** A small room, for the other drums. */
    public static final String ROOM = "room";

    /** A large hall, ducked by the beat, for chords. */
    public static final String HALL = "hall";

    /** Echoes and a little of the hall, for tunes. */
    public static final String ECHO = "echo";

    /** Two saws a little out of tune, one to each side. */
    private static final Voice STRINGS = Voice.saw()
            .transpose(-0.09)
            .pan(-0.75)
            .plus(Voice.saw().transpose(0.09).pan(0.75))
            .lowPass(2_200)
            .filterSweep(-12, ofMillis(1_500))
            .gain(0.45)
            .attack(ofMillis(90))
            .release(ofMillis(600));

    private static final Voice LEAD = Voice.rectangle(33)
            .gain(0.75)
            .plus(Voice.saw().transpose(-0.1).gain(0.3).pan(-1))
            .plus(Voice.saw().transpose(0.1).gain(0.3).pan(1))
            .lowPass(3_400)
            .filterSweep(12, ofMillis(300))
            .vibrato(0.14, 5.5)
            .glide(ofMillis(18))
            .attack(ofMillis(5))
            .decay(ofMillis(450), 0.62)
            .release(ofMillis(160));

    private static final Voice BELL = Voice.sine()
            .decay(ofMillis(700))
            .plus(Voice.sine().transpose(19).decay(ofMillis(220)).gain(0.35));

    private Studio() {}

    /**
     * Adds the buses, which all feed one called "music" if the game adds that, and the voices "pad", "lead" and "bell".
     *
     * @param decay how long the hall rings
     */
    public static <S> Score<S> around(Score<S> score, Duration decay) {
        return score.bus(BEAT, Bus.plain().into("music"))
                .bus(ROOM, Bus.plain().reverb(0.45, ofMillis(700)).into("music"))
                .bus(
                        HALL,
                        Bus.plain()
                                .reverb(0.45, decay)
                                .duckedBy(BEAT, 0.6, "8n")
                                .into("music"))
                .bus(
                        ECHO,
                        Bus.plain().delay("8n.", 0.3, 0.45).reverb(0.25, decay).into("music"))
                .bus("effects", Bus.plain().reverb(0.28, decay.dividedBy(2)))
                .voice("pad", STRINGS)
                .voice("lead", LEAD)
                .voice("bell", BELL);
    }
}
