package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.state.Sheet.Item;
import dev.downbeat.arcade.internal.state.Sheet.Row;
import dev.downbeat.arcade.internal.state.Sheet.Slider;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Menu;
import dev.downbeat.world.picture.Picture;
import io.vavr.control.Option;

/**
 * A sheet's rows, as keys and pointer move through them.
 *
 * @param cursor knows each row by its number, and which is selected
 * @param dragging whether the pointer has hold of the selected slider
 */
record MenuPage(Sheet sheet, Menu<Integer> cursor, boolean dragging) implements Page {
    static MenuPage of(Sheet sheet) {
        return new MenuPage(sheet, Menu.titled(sheet.title()), false);
    }

    /** Changes the sheet of the page that is in front, and keeps its selection. */
    static State showing(State state, Sheet changed) {
        MenuPage front = (MenuPage) state.page().get();
        return state.opening(new MenuPage(changed, front.cursor, front.dragging));
    }

    @Override
    public Picture picture(State state, Vec size) {
        return Picture.stack(menu(state).picture(state.launch().extras().skin, size), sheet.extra(state, size));
    }

    @Override
    public State point(State state, Vec place) {
        Menu<Integer> menu = menu(state);
        Vec size = state.display().size();
        if (dragging && selected(state) instanceof Slider slider) {
            return slider.set().apply(menu.slidTo(place, size).level(menu.selected()));
        }
        return moved(state, menu.itemAt(place, size).fold(() -> menu, menu::select), false);
    }

    @Override
    public State press(State state, Control control) {
        Row row = selected(state);
        if (control.equals(Control.PAUSE)) {
            return sheet.back(state);
        } else if (control.equals(Control.UP) || control.equals(Control.DOWN)) {
            return moved(state, menu(state).moved(control.equals(Control.UP) ? -1 : 1), false);
        } else if (control.equals(Control.POINTER)) {
            return state.player().hands().pointer().fold(() -> state, place -> click(state, place));
        } else if (control.equals(Control.FIRE)) {
            return row instanceof Item item ? item.chosen().get() : state;
        }
        return row instanceof Slider slider
                ? slider.set().apply(slider.level() + (control.equals(Control.LEFT) ? -slider.step() : slider.step()))
                : state;
    }

    @Override
    public State letGo(State state) {
        return moved(state, cursor, false);
    }

    @Override
    public Option<State> capture(State state, Gesture gesture) {
        return sheet.capture(state, gesture);
    }

    @Override
    public Option<Interlude<?>> interlude() {
        return sheet.interlude();
    }

    private State click(State state, Vec place) {
        Menu<Integer> menu = menu(state);
        Vec size = state.display().size();
        if (menu.isOnSlider(place, size)) {
            MenuPage held = new MenuPage(sheet, menu, true);
            return held.point(state.opening(held), place);
        }
        // Pointing at the end of a long list scrolls it, so the row that counts is the one that is lit.
        return menu.itemAt(place, size).isDefined() ? press(state, Control.FIRE) : state;
    }

    private State moved(State state, Menu<Integer> menu, boolean held) {
        return state.opening(new MenuPage(sheet, menu, held));
    }

    private Row selected(State state) {
        return sheet.rows(state).get(menu(state).selected());
    }

    private Menu<Integer> menu(State state) {
        return sheet.rows(state)
                .zipWithIndex()
                .foldLeft(
                        cursor,
                        (menu, row) -> row._1 instanceof Slider slider
                                ? menu.slider(slider.label(), slider.detail(), slider.level(), row._2)
                                : menu.item(row._1.label(), row._1.detail(), row._2));
    }
}
