package dev.downbeat.world.kit;

import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.Topic;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/**
 * A list to choose from, with one item selected. Keep it in a game's state, and give it its {@link #rules} and its
 * {@link #picture}. Immutable.
 *
 * @param <T> what an item stands for, such as an enum
 */
public final class Menu<T> {
    /** A menu is laid out on a square of this side, and scaled to the field. */
    private static final double SIDE = 720;

    private static final int ROWS = 10;
    private static final double ROW_HEIGHT = 50;
    private static final double WIDTH = 620;
    private static final double TEXT = 20;
    private static final double TRACK_LEFT = -50;
    private static final double TRACK_WIDTH = 220;

    /** A click this far past the end of a slider's track still takes hold of it. */
    private static final double GRIP = 20;

    private final String title;
    private final Vector<Item<T>> items;
    private final int selected;
    private final int top;

    private record Item<T>(String label, String detail, T value, Option<Double> level) {}

    private Menu(String title, Vector<Item<T>> items, int selected, int top) {
        this.title = title;
        this.items = items;
        this.selected = selected;
        this.top = top;
    }

    /** Returns a menu with a heading and no items yet. */
    public static <T> Menu<T> titled(String title) {
        return new Menu<>(title, Vector.empty(), 0, 0);
    }

    /**
     * Returns the rules of a menu: {@link Control#UP} and {@link Control#DOWN} move the selection, as does the pointer, and
     * {@link Control#FIRE} or a click on an item chooses it. The game must list those controls and
     * {@link Control#POINTER}, and its {@code FIRE} should be {@link Control#withoutClicks without clicks}. Use
     * {@link Rules#zoom} to give them the menu in its state.
     *
     * <p>A slider is dragged, or moved by tenths with {@link Control#LEFT} and {@link Control#RIGHT}.
     *
     * @param chosen gets the value of each item that is chosen, and of a slider each time that it moves
     */
    public static <T> Rules<Menu<T>> rules(Topic<T> chosen) {
        return Rules.<Menu<T>>empty()
                .rule("menu up", on -> on.pressed(Control.UP), (world, press) -> world.state(menu -> menu.moved(-1)))
                .rule("menu down", on -> on.pressed(Control.DOWN), (world, press) -> world.state(menu -> menu.moved(1)))
                .rule(
                        "menu pointer",
                        on -> on.pointer()
                                .skip(1)
                                .filter(place -> !on.world().input().down(Control.POINTER)),
                        (world, place) -> pointedAt(world)
                                .foldLeft(world, (same, value) -> same.state(menu -> menu.select(value))))
                .rule(
                        "menu choice",
                        on -> on.pressed(Control.FIRE),
                        (world, press) -> choosing(world, world.state().selected(), chosen))
                .rule(
                        "menu click",
                        on -> on.pressed(Control.POINTER),
                        (world, press) -> pointedAt(world)
                                .foldLeft(
                                        world,
                                        (same, value) ->
                                                choosing(same.state(menu -> menu.select(value)), value, chosen)))
                .rule(
                        "menu slider",
                        // The stick follows LEFT and RIGHT in a game that has them, and is no error in one that has
                        // not.
                        on -> on.stick()
                                .map(tilt -> Math.round(tilt.x()))
                                .distinctUntilChanged()
                                .skip(1)
                                .filter(way -> way != 0),
                        (world, way) -> sliding(world, world.state().slid(level -> level + 0.1 * way), chosen))
                .rule(
                        "menu drag",
                        Menu::drags,
                        (world, place) -> sliding(world, world.state().slidTo(place, world.size()), chosen));
    }

    /** Returns this with an item added, or with a new label for the item that has this value. */
    public Menu<T> item(String label, T value) {
        return item(label, "", value);
    }

    /** Like {@link #item(String, Object)}, with the label at the left and a detail, such as a setting, at the right. */
    public Menu<T> item(String label, String detail, T value) {
        return with(new Item<>(label, detail, value, Option.none()));
    }

