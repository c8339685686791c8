package dev.downbeat.arcade.internal.shell;

import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.arcade.shell.Shell;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** All that a game with no shell shows while it is paused. */
record PauseCard(Shell shell) implements PauseMenu {
    @Override
    public Picture picture(Vec size) {
        double scale = Math.min(size.x(), size.y()) / 720;
        return Picture.stack(
                        Picture.rectangle(size.x(), size.y())
                                .filled()
                                .colour(Colour.BLACK)
                                .opacity(0.6),
                        Picture.text("PAUSED", 44 * scale).stroke(1.6 * scale))
                .at(size.times(0.5));
    }

    @Override
    public void press(Control control) {
        if (control.equals(Control.PAUSE)) {
            shell.resume();
        }
    }
}
