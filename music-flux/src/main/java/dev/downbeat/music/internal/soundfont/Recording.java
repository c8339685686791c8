package dev.downbeat.music.internal.soundfont;

/**
 * A sample's header.
 *
 * @param start its first point among all of the bank's; the loop's ends count from there
 * @param cents how much higher than its root key it must be played to be in tune
 */
record Recording(long start, int length, long loopStart, long loopEnd, int rate, int rootKey, int cents) {}
