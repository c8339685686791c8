package dev.downbeat.music.output;

/** The levels of the music and of the effects. */
record Volume(double music, double effects) {
    static final Volume FULL = new Volume(1, 1);

    Volume {
        if (!(music >= 0 && music <= 1 && effects >= 0 && effects <= 1)) {
            throw new IllegalArgumentException(music + " and " + effects + " are not volumes; try 0 to 1 for each");
        }
    }
}
