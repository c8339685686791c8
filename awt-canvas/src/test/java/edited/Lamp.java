package edited;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** A game whose source the tests copy and edit. Its red tells its state, and its blue the beat of the bar. */
public final class Lamp {
    record State(int red) {}

    static final Game<State> GAME = Game.of(new State(0))
            .rule("light", on -> on.pressed(Control.FIRE), (world, press) -> world.state(old -> new State(100)))
            .hud(world -> Picture.rectangle(4000, 4000).filled().colour(colourOf(world)));

    static final Score<State> SCORE = Score.<State>in("c:major").layer("clicks", "x*4");

    private Lamp() {}

    private static Colour colourOf(World<State> world) {
        return Colour.rgb(world.state().red(), 0, (int) world.beat() % 4);
    }

    public static void main(String[] args) {
        Arcade.of(GAME, SCORE).play(args);
    }
}
