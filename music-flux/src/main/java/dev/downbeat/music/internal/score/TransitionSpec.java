package dev.downbeat.music.internal.score;

import dev.downbeat.clock.Grid;
import dev.downbeat.clock.NoteValue;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** What a {@code Transition} is made of. */
public record TransitionSpec(Grid grid, Option<NoteValue> fade, boolean isLinear, List<Sound<Object>> stingers) {}
