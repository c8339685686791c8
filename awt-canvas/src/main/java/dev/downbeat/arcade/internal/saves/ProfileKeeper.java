package dev.downbeat.arcade.internal.saves;

import dev.downbeat.arcade.internal.run.RunStreams;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.snapshot.ProfileSlot;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;
import reactor.core.publisher.Mono;

/** Gives each playthrough the player's stored profile, and stores it again whenever live play changes it. */
public final class ProfileKeeper implements AutoCloseable {
    private final SaveFile file;
    private volatile Option<String> newest;

    /** {@code upToDate} checks and migrates a file's text. */
    public ProfileKeeper(SaveFile file, UnaryOperator<String> upToDate) {
        this.file = file;
        this.newest = file.read(upToDate);
    }

    public static Inputs loaded(String text) {
        return Inputs.script(List.of(Input.message(ProfileSlot.MESSAGE, text)));
    }

    public Inputs inputs() {
        return newest.map(ProfileKeeper::loaded).getOrElse(Inputs::script);
    }

    /** What a playthrough writes while it catches up after a rewind is old news. */
    public Mono<?> follow(RunStreams<?> run) {
        return run.worlds()
                .filter(world -> ProfileSlot.in(world).isDefined())
                .distinctUntilChanged(ProfileSlot::in)
                .filter(world -> run.branch().isLiveAt(world.time()))
                .map(ProfileSlot::in)
                .filter(text -> !text.equals(newest))
                .doOnNext(text -> {
                    newest = text;
                    file.write(text.get());
                })
                .then();
    }

    @Override
    public void close() {
        file.close();
    }
}
