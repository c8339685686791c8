package dev.downbeat.world.internal.checksum;

/** The arithmetic of checksums. Replays store its results. */
final class Hashing {
    private Hashing() {}

    static long text(String text) {
        long sum = 4;
        for (int i = 0; i < text.length(); i++) {
            sum = mix(sum, text.charAt(i));
        }
        return sum;
    }

    static long mix(long sum, long part) {
        long mixed = (Long.rotateLeft(sum, 23) ^ part) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) + 1;
    }
}
