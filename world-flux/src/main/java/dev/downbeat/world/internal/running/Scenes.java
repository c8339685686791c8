package dev.downbeat.world.internal.running;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Grid;
import dev.downbeat.clock.Tempo;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.internal.snapshot.Bookmark;
import dev.downbeat.world.internal.snapshot.SceneMark;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.Standing;
import io.vavr.collection.HashSet;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.Vector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** Starts and stops scenes: most at once, and some on the line on which a section of the music would change. */
public final class Scenes {
    /** Beyond two for each scene that there is. */
    private static final int MAX_EXTRA_CHANGES = 1000;

    private final Simulation simulation;
    private final Collection<Scene<?>> scenes = new LinkedHashSet<>();
    private final Collection<Scene<?>> onLines = new LinkedHashSet<>();
    private final Map<Fraction, ArrayList<Change>> booked = new HashMap<>();
    private Predicate<Grid> startsNow = grid -> false;
    private Set<Object> runningKeys = HashSet.empty();
    private @Nullable Object reviewedState;
    private @Nullable Scope<?> root;
    private @Nullable Standing standing;
    private boolean starting;

    private record Change(Scene<?> scene, Scene.Lines lines, boolean enters) {}

    Scenes(Simulation simulation) {
        this.simulation = simulation;
    }

    public <S> Disposable add(Scope<S> parent, Outline outline, Predicate<? super S> test, Consumer<Scope<S>> rules) {
        return add(new Scene<>(parent, outline.names(), test, rules, null));
    }

    /** {@code key} is in the snapshots while the scene runs, for the sake of what it draws. */
    public <S> Disposable add(
            Scope<S> parent,
            Outline outline,
            Predicate<? super S> test,
            Grid grid,
            Object key,
            Consumer<Scope<S>> rules) {
        Scene<S> scene = new Scene<>(
                parent,
                outline.names(),
                test,
                scope -> {
                    runningKeys = runningKeys.add(key);
                    scope.onClose(() -> runningKeys = runningKeys.remove(key));
                    rules.accept(scope);
                },
                new Scene.Lines(grid, startsNow.test(grid)));
        onLines.add(scene);
        return add(scene);
    }

    /** Takes the scope of the whole game, whose rules are about to be installed. */
    void within(Scope<?> game) {
        root = game;
        booked.clear();
        changed();
    }

    void changed() {
        standing = null;
    }

    Seq<SceneMark> marks() {
        return root == null ? Vector.empty() : root.marks();
    }

    Standing standing(@Nullable Bookmark chapter) {
        if (standing == null) {
            standing = new Standing(runningKeys, marks(), chapter);
        }
        return standing;
    }

    /** Starts the game. A scene that it wants from the outset does not wait for a line, and nor does a section. */
    void startAtOnce(Runnable install) {
        start(grid -> true, install);
    }

    /** Ends scenes before it starts any, until all agree with the state, which a scene's start may change again. */
    void review() {
        for (int rounds = 0; simulation.world().state() != reviewedState; rounds++) {
            if (rounds > MAX_EXTRA_CHANGES + 2 * scenes.size()) {
                throw new IllegalStateException("scenes keep starting and ending each other");
            }
            reviewedState = simulation.world().state();
            agreeWith(simulation.world());
        }
    }

    /**
     * Does for scenes what a score does for sections, on the same snapshots: a change waits for the first line that was
     * not booked on the tick before, and can be called off until that line is booked.
     */
    void planLines(Snapshot<?> published, long tick) {
        for (Scene<?> scene : onLines) {
            Scene.Lines lines = Objects.requireNonNull(scene.lines);
            if (scene.isWanted(published) == lines.booked) {
                lines.coming = null;
                continue;
            }
            Tempo tempo = simulation.clock.tempo();
            Fraction line = lines.coming != null
                    ? lines.coming
                    : lines.grid.lineAtOrAfter(
                            tempo.positionAt(horizonOf(tick - 1)).max(Fraction.ZERO), tempo);
            lines.coming = line;
            if (tempo.timeOf(line).compareTo(horizonOf(tick)) < 0) {
                lines.coming = null;
                book(line, scene, lines);
            }
        }
    }

    private Disposable add(Scene<?> scene) {
        scenes.add(scene);
        reviewedState = null;
        changed();
        scene.parent.adopt(scene).forEach(mark -> restore(scene, mark));
        return () -> {
            scenes.remove(scene);
            onLines.remove(scene);
            scene.exit();
        };
    }

    private void restore(Scene<?> scene, SceneMark mark) {
        Scene.Lines lines = scene.lines;
        if (lines != null) {
            lines.booked = mark.running();
            lines.coming = mark.coming();
            mark.changes().forEach(line -> book(line, scene, lines));
        }
        if (mark.running()) {
            scene.goOn(mark.inner());
        }
    }

    private void agreeWith(Snapshot<?> world) {
        ArrayList<Scene<?>> entering = new ArrayList<>();
        for (Scene<?> scene : new ArrayList<>(scenes)) {
            // An outer scene that has just ended takes this one with it, whose test may no longer make sense.
            if (scene.followsState() && scenes.contains(scene)) {
                if (!scene.isWanted(world)) {
                    scene.exit();
                } else if (!scene.isRunning() && (starting || !simulation.chapters.isPending())) {
                    entering.add(scene);
                } else if (!scene.isRunning()) {
                    simulation.retelling.sceneWaits();
                }
            }
        }
        for (int i = 0; i < entering.size() && simulation.world().state() == world.state(); i++) {
            entering.get(i).enter();
        }
    }

    private void book(Fraction line, Scene<?> scene, Scene.Lines lines) {
        lines.booked = !lines.booked;
        lines.changes = lines.changes.append(line);
        changed();
        if (!booked.containsKey(line)) {
            simulation.onLine(line, () -> changeOn(line, Objects.requireNonNull(booked.remove(line))));
        }
        booked.computeIfAbsent(line, key -> new ArrayList<>()).add(new Change(scene, lines, lines.booked));
    }

    private void changeOn(Fraction line, Collection<Change> changes) {
        changes.forEach(change -> change.lines.changes = change.lines.changes.tail());
        changed();
        start(grid -> grid.lineAtOrBefore(line, simulation.clock.tempo()).equals(line), () -> {
            changes.stream().filter(change -> !change.enters).forEach(change -> change.scene.exit());
            changes.stream().filter(Change::enters).forEach(change -> change.scene.enter());
        });
    }

    private void start(Predicate<Grid> hasLineNow, Runnable install) {
        startsNow = hasLineNow;
        starting = true;
        install.run();
        simulation.settle();
        starting = false;
        startsNow = grid -> false;
        for (Scene<?> scene : onLines) {
            if (scene.lines != null && scene.lines.atOnce) {
                scene.lines.atOnce = false;
                scene.lines.booked = scene.isRunning();
            }
        }
    }

    private Duration horizonOf(long tick) {
        return BeatClock.LOOK_AHEAD.plus(simulation.clock.latency()).plusNanos(simulation.timeline.tickTime(tick));
    }
}
