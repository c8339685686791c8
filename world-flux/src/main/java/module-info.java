/** Games as streams of immutable worlds. */
@SuppressWarnings("module")
open module dev.downbeat.world {
    requires transitive dev.downbeat.clock;
    requires com.google.gson;

    exports dev.downbeat.world;
    exports dev.downbeat.world.geometry;
    exports dev.downbeat.world.input;
    exports dev.downbeat.world.kit;
    exports dev.downbeat.world.picture;
    exports dev.downbeat.world.replay;
    exports dev.downbeat.world.internal.checksum to
            dev.downbeat.arcade,
            dev.downbeat.canvas;
    exports dev.downbeat.world.internal.running to
            dev.downbeat.arcade,
            dev.downbeat.canvas;
    exports dev.downbeat.world.internal.snapshot to
            dev.downbeat.arcade,
            dev.downbeat.canvas;
    exports dev.downbeat.world.internal.storage to
            dev.downbeat.arcade,
            dev.downbeat.canvas;
    exports dev.downbeat.world.internal.value to
            dev.downbeat.arcade,
            dev.downbeat.canvas;
    exports dev.downbeat.world.internal.walls to
            dev.downbeat.canvas;
    exports dev.downbeat.world.picture.internal to
            dev.downbeat.arcade,
            dev.downbeat.canvas;
    exports dev.downbeat.world.replay.internal to
            dev.downbeat.arcade,
            dev.downbeat.canvas;
}
