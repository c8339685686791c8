package dev.downbeat.world.kit;

/** A game's state that knows its phase. */
public interface Phased {
    /** Returns the phase. */
    Phase phase();

    /** Tells whether play is under way. */
    default boolean isPlaying() {
        return phase() == Phase.PLAYING;
    }
}
