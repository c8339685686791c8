package dev.downbeat.world.kit;

import dev.downbeat.world.InputState;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;
import java.util.function.Function;

/** A game's title card and its closing card, for the HUD. They fit any field, and name the player's own keys. Immutable. */
public final class Cards {
    /** A card is laid out on a square of this side, and scaled to the field. */
    private static final double SIDE = 1000;

    private static final double ROW_HEIGHT = 44;
    private static final int LONGEST_PROMPT = 22;

    private final String name;
    private final String tagline;
    private final Skin skin;
    private final Seq<Row> rows;

    private record Row(Function<InputState, String> keys, String action) {}

    private Cards(String name, String tagline, Skin skin, Seq<Row> rows) {
        this.name = name;
        this.tagline = tagline;
        this.skin = skin;
        this.rows = rows;
    }

    /** Returns cards whose table of controls has only the row for pausing. */
    public static Cards of(String name, String tagline, Skin skin) {
        return new Cards(name, tagline, skin, Vector.empty());
    }

    /** Returns these with a row for an action and the controls that do it together, such as left and right. */
    public Cards control(String action, Control... together) {
        Control[] controls = together.clone();
        return new Cards(name, tagline, skin, rows.append(new Row(input -> prompt(input, controls), action)));
    }

    /** Returns these with a row of plain words. */
    public Cards row(String left, String right) {
        return new Cards(name, tagline, skin, rows.append(new Row(input -> left, right)));
    }

    /** Returns the title card: name, tagline, controls, and that {@link Control#FIRE} starts. */
    public Picture title(World<?> world) {
        Seq<Row> all = control("pause", Control.PAUSE).rows;
        Picture table =
                Picture.group(all.zipWithIndex((row, index) -> drawn(row, world).at(0, index * ROW_HEIGHT)));
        return card(
                world,
                skin.headline(name, 110, 0.9 * SIDE).at(0, -270),
                skin.fitted(tagline, 22, SIDE, Align.CENTRE)
                        .colour(skin.accent())
                        .at(0, -150),
                table.at(0, 60 - all.size() * ROW_HEIGHT / 2),
                invitation("TO PLAY", world).at(0, 250));
    }

    /** Returns the closing card: a headline such as GAME OVER, lines of results, and that fire starts again. */
    public Picture ending(World<?> world, String headline, String... results) {
        return card(
                world,
                skin.headline(headline, 110, 0.9 * SIDE).at(0, -170),
                skin.font().text(String.join("\n", results), 32).at(0, 40),
                invitation("TO PLAY AGAIN", world).at(0, 200));
    }

    /** Returns points as an arcade cabinet shows them: 001250. */
    public static String digits(long points) {
        return String.format(Locale.ROOT, "%06d", points);
    }

    private static String prompt(InputState input, Control[] controls) {
        String two = input.prompts(controls).take(2).mkString(" or ");
        return two.isEmpty() || two.length() > LONGEST_PROMPT ? input.prompt(controls) : two;
    }

    private Picture drawn(Row row, World<?> world) {
        return Picture.group(
                skin.font().text(row.keys.apply(world.input()), 20, Align.RIGHT).at(-20, 0),
                skin.font()
                        .text(row.action, 20, Align.LEFT)
                        .colour(skin.faint())
                        .at(20, 0));
    }

    private Picture invitation(String purpose, World<?> world) {
        String key = world.input().prompt(Control.FIRE);
        return skin.font()
                .text((key.endsWith("CLICK") ? "" : "PRESS ") + key + " " + purpose, 28)
                .opacity(1 - 0.5 * world.phase());
    }

    private Picture card(World<?> world, Picture... parts) {
        double scale = Math.min(world.size().x(), world.size().y()) / SIDE;
        return Picture.stack(
                        skin.veil(world.size(), 0.45),
                        Picture.group(parts).colour(skin.ink()).scaled(scale))
                .at(world.centre());
    }
}
