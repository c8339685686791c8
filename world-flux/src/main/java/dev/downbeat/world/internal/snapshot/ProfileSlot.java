package dev.downbeat.world.internal.snapshot;

import dev.downbeat.world.input.Input;
import io.vavr.control.Option;

/** Where a world holds the player's profile, as text that only the launcher's module can read. */
public final class ProfileSlot {
    /** The name of the message that fills it. */
    public static final String MESSAGE = "profile";

    private ProfileSlot() {}

    public static Option<String> in(SnapshotHolder<?> world) {
        return Option.of(world.snapshot.feel().profile());
    }

    public static <S> SnapshotHolder<S> filled(SnapshotHolder<S> world, String text) {
        return world.showing(filled(world.snapshot, text));
    }

    public static <S> Snapshot<S> filled(Snapshot<S> world, String text) {
        return world.with(world.context(), world.population(), world.feel().withProfile(text), world.effects());
    }

    public static boolean isFilledBy(Input input) {
        return input.text().isDefined() && input.control().name().equals(MESSAGE);
    }
}