    /** Like {@link #item(String, Object)}, for a slider at a level, which is held within 0 to 1 and shown as a percentage. */
    public Menu<T> slider(String label, double level, T value) {
        return slider(label, "", level, value);
    }

    /** Like {@link #slider(String, double, Object)}, with a detail in place of the percentage. */
    public Menu<T> slider(String label, String detail, double level, T value) {
        return with(new Item<>(label, detail, value, Option.some(Math.max(0, Math.min(1, level)))));
    }

    /**
     * Returns the level of the slider of a value.
     *
     * @throws IllegalArgumentException if there is none
     */
    public double level(T value) {
        return items.find(item -> item.value.equals(value))
                .flatMap(Item::level)
                .getOrElseThrow(
                        () -> new IllegalArgumentException("the menu \"" + title + "\" has no slider " + value));
    }

    /** Tells whether a place, on a field of a size, is on the track of a slider. */
    public boolean isOnSlider(Vec place, Vec size) {
        double along = laidOut(place, size).x() - TRACK_LEFT;
        return along > -GRIP
                && along < TRACK_WIDTH + GRIP
                && itemAt(place, size)
                        .exists(value -> items.get(indexOf(value)).level.isDefined());
    }

    /** Returns this with the selected item, if it is a slider, moved to be level with a place on a field of a size. */
    public Menu<T> slidTo(Vec place, Vec size) {
        return slid(old -> (laidOut(place, size).x() - TRACK_LEFT) / TRACK_WIDTH);
    }

    /**
     * Returns the value of the selected item, which is at first the first.
     *
     * @throws IllegalStateException if there are no items
     */
    public T selected() {
        if (items.isEmpty()) {
            throw new IllegalStateException("the menu \"" + title + "\" has no items");
        }
        return items.get(selected).value();
    }

    /** Returns this with the item of a value selected, if there is one. */
    public Menu<T> select(T value) {
        return indexOf(value) < 0 ? this : moved(indexOf(value) - selected);
    }

    /** Returns this with the selection moved down some rows, or up if they are negative. It wraps round. */
    public Menu<T> moved(int rows) {
        if (items.isEmpty()) {
            return this;
        }
        int next = Math.floorMod(selected + rows, items.size());
        // A long menu scrolls to keep a row on each side in view, so that the pointer can reach them all.
        int first = Math.max(next + 2 - ROWS, Math.min(top, next - 1));
        return new Menu<>(title, items, next, Math.max(0, Math.min(first, items.size() - ROWS)));
    }

    /** Returns the value of the item that is drawn at a place, on a field of a size. */
    public Option<T> itemAt(Vec place, Vec size) {
        Vec laidOut = laidOut(place, size);
        return Vector.range(0, shownRows())
                .find(row ->
                        Rect.around(Vec.of(0, rowY(row)), WIDTH, ROW_HEIGHT).contains(laidOut))
                .map(row -> items.get(top + row).value());
    }

    /** Returns the menu in the middle of a field of a size, over a veil. Ten items are shown at a time. */
    public Picture picture(Skin skin, Vec size) {
        Picture rows = Picture.group(
                Vector.range(0, shownRows()).map(row -> row(skin, top + row).at(0, rowY(row))));
        Picture more = Picture.polygon(-9, -4, 9, -4, 0, 5).filled().colour(skin.faint());
        Picture sheet = Picture.group(
                skin.headline(title, 40, WIDTH).at(0, rowY(0) - 90),
                top > 0 ? more.rotated(Math.PI).at(0, rowY(0) - 36) : Picture.empty(),
                rows,
                top + ROWS < items.size() ? more.at(0, rowY(ROWS - 1) + 36) : Picture.empty());
        return Picture.stack(skin.veil(size, 0.92), sheet.scaled(scale(size)).stroke(2 * scale(size)))
                .at(size.times(0.5));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Menu<?> menu
                && title.equals(menu.title)
                && items.equals(menu.items)
                && selected == menu.selected
                && top == menu.top;
    }

    @Override
    public int hashCode() {
        return Objects.hash(title, items, selected, top);
    }

