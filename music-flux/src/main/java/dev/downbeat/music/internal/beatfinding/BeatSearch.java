package dev.downbeat.music.internal.beatfinding;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.audio.Audio;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/** The beats of a recording, found stage by stage, and any reason to be unsure of them. */
public record BeatSearch(BeatMap beats, Option<String> doubt) {
    private static final int FEWEST_BEATS = 4;
    private static final int ENOUGH_BEATS = 12;
    private static final double LEAST_CLARITY = 0.2;

    public static BeatSearch in(Audio audio, DoubleConsumer progress) {
        progress.accept(0);
        float[] signal = audio.mono(Accents.RATE);
        double loudness = Curves.rms(signal) + 1e-9;
        progress.accept(0.15);
        Harmony harmony = new Harmony(audio.mono(Harmony.RATE), loudness);
        progress.accept(0.35);
        Accents accents = Accents.of(signal, loudness, harmony);
        progress.accept(0.65);
        TempoPath tempo = new TempoPath(accents.beatLike());
        progress.accept(0.8);
        Attacks attacks = new Attacks(signal, loudness);
        double[] rough = duringSound(BeatPath.through(accents.beatLike(), tempo), attacks);
        progress.accept(0.9);
        double[] beats = duringSound(new Straightener(attacks, accents.starts()).straighten(rough), attacks);
        BeatMap map = BeatMap.of(
                Array.ofAll(beats).map(time -> Duration.ofNanos(1_000 * Math.round(Math.max(0, time) * 1e6))),
                Array.ofAll(Bars.number(beats, accents, harmony)));
        progress.accept(1);
        return new BeatSearch(map, doubt(beats.length, tempo));
    }

    private static double[] duringSound(double[] beats, Attacks attacks) {
        double[] kept = Arrays.stream(beats).filter(attacks::isDuringSound).toArray();
        if (kept.length < FEWEST_BEATS) {
            throw new IllegalArgumentException(
                    "there is too little sound to find a beat in; it takes at least " + FEWEST_BEATS + " beats");
        }
        return kept;
    }

    private static Option<String> doubt(int beats, TempoPath tempo) {
        if (beats < ENOUGH_BEATS) {
            return Option.some("unsure of the beat: there are only " + beats + " beats to go by");
        }
        return Option.when(tempo.clarity() < LEAST_CLARITY, "unsure of the beat: the music has no clear, steady pulse");
    }
}
