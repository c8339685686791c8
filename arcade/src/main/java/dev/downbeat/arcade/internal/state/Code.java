package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Keys;
import dev.downbeat.arcade.internal.drivers.Edit;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.run.RunFailure;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * The versions of a game that is being edited.
 *
 * @param whenReady a line to say once the wanted code is ready to take over
 * @param loading whether a save is being compiled and loaded
 * @param keepsPresent whether new code takes the world as it is, in place of playing the chapter again
 */
public record Code(
        Edition<?> playing,
        Edition<?> wanted,
        Option<Edition<?>> previous,
        Option<Supplier<String>> whenReady,
        boolean loading,
        boolean keepsPresent) {
    /** A save that loads is wanted; one that does not is reported, and the old code plays on. */
    public static State edited(State state, Edit edit) {
        Supplier<String> ready = () -> String.format(
                Locale.ROOT,
                "Ready in %.2f s. F5 loops, F6 takes it back.",
                (double) edit.age().get().toNanos() / 1e9);
        Code code = state.code();
        State told = state.with(new Code(
                code.playing,
                code.wanted,
                code.previous,
                code.whenReady,
                edit.edition().isEmpty(),
                code.keepsPresent));
        return edit.edition()
                .fold(
                        () -> told,
                        loaded -> loaded.andThen(
                                        edition -> Keys.check(edition.game().controls()))
                                .fold(
                                        why -> told.pinning(RunFailure.inOneLine(why)),
                                        edition -> want(told.pinning(""), edition, ready)));
    }

    public static State ready(State state, Edition<?> edition) {
        Code code = state.code();
        return code.whenReady
                .filter(line -> edition.equals(code.wanted))
                .map(Supplier::get)
                .fold(
                        () -> state,
                        line -> state.with(state.display().noting(line, Notices.TO_GLANCE_AT))
                                .doing(new Effect.Said(line))
                                .with(code.wanting(edition, Option.none())));
    }

    public static State refused(State state, Edition<?> edition, String why) {
        Code code = state.code();
        return state.pinning(why).with(edition.equals(code.wanted) ? code.wanting(code.playing, Option.none()) : code);
    }

    public static State tookOver(State state, Edition<?> edition) {
        Code code = state.code();
        return edition.equals(code.playing)
                ? state
                : ready(
                                state.with(new Code(
                                        edition,
                                        code.wanted,
                                        Option.some(code.playing),
                                        code.whenReady,
                                        code.loading,
                                        code.keepsPresent)),
                                edition)
                        .with(state.settings().forControls(edition.game().controls()));
    }

    static State takeBack(State state) {
        return state.code()
                .previous
                .fold(
                        () -> state.saying("There is no older code to take back."),
                        older -> want(state, older, () -> "The code before takes over."));
    }

    static State toggleKeepingPresent(State state) {
        Code code = state.code();
        return state.with(new Code(
                        code.playing, code.wanted, code.previous, code.whenReady, code.loading, !code.keepsPresent))
                .saying(
                        code.keepsPresent
                                ? "Each save plays the past again."
                                : "Each save keeps the world as it is. F7 goes back.");
    }

    private static State want(State state, Edition<?> edition, Supplier<String> whenReady) {
        return state.with(state.code().wanting(edition, Option.some(whenReady)));
    }

    private Code wanting(Edition<?> edition, Option<Supplier<String>> line) {
        return new Code(playing, edition, previous, line, loading, keepsPresent);
    }
}
