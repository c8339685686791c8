package dev.downbeat.examples.duel;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;

/** The whole game: the {@link Stages} round a {@link Fight}, and how they are shown. */
public final class Duel {
    /** The game, with its title screen and its bot. */
    public static final Game<State> GAME = Keys.USUAL
            .listedIn(stage(), Keys.MENU_LEFT)
            .edition(2)
            .and(Stages.RULES)
            .bot(new Bot(15)::play);

    /** The music and the sounds. */
    public static final Score<State> SCORE = Soundtrack.SCORE;

    private Duel() {}

    /** Plays the game, with the launcher's options. */
    public static void main(String[] args) {
        Arcade.of(GAME, SCORE)
                .earlier(FirstEdition.GAME, SCORE)
                .skin(Hud.SKIN)
                .countIn(4)
                .restarting("RESTART THE FIGHT")
                .offering("LEAVE THE FIGHT", Stages.LEAVE)
                .saving(Profile.SAVE)
                .play(args);
    }

    /** All but the controls and the rules. */
    static Game<State> stage() {
        return Game.of(State.TITLE)
                .named("duel")
                .tempo(Stages.AT_REST)
                .chapters(State::stage)
                .size(1280, 720)
                .backdrop(Art::draw)
                .hud(Hud::draw);
    }
}
