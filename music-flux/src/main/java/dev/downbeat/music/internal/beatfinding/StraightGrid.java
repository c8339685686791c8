package dev.downbeat.music.internal.beatfinding;

import dev.downbeat.music.internal.beatfinding.Attacks.Attack;
import java.util.List;

/** Beats at a constant tempo: beat {@code n} is at {@code start + n * period} seconds. */
record StraightGrid(double start, double period) {
    double at(double beat) {
        return start + beat * period;
    }

    /** Settles this line on the attacks, one for each beat from 0, heeding the strays less on each round. */
    StraightGrid settledOn(List<Attack> attacks) {
        StraightGrid line = this;
        for (double tolerance : new double[] {0.03, 0.02, 0.012, 0.008, 0.005, 0.005}) {
            Fit fit = new Fit();
            for (int beat = 0; beat < attacks.size(); beat++) {
                Attack attack = attacks.get(beat);
                double stray = (attack.time() - line.at(beat)) / tolerance;
                fit.add(beat, attack.time(), attack.weight() / (1 + stray * stray));
                // Holds the line where it is if there are no attacks to go by.
                fit.add(beat, line.at(beat), 1e-4);
            }
            line = attacks.size() < 2 ? line : fit.line();
        }
        return line;
    }

    /** A weighted least-squares line that takes its points one at a time. */
    static final class Fit {
        private double weight;
        private double meanBeat;
        private double meanTime;
        private double beatSpread;
        private double timeSpread;
        private double jointSpread;

        void add(double beat, double time, double pointWeight) {
            if (pointWeight > 0) {
                double beatOff = beat - meanBeat;
                double timeOff = time - meanTime;
                weight += pointWeight;
                meanBeat += beatOff * pointWeight / weight;
                meanTime += timeOff * pointWeight / weight;
                beatSpread += pointWeight * beatOff * (beat - meanBeat);
                timeSpread += pointWeight * timeOff * (time - meanTime);
                jointSpread += pointWeight * beatOff * (time - meanTime);
            }
        }

        StraightGrid line() {
            double period = jointSpread / beatSpread;
            return new StraightGrid(meanTime - period * meanBeat, period);
        }

        /** The weighted sum of the points' squared distances from the line. */
        double error() {
            return timeSpread - jointSpread * jointSpread / beatSpread;
        }
    }
}
