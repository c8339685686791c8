package dev.downbeat.world.kit;

import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Kind;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import java.time.Duration;

/** Words that rise from a place in the world and fade, such as points won. Keep one in a constant. */
public final class FloatingText {
    private static final int LAYER = 9;

    private final Kind<Picture> kind;
    private final double speed;

    private FloatingText(Kind<Picture> kind, double speed) {
        this.kind = kind;
        this.speed = speed;
    }

    /**
     * Returns floating text, drawn on layer 9, which fades in the last third of its life.
     *
     * @param name the name of its kind of entity
     * @param speed how fast it rises, in units a second
     */
    public static FloatingText named(String name, Duration life, double speed) {
        double seconds = (double) life.toNanos() / 1e9;
        Kind<Picture> kind = Kind.named(name, Picture.empty())
                .edges(Edges.FREE)
                .lifetime(life)
                .layer(LAYER)
                .draw(words -> words.data().opacity(Math.max(0, Math.min(1, 3 * (1 - words.age() / seconds)))));
        return new FloatingText(kind, speed);
    }

    /** Returns an entity to spawn, which shows a picture rising from a place. */
    public Entity<Picture> at(Vec place, Picture words) {
        return kind.with(words).at(place).moving(0, -speed);
    }

    /** Returns its kind, by which to find or clear what is showing. */
    public Kind<Picture> kind() {
        return kind;
    }
}
