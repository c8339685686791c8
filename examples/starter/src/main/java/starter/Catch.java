package starter;

import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.arcade.Save;
import dev.downbeat.canvas.Sprites;
import dev.downbeat.clock.Hit;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.Sprite;
import org.jspecify.annotations.NullMarked;

/** Drops fall on the beat. Gather them, and the band joins in. */
@NullMarked
public final class Catch {
    record Profile(int best) {}

    static final Save<Profile> SAVE = Save.of(new Profile(0));
    static final Sprite WATER = Sprites.resource(Catch.class, "drop.png");

    static final Hit<Integer> CAUGHT = Hit.on("8n", "caught");
    static final Kind<Void> CUP = Kind.named("cup").radius(40).draw(cup -> Picture.circle(40));
    static final Kind<Integer> DROP =
            Kind.named("drop", 0).radius(10).edges(Edges.KILL).draw(drop -> Picture.sprite(WATER));

    static final Game<Integer> GAME = Game.of(0)
            .bpm(120)
            .size(800, 600)
            .start(world -> world.spawn(CUP.at(400, 550)))
            .update(CUP, (cup, step) -> cup.moving(600 * step.input().axis(LEFT, RIGHT), 0))
            .rule(
                    "rain",
                    on -> on.loop("<[2 ~ 3 4] [1 ~ 0 ~]>").map(cue -> Integer.parseInt(cue.value())),
                    (world, lane) ->
                            world.spawn(DROP.with(lane).at(160 + 120 * lane, 0).moving(0, 255)))
            .rule(
                    "catch",
                    on -> on.collisions(CUP, DROP),
                    (world, c) -> world.kill(c.second())
                            .hit(CAUGHT, c.second().data())
                            .pulse(1)
                            .state(n -> n + 1))
            .rule(
                    "keep the best",
                    on -> on.deaths(DROP),
                    (world, drop) -> SAVE.write(world, old -> new Profile(Math.max(old.best(), world.state()))))
            .hud(world -> Picture.text(
                            "CAUGHT " + world.state() + "   BEST "
                                    + SAVE.in(world).best(),
                            20)
                    .at(400, 40));

    static final Score<Integer> SCORE = Score.<Integer>in("a:minor:pentatonic")
            .layer("drums", "kick ~ snare ~")
            .layer("hats", caught -> caught >= 4 ? "[~ x]*4" : "~")
            .layer(
                    "bass",
                    Layer.<Integer>of(caught -> caught >= 8 ? "0 [~ 0] 3 2" : "~")
                            .octave(2))
            .sound(CAUGHT, lane -> Note.of("blip").degree(5 + lane));

    private Catch() {}

    public static void main(String[] args) {
        Arcade.of(GAME, SCORE).icon(Picture.sprite(WATER, 64, 64)).saving(SAVE).play(args);
    }
}
