package starter;

import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.clock.Hit;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.picture.Picture;
import org.jspecify.annotations.NullMarked;

/** Drops fall on the beat. Catch them, and the band joins in. */
@NullMarked
public final class Catch {
    static final Hit<Integer> CAUGHT = Hit.on("8n", "caught");
    static final Kind<Void> CUP = Kind.named("cup").radius(40).draw(cup -> Picture.circle(40));
    static final Kind<Integer> DROP = Kind.named("drop", 0)
            .radius(10)
            .edges(Edges.KILL)
            .draw(drop -> Picture.circle(10).filled());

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
            .hud(world -> Picture.text("CAUGHT " + world.state(), 20).at(400, 40));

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
        Arcade.play(GAME, SCORE, args);
    }
}
