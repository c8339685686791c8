package dev.downbeat.world;

import io.vavr.control.Option;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One entry in a world's account of its tick, for logs, tools and tests. */
public final class Happening {
    /** What happened. Later releases may add more. */
    public enum Type {
        /** A rule changed the world. */
        RULE,
        /** An entity was spawned. */
        SPAWN,
        /** An entity died. */
        DEATH
    }

    private final Type type;
    private final String name;
    private final long nanos;
    private final @Nullable Entity<?> entity;

    Happening(Type type, String name, long nanos, @Nullable Entity<?> entity) {
        this.type = type;
        this.name = name;
        this.nanos = nanos;
        this.entity = entity;
    }

    /** Returns what happened. */
    public Type type() {
        return type;
    }

    /** Returns the name of the rule, or of the entity's kind. */
    public String name() {
        return name;
    }

    /** Returns the exact game time of the event behind it, not its tick's. */
    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    /** Returns the entity as it was spawned or as it died; none for a rule. */
    public Option<Entity<?>> entity() {
        return Option.of(entity);
    }

    @Nullable
    Entity<?> entityOrNull() {
        return entity;
    }

    @Override
    public String toString() {
        return type.name().toLowerCase(Locale.ROOT) + " " + name + " at " + time();
    }
}
