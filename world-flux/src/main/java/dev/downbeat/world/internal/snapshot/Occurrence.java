package dev.downbeat.world.internal.snapshot;

import dev.downbeat.world.Entity;
import dev.downbeat.world.Happening;
import org.jspecify.annotations.Nullable;

/** What a {@link Happening} tells of. A rule's has no entity. */
public record Occurrence(
        Happening.Type type,
        String name,
        long nanos,
        @Nullable Entity<?> entity) implements Effect {}
