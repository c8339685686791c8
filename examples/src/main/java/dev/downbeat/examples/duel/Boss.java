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
            26,
            Array.of(0, 26, 50, 76),
            "WARMING UP",
            "FULL STEAM",
            "RUNAWAY"),
    SEVEN(
            "SEVEN",
            "Count one-two, one-two, one-two-three",
            126,
            0,
            Array.of(0, 30, 62, 92),
            "THE LIMP",
            "THE WEB",
            "THE PEAL"),
    ECHO(
            "ECHO",
            "What you play, you must answer",
            116,
            0,
            Array.of(0, 22, 46, 69),
            "REFLECTION",
            "REFRACTION",
            "SHATTER");

    /** The last phase, in which the players can make up for what they have missed. */
    static final int ENCORE = 3;
    /** The fewest notes in a bar of the player's own. Fewer wound, or silence would be the safest thing to play. */
    static final int SHORTEST_RIFF = 3;

    static final Seq<Boss> ALL = Array.of(values());

    final String title;
    final String motto;
    /** The tempo of its stems. */
    final double bpm;

    final int lessonBars;
    final Seq<String> phases;
    final Tempo tempo;
    final Pattern<Attack> attacks;
    /** The bars in which the player plays freely. */
    final Set<Long> freeBars;

    /** The hits that fell it: one for each note between the lesson and the encore. */
    final int life;
    /** The bar after the last answer. */
    final long bars;

    private final Seq<Integer> phaseBars;

    Boss(String title, String motto, double bpm, int lessonBars, Seq<Integer> phaseBars, String... phases) {
        this.title = title;
        this.motto = motto;
        this.bpm = bpm;
        this.lessonBars = lessonBars;
        this.phaseBars = phaseBars;
        this.phases = Array.of(phases).append("ENCORE");
        Seq<Chart> all = ChartFile.resource(Boss.class, file() + ".mid").charts();
        Seq<Chart> parts = all.filter(part -> !part.difficulty().equals("Free"));
        tempo = parts.head().tempo();
        attacks = parts.map(part -> part.pattern().map(note -> Attack.of(part.difficulty(), note.pitch())))
                .reduce(Pattern::stack);
        freeBars = all.removeAll(parts)
                .flatMap(Chart::notes)
                .map(note -> tempo.barAt(note.position()))
                .toSet();
        Seq<Long> noteBars = parts.flatMap(Chart::notes).map(note -> tempo.barAt(note.position()));
        life = noteBars.count(bar -> !teachesAt(bar) && phaseAt(bar) < ENCORE)
                + SHORTEST_RIFF * freeBars.count(bar -> phaseAt(bar) < ENCORE);
        bars = noteBars.max().get() + 2;
    }

    /** The name of its chart, stems, arena and sheet. */
    String file() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** From 0, for a bar of its piece. */
    int phaseAt(long bar) {
        return Math.max(0, phaseBars.lastIndexWhere(first -> first <= bar));
    }

    /** A lesson wounds nobody, and is left out of the grade. */
    boolean teachesAt(long bar) {
        return lessonBars > 0 && bar < lessonBars;
    }

    Option<Boss> next() {
        return ALL.drop(ALL.indexOf(this) + 1).headOption();
    }
}
