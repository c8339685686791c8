package dev.downbeat.music.internal.booking;

import dev.downbeat.music.internal.synthesis.Patch;
import java.util.ArrayList;

/** What a layer or a hit last played on a voice: whose turn is next, and which pitch a glide starts from. */
final class VoiceMemory {
    private ArrayList<Double> before = new ArrayList<>();
    private ArrayList<Double> sounding = new ArrayList<>();
    private long soundingSince = Long.MIN_VALUE;
    private long turns;

    Patch nextTurn(Patch voice) {
        return voice.turn(turns++);
    }

    /** Semitones from a note back to the one before it. In a chord, each note glides from its own. */
    double glideTo(double pitch, long start) {
        if (start != soundingSince) {
            before = sounding;
            sounding = new ArrayList<>();
            soundingSince = start;
        }
        sounding.add(pitch);
        return before.isEmpty() ? 0 : before.get(Math.min(sounding.size(), before.size()) - 1) - pitch;
    }
}
