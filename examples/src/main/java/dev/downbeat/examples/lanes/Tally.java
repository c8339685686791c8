package dev.downbeat.examples.lanes;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.time.Duration;

/**
 * How a performance is going.
 *
 * @param groove the player's standing, up to 100; the game is lost at 0
 * @param fumbles the presses that had no note near them
 * @param grades one for each note, newest first
 * @param errors how late each judged press was, newest first; negative if it was early
 */
public record Tally(
        int points, int combo, int bestCombo, int groove, int fumbles, List<Grade> grades, List<Duration> errors) {
    static final int FULL_GROOVE = 100;
    public static final Tally FRESH = new Tally(0, 0, 0, FULL_GROOVE, 0, List.empty(), List.empty());

    private static final int NOTES_A_MULTIPLE = 10;
    private static final int TOP_MULTIPLIER = 4;
    private static final int FEWEST_TO_JUDGE_LATENCY = 16;
    private static final Duration STEADY = Duration.ofMillis(35);

    public Tally played(Duration error) {
        return new Tally(points, combo, bestCombo, groove, fumbles, grades, errors.prepend(error))
                .graded(Grade.of(error));
    }

    public Tally graded(Grade grade) {
        int run = grade == Grade.MISS ? 0 : combo + 1;
        return new Tally(
                points + grade.points * multiplier(),
                run,
                Math.max(bestCombo, run),
                Math.max(0, Math.min(FULL_GROOVE, groove + grade.groove)),
                fumbles,
                grades.prepend(grade),
                errors);
    }

    /** A press with no note near it costs the combo, so hammering the keys does not pay. */
    public Tally fumbled() {
        return new Tally(points, 0, bestCombo, Math.max(0, groove - 1), fumbles + 1, grades, errors);
    }

    int multiplier() {
        return Math.min(TOP_MULTIPLIER, 1 + combo / NOTES_A_MULTIPLE);
    }

    boolean hasJustMissed() {
        return grades.headOption().contains(Grade.MISS);
    }

    int count(Grade grade) {
        return grades.count(grade::equals);
    }

    /** From 0, for all missed, to 1, for all perfect. */
    public double accuracy() {
        return grades.map(grade -> grade.points).average().getOrElse(0.0) / Grade.PERFECT.points;
    }

    /**
     * The median error, if there is one to speak of: enough presses, two in three of them close to it, and few that were
     * aimed at nothing. Hammered keys are steady too, since each note is taken as soon as it is in reach.
     */
    Option<Duration> lag() {
        return Option.when(
                        errors.size() >= FEWEST_TO_JUDGE_LATENCY && 4 * fumbles <= errors.size(),
                        () -> errors.sorted().get(errors.size() / 2))
                .filter(median ->
                        3 * errors.count(error -> error.minus(median).abs().compareTo(STEADY) <= 0)
                                >= 2 * errors.size());
    }
}
