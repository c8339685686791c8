package dev.downbeat.music.output;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Note;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.Comparator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Keeps every note, so that a test can assert what would have played and when. Any thread may read it. */
public final class NoteRecorder implements SoundOutput {
    private final Queue<Note> recorded = new ConcurrentLinkedQueue<>();

    /** Makes an empty recorder. */
    public NoteRecorder() {}

    @Override
    public Mono<Void> play(BeatClock clock, Publisher<Note> notes) {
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
}
