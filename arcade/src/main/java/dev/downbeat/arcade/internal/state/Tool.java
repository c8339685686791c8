package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.launch.Flags;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What the launcher does on keys of its own, unless the game's controls have them. */
enum Tool {
    STEP("Period", ". steps"),
    REWIND("Back_Space", "Backspace rewinds"),
    OVERLAY("F3", "F3 overlay"),
    FULL_SCREEN("F11", "F11 full screen"),
    LOOP("F5", "F5 loops"),
    TAKE_BACK("F6", "F6 takes back"),
    KEEP_PRESENT("F7", "F7 keeps the present");

    final String hint;
    private final String key;

    Tool(String key, String hint) {
        this.key = key;
        this.hint = hint;
    }

    static Seq<Tool> offeredBy(State state) {
        return List.of(values())
                .filter(tool -> state.settings().bindings().isFree(tool.key)
                        && switch (tool) {
                            case STEP, REWIND, OVERLAY -> state.launch().extras().hasDeveloperKeys;
                            case FULL_SCREEN -> true;
                            case LOOP, TAKE_BACK, KEEP_PRESENT ->
                                state.launch().options().has(Flags.WATCH);
                        });
    }

    boolean isOn(Gesture.KeyDown pressed) {
        return pressed.isAnyOf(List.of(key));
    }

    State use(State state) {
        return switch (this) {
            case STEP -> state.doing(Effect.Command.STEP);
            case REWIND -> state.rewound();
            case OVERLAY -> state.with(state.display().togglingOverlay());
            case FULL_SCREEN -> MainMenu.togglingFullScreen(state);
            case LOOP -> state.doing(Effect.Command.TOGGLE_LOOP);
            case TAKE_BACK -> Code.takeBack(state);
            case KEEP_PRESENT -> Code.toggleKeepingPresent(state);
        };
    }
}
