package dev.downbeat.examples.duel;

import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.Function;

/** A boss is a song in three parts and an encore. */
@SuppressWarnings("ImmutableEnumChecker")
enum Boss {
    ENGINE("THE ENGINE", "It only gets faster", Array.of(0, 26, 50, 76), "WARMING UP", "FULL STEAM", "RUNAWAY"),
    SEVEN("SEVEN", "Count one-two, one-two, one-two-three", Array.of(0, 30, 62, 92), "THE LIMP", "THE WEB", "THE PEAL"),
    ECHO("ECHO", "What you play, you must answer", Array.of(0, 22, 46, 69), "REFLECTION", "REFRACTION", "SHATTER");

    /** The last part, in which the players can make up for what they have missed. */
    static final int ENCORE = 3;

    static final Seq<Boss> ALL = Array.of(values());

    final String title;
    final String motto;
    final Seq<String> parts;
    /** The bar of its song on which each part starts. */
    final Seq<Integer> starts;

    private final Lazy<Piece> normal = Lazy.of(() -> Piece.read(this, file() + "-normal.mid"));
    private final Lazy<Piece> hard = Lazy.of(() -> Piece.read(this, file() + "-hard.mid"));

    Boss(String title, String motto, Seq<Integer> starts, String... parts) {
        this.title = title;
        this.motto = motto;
        this.starts = starts;
        this.parts = Array.of(parts).append("ENCORE");
    }

    /** Reads a boss's files when they are first wanted, so that the window opens without waiting for them all. */
    static <T> Function<Boss, T> eachWhenNeeded(Function<Boss, T> read) {
        Map<Boss, Lazy<T>> files = ALL.toMap(boss -> boss, boss -> Lazy.of(() -> read.apply(boss)));
        return boss -> files.get(boss).get().get();
    }

    Piece piece(Difficulty difficulty) {
        return (difficulty == Difficulty.HARD ? hard : normal).get();
    }

    /** From 0, for a bar of its song. */
    int partAt(long bar) {
        return Math.max(0, starts.lastIndexWhere(first -> first <= bar));
    }

    /** The first boss's first part is a lesson, which wounds nobody and is left out of the grade. */
    boolean teachesAt(long bar) {
        return this == ENGINE && partAt(bar) == 0;
    }

    Option<Boss> next() {
        return ALL.drop(ALL.indexOf(this) + 1).headOption();
    }

    /** The name of its charts, song, arena and sheet. */
    String file() {
        return name().toLowerCase(Locale.ROOT);
    }
}
