package dev.downbeat.arcade.internal.shell;

import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import java.io.IOException;
import java.time.Duration;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Sinks;

/** The calibration, within a game's window. What it finds applies the next time that a game is started. */
final class CalibrationPage implements Page {
    private final Host host;
    private final Skin skin;
    private final Duration offset;
    private final boolean onPad;
    private final Runnable back;
    private final Sinks.Many<Input> taps = Sinks.many().multicast().directBestEffort();
    private final Disposable.Swap playing = Disposables.swap();
    private volatile Taps heard = Taps.NONE;

    CalibrationPage(Host host, Skin skin, Duration offset, boolean onPad, Runnable back) {
        this.host = host;
        this.skin = skin;
        this.offset = offset;
        this.onPad = onPad;
        this.back = back;
    }

    @Override
    public void open() {
        playing.update(host.playAside(Calibration.game(offset), Calibration.SCORE, Inputs.from(taps.asFlux()))
                .map(World::state)
                .doOnNext(so -> heard = so)
                .filter(Taps::isDone)
                .next()
                .subscribe(this::store, host::fail));
    }

    @Override
    public Picture picture(Vec size) {
        double scale = Math.min(size.x() / Calibration.SIZE.x(), size.y() / Calibration.SIZE.y());
        return Picture.stack(
                        Picture.rectangle(size.x(), size.y()).filled().colour(skin.paper()),
                        Calibration.picture(heard, skin, onPad ? "A" : "SPACE")
                                .scaled(scale)
                                .stroke(1.6 * scale))
                .at(size.times(0.5));
    }

    /** Only going back leaves it, since the player will tap on for a while after the last tap that counts. */
    @Override
    public void press(Control control) {
        if (control.equals(Control.PAUSE)) {
            back.run();
        } else if (control.equals(Control.FIRE) || control.equals(Control.POINTER)) {
            taps.tryEmitNext(Input.press(Calibration.TAP));
            taps.tryEmitNext(Input.release(Calibration.TAP));
        }
    }

    @Override
    public void close() {
        playing.dispose();
    }

    private void store(Taps done) {
        try {
            Calibration.store(done.latency());
            host.notice("Saved. It applies the next time that you start the game. " + (onPad ? "B" : "Escape")
                    + " goes back.");
        } catch (IOException unwritable) {
            host.notice(String.valueOf(unwritable.getMessage()));
        }
    }
}
