package dev.downbeat.world.internal.snapshot;

import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Locale;

/** Names controls by their keys, or by their buttons while the player is on a gamepad. */
public record Prompts(Seq<Control> bound, boolean onPad) {
    private static final Map<String, String> SHORT = LinkedHashMap.of(
            "LEFT",
            "←",
            "RIGHT",
            "→",
            "UP",
            "↑",
            "DOWN",
            "↓",
            "ESCAPE",
            "ESC",
            "BACK SPACE",
            "BACKSPACE",
            "CONTROL",
            "CTRL",
            "MOUSE LEFT",
            "CLICK",
            "MOUSE RIGHT",
            "RIGHT CLICK",
            "MOUSE MIDDLE",
            "MIDDLE CLICK");

    public static Seq<String> labels(Control control, boolean onPad) {
        if (control.equals(Control.POINTER)) {
            return List.of("CLICK");
        }
        return onPad ? control.buttons().map(Prompts::label) : control.keys().map(Prompts::label);
    }

    /** The first binding of each control side by side, then the second, and so on. */
    public Seq<String> ways(Seq<Control> together) {
        Seq<Seq<String>> each = together.map(asked -> bound.find(asked::equals).getOrElse(asked))
                .map(control -> labels(control, onPad && !control.buttons().isEmpty()));
        return Vector.range(0, each.map(Seq::size).min().getOrElse(0))
                .map(way -> each.map(labels -> labels.get(way)).mkString(" "))
                .map(way -> way.startsWith("STICK ") ? "STICK " + way.replace("STICK ", "") : way);
    }

    private static String label(String key) {
        String plain = key.toUpperCase(Locale.ROOT).replace('_', ' ');
        return SHORT.getOrElse(plain, plain);
    }

    private static String label(PadButton button) {
        String name = button.name().replace("DPAD_", "").replace("RIGHT_STICK", "R-STICK");
        return List.of(name.split("_", -1)).map(Prompts::label).mkString(" ");
    }
}
