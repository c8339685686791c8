package dev.downbeat.arcade.internal.session;

import dev.downbeat.arcade.internal.config.LatencyFile;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.saves.KeptRun;
import dev.downbeat.arcade.internal.saves.ProfileKeeper;
import dev.downbeat.arcade.internal.saves.ProfileStore;
import dev.downbeat.arcade.internal.saves.SavePlace;
import dev.downbeat.arcade.internal.saves.SavedFile;
import dev.downbeat.arcade.internal.state.Choices;
import dev.downbeat.arcade.internal.state.Effect;
import dev.downbeat.world.replay.internal.Recording;
import io.vavr.collection.List;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A player's settings, profile, latency and last run, on disk. */
record StoredFiles(SavedFile<Choices> file, Option<ProfileStore> profile, Option<KeptRun> run, Consumer<String> notices)
        implements PlayerFiles {
    static StoredFiles open(Launch<?> launch, String givenName, Class<?> main, Consumer<String> notices) {
        String name = launch.game().name();
        String id = givenName.isEmpty() ? SavePlace.idOf(main, name) : name;
        SavePlace profile = SavePlace.ofProfile(id, name, System.getenv(), System.getProperty("os.name"));
        return new StoredFiles(
                new SavedFile<>(SavePlace.ofSettings(id, name, System.getenv()), Choices.USUAL, notices),
                launch.extras()
                        .profile
                        .filter(format -> launch.options().isPlayersOwn())
                        .map(format -> new ProfileKeeper(profile, format, notices)),
                launch.extras()
                        .worthKeeping
                        .filter(asked -> launch.options().isOrdinary())
                        .map(asked -> new KeptRun(profile.file().resolveSibling("run.replay"), notices)),
                notices);
    }

    @Override
    public Choices settings() {
        return file.value();
    }

    @Override
    public void remember(UnaryOperator<Choices> change) {
        file.change(change);
    }

    @Override
    public void remember(Effect.Measured calibration) {
        notices.accept(Try.of(() -> LatencyFile.usual().write(calibration.latency()))
                .fold(
                        unwritable -> String.valueOf(unwritable.getMessage()),
                        stored -> "The latency is saved. It applies whenever a game starts afresh."));
    }

    @Override
    public Option<Plan> keptRun(Launch<?> launch) {
        return run.flatMap(kept -> kept.read()
                .flatMap(recording -> Try.of(() -> Plan.continuing(launch, recording, notices))
                        .onFailure(why -> kept.spare(String.valueOf(why.getMessage())))
                        .toOption()));
    }

    @Override
    public Option<Consumer<Option<Recording>>> runKeeper() {
        return run.map(kept -> recording -> recording.onEmpty(kept::clear).forEach(kept::keep));
    }

    @Override
    public boolean finish() {
        return !List.of(file.finish(), profile.forAll(ProfileStore::finish), run.forAll(KeptRun::finish))
                .contains(false);
    }
}
