package dev.downbeat.arcade.internal.shell;

import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.arcade.shell.Shell;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Menu;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;

/** The launcher's own pause menu. It uses nothing that a game's own could not. */
final class MainMenu implements PauseMenu {
    private static final double VOLUME_STEP = 0.1;

    private enum Item {
        RESUME,
        RESTART,
        MUSIC,
        EFFECTS,
        CONTROLS,
        CALIBRATE,
        CALM,
        FULL_SCREEN,
        QUIT
    }

    private final Shell shell;
    private final Skin skin;
    private final MenuCursor<Item> cursor;

    MainMenu(Shell shell, Skin skin) {
        this.shell = shell;
        this.skin = skin;
        this.cursor = new MenuCursor<>(labelled(Menu.titled("PAUSED")));
    }

    @Override
    public Picture picture(Vec size) {
        return labelled(cursor.menu()).picture(skin, size);
    }

    @Override
    public void point(Vec place, Vec size) {
        cursor.point(place, size);
    }

    @Override
    public void press(Control control) {
        Item selected = cursor.menu().selected();
        if (control.equals(Control.PAUSE)) {
            shell.resume();
        } else if (control.equals(Control.LEFT) || control.equals(Control.RIGHT)) {
            adjust(selected, control.equals(Control.LEFT) ? -1 : 1);
        } else {
            cursor.press(control)
                    .forEach(item -> choose(item, control.equals(Control.POINTER) && cursor.isOnTheLeft() ? -1 : 1));
        }
    }

    private void choose(Item item, int direction) {
        switch (item) {
            case RESUME -> shell.resume();
            case RESTART -> shell.restart();
            case CONTROLS -> shell.showControls();
            case CALIBRATE -> shell.showCalibration();
            case QUIT -> shell.quit();
            default -> adjust(item, direction);
        }
    }

    private void adjust(Item item, int direction) {
        switch (item) {
            case MUSIC -> shell.setMusicVolume(shell.musicVolume() + direction * VOLUME_STEP);
            case EFFECTS -> shell.setEffectsVolume(shell.effectsVolume() + direction * VOLUME_STEP);
            case CALM -> shell.setCalm(!shell.isCalm());
            case FULL_SCREEN -> shell.setFullScreen(!shell.isFullScreen());
            default -> {}
        }
    }

    private Menu<Item> labelled(Menu<Item> menu) {
        return menu.item("RESUME", Item.RESUME)
                .item("RESTART", Item.RESTART)
                .item(volume("MUSIC", shell.musicVolume()), Item.MUSIC)
                .item(volume("EFFECTS", shell.effectsVolume()), Item.EFFECTS)
                .item("CONTROLS", Item.CONTROLS)
                .item("CALIBRATE", Item.CALIBRATE)
                .item("CALM SCREEN: " + (shell.isCalm() ? "ON" : "OFF"), Item.CALM)
                .item("FULL SCREEN: " + (shell.isFullScreen() ? "ON" : "OFF"), Item.FULL_SCREEN)
                .item("QUIT", Item.QUIT);
    }

    private static String volume(String name, double volume) {
        return "<  " + name + " " + Math.round(100 * volume) + "%  >";
    }
}
