package dev.downbeat.music.internal.chartfiles;

import dev.downbeat.clock.BeatMap;
import dev.downbeat.music.internal.beatfiles.MidiBeats;
import dev.downbeat.music.internal.chartfiles.RawChart.Stroke;
import dev.downbeat.music.internal.midi.MidiFile;
import dev.downbeat.music.internal.midi.MidiFile.Event;
import dev.downbeat.streams.internal.UserText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A MIDI file's parts. Each channel of each track is a chart, named after its track. */
final class MidiReader {
    private static final int FEWEST_LANES = 4;
    private static final int MOST_LANES = 8;
    private static final int FRETS = 5;
    private static final Pattern GUITAR_PART =
            Pattern.compile("PART (GUITAR|BASS|RHYTHM|DRUMS?|KEYS|VOCALS|REAL_).*|T1 GEMS");

    private final MidiFile file;
    private final MidiBeats clock;

    private MidiReader(MidiFile file) {
        this.file = file;
        this.clock = new MidiBeats(file);
    }

    static void read(byte[] file, Difficulties found) {
        new MidiReader(MidiFile.parse(file)).readParts(found);
    }

    private void readParts(Difficulties found) {
        BeatList list = new BeatList();
        clock.eachBeatUntil(
                Math.min(RawChart.LONGEST_SECONDS, clock.secondsAtTick(file.ticks())),
                (seconds, number) -> list.add(seconds, number == 1));
        BeatMap beats = list.map();
        WrittenTempo written = WrittenTempo.of(clock, file.resolution());
        for (int index = 0; index < file.tracks().size(); index++) {
            List<Event> track = file.tracks().get(index);
            String name = MidiFile.nameOf(track).orElse("Track " + (index + 1));
            found.skips
                    .read("the track " + UserText.quoted(name), () -> notesByChannel(track))
                    .orElse(Map.of())
                    .forEach((channel, strokes) -> {
                        if (!strokes.isEmpty()) {
                            found.add(name, "Channel " + (channel + 1), () -> inLanes(name, beats, written, strokes));
                        }
                        if (GUITAR_PART.matcher(name).matches() || areFrets(strokes)) {
                            found.markForGuitars();
                        }
                    });
        }
    }

    /** Older games name no track. Each difficulty has an octave, from middle C up, in which C to E are the five frets. */
    private static boolean areFrets(List<Stroke> strokes) {
        int[] frets = strokes.stream()
                .mapToInt(Stroke::pitch)
                .filter(pitch -> pitch >= 60 && pitch < 96 + FRETS && pitch % 12 < FRETS)
                .toArray();
        return frets.length > 0.95 * strokes.size()
                && Arrays.stream(frets).distinct().count() > FRETS
                && Arrays.stream(frets).anyMatch(pitch -> pitch >= 96);
    }

    /** A note that is struck again before it ends is ended oldest first. One that never ends lasts its track out. */
    private Map<Integer, List<Stroke>> notesByChannel(List<Event> track) {
        Map<Integer, List<Stroke>> channels = new TreeMap<>();
        Map<Integer, Queue<Integer>> sounding = new HashMap<>();
        double trackEnd = Math.min(RawChart.LONGEST_SECONDS, clock.secondsAtTick(MidiFile.ticks(track)));
        for (Event key : track) {
            if (key.command() == MidiFile.NOTE_ON || key.command() == MidiFile.NOTE_OFF) {
                double now = clock.secondsAtTick(key.tick());
                int pitch = key.first();
                List<Stroke> strokes = channels.computeIfAbsent(key.channel(), unused -> new ArrayList<>());
                Queue<Integer> open =
                        sounding.computeIfAbsent(key.channel() << 7 | pitch, unused -> new ArrayDeque<>());
                if (key.command() == MidiFile.NOTE_ON) {
                    open.add(strokes.size());
                    strokes.add(new Stroke(now, trackEnd, 0, pitch, key.second()));
                } else if (!open.isEmpty()) {
                    int at = open.remove();
                    strokes.set(
                            at,
                            new Stroke(
                                    strokes.get(at).start(),
                                    now,
                                    0,
                                    pitch,
                                    strokes.get(at).velocity()));
                }
            }
        }
        return channels;
    }

    /** A few pitches get a lane each, from the lowest. More go round four lanes, so a rising tune rolls to the right. */
    private static RawChart inLanes(String name, BeatMap beats, WrittenTempo written, List<Stroke> strokes) {
        List<Integer> pitches =
                strokes.stream().map(Stroke::pitch).distinct().sorted().toList();
        int lanes = pitches.size() > MOST_LANES ? FEWEST_LANES : Math.max(FEWEST_LANES, pitches.size());
        List<Stroke> placed = strokes.stream()
                .map(it -> new Stroke(
                        it.start(), it.end(), pitches.indexOf(it.pitch()) % lanes, it.pitch(), it.velocity()))
                .toList();
        return new RawChart("", name, "", lanes, beats, placed, written);
    }
}
