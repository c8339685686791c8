package dev.downbeat.arcade;

import dev.downbeat.clock.Beat;
import dev.downbeat.music.Note;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import java.io.IOException;

/** Something that follows a take, on the clock's thread, and may have a file to write at its end. */
interface Witness<S> {
    default void input(Input input) {}

    default void world(World<S> world) {}

    default void note(Note note) {}

    default void beat(Beat beat) {}

    default void check(Recording.Check check) {}

    /** The take was the last, and ended well. */
    default void finish(Recording recording) throws IOException {}

    /** The take was the last, and the game failed. */
    default void fail(Recording recording) throws IOException {}

    /** Always called last, to let go of whatever was not finished. */
    default void close() throws IOException {}
}
