package dev.downbeat.examples.duel;

import dev.downbeat.clock.Splice;
import dev.downbeat.streams.Fraction;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * Where the players are, and how their fight is going.
 *
 * @param splice where the boss's piece is in the game's bars, once a fight has begun
 * @param muffled whether a wound is still ringing in the players' ears
 * @param riff what the players have played in the last bar of their own, placed where the boss will echo it
 */
public record State(
        Stage stage, Boss boss, int players, Option<Splice> splice, Tally tally, boolean muffled, List<Played> riff) {
    static final State TITLE = new State(Stage.TITLE, Boss.ENGINE, 1, Option.none(), Tally.FRESH, false, List.empty());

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

    State at(Stage next) {
        return new State(next, boss, players, splice, tally, false, riff);
    }

    State backAtTitle() {
        return TITLE.facing(boss).withPlayers(players);
    }

    State facing(Boss other) {
        return new State(stage, other, players, splice, tally, muffled, riff);
    }

    State withPlayers(int count) {
        return new State(stage, boss, count, splice, tally, muffled, riff);
    }

    State fightingFrom(Splice start) {
        return new State(Stage.FIGHT, boss, players, Option.some(start), Tally.FRESH, false, List.empty());
    }

    State with(Tally newTally) {
        return new State(stage, boss, players, splice, newTally, muffled, riff);
    }

    State muffled(boolean now) {
        return new State(stage, boss, players, splice, tally, now, riff);
    }

    State withRiff(List<Played> notes) {
        return new State(stage, boss, players, splice, tally, muffled, notes);
    }

    /** What is left of the boss's life, from 1 to 0. Two players each do half the harm. */
    double bossLife() {
        return Math.max(0, 1 - (double) (tally.perfect() + tally.good()) / (players * boss.life));
    }

    /** The bar of the boss's piece that falls on a bar of the game: negative before it starts. */
    long songBar(double gameBar) {
        return splice.map(start -> start.songBar((long) Math.floor(gameBar))).getOrElse(-1L);
    }

    boolean isFreeBar(double gameBar) {
        return stage == Stage.FIGHT && boss.freeBars.contains(songBar(gameBar));
    }
}
