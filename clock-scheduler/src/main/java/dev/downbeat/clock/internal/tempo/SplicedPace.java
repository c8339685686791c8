package dev.downbeat.clock.internal.tempo;

import io.vavr.collection.Vector;

/** Stretches of other paces, one after another. */
public final class SplicedPace implements Pace {
    private final Vector<Piece> pieces;

    /** From a position and its time on, another pace from a position and time of its own. */
    private record Piece(double beats, double nanos, Pace pace, double ownBeats, double ownNanos, double speed) {
        /** Forgets what will never be played, or a song that is looped would be stored whole for each lap. */
        Piece until(double end) {
            return pace instanceof PlannedPace planned && end > beats
                    ? new Piece(
                            beats, nanos, planned.between(ownBeats, ownBeats + end - beats), ownBeats, ownNanos, speed)
                    : this;
        }
    }

    private SplicedPace(Vector<Piece> pieces) {
        this.pieces = pieces;
    }

    /** Follows one pace up to a position, and then another from a position of its own. */
    public static Pace join(Pace before, double beats, Pace after, double ownBeats, double speed) {
        Vector<Piece> all =
                before instanceof SplicedPace spliced ? spliced.pieces : Vector.of(new Piece(0, 0, before, 0, 0, 1));
        Vector<Piece> kept = all.take(1 + Search.last(all.size(), i -> all.get(i).beats < beats));
        return new SplicedPace(kept.init()
                .append(kept.last().until(beats))
                .append(new Piece(beats, before.nanosOf(beats), after, ownBeats, after.nanosOf(ownBeats), speed)));
    }

    @Override
    public double nanosOf(double beats) {
        Piece piece = at(beats);
        return piece.nanos + (piece.pace.nanosOf(beats - piece.beats + piece.ownBeats) - piece.ownNanos) / piece.speed;
    }

    @Override
    public double beatsAt(double nanos) {
        Piece piece = pieces.get(Search.last(pieces.size(), i -> pieces.get(i).nanos <= nanos));
        return piece.beats - piece.ownBeats + piece.pace.beatsAt(piece.ownNanos + (nanos - piece.nanos) * piece.speed);
    }

    @Override
    public double bpmAt(double beats) {
        Piece piece = at(beats);
        return piece.speed * piece.pace.bpmAt(beats - piece.beats + piece.ownBeats);
    }

    private Piece at(double beats) {
        return pieces.get(Search.last(pieces.size(), i -> pieces.get(i).beats <= beats));
    }
}
