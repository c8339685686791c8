package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.saves.GameFolders;
import dev.downbeat.arcade.internal.saves.ProfileKeeper;
import dev.downbeat.arcade.internal.saves.SaveFile;
import dev.downbeat.arcade.internal.shell.SettingsStore;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** The settings and the profile that a player keeps for one game. Closing waits until they are written. */
final class PlayerFiles implements AutoCloseable {
    final SettingsStore settings;
    final Option<ProfileKeeper> profile;

    private final Option<SaveFile> settingsFile;

    PlayerFiles(Launch<?> launch, Consumer<String> notices) {
        GameFolders folders = GameFolders.of(launch.game().name());
        settingsFile = Option.when(launch.extras().hasShell(), () -> new SaveFile(folders.settings(), notices));
        settings = new SettingsStore(launch.game().controls(), launch.options(), settingsFile);
        profile = launch.extras()
                .profile()
                .filter(format -> launch.options().isPlayersOwn())
                .map(format -> new ProfileKeeper(new SaveFile(folders.profile(), notices), format));
    }

    @Override
    public void close() {
        profile.forEach(ProfileKeeper::close);
        settingsFile.forEach(SaveFile::close);
    }
}
