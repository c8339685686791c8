package dev.downbeat.music.internal.beatfinding;

import dev.downbeat.music.internal.beatfinding.Onsets.Sound;
import dev.downbeat.music.internal.chartfiles.RawChart.Stroke;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Gives sounds lanes that two hands can play: the left has lanes 0 and 1, and the right 2 and 3. No finger strikes
 * twice in a hurry, a chord has one note for each hand, and a hold is over before the next note.
 */
final class Fingering {
    static final int LANES = 4;

    private static final double LEAST_REPEAT = 0.2;
    private static final double SHORTEST_HOLD = 0.4;
    private static final double RELEASE = 0.15;

    /** A bar's sounds fill the lanes only if they span this many semitones. */
    private static final double LEAST_RANGE = 3;

    private final List<Stroke> strokes = new ArrayList<>();

    /** The notes of one bar, from its lowest sound on the left to its highest on the right. */
    static List<Stroke> of(List<Sound> sounds, double barEnd, boolean chords) {
        List<Stroke> bar = new ArrayList<>();
        Sound plainest =
                sounds.stream().max(Comparator.comparingDouble(Sound::strength)).orElse(null);
        int lane = -1;
        for (int i = 0; i < sounds.size(); i++) {
            Sound sound = sounds.get(i);
            double sinceLast = i == 0
                    ? Double.POSITIVE_INFINITY
                    : sound.time() - sounds.get(i - 1).time();
            double untilNext = (i + 1 < sounds.size() ? sounds.get(i + 1).time() : barEnd) - sound.time();
            int wanted = laneOf(sound, sounds);
            lane = wanted == lane && sinceLast < LEAST_REPEAT
                    ? beside(lane, sound.height() > sounds.get(i - 1).height())
                    : wanted;
            // The bar's last sound may ring on; the next bar's first note cuts it short.
            double held = i + 1 < sounds.size() ? Math.min(sound.lasts(), untilNext - RELEASE) : sound.lasts();
            bar.add(new Stroke(sound.time(), sound.time() + (held >= SHORTEST_HOLD ? held : 0), lane));
            if (chords && sound.equals(plainest) && Math.min(sinceLast, untilNext) >= LEAST_REPEAT) {
                bar.add(new Stroke(sound.time(), sound.time(), (lane + 2) % LANES));
            }
        }
        return bar;
    }

    /** Adds a bar's notes, and makes the end of the bar before give way to them. */
    void append(List<Stroke> bar, double leastGap) {
        if (bar.isEmpty()) {
            return;
        }
        double first = bar.get(0).start();
        strokes.removeIf(last -> bar.stream()
                .anyMatch(next ->
                        next.start() - last.start() < (next.lane() == last.lane() ? LEAST_REPEAT : leastGap) - 1e-6));
        strokes.replaceAll(last -> {
            double end = Math.min(last.end(), first - RELEASE);
            return new Stroke(last.start(), end - last.start() >= SHORTEST_HOLD ? end : last.start(), last.lane());
        });
        strokes.addAll(bar);
    }

    List<Stroke> strokes() {
        return strokes;
    }

    /** Half by rank and half by distance, so that one stray sound does not crowd the rest into a lane. */
    private static int laneOf(Sound sound, List<Sound> all) {
        double lowest = all.stream().mapToDouble(Sound::height).min().orElseThrow();
        double highest = all.stream().mapToDouble(Sound::height).max().orElseThrow();
        if (highest - lowest < LEAST_RANGE) {
            // From about 130 Hz, a lane an octave.
            return (int) Math.max(0, Math.min(LANES - 1, Math.floor(sound.height() / 12 - 7)));
        }
        long below = all.stream()
                .filter(other -> other.height() < sound.height() - 0.5)
                .count();
        long above = all.stream()
                .filter(other -> other.height() > sound.height() + 0.5)
                .count();
        double share = ((double) below / (double) (below + above) + (sound.height() - lowest) / (highest - lowest)) / 2;
        return Math.min(LANES - 1, (int) (share * LANES));
    }

    private static int beside(int lane, boolean right) {
        return lane == 0 || (right && lane < LANES - 1) ? lane + 1 : lane - 1;
    }
}
