package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.run.RuleRows;
import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.time.Duration;

/**
 * A run as the window shows it.
 *
 * @param tickMillis what a tick has run.rules() cost
 */
public record View<S>(Run<S> run, Screen<S> screen, Seq<RuleRows.Row> rules, double tickMillis) {
    public static <S> View<S> of(Run<S> run) {
        return new View<>(run, Screen.of(run.launch.game()), List.empty(), 0);
    }

    /** Only on the run's clock. */
    public View<S> with(World<S> world, Duration tickCost) {
        return new View<>(run, screen.with(world), run.rules(), Overlay.smoothed(tickMillis, tickCost));
    }

    /** At the time being heard. */
    Picture picture(State state) {
        Screen<S> styled = screen.prompting(
                state.settings().bindings().controls(), state.player().onPad());
        styled = state.settings().choices().calm() ? styled.calm() : styled;
        return run.picture(state.display().overlay() ? styled.showingHitboxes() : styled, run.clock.time());
    }
}
