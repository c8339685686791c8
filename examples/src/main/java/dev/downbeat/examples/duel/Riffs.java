package dev.downbeat.examples.duel;

import dev.downbeat.clock.Cue;
import dev.downbeat.clock.Judged;
import dev.downbeat.clock.NoteValue;
import dev.downbeat.streams.Fraction;
import dev.downbeat.streams.Pattern;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** The last boss's idea: the players get a bar of their own, which it plays back as its next attack. */
final class Riffs {
    /** The fewest notes in such a bar. Fewer wound, or silence would be the safest thing to play. */
    static final int SHORTEST = 3;

    private static final int EIGHTHS = 8;

    private static final Pattern<Attack> EVERY_MOVE_ON_EVERY_EIGHTH = Move.ALL
            .map(move -> Pattern.parse("0 .. 7").map(eighth -> Attack.echoing(move, Integer.parseInt(eighth))))
            .reduce(Pattern::stack);

    private Riffs() {}

    static Rules<State> rules(Keys keys) {
        return Rules.<State>empty()
                .rule(
                        "riff",
                        on -> Keys.forEach(
                                        on,
                                        (player, move) -> on.pressed(keys.of(player, move))
                                                .map(press -> move)
                                                .transform(on.judge("8n")))
                                .filter(press -> isFree(on.world(), press)),
                        Riffs::played)
                .rule(
                        "too short",
                        on -> on.bars().filter(line -> on.world().state().isFreeBar((double) line.bar() - 1)),
                        (world, line) -> List.fill(
                                        Math.max(0, SHORTEST - notesIn(world, line.bar())),
                                        new Verdict(1, Move.PARRY, Verdict.Timing.MISS, Option.none()))
                                .foldLeft(world, (hurt, miss) -> hurt.emit(Fight.JUDGED, miss)));
    }

    static Pattern<Attack> possibleEchoes(Piece piece) {
        return piece.freeBars().isEmpty() ? Pattern.silence() : EVERY_MOVE_ON_EVERY_EIGHTH;
    }

    static boolean echoes(State state, Cue<Attack> cue) {
        return state.riff()
                .contains(new State.Played(cue.position(), cue.value().move()));
    }

    /** A press counts where the nearest eighth note is, so one just before the bar can open the riff. */
    static boolean isFree(World<State> world, Judged<?> press) {
        return world.state().isFreeBar((double) world.tempo().barAt(press.line()));
    }

    /** The notes that the boss has to echo in a bar of the game. */
    static int notesIn(World<State> world, long bar) {
        return world.state().riff().count(note -> world.tempo().barAt(note.position()) == bar);
    }

    /** The first move on each step is the one that counts. */
    private static World<State> played(World<State> world, Judged<Move> press) {
        Fraction echo = NoteValue.of("1m").after(press.line(), world.tempo());
        int eighth = Math.floorMod(world.tempo().barsAt(echo).times(EIGHTHS).floor(), EIGHTHS);
        List<State.Played> riff = world.state()
                .riff()
                .filter(note ->
                        world.tempo().barAt(note.position()) == world.tempo().barAt(echo));
        return riff.exists(note -> note.position().equals(echo))
                ? world
                : world.state(state -> state.riff(riff.prepend(new State.Played(echo, press.value()))))
                        .hit(Fight.ANSWER, Attack.echoing(press.value(), eighth));
    }
}
