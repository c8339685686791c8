package dev.downbeat.world.internal.running;

import dev.downbeat.world.input.Input;
import io.vavr.collection.Vector;
import java.util.function.Consumer;
import java.util.function.Function;
import reactor.core.Disposable;

/** Where a run's input comes from, and who sees what the run takes of it. */
public record InputSources(
        Vector<Input> scripted, Vector<Function<InputPort, Disposable>> live, Consumer<Input> observer) {}
