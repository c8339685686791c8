package dev.downbeat.music.internal.beatfiles;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.internal.midi.MidiFile;
import io.vavr.collection.Array;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * The quarter notes of a MIDI file's tempo and metre map. In a bar that is not a whole number of them, as in 7/8, the
 * last beat takes what is left over, so that every bar line is exact.
 */
public final class MidiBeats {
    private static final int TEMPO = 0x51;
    private static final int TIME_SIGNATURE = 0x58;
    private static final int MOST_BEATS = 60_000;

    // Keyed by position in quarter notes. A file that says nothing is in 4/4 at 120 bpm.
    private final NavigableMap<Double, Double> beatSeconds = new TreeMap<>(Map.of(0.0, 0.5));
    private final NavigableMap<Double, Double> barLengths = new TreeMap<>(Map.of(0.0, 4.0));
    private final NavigableMap<Double, Double> secondsAtChange = new TreeMap<>(Map.of(0.0, 0.0));

    /** In quarter notes: a sixteenth, or the unit of a finer metre. */
    private double shortestStep = 0.25;

    private final int resolution;

    public MidiBeats(MidiFile file) {
        resolution = file.resolution();
        for (List<MidiFile.Event> track : file.tracks()) {
            for (MidiFile.Event event : track) {
                if (event.command() == MidiFile.META) {
                    note((double) event.tick() / resolution, event.first(), event.data());
                }
            }
        }
        beatSeconds.keySet().forEach(change -> secondsAtChange.put(change, secondsAt(change)));
    }

    static BeatMap read(byte[] bytes, Duration songLength) {
        MidiFile file = MidiFile.parse(bytes);
        MidiBeats map = new MidiBeats(file);
        double lastEvent = map.secondsAtTick(file.ticks());
        return map.beatsUntil(
                Math.min((double) BeatReader.LONGEST.toSeconds(), Math.max(lastEvent, songLength.toNanos() / 1e9)));
    }

    private void note(double position, int type, byte[] data) {
        if (type == TEMPO && data.length == 3) {
            beatSeconds.put(position, new BigInteger(1, data).intValue() / 1e6);
        } else if (type == TIME_SIGNATURE && data.length >= 2 && data[0] > 0 && data[1] >= 0 && data[1] <= 6) {
            // Sequencers often send a metre a few ticks off its bar line.
            shortestStep = Math.min(shortestStep, Math.scalb(4.0, -data[1]));
            barLengths.put(Math.rint(position / shortestStep) * shortestStep, Math.scalb(4.0 * data[0], -data[1]));
        }
    }

    private BeatMap beatsUntil(double end) {
        List<Duration> times = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        eachBeatUntil(end, (seconds, number) -> {
            times.add(Duration.ofNanos(Math.round(seconds * 1e9)));
            numbers.add(number);
        });
        return BeatMap.of(Array.ofAll(times), Array.ofAll(numbers));
    }

    /** Gives each beat's time in seconds, and its number in its bar. A map of only its opening tempo still gives a bar. */
    public void eachBeatUntil(double end, BiConsumer<Double, Integer> each) {
        int count = 0;
        for (double bar = 0; count < MOST_BEATS && (count < 4 || secondsAt(bar) <= end); ) {
            double length = lengthOfBarAt(bar);
            int first = bar == 0 ? firstNumber() : 1;
            for (int beat = 0; beat < beatsIn(length); beat++) {
                if (count < 4 || secondsAt(bar + beat) <= end) {
                    each.accept(secondsAt(bar + beat), first + beat);
                    count++;
                }
            }
            bar += length;
        }
    }

    /** Gives each tempo's position in quarter notes, and the seconds that one then lasts. */
    public void eachTempo(BiConsumer<Double, Double> each) {
        beatSeconds.forEach(each);
    }

    /** Gives each bar whose length differs from the last one's, and that length in quarter notes. */
    public void eachMetre(BiConsumer<Long, Double> each) {
        double last = 0;
        double start = 0;
        for (long bar = 0; start <= barLengths.lastKey() && bar < MOST_BEATS; bar++) {
            double length = lengthOfBarAt(start);
            if (length != last) {
                each.accept(bar, length);
            }
            last = length;
            start += length;
        }
    }

    /** Notation programs write a pickup as one short bar, in a metre of its own. */
    private int firstNumber() {
        double opening = lengthOfBarAt(0);
        double next = lengthOfBarAt(opening);
        return opening < next ? Math.max(2, beatsIn(next) - beatsIn(opening) + 1) : 1;
    }

    /** A change of metre starts a new bar, wherever it falls. */
    private double lengthOfBarAt(double bar) {
        double length = barLengths.floorEntry(bar).getValue();
        Double change = barLengths.higherKey(bar);
        return change == null ? length : Math.min(length, change - bar);
    }

    private static int beatsIn(double barLength) {
        return Math.max(1, (int) barLength);
    }

    public double secondsAtTick(long tick) {
        return secondsAt((double) tick / resolution);
    }

    /** The time of a position, in quarter notes. */
    private double secondsAt(double position) {
        Map.Entry<Double, Double> change = secondsAtChange.floorEntry(position);
        return change.getValue()
                + (position - change.getKey())
                        * beatSeconds.floorEntry(change.getKey()).getValue();
    }
}
