package dev.downbeat.world.internal.checksum;

import static dev.downbeat.streams.internal.Contents.parts;

import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Column;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;

/** All of a snapshot that can steer a game, by the names under which a replay stores the sums. */
final class WorldParts {
    static final String KIND = "kind:";

    private WorldParts() {}

    /** Pulses, flashes, shakes and sparks are only drawn, and are left out. */
    static Map<String, Object> of(Snapshot<?> world) {
        TickContext context = world.context();
        Feel feel = world.feel();
        Map<String, Object> named = LinkedHashMap.of(
                "state", world.state(),
                "chance", world.chance(),
                "world",
                        LinkedHashMap.of(
                                "time", context.time(),
                                "tempo", context.tempo(),
                                "size", context.size(),
                                "time scale", feel.timeScale(),
                                "camera", parts(feel.camera(), feel.zoom()),
                                "input", context.input().contents(),
                                "next id", world.population().nextId()));
        // Each is left out of the many games that have none.
        named = feel.profile() == null ? named : named.put("profile", feel.profile());
        named = context.input().otherSticks().isEmpty()
                ? named
                : named.put("sticks", context.input().otherSticks());
        for (Column<?> column : world.population().columns()) {
            named = column.count() == 0
                    ? named
                    : named.put(KIND + column.kind.name(), parts((Object[]) column.entities()));
        }
        return named;
    }
}
