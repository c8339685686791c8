package dev.downbeat.examples.common;

import dev.downbeat.world.World;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;

/**
 * A game's title card and its closing card, for the HUD. They are laid out 1,000 units square, and scaled to the field.
 *
 * @param keys the rows of the title card's table
 */
public record Cards(String name, String tagline, Colour colour, Seq<Row> keys) {
    private static final double SIDE = 1000;
    private static final double ROW_HEIGHT = 44;

    /** Some keys, and what they do. */
    public record Row(String keys, String action) {}

    /** Returns cards with no keys on them yet. */
    public static Cards of(String name, String tagline, Colour colour) {
        return new Cards(name, tagline, colour, List.empty());
    }

    /** Returns these with one more row of keys. The row for pausing is always there. */
    public Cards key(String names, String action) {
        return new Cards(name, tagline, colour, keys.append(new Row(names, action)));
    }

    /** Returns the title card: name, tagline, keys and how to start. */
    public Picture title(World<?> world) {
        Seq<Row> rows = keys.append(new Row("ESC or P", "pause"));
        Picture table = Picture.group(rows.zipWithIndex((row, index) -> row(row).at(0, index * ROW_HEIGHT)));
        return card(
                world,
                headline(name).at(0, -270),
                Picture.text(tagline, 22).colour(colour).at(0, -150),
                table.at(0, 60 - rows.size() * ROW_HEIGHT / 2),
                prompt("PRESS SPACE TO PLAY", world).at(0, 250));
    }

    /** Returns the closing card: a headline such as GAME OVER, lines of results and how to start again. */
    public Picture ending(World<?> world, String headline, String... results) {
        return card(
                world,
                headline(headline).at(0, -170),
                Picture.text(String.join("\n", results), 32).at(0, 40),
                prompt("PRESS SPACE TO PLAY AGAIN", world).at(0, 200));
    }

    /** Returns points as an arcade cabinet shows them: 001250. */
    public static String digits(long points) {
        return String.format(Locale.ROOT, "%06d", points);
    }

    private Picture headline(String text) {
        double size = Math.min(110, 0.9 * SIDE / Picture.textWidth(text, 1));
        return Neon.glow(Picture.text(text, size).thickened(0.6), colour);
    }

    private static Picture row(Row row) {
        return Picture.group(
                Picture.text(row.keys(), 20, Align.RIGHT).at(-20, 0),
                Picture.text(row.action(), 20, Align.LEFT).colour(Colour.GREY).at(20, 0));
    }

    private static Picture prompt(String text, World<?> world) {
        return Picture.text(text, 28).colour(Colour.YELLOW).opacity(1 - 0.6 * world.phase());
    }

    private static Picture card(World<?> world, Picture... parts) {
        double width = world.size().x();
        double height = world.size().y();
        Picture veil =
                Picture.rectangle(width, height).filled().colour(Colour.BLACK).opacity(0.45);
        return Picture.group(veil, Picture.group(parts).scaled(Math.min(width, height) / SIDE))
                .at(world.centre());
    }
}
