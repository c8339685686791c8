package dev.downbeat.examples.duel;

import dev.downbeat.clock.Tempo;
import dev.downbeat.music.chart.ChartFile;
import dev.downbeat.music.chart.ChartNote;
import dev.downbeat.streams.Pattern;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;

/**
 * What a boss plays at one difficulty, in the bars of its song.
 *
 * @param freeBars those in which the players make up a riff
 * @param barsByEar those whose notes vanish once they have been played
 * @param life the hits that fell the boss: all that can be made between the lesson and the encore
 * @param bars the bar after the last answer
 */
record Piece(Tempo tempo, Pattern<Attack> attacks, Set<Long> freeBars, Set<Long> barsByEar, int life, long bars) {
    private record Placed(long bar, Attack attack) {}

    /** The MIDI file has a track for each move, and two that mark bars. */
    static Piece read(Boss boss, String name) {
        ChartFile file = ChartFile.resource(Piece.class, name);
        Tempo tempo = file.charts().head().tempo();
        Set<Long> free = marked(file, "FREE");
        Seq<Placed> all = Move.ALL.flatMap(move -> file.chart(move.name())
                .notes()
                .map(note -> new Placed(tempo.barAt(note.position()), attack(boss, move, note))));
        Seq<Placed> counted = all.filter(it -> !boss.teachesAt(it.bar) && boss.partAt(it.bar) < Boss.ENCORE);
        return new Piece(
                tempo,
                Move.ALL
                        .map(move -> file.chart(move.name()).pattern().map(note -> attack(boss, move, note)))
                        .reduce(Pattern::stack),
                free,
                marked(file, "BY EAR"),
                counted.size()
                        + counted.count(it -> it.attack.isHeld())
                        + Riffs.SHORTEST * free.count(bar -> boss.partAt(bar) < Boss.ENCORE),
                all.map(Placed::bar).max().get() + 2);
    }

    private static Attack attack(Boss boss, Move move, ChartNote note) {
        return new Attack(
                boss,
                move,
                note.pitch(),
                (int) note.end().minus(note.position()).times(2).floor(),
                false);
    }

    private static Set<Long> marked(ChartFile file, String track) {
        return file.charts()
                .filter(chart -> chart.difficulty().equals(track))
                .flatMap(chart -> chart.notes().map(note -> chart.tempo().barAt(note.position())))
                .toSet();
    }
}
