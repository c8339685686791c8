package dev.downbeat.examples.duel;

/** Which of a boss's two charts is played. The song is the same. */
enum Difficulty {
    NORMAL,
    /** With holds, chords and a passage that is played by ear. */
    HARD;

    Difficulty other() {
        return this == NORMAL ? HARD : NORMAL;
    }
}
