package dev.downbeat.examples.asteroids;

import dev.downbeat.examples.common.BestScore;
import dev.downbeat.examples.common.Neon;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Cards;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;

/** The words in front of the field. */
final class Hud {
    static final Skin SKIN = Skin.DEFAULT;

    private static final Cards CARDS = Cards.of("ASTEROIDS", "Tap fire on the beat, and it fans out.", SKIN)
            .control("turn", Control.LEFT, Control.RIGHT)
            .control("thrust", Control.THRUST)
            .control("fire", Control.FIRE)
            .control("hyperspace", Control.HYPERSPACE);

    private Hud() {}

    static Picture draw(World<State> world) {
        State state = world.state();
        return switch (state.phase()) {
            case TITLE -> CARDS.title(world);
            case PLAYING ->
                Picture.group(tally(state), waveMeter(state).at(world.size().x() - 40, 0), banner(world));
            case OVER ->
                CARDS.ending(
                        world,
                        "GAME OVER",
                        "SCORE " + Cards.digits(state.points()),
                        " BEST " + Cards.digits(BestScore.in(world)));
        };
    }

    private static Picture tally(State state) {
        Picture life = Art.HULL.scaled(0.65).rotated(-Math.PI / 2);
        return Picture.group(
                Picture.text(Cards.digits(state.points()), 40, Align.LEFT).at(40, 56),
                Picture.group(Array.tabulate(state.lives(), i -> life.at(52 + 34 * i, 118)))
                        .colour(state.lives() == 1 ? Colour.RED : Art.SHIP_COLOUR));
    }

    private static Picture waveMeter(State state) {
        double width = 200;
        return Picture.group(
                Picture.text("WAVE " + state.wave(), 26, Align.RIGHT).at(0, 50),
                Picture.line(-width, 88, 0, 88).stroke(6).opacity(0.2),
                Picture.line(-width * (1 - state.progress()), 88, 0, 88)
                        .stroke(6)
                        .colour(Colour.MAGENTA));
    }

    private static Picture banner(World<State> world) {
        if (world.count(Rocks.ROCK) > 0) {
            return Picture.empty();
        }
        return Neon.glow(Picture.text("WAVE " + world.state().wave(), 64).thickened(0.7), Colour.MAGENTA)
                .at(world.centre().plus(0, -220));
    }
}
