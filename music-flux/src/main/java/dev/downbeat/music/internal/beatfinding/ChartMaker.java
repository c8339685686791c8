package dev.downbeat.music.internal.beatfinding;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.beatfinding.Onsets.Sound;
import dev.downbeat.music.internal.chartfiles.RawChart.Stroke;
import dev.downbeat.streams.Fraction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Chooses, bar by bar, which of a song's sounds a player is to hit. */
public final class ChartMaker {
    public static final int LANES = Fingering.LANES;

    /** Twelfths of a beat hold both sixteenths and triplets. */
    private static final int TICKS_A_BEAT = 12;

    /** How much a sound on each twelfth is worth beside one on the beat. Those with 0 are no line of the grid. */
    private static final double[] WORTH = {1, 0, 0, 0.6, 0.6, 0, 0.85, 0, 0.6, 0.6, 0, 0};

    private static final double WORTH_OFF_THE_GRID = 0.35;
    private static final double SNAP_SECONDS = 0.022;
    private static final double SAME_SECONDS = 0.025;

    /** Bars are repeats if their spectra differ by less than this share. */
    private static final double SAME_SOUND = 0.2;

    private static final List<Level> LEVELS =
            List.of(new Level(1.3, 0.36, false), new Level(2.7, 0.17, false), new Level(4.8, 0.095, true));

    private final Level level;
    private final Tempo tempo;
    private final Onsets onsets;
    private final List<Bar> originals = new ArrayList<>();
    private final Fingering fingering = new Fingering();

    private record Level(double notesASecond, double leastGap, boolean chords) {}

    /** A bar that repeats no earlier one, with its notes. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Bar(double start, double length, float[] likeness, List<Stroke> strokes) {}

    private ChartMaker(Audio audio, BeatMap beats, Level level) {
        this.level = level;
        tempo = beats.tempo();
        onsets = new Onsets(audio);
    }

    /** The level is from 0, easy, to 2, hard. */
    public static List<Stroke> make(Audio audio, BeatMap beats, int level) {
        return new ChartMaker(audio, beats, LEVELS.get(level)).strokes();
    }

    private List<Stroke> strokes() {
        TreeMap<Long, List<Sound>> byBar = new TreeMap<>();
        for (Sound heard : onsets.all()) {
            Sound sound = onGrid(heard);
            long bar = tempo.barAt(Fraction.of(Math.round(beatsAt(sound.time()) * TICKS_A_BEAT), TICKS_A_BEAT));
            byBar.computeIfAbsent(bar, unused -> new ArrayList<>()).add(sound);
        }
        byBar.forEach(
                (bar, sounds) -> chartBar(secondsAt(tempo.barStart(bar)), secondsAt(tempo.barStart(bar + 1)), sounds));
        return fingering.strokes();
    }

    private void chartBar(double start, double end, List<Sound> sounds) {
        float[] likeness = onsets.likeness(start, end, 16);
        Optional<List<Stroke>> repeat = originals.stream()
                .filter(bar -> differs(bar.likeness, likeness) < SAME_SOUND)
                .sorted(Comparator.comparingDouble(bar -> differs(bar.likeness, likeness)))
                .flatMap(bar -> again(bar, start, end - start, sounds).stream())
                .findFirst();
        List<Stroke> strokes = repeat.orElseGet(() -> Fingering.of(chosen(sounds, start, end), end, level.chords));
        if (repeat.isEmpty() && !strokes.isEmpty()) {
            originals.add(new Bar(start, end - start, likeness, strokes));
        }
        fingering.append(strokes, level.leastGap);
    }

    /** An earlier bar's notes in this one, if each has a sound here too. */
    private static Optional<List<Stroke>> again(Bar bar, double start, double length, List<Sound> sounds) {
        List<Stroke> strokes = new ArrayList<>();
        for (Stroke stroke : bar.strokes) {
            double due = start + (stroke.start() - bar.start) * length / bar.length;
            if (due < 0 || sounds.stream().noneMatch(sound -> Math.abs(sound.time() - due) < SAME_SECONDS)) {
                return Optional.empty();
            }
            strokes.add(new Stroke(due, due + (stroke.end() - stroke.start()) * length / bar.length, stroke.lane()));
        }
        return Optional.of(strokes);
    }

    /** The plainest sounds that leave room for each other, and for the next bar's first. */
    private List<Sound> chosen(List<Sound> sounds, double start, double end) {
        long most = Math.max(1, Math.round(level.notesASecond * (end - start)));
        List<Sound> chosen = new ArrayList<>();
        for (Sound sound : sounds.stream()
                .sorted(Comparator.comparingDouble(each -> -each.strength()))
                .toList()) {
            if (chosen.size() < most
                    && end - sound.time() >= level.leastGap
                    && chosen.stream().allMatch(other -> Math.abs(other.time() - sound.time()) >= level.leastGap)) {
                chosen.add(sound);
            }
        }
        chosen.sort(Comparator.comparingDouble(Sound::time));
        return chosen;
    }

    /** Puts a sound on the line that it is close to, and weighs it by how strong that line is. */
    private Sound onGrid(Sound sound) {
        long tick = Math.round(beatsAt(sound.time()) * TICKS_A_BEAT);
        double time = sound.time();
        double worth = WORTH_OFF_THE_GRID;
        for (long near = tick - 1; near <= tick + 1; near++) {
            double line = secondsAt(Fraction.of(near, TICKS_A_BEAT));
            if (WORTH[Math.floorMod(near, TICKS_A_BEAT)] > worth
                    && line >= 0
                    && Math.abs(line - sound.time()) < SNAP_SECONDS) {
                time = line;
                worth = WORTH[Math.floorMod(near, TICKS_A_BEAT)];
            }
        }
        return new Sound(time, sound.strength() * worth, sound.height(), sound.lasts());
    }

    private static double differs(float[] one, float[] other) {
        double apart = 0;
        double whole = 1e-9;
        for (int i = 0; i < one.length; i++) {
            apart += Math.abs(one[i] - other[i]);
            whole += Math.max(one[i], other[i]);
        }
        return apart / whole;
    }

    private double beatsAt(double seconds) {
        return tempo.beatsAt(Duration.ofNanos(Math.round(seconds * 1e9)));
    }

    private double secondsAt(Fraction position) {
        return (double) tempo.timeOf(position).toNanos() / 1e9;
    }
}
