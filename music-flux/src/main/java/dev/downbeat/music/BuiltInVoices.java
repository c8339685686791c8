package dev.downbeat.music;

import static dev.downbeat.music.Voice.noise;
import static dev.downbeat.music.Voice.rectangle;
import static dev.downbeat.music.Voice.square;
import static dev.downbeat.music.Voice.triangle;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.downbeat.music.internal.score.Voices;
import io.vavr.collection.LinkedHashMap;

/** The twelve voices that every score has, made with the methods that a game has too. */
final class BuiltInVoices {
    private static final Voice NARROW = rectangle(25);

    static final Voices ALL = new Voices(LinkedHashMap.empty())
            .with("kick", kick().patch())
            .with("snare", snare().patch())
            .with("hat", hat().patch())
            .with("click", click().patch())
            .with("blip", blip().patch())
            .with("zap", zap().patch())
            .with("boom", boom().patch())
            .with("pulse", pulse().patch())
            .with("bass", bass().patch())
            .with("lead", lead().patch())
            .with("pad", pad().patch())
            .with("riser", riser().patch());

    private BuiltInVoices() {}

    /** A triangle that drops to 49 Hz, and a tick of noise for small loudspeakers. */
    private static Voice kick() {
        Voice body = triangle()
                .sweep(27, ofMillis(130))
                .lowPass(500)
                .decay(ofMillis(440))
                .gain(2.6);
        Voice beater = noise().bandPass(2800).decay(ofMillis(18)).gain(1.6);
        return body.plus(beater).attack(ZERO).pitch(31);
    }

    private static Voice snare() {
        Voice skin = triangle().sweep(9, ofMillis(50)).decay(ofMillis(190)).gain(1.25);
        Voice wires = noise().bandPass(3600).decay(ofMillis(330)).gain(2.2);
        return skin.plus(wires).attack(ZERO).pitch(54);
    }

    /** Noise, with two clashing squares for metal. */
    private static Voice hat() {
        Voice metal = square().plus(square().transpose(6.7)).highPass(8000);
        Voice hiss = noise().bandPass(9000).resonance(0.25).gain(2);
        return hiss.plus(metal).attack(ZERO).decay(ofMillis(130)).pitch(79);
    }

    private static Voice click() {
        Voice tick = square().decay(ofMillis(8)).gain(1.2);
        return tick.plus(triangle().decay(ofMillis(40)).gain(1.5)).attack(ZERO).pitch(91);
    }

    private static Voice blip() {
        return square().lowPass(5000)
                .attack(ZERO)
                .decay(ofMillis(240))
                .gain(1.9)
                .octave(5);
    }

    static Voice zap() {
        Voice beam = NARROW.sweep(40, ofMillis(300)).lowPass(6000);
        return beam.attack(ZERO).decay(ofMillis(400)).gain(1.35).pitch(57);
    }

    /** A wide burst of noise that darkens as it dies, over a falling thud. */
    private static Voice boom() {
        Voice thud = triangle()
                .sweep(20, ofMillis(350))
                .lowPass(300)
                .decay(ofSeconds(1))
                .gain(1.25);
        Voice blast = noise().lowPass(260)
                .filterSweep(44, ofMillis(900))
                .decay(ofSeconds(2))
                .gain(1.9);
        return thud.plus(blast.pan(-0.6)).plus(blast.pan(0.6)).attack(ZERO).pitch(29);
    }

    /** A plucked heartbeat. The narrow wave keeps it audible in the lowest octave. */
    private static Voice pulse() {
        Voice pluck = NARROW.lowPass(620).resonance(0.15).filterSweep(24, ofMillis(220));
        return pluck.decay(ofMillis(520)).gain(1.7).octave(2);
    }

    private static Voice bass() {
        Voice growl = square().lowPass(560)
                .resonance(0.2)
                .filterSweep(24, ofMillis(300))
                .gain(0.85);
        Voice weight = triangle().gain(0.4);
        return growl.plus(weight)
                .decay(ofMillis(500), 0.65)
                .release(ofMillis(70))
                .octave(2);
    }

    /** The detuned squares are an octave up, so they widen the note and leave its fundamental in tune. */
    private static Voice lead() {
        Voice core = rectangle(33).lowPass(3200).filterSweep(12, ofMillis(300)).gain(0.88);
        Voice shine = square().lowPass(3200).gain(0.15);
        return core.plus(wide(shine, 0.07))
                .attack(ofMillis(5))
                .decay(ofMillis(450), 0.62)
                .release(ofMillis(160))
                .octave(4);
    }

    private static Voice pad() {
        Voice core = triangle().gain(0.36);
        Voice haze = square().lowPass(1500).filterSweep(-14, ofMillis(1800)).gain(0.17);
        return core.plus(wide(haze, 0.08))
                .attack(ofMillis(90))
                .release(ofMillis(700))
                .octave(4);
    }

    private static Voice riser() {
        Voice wind =
                noise().bandPass(7000).resonance(0.35).filterSweep(-52, ZERO).gain(1.15);
        Voice siren =
                square().sweep(-24, ZERO).lowPass(4000).filterSweep(-30, ZERO).gain(0.3);
        return siren.plus(wind.pan(-0.7))
                .plus(wind.pan(0.7))
                .swell()
                .release(ofMillis(40))
                .octave(5);
    }

    private static Voice wide(Voice voice, double detune) {
        return voice.transpose(12 - detune)
                .pan(-0.8)
                .plus(voice.transpose(12 + detune).pan(0.8));
    }
}
