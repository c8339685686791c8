package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.controls.Bindings;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** What the launcher does on keys of its own, unless the game's controls have them. */
enum Tool {
    STEP("Period", ". steps"),
    REWIND("Back_Space", "Backspace rewinds"),
    OVERLAY("F3", "F3 overlay"),
    FULL_SCREEN("F11", "F11 full screen");

    final String key;
    final String hint;

    Tool(String key, String hint) {
        this.key = key;
        this.hint = hint;
    }

    static Seq<Tool> leftBy(Bindings bindings) {
        return List.of(values()).filter(tool -> bindings.isFree(tool.key));
    }
}
