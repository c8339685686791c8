package dev.downbeat.arcade.internal.live;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The last few bars and their input, marked to be played round and round, with the trails of the last two codes. */
final class BarLoop {
    static final int BARS = 4;

    final Tape tape;
    final long firstBar;
    final long endBar;

    private final Stage stage;
    private final Executor aside;
    private @Nullable Launch<?> traced;
    private Picture newest = Picture.empty();
    private boolean ended;

    BarLoop(Tape tape, Stage stage, Executor aside) {
        this.tape = tape;
        this.endBar = tape.tempo().barAt(tape.tempo().positionAt(tape.time())) + 1;
        this.firstBar = Math.max(0, endBar - BARS);
        this.stage = stage;
        this.aside = aside;
    }

    /** Works out a code's trails, unless they are the ones showing. */
    @SuppressWarnings("ReferenceEquality") // Two loadings are never the same code.
    synchronized void trace(Launch<?> launch) {
        if (launch != traced) {
            traced = launch;
            aside.execute(() -> show(launch, Trails.of(launch, tape, firstBar, endBar)));
        }
    }

    synchronized void end() {
        ended = true;
        stage.trace(Picture.empty());
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized void show(Launch<?> launch, Picture trails) {
        if (!ended && launch == traced) {
            stage.trace(Picture.stack(
                    newest.colour(Colour.ORANGE).opacity(0.6),
                    trails.colour(Colour.CYAN).opacity(0.8)));
            newest = trails;
        }
    }
}
