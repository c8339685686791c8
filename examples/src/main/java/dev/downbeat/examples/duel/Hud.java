package dev.downbeat.examples.duel;

import dev.downbeat.canvas.Fonts;
import dev.downbeat.world.World;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;

/** The words and the gauges. */
final class Hud {
    static final Font FONT = Fonts.resource(Hud.class, "LeagueSpartan-Bold.otf");
    static final Skin SKIN = Skin.DEFAULT.font(FONT).accent(Colour.ORANGE);

    private Hud() {}

    static Picture draw(World<State> world) {
        State state = world.state();
        return FONT.text(
                        state.stage() + "  " + state.boss().title + "  "
                                + (int) state.tally().life(),
                        24)
                .at(640, 50);
    }
}
