package dev.downbeat.arcade.internal.shell;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Menu;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/** A menu as the keys and the pointer move through it. */
final class MenuCursor<T> {
    private Menu<T> menu;
    private Option<T> pointedAt = Option.none();
    private boolean onTheLeft;

    MenuCursor(Menu<T> menu) {
        this.menu = menu;
    }

    Menu<T> menu() {
        return menu;
    }

    void relabel(UnaryOperator<Menu<T>> change) {
        menu = change.apply(menu);
    }

    void point(Vec place, Vec size) {
        pointedAt = menu.itemAt(place, size);
        onTheLeft = place.x() < size.x() / 2;
        pointedAt.forEach(item -> menu = menu.select(item));
    }

    boolean isOnTheLeft() {
        return onTheLeft;
    }

    /** Moves the selection, or returns the item that a press chooses. */
    Option<T> press(Control control) {
        menu = menu.moved(control.equals(Control.UP) ? -1 : control.equals(Control.DOWN) ? 1 : 0);
        return control.equals(Control.POINTER) ? pointedAt : Option.when(control.equals(Control.FIRE), menu::selected);
    }
}
