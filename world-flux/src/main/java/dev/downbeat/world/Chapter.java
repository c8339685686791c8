package dev.downbeat.world;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.world.internal.snapshot.Bookmark;
import dev.downbeat.world.internal.snapshot.BookmarkHolder;
import dev.downbeat.world.internal.snapshot.LooseEnds;
import dev.downbeat.world.internal.snapshot.Snapshot;
import io.vavr.collection.List;
import java.time.Duration;

/**
 * A point from which a run can {@link Game#from start}: the start of one of a game's {@link Game#chapters chapters}.
 * Immutable.
 *
 * @param <S> the game's state
 */
@SuppressWarnings("exports")
public final class Chapter<S> extends BookmarkHolder {
    Chapter(Bookmark bookmark) {
        super(bookmark);
    }

    /**
     * Returns any snapshot as a point to start from. The rules are subscribed to afresh there, so unless a chapter
     * started there too, such a run may differ from the one that it was taken from.
     */
    public static <S> Chapter<S> of(World<S> world) {
        Snapshot<S> snapshot = Snapshot.of(world);
        return new Chapter<>(Bookmark.of(
                snapshot,
                world.state(),
                List.empty(),
                snapshot.context().standing().scenes(),
                List.empty(),
                LooseEnds.NONE));
    }

    /**
     * Reads what {@link #toText} wrote, in this or an earlier version of the game. A field that the text lacks, or that
     * cannot be read, takes its value from the game's first state or the kind's data. An entity whose kind has gone is left
     * out.
     *
     * <p>Where neither has such a field, it is zero, false or empty. An entity whose data cannot be read at all is an
     * error.
     *
     * @throws IllegalArgumentException if it is damaged, of another game, or of a state that the game cannot {@link
     *     Game#formerState migrate}
     */
    public static <S> Chapter<S> fromText(String text, Game<S> game) {
        return new Chapter<>(game.read(text));
    }

    /**
     * Returns it as one line of JSON. What cannot be written out, such as a kind, a pattern or a lambda, is stored as the
     * path to it from a {@code static final} field.
     *
     * <p>Those fields are sought in the classes that make the game, its kinds, its rules and its values. A kind or a
     * topic that no field holds is stored by its name, and a picture or a sprite by value. A record, a tile map or an
     * animation that is a constant is stored both ways, so it follows an edit to the constant, and keeps its value if
     * the field has gone.
     *
     * @throws IllegalArgumentException with the path to a value that cannot be stored
     */
    public String toText(Game<S> game) {
        return game.write(Bookmark.of(this));
    }

    /** Returns the state with which it starts. */
    @SuppressWarnings("unchecked")
    public S state() {
        return (S) Bookmark.of(this).state();
    }

    /** Returns the game time of its first snapshot. */
    public Duration time() {
        return Bookmark.of(this).time();
    }

    /** Returns the settings of a clock for a run from here: it begins at that time, with the tempo as it had become. */
    public ClockSettings clock() {
        return Bookmark.of(this).clock();
    }

    @Override
    public String toString() {
        return "chapter from " + time() + " with " + state();
    }
}
