package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.arcade.shell.Shell;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Picture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A game's own pause menu, which may change in place. Only the fold calls it, so two threads never do, and what it asks of
 * its {@link Shell} comes back to the fold as changes.
 */
final class OwnMenu implements Page, Shell {
    private final Consumer<Change> tell;
    private final PauseMenu menu;
    private Choices choices;
    private Picture drawn = Picture.empty();

    OwnMenu(Function<Shell, PauseMenu> maker, State state, Consumer<Change> tell) {
        this.tell = tell;
        this.choices = state.settings().choices();
        this.menu = maker.apply(this);
    }

    @Override
    public Picture picture(State state, Vec size) {
        return drawn;
    }

    @Override
    public void painted(State state) {
        choices = state.settings().choices();
        drawn = menu.picture(state.display().size());
    }

    @Override
    public State press(State state, Control control) {
        menu.press(control);
        return state;
    }

    @Override
    public State point(State state, Vec place) {
        menu.point(place, state.display().size());
        return state;
    }

    @Override
    public void resume() {
        tell.accept(State::resumed);
    }

    @Override
    public void restart() {
        tell.accept(State::restartedAsOffered);
    }

    @Override
    public void quit() {
        tell.accept(State::quit);
    }

    @Override
    public void showControls() {
        tell.accept(state -> state.isInMenu() ? ControlsSheet.open(state) : state);
    }

    @Override
    public void showCalibration() {
        tell.accept(state -> state.isInMenu() ? CalibrationPage.open(state) : state);
    }

    @Override
    public double musicVolume() {
        return choices.musicVolume();
    }

    @Override
    public void musicVolume(double volume) {
        choose(all -> all.withVolumes(volume, all.effectsVolume()));
    }

    @Override
    public double effectsVolume() {
        return choices.effectsVolume();
    }

    @Override
    public void effectsVolume(double volume) {
        choose(all -> all.withVolumes(all.musicVolume(), volume));
    }

    @Override
    public boolean calm() {
        return choices.calm();
    }

    @Override
    public void calm(boolean calm) {
        choose(all -> all.withScreen(calm, all.fullScreen()));
    }

    @Override
    public boolean fullScreen() {
        return choices.fullScreen();
    }

    @Override
    public void fullScreen(boolean full) {
        choose(all -> all.withScreen(all.calm(), full));
    }

    private void choose(UnaryOperator<Choices> change) {
        choices = change.apply(choices);
        tell.accept(state -> state.choosing(change));
    }
}
