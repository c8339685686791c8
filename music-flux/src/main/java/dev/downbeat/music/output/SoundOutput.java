package dev.downbeat.music.output;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.Note;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Mono;

/** The far end of a stream of notes: a {@link Speaker}, a {@link WavWriter} or a {@link NoteRecorder}. */
@FunctionalInterface
public interface SoundOutput {
    /**
     * Plays notes that are emitted on a clock. Nothing happens until the result is subscribed to; it completes or fails
     * when the notes do. To feed several outputs from one score, share its notes with {@link
     * reactor.core.publisher.Flux#publish(java.util.function.Function)}.
     */
    Mono<Void> play(BeatClock clock, Publisher<Note> notes);
}