    @Override
    public String toString() {
        return items.zipWithIndex(
                        (item, index) -> (index == selected ? "> " : "") + (item.label + " " + detailOf(item)).strip())
                .mkString(title + ": ", ", ", "");
    }

    private static <T> Seq<T> pointedAt(World<Menu<T>> world) {
        return world.state().itemAt(world.input().pointer(), world.size()).toList();
    }

    /** Each change of level is a choice of that slider. */
    private static <T> World<Menu<T>> sliding(World<Menu<T>> world, Menu<T> slid, Topic<T> chosen) {
        return slid.equals(world.state()) ? world : world.state(old -> slid).emit(chosen, slid.selected());
    }

    private static <T> World<Menu<T>> choosing(World<Menu<T>> world, T value, Topic<T> chosen) {
        Menu<T> menu = world.state();
        return menu.items.get(menu.indexOf(value)).level.isDefined() ? world : world.emit(chosen, value);
    }

    /** The places of the pointer for as long as a press on a slider is held. */
    private static <T> Flux<Vec> drags(On<Menu<T>> on) {
        Supplier<Vec> pointer = () -> on.world().input().pointer();
        return on.pressed(Control.POINTER)
                .filter(press ->
                        on.world().state().isOnSlider(pointer.get(), on.world().size()))
                .switchMap(
                        press -> on.pointer().map(place -> pointer.get()).takeUntilOther(on.released(Control.POINTER)));
    }

    private Menu<T> slid(DoubleUnaryOperator change) {
        return items.slice(selected, selected + 1)
                .foldLeft(
                        this,
                        (menu, item) -> item.level.fold(
                                () -> menu,
                                level -> slider(
                                        item.label,
                                        item.detail,
                                        (double) Math.round(100 * change.applyAsDouble(level)) / 100,
                                        item.value)));
    }

    private Menu<T> with(Item<T> item) {
        int index = indexOf(item.value);
        return new Menu<>(title, index < 0 ? items.append(item) : items.update(index, item), selected, top);
    }

    private static String detailOf(Item<?> item) {
        return item.level
                .filter(level -> item.detail.isEmpty())
                .fold(() -> item.detail, level -> Math.round(100 * level) + "%");
    }

    private static Picture track(double level) {
        Picture groove =
                Picture.rectangle(TRACK_WIDTH, 4).filled().opacity(0.35).at(TRACK_WIDTH / 2, 0);
        return Picture.group(groove, Picture.circle(9).filled().at(level * TRACK_WIDTH, 0))
                .at(TRACK_LEFT, 0);
    }

    private static Vec laidOut(Vec place, Vec size) {
        return place.minus(size.times(0.5)).times(1 / scale(size));
    }

    private Picture row(Skin skin, int index) {
        Item<T> item = items.get(index);
        double edge = WIDTH / 2 - 20;
        double room = item.level.isDefined() ? edge - TRACK_LEFT - TRACK_WIDTH - GRIP : 1.1 * edge;
        Picture words = detailOf(item).isEmpty()
                ? skin.fitted(item.label, TEXT, 2 * edge, Align.CENTRE)
                : Picture.group(
                        skin.fitted(item.label, TEXT, 0.75 * edge, Align.LEFT).at(-edge, 0),
                        item.level.fold(Picture::empty, Menu::track),
                        skin.fitted(detailOf(item), TEXT, room, Align.RIGHT).at(edge, 0));
        Picture bar = Picture.rectangle(WIDTH, ROW_HEIGHT - 6).filled().opacity(0.18);
        return index == selected ? Picture.group(bar, words).colour(skin.accent()) : words.colour(skin.ink());
    }

    private int indexOf(T value) {
        return items.indexWhere(item -> item.value.equals(value));
    }

    private int shownRows() {
        return Math.min(ROWS, items.size());
    }

    private double rowY(int row) {
        return 40 + (row - (shownRows() - 1) / 2.0) * ROW_HEIGHT;
    }

    private static double scale(Vec size) {
        return Math.min(size.x(), size.y()) / SIDE;
    }
}
