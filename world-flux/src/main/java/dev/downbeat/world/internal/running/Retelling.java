package dev.downbeat.world.internal.running;

import dev.downbeat.world.internal.snapshot.Effect;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/** A scene that begins with a chapter waits for the end of the instant. It alone is then told what it has missed. */
final class Retelling {
    private @Nullable ArrayList<Effect> missed;
    private boolean catchingUp;
    private boolean telling;

    void sceneWaits() {
        missed = missed == null ? new ArrayList<>() : missed;
    }

    void note(Effect news) {
        if (missed != null) {
            missed.add(news);
        }
    }

    Seq<Effect> missed() {
        return missed == null ? Array.empty() : Array.ofAll(missed);
    }

    void catchUp(Runnable enterScenes, Runnable tell) {
        missed = null;
        catchingUp = true;
        enterScenes.run();
        telling = true;
        tell.run();
        telling = false;
        catchingUp = false;
    }

    /** Keeps what is told again from those who heard it the first time. */
    <T> Flux<T> once(Flux<T> news) {
        return Flux.defer(() -> catchingUp ? news : news.filter(any -> !telling));
    }
}
