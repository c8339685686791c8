package dev.downbeat.music.internal.note;

/**
 * What {@code Note} extends, so that the engine can reach a note's fields and yet they are no part of the API.
 *
 * @param <N> the note's own type
 */
public abstract class NoteHolder<N> {
    protected NoteHolder() {}

    /** Returns its fields with a voice to play them, which is a built-in one unless a score or the note gave another. */
    protected abstract NoteSpec playable();

    /** Returns a note of other fields. */
    protected abstract N holding(NoteSpec other);
}
