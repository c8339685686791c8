package dev.downbeat.arcade.internal.reload;

import dev.downbeat.arcade.internal.launch.Edition;
import io.vavr.collection.Seq;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Loads a game afresh after each save, on a thread of its own. */
public final class Watcher implements AutoCloseable {
    private static final long LOOK_MILLIS = 50;

    private final SourceFolder folder;
    private final GameLoader loader;
    private final CountDownLatch closed = new CountDownLatch(1);

    /** Takes what a save brought, and when it was noticed, by {@link System#nanoTime}. */
    public interface Listener {
        void loaded(Edition<?> edition, long savedAt);

        void refused(Throwable why);
    }

    /** Throws {@link IllegalArgumentException} if the game cannot be watched. */
    public Watcher(Path sources, Class<?> main, Seq<String> arguments) {
        this.folder = new SourceFolder(sources);
        this.loader = new GameLoader(folder, main, arguments);
    }

    public void start(Listener listener) {
        Thread thread = new Thread(() -> watch(listener), "downbeat-watcher");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed.countDown();
    }

    private void watch(Listener listener) {
        // The compiler's first run takes seconds. This one spares the first save that, and decodes the assets for it.
        load(listener, edition -> {});
        try (loader) {
            while (!closed.await(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
                if (folder.hasSettledOnAChange()) {
                    long savedAt = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(2 * LOOK_MILLIS);
                    load(listener, edition -> listener.loaded(edition, savedAt));
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void load(Listener listener, Consumer<Edition<?>> then) {
        try {
            then.accept(loader.load());
        } catch (RuntimeException | StackOverflowError failure) {
            if (closed.getCount() > 0) {
                listener.refused(failure);
            }
        }
    }
}
