/** The window and the launcher. The one module that a game requires. */
module dev.downbeat.canvas {
    requires transitive dev.downbeat.music;
    requires transitive dev.downbeat.world;
    requires transitive java.desktop;
    requires com.google.gson;
    requires info.picocli;
    requires static java.compiler;
    requires static org.lwjgl;
    requires static org.lwjgl.sdl;

    exports dev.downbeat.arcade;
    exports dev.downbeat.arcade.shell;
    exports dev.downbeat.canvas;
    exports dev.downbeat.marbles;

    opens dev.downbeat.arcade.internal.options to
            info.picocli;
}
