package dev.downbeat.arcade.internal.shell;

import dev.downbeat.clock.Hit;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import java.util.function.Consumer;
import reactor.core.Disposable;
import reactor.core.Disposables;

/** Clicks a few beats at the game's tempo, timed so that the game's next beat falls in step with them. */
final class CountIn implements Page {
    private static final Hit<Integer> CLICK = Hit.named("click");
    private static final Score<Integer> SCORE =
            Score.<Integer>in("c:major").sound(CLICK, left -> Note.of("blip").pitch(left == 1 ? 84 : 72));

    private final Host host;
    private final Skin skin;
    private final int beats;
    private final World<?> paused;
    private final Consumer<Page> done;
    private final Disposable.Swap playing = Disposables.swap();
    private volatile double beat;

    CountIn(Host host, Skin skin, int beats, World<?> paused, Consumer<Page> done) {
        this.host = host;
        this.skin = skin;
        this.beats = beats;
        this.paused = paused;
        this.done = done;
    }

    @Override
    public void open() {
        double bpm = paused.tempo().bpmAt(paused.tempo().positionAt(paused.time()));
        Game<Integer> clicks = Game.of(0)
                .bpm(bpm)
                .rule(
                        "click",
                        on -> on.ahead("x*4").take(beats).index(),
                        (world, click) -> world.hitAt(
                                CLICK,
                                beats - click.getT1().intValue(),
                                click.getT2().position()));
        // The game goes on from part-way through a beat, at least half a beat after the last click.
        double end = beats + paused.phase() - (paused.phase() < 0.5 ? 0 : 1);
        playing.update(host.playAside(clicks, SCORE, Inputs.script())
                .doOnNext(world -> beat = world.beat())
                .takeUntil(world -> world.beat() >= end)
                .subscribe(null, host::fail, () -> done.accept(this)));
    }

    @Override
    public Picture picture(Vec size) {
        double now = beat;
        double scale = Math.min(size.x(), size.y()) / 720;
        return now >= beats
                ? Picture.empty()
                : skin.font()
                        .text("" + (beats - (int) now), 130 * scale)
                        .colour(skin.accent().towards(skin.ink(), 0.6))
                        .glow(24 * scale)
                        .stroke(10 * scale)
                        .opacity(1 - 0.5 * (now % 1))
                        .at(size.times(0.5));
    }

    @Override
    public void press(Control control) {}

    @Override
    public void close() {
        playing.dispose();
    }
}
