package dev.downbeat.arcade.internal.shell;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.options.Options;
import java.util.function.UnaryOperator;

/** What a player can set for one game. */
public record PlayerSettings(double music, double effects, boolean calm, boolean fullScreen, Bindings bindings) {
    static PlayerSettings usual(Bindings bindings) {
        return new PlayerSettings(1, 1, false, false, bindings);
    }

    PlayerSettings withMusic(double volume) {
        return new PlayerSettings(held(volume), effects, calm, fullScreen, bindings);
    }

    PlayerSettings withEffects(double volume) {
        return new PlayerSettings(music, held(volume), calm, fullScreen, bindings);
    }

    PlayerSettings withCalm(boolean on) {
        return new PlayerSettings(music, effects, on, fullScreen, bindings);
    }

    PlayerSettings withFullScreen(boolean on) {
        return new PlayerSettings(music, effects, calm, on, bindings);
    }

    PlayerSettings withBindings(UnaryOperator<Bindings> change) {
        return new PlayerSettings(music, effects, calm, fullScreen, change.apply(bindings));
    }

    /** The command line wins, for one run. */
    PlayerSettings overriddenBy(Options options) {
        return new PlayerSettings(
                options.sound().music().getOrElse(music),
                options.sound().effects().getOrElse(effects),
                calm || options.calm(),
                fullScreen,
                bindings.withKeys(options.keys()));
    }

    private static double held(double volume) {
        return (double) Math.round(100 * Math.max(0, Math.min(1, volume))) / 100;
    }
}
