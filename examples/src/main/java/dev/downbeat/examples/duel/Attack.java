package dev.downbeat.examples.duel;

/**
 * One note of a boss's, which must be met a bar after it is played.
 *
 * @param echoed whether it sounds only if the player has just played it
 */
record Attack(Move move, int pitch, boolean echoed) {
    private static final int LOWEST_HIGH_NOTE = 72;

    /** A chart's parts are named for their instruments. */
    static Attack of(String part, int pitch) {
        Move sung = pitch < LOWEST_HIGH_NOTE ? Move.LOW : Move.HIGH;
        return new Attack(part.equals("Drum") ? Move.JUMP : part.equals("Bell") ? Move.PARRY : sung, pitch, false);
    }

    /** What a move sounds like in a bar of the player's own, and in the echo of it: in A minor, as that piece is. */
    static Attack echoing(Move move) {
        return new Attack(
                move,
                switch (move) {
                    case JUMP -> 45;
                    case PARRY -> 88;
                    case LOW -> 69;
                    case HIGH -> 76;
                },
                true);
    }
}
