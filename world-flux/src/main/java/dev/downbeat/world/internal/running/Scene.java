package dev.downbeat.world.internal.running;

import dev.downbeat.clock.Grid;
import dev.downbeat.clock.internal.queue.Agenda;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.internal.snapshot.SceneMark;
import dev.downbeat.world.internal.snapshot.Snapshot;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Rules that hold only while the state passes a test. */
final class Scene<S> {
    /** For a scene that changes on lines; none for one that follows the state at once. */
    final @Nullable Lines lines;

    final Seq<String> names;
    final Scope<S> parent;
    private final Predicate<? super S> test;
    private final Consumer<Scope<S>> rules;
    private @Nullable Scope<S> running;
    private Agenda.@Nullable Mark endedAt;

    /** Where a scene that changes on lines stands. */
    static final class Lines {
        final Grid grid;

        /** While the game or its parent starts on one of its lines, it has no need to wait. */
        boolean atOnce;
        /** Whether it runs after the last change that can no longer be called off. */
        boolean booked;

        /** The lines of those changes, by turns a start and an end. */
        Vector<Fraction> changes = Vector.empty();

        @Nullable
        Fraction coming;

        Lines(Grid grid, boolean atOnce) {
            this.grid = grid;

            this.atOnce = atOnce;
        }
    }

    Scene(
            Scope<S> parent,
            Seq<String> names,
            Predicate<? super S> test,
            Consumer<Scope<S>> rules,
            @Nullable Lines lines) {
        this.names = names;
        this.parent = parent;
        this.test = test;
        this.rules = rules;
        this.lines = lines;
    }

    boolean isWanted(Snapshot<?> world) {
        return parent.simulation.supervisor.ask(
                "a scene's test", () -> test.test(parent.view(world).state()));
    }

    boolean followsState() {
        return lines == null || lines.atOnce;
    }

    boolean isRunning() {
        return running != null;
    }

    /** It hears the line that it begins on, but no part of it twice, or two scenes could take turns there for ever. */
    void enter() {
        if (!parent.isClosed()) {
            Agenda agenda = parent.simulation.agenda;
            Agenda.Mark heard = endedAt != null && endedAt.time() == agenda.now() ? endedAt : parent.heard;
            agenda.reopenInstant(heard);
            running = parent.scene(heard, null);
            parent.simulation.scenes.changed();
            rules.accept(running);
        }
    }

    /** Runs again with no start, as it was when a chapter began. */
    void goOn(Seq<SceneMark> inner) {
        Scope<S> scope = parent.scene(null, inner);
        running = scope;
        rules.accept(scope);
        scope.installed();
    }

    SceneMark mark() {
        return new SceneMark(
                names,
                running != null,
                lines == null ? Vector.empty() : lines.changes,
                lines == null ? null : lines.coming,
                running == null ? Vector.empty() : running.marks());
    }

    void exit() {
        Scope<S> ended = running;
        running = null;
        if (ended != null) {
            endedAt = parent.simulation.agenda.mark();
            parent.simulation.scenes.changed();
            ended.close();
        }
    }
}
