package dev.downbeat.examples.duel;

import dev.downbeat.clock.Splice;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/**
 * Where the players are, and how their fight is going.
 *
 * @param item what is selected in the menu, between fights
 * @param splice where the boss's song is in the game's bars, while that plays
 * @param muffled whether a wound is still ringing in the players' ears
 * @param riff what the players have played in the last bar of their own, placed where the boss will echo it
 */
public record State(
        Stage stage, Item item, Setup setup, Option<Splice> splice, Tally tally, boolean muffled, List<Played> riff) {
    static final State TITLE = fresh(Stage.TITLE, Item.FIGHT, Setup.FIRST);

    enum Stage {
        TITLE,
        /** Waiting for a bar line. */
        READY,
        FIGHT,
        WON,
        LOST,
        /** After the last boss. */
        ENDING
    }

    record Played(Fraction position, Move move) {}

    private static State fresh(Stage stage, Item item, Setup setup) {
        return new State(stage, item, setup, Option.none(), Tally.FRESH, false, List.empty());
    }

    /** Leaves the last fight behind. */
    State afresh(Stage next) {
        return fresh(next, item, setup);
    }

    State atTitle() {
        return fresh(Stage.TITLE, Item.FIGHT, setup.taught(false).practice(Option.none()));
    }

    State at(Stage next) {
        return new State(next, item, setup, splice, tally, false, riff);
    }

    State item(Item selected) {
        return new State(stage, selected, setup, splice, tally, muffled, riff);
    }

    State setup(UnaryOperator<Setup> change) {
        return new State(stage, item, change.apply(setup), splice, tally, muffled, riff);
    }

    State splice(Option<Splice> next) {
        return new State(stage, item, setup, next, tally, muffled, riff);
    }

    State tally(UnaryOperator<Tally> change) {
        return new State(stage, item, setup, splice, change.apply(tally), muffled, riff);
    }

    State muffled(boolean now) {
        return new State(stage, item, setup, splice, tally, now, riff);
    }

    State riff(List<Played> notes) {
        return new State(stage, item, setup, splice, tally, muffled, notes);
    }

    Boss boss() {
        return setup.boss();
    }

    int players() {
        return setup.players();
    }

    Piece piece() {
        return boss().piece(setup.difficulty());
    }

    boolean isFighting() {
        return stage == Stage.FIGHT;
    }

    boolean isOver() {
        return stage == Stage.WON || stage == Stage.LOST;
    }

    boolean isPractice() {
        return setup.practice().isDefined();
    }

    /** What is left of the boss's life, from 1 to 0. Two players each do half the harm, and practice does none. */
    double bossLife() {
        return isPractice() ? 1 : Math.max(0, 1 - (double) tally.hits() / (players() * piece().life()));
    }

    /** The bar of the boss's song that falls on a bar of the game: negative before it starts. */
    long songBar(double gameBar) {
        return splice.map(start -> start.songBar((long) Math.floor(gameBar))).getOrElse(-1L);
    }

    /** In practice, the boss keeps to one part. */
    boolean playsAt(double gameBar) {
        return isFighting() && setup.practice().forAll(it -> it.part() == boss().partAt(songBar(gameBar)));
    }

    boolean isLessonAt(double gameBar) {
        return !isPractice() && boss().teachesAt(songBar(gameBar));
    }

    boolean isFreeBar(double gameBar) {
        return playsAt(gameBar) && piece().freeBars().contains(songBar(gameBar));
    }

    boolean isByEar(double gameBar) {
        return playsAt(gameBar) && piece().barsByEar().contains(songBar(gameBar));
    }
}
