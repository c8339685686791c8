package dev.downbeat.music.internal.device;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Bus;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Mixer;
import dev.downbeat.music.Score;
import dev.downbeat.music.Voice;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.pcm.Block;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;

/** Loading and first running the mixer's code takes longer than a buffer lasts, so it is done beforehand, unheard. */
final class WarmUp {
    private static final AtomicBoolean DONE = new AtomicBoolean();
    private static final int FRAMES = Mixer.RATE / 2;

    private WarmUp() {}

    static void once() {
        if (DONE.getAndSet(true)) {
            return;
        }
        Bus<String> effects = Bus.<String>plain()
                .lowPass(4000)
                .delay("16n", 0.3, 0.3)
                .reverb(0.3, Duration.ofSeconds(1))
                .duckedBy("drums", 0.5, "8n");
        float[] recording = new float[FRAMES];
        Arrays.fill(recording, 0.1f);
        Score<String> score = Score.<String>in("c:minor")
                .bus("drums", Bus.plain())
                .bus("effects", effects)
                .voice("singer", Voice.saw().lowPass(2000).vibrato(0.1, 5).glide(Duration.ofMillis(20)))
                .voice("hat", Voice.of(Audio.of(recording, recording)).lowPass(9000))
                .layer("drums", Layer.<String>of("[boom, kick, hat]*8").bus("drums"))
                .layer("tune", Layer.<String>of("[0 2]*4").voice("singer").bus("effects"));
        Mixer mixer = Mixer.startingAt(Duration.ZERO);
        BeatClock clock = BeatClock.manual(Tempo.of(120));
        score.notes(clock, clock.horizons().map(horizon -> Moment.of(""))).subscribe(mixer::add);
        clock.step(Duration.ofMillis(500));
        clock.dispose();
        Block block = new Block();
        while (mixer.frame() < FRAMES) {
            block.render(mixer, LiveMix.STEP_FRAMES, 1, 1);
        }
    }
}
