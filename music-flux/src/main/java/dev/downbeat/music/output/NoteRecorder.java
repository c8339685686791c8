package dev.downbeat.music.output;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Note;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Comparator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Keeps every note, so that a test can assert what would have played and when. Any thread may read it. */
public final class NoteRecorder implements SoundOutput {
    private final Queue<Note> recorded = new ConcurrentLinkedQueue<>();

    private volatile @Nullable BeatClock played;

    /** Makes an empty recorder. */
    public NoteRecorder() {}

    @Override
    public Mono<Void> play(BeatClock clock, Publisher<Note> notes) {
        played = clock;
        return Flux.from(notes).doOnNext(recorded::add).then();
    }

    /** Returns the notes booked so far, in order of time. The last may lie up to the clock's horizon. */
    public Seq<Note> notes() {
        return Array.ofAll(recorded).sorted(Comparator.comparing(Note::time));
    }

    /** Returns the notes of one voice, in order of time. */
    public Seq<Note> notes(String voice) {
        return notes().filter(note -> note.voice().equals(voice));
    }

    /** Returns the game times at which one voice is heard, in order. */
    public Seq<Duration> times(String voice) {
        return notes(voice).map(Note::time);
    }

    /**
     * Returns the level of each stem that sounds at a game time, by the name of its layer; see {@link Note#gainAt}. A stem
     * at level 0 is left out, and so is a tail. It is certain up to the clock's horizon.
     */
    public Map<String, Double> stemsAt(Duration time) {
        return notes().filter(note -> note.isStem()
                        && note.time().compareTo(time) <= 0
                        && note.time().plus(note.length()).compareTo(time) > 0)
                .groupBy(Note::layer)
                .mapValues(laps -> laps.map(lap -> lap.gainAt(time)).sum().doubleValue())
                .filterValues(level -> level > 0);
    }

    /** As {@link #stemsAt(Duration)}, at a position such as {@code "4:2"}, which is beat 2 of bar 4, both from 0. */
    public Map<String, Double> stemsAt(String position) {
        return Option.of(played)
                .map(BeatClock::tempo)
                .map(tempo -> stemsAt(tempo.timeOf(tempo.position(position))))
                .getOrElse(LinkedHashMap::empty);
    }
}
