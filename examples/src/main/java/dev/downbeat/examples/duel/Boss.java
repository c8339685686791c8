package dev.downbeat.examples.duel;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.chart.Chart;
import dev.downbeat.music.chart.ChartFile;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.Locale;

/** A boss is a piece of music: its chart gives the tempo and the attacks. */
@SuppressWarnings("ImmutableEnumChecker")
enum Boss {
    ENGINE(
            "THE ENGINE",
            "It only gets faster",
            120,
            Array.of(0, 26, 50),
            Array.of("WARMING UP", "FULL STEAM", "RUNAWAY")),
    SEVEN(
            "SEVEN",
            "Count one-two, one-two, one-two-three",
            126,
            Array.of(0, 30, 62),
            Array.of("THE LIMP", "THE WEB", "THE PEAL")),
    ECHO(
            "ECHO",
            "What you play, you must answer",
            116,
            Array.of(0, 22, 46),
            Array.of("REFLECTION", "REFRACTION", "SHATTER"));

    static final Seq<Boss> ALL = Array.of(values());

    final String title;
    final String motto;
    /** The tempo of its stems. */
    final double bpm;

    final Seq<String> phases;
    final Tempo tempo;
    final Pattern<Attack> attacks;
    /** The bars in which the player plays freely. */
    final Set<Long> freeBars;

    final int notes;
    /** The bar after the last answer. */
    final long bars;

    private final Seq<Integer> phaseBars;

    Boss(String title, String motto, double bpm, Seq<Integer> phaseBars, Seq<String> phases) {
        this.title = title;
        this.motto = motto;
        this.bpm = bpm;
        this.phaseBars = phaseBars;
        this.phases = phases;
        Seq<Chart> all = ChartFile.resource(Boss.class, file() + ".mid").charts();
        Seq<Chart> parts = all.filter(part -> !part.difficulty().equals("Free"));
        tempo = parts.head().tempo();
        attacks = parts.map(part -> part.pattern().map(note -> Attack.of(part.difficulty(), note.pitch())))
                .reduce(Pattern::stack);
        freeBars = all.removeAll(parts)
                .flatMap(Chart::notes)
                .map(note -> tempo.barAt(note.position()))
                .toSet();
        notes = parts.flatMap(Chart::notes).size();
        bars = parts.flatMap(Chart::notes)
                        .map(note -> tempo.barAt(note.position()))
                        .max()
                        .get()
                + 2;
    }

    /** The name of its chart, stems, arena and sheet. */
    String file() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** From 0, for a bar of its piece. */
    int phaseAt(long bar) {
        return Math.max(0, phaseBars.lastIndexWhere(first -> first <= bar));
    }

    /** The first boss's first phase teaches, and wounds nobody. */
    boolean teachesAt(long bar) {
        return this == ENGINE && phaseAt(bar) == 0;
    }

    Option<Boss> next() {
        return ALL.drop(ALL.indexOf(this) + 1).headOption();
    }
}
