package dev.downbeat.examples.duel;

import dev.downbeat.clock.Splice;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Midi;
import dev.downbeat.music.Note;
import dev.downbeat.music.SoundFont;
import dev.downbeat.music.Voice;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Function;

/**
 * A boss's song, and the instruments that are its attacks.
 *
 * @param soloists one for each move
 */
record Band(Midi song, Seq<Voice> soloists) {
    private static final SoundFont INSTRUMENTS = SoundFont.resource(Band.class, "bands.sf2");

    private static final Function<Boss, Band> EACH = Boss.eachWhenNeeded(
            boss -> new Band(song(boss.file()).once(), soloistsOf(boss).map(INSTRUMENTS::voice)));

    /** By the eighths that a note takes up. One alone is cut short, so that the next is heard to start. */
    private static final Seq<String> LENGTHS = Array.of("16n.", "4n", "4n.", "2n");

    static Band of(Boss boss) {
        return EACH.apply(boss);
    }

    static Midi song(String name) {
        return Midi.resource(Band.class, name + "-band.mid", INSTRUMENTS);
    }

    static Note chime() {
        return Note.of("chime", INSTRUMENTS.voice("Glass"));
    }

    static Note noteOf(Attack attack) {
        Move move = attack.move();
        boolean struck = move == Move.JUMP || move == Move.PARRY;
        return Note.of(move.name(), of(attack.boss()).soloists.get(Move.ALL.indexOf(move)))
                .pitch(attack.pitch())
                .velocity(124)
                .length(struck ? "4n" : LENGTHS.get(attack.eighths() - 1));
    }

    Layer<State> part(String track, Splice splice) {
        return song.layer(song.channel(track), splice);
    }

    private static Seq<String> soloistsOf(Boss boss) {
        return switch (boss) {
            case ENGINE -> Array.of("Piston", "Brass bell", "Horn", "Whistle");
            case SEVEN -> Array.of("Timpani", "Tower bell", "Bassoon", "Shawm");
            case ECHO -> Array.of("Synth drum", "Glass", "Low voice", "Prism");
        };
    }
}
