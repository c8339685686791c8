package dev.downbeat.arcade;

import dev.downbeat.arcade.internal.saves.Edit;
import dev.downbeat.arcade.internal.saves.SaveFormat;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.internal.snapshot.ProfileSlot;
import io.vavr.collection.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A player's profile: a record of the game's own that lasts from one run to the next. Keep it in a constant, and give it
 * to {@link Launcher#saving}. What was stored enters each run as recorded input, so a replay needs no file. Immutable.
 *
 * <pre>{@code
 * record Profile(int best) {}
 * static final Save<Profile> SAVE = Save.of(new Profile(0));
 *
 * (world, over) -> SAVE.write(world, profile -> new Profile(Math.max(profile.best(), world.state().points())))
 * }</pre>
 *
 * <p>The record may hold numbers, booleans, text, enums, durations, dates, records, sealed types, and Vavr's options,
 * tuples and collections, up to 1 MB of JSON in all. A field that a file lacks, or that cannot be read, takes its value
 * from the new profile. Whatever a file holds that the record does not stays in the file.
 *
 * <p>A collection comes back in the order in which it was written. A sorted one keeps a comparator of the game's own if
 * it grew from the one in the new profile, and otherwise just its order. An item that cannot be read is left out. In a
 * record within a collection, a missing field is zero, false, empty or an enum's first constant.
 *
 * <p>A game with no name saves under its main class's full name. Until that file exists, it reads the one that release
 * 1.1 kept under the class's simple name.
 *
 * @param <P> the record
 */
public final class Save<P extends Record> {
    static {
        StandIn.summary(Save.class, it -> it.format.version);
    }

    final SaveFormat<P> format;

    private Save(SaveFormat<P> format) {
        this.format = format;
    }

    /**
     * Returns version 1 of a save.
     *
     * @param fresh a new player's profile
     * @throws IllegalArgumentException if the record holds a type that cannot be stored, or its package is not open
     */
    public static <P extends Record> Save<P> of(P fresh) {
        return new Save<>(SaveFormat.of(fresh));
    }

    /** Returns the next version of this save, for a change that added fields cannot make. Older files are migrated. */
    public <N extends Record> Save<N> next(N fresh, Function<P, N> migration) {
        return new Save<>(format.next(fresh, migration));
    }

    /** Returns the profile as a world knows it: as last written, or else as loaded, or else a new player's. */
    public P in(World<?> world) {
        return format.in(ProfileSlot.in(world));
    }

    /**
     * Returns a world with a changed profile, which asks for it to be stored. The launcher stores it soon after, unless a
     * replay or a bot is playing. Going back to an earlier world does not undo it. If another copy of the game has
     * saved meanwhile, the change is made again to what that saved, so it is a pure function, as a rule is.
     *
     * <p>A change that ignores the profile that it is given is merged with the other copy's: both keep what they added
     * to a collection, and a number that both moved the same way takes the further value. The other copy is given the
     * result within a fifth of a second, as recorded input. A save that fails is tried five times a second, and for
     * three seconds at exit.
     *
     * @throws IllegalArgumentException if the profile holds a null, or is too large
     */
    public <S> World<S> write(World<S> world, UnaryOperator<P> change) {
        return format.edit(ProfileSlot.in(world), change)
                .fold(
                        () -> world,
                        edit -> ((World<S>) ProfileSlot.changed(world, edit.after(), text -> format.apply(text, edit)))
                                .emit(Edit.TOPIC, edit));
    }

    /** Returns the input of a run that starts with a stored profile, for tests. */
    public Inputs loaded(P profile) {
        return Inputs.script(List.of(ProfileSlot.message(format.text(profile))));
    }
}
