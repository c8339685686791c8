/** The launcher, the pause menu, saves and marble tests, for any platform. */
@SuppressWarnings("module")
open module dev.downbeat.arcade {
    requires transitive dev.downbeat.music;
    requires transitive dev.downbeat.world;
    requires com.google.gson;
    requires info.picocli;

    exports dev.downbeat.arcade;
    exports dev.downbeat.arcade.shell;
    exports dev.downbeat.marbles;
    exports dev.downbeat.arcade.internal.controls to
            dev.downbeat.canvas;
    exports dev.downbeat.arcade.internal.drivers to
            dev.downbeat.canvas;
    exports dev.downbeat.arcade.internal.launch to
            dev.downbeat.canvas;
    exports dev.downbeat.arcade.internal.run to
            dev.downbeat.canvas;

    uses dev.downbeat.arcade.internal.drivers.Platform;
}
