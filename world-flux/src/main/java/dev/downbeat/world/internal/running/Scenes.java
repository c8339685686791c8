package dev.downbeat.world.internal.running;

import dev.downbeat.world.internal.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** Starts and stops the rules that hold only while the state passes a test. */
public final class Scenes {
    private static final int MAX_CHANGES_AT_ONCE = 1000;

    private final ArrayList<Scene<?>> scenes = new ArrayList<>();
    private @Nullable Object reviewedState;

    private static final class Scene<S> {
        final Scope<S> parent;
        final Predicate<S> test;
        final Consumer<Scope<S>> rules;

        @Nullable
        Scope<S> running;

        Scene(Scope<S> parent, Predicate<S> test, Consumer<Scope<S>> rules) {
            this.parent = parent;
            this.test = test;
            this.rules = rules;
        }

        boolean isWanted(Snapshot<?> world) {
            return test.test(parent.view(world).state());
        }

        void enter() {
            running = parent.scene();
            rules.accept(running);
        }

        void exit() {
            if (running != null) {
                running.close();
                running = null;
            }
        }
    }

    public <S> Disposable add(Scope<S> parent, Predicate<S> test, Consumer<Scope<S>> rules) {
        Scene<S> scene = new Scene<>(parent, test, rules);
        scenes.add(scene);
        reviewedState = null;
        return () -> {
            scenes.remove(scene);
            scene.exit();
        };
    }

    /** Ends scenes before it starts any, until all agree with the state, which a scene's start may change again. */
    void review(Supplier<Snapshot<?>> world) {
        for (int changes = 0; world.get().state() != reviewedState; changes++) {
            if (changes == MAX_CHANGES_AT_ONCE) {
                throw new IllegalStateException("scenes keep starting and ending each other");
            }
            if (!changeOne(world.get())) {
                reviewedState = world.get().state();
            }
        }
    }

    private boolean changeOne(Snapshot<?> world) {
        Scene<?> toEnter = null;
        for (Scene<?> scene : scenes) {
            boolean wanted = scene.isWanted(world);
            if (!wanted && scene.running != null) {
                reviewedState = null;
                scene.exit();
                return true;
            }
            if (wanted && scene.running == null && toEnter == null) {
                toEnter = scene;
            }
        }
        if (toEnter != null) {
            reviewedState = null;
            toEnter.enter();
        }
        return toEnter != null;
    }
}
