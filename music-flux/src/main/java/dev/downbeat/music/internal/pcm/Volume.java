package dev.downbeat.music.internal.pcm;

/** The levels of the music and of the effects. */
public record Volume(double music, double effects) {
    public static final Volume FULL = new Volume(1, 1);

    public Volume {
        if (!(music >= 0 && music <= 1 && effects >= 0 && effects <= 1)) {
            throw new IllegalArgumentException(music + " and " + effects + " are not volumes; try 0 to 1 for each");
        }
    }
}
