package dev.downbeat.arcade.internal.controls;

import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Something that the player did, as a device tells it. It is not yet anyone's control. */
public interface Gesture {
    /**
     * A key went down, or repeats.
     *
     * @param key tells it from every other key, whatever it stands for
     * @param names what it can stand for, best first: its label, its other meanings, and the US key in its place
     * @param modifiers those of Control, Alt and Meta that are down
     */
    record KeyDown(Object key, Seq<String> names, Seq<String> modifiers, boolean repeat) implements Gesture {
        public boolean isAnyOf(Seq<String> keys) {
            return keys.map(Keys::plain).exists(names.map(Keys::plain)::contains);
        }
    }

    /** A key, a {@link MouseButton} or a finger came up. */
    record LetGo(Object holder) implements Gesture {}

    record Typed(char character) implements Gesture {}

    /** The pointer is at a place on the field, and at a pixel of the screen. It also comes before each click. */
    record Moved(Vec place, Vec pixel, Object holder) implements Gesture {
        public Moved(Vec place, Vec pixel) {
            this(place, pixel, MouseButton.LEFT);
        }
    }

    /**
     * A button or a finger went down.
     *
     * @param focusing tells that the click only brought the window to the front
     * @param holder is what will be let go: the button, or a finger, each of which is a left button of its own
     */
    record Clicked(MouseButton button, Vec pixel, boolean focusing, Object holder) implements Gesture {
        public Clicked(MouseButton button, Vec pixel, boolean focusing) {
            this(button, pixel, focusing, button);
        }

        public KeyDown asKey() {
            return new KeyDown(button, List.of(button.key), List.empty(), false);
        }
    }

    record Resized(Vec pixels) implements Gesture {}

    /** A notch of the wheel is a click that is let go at once. */
    enum MouseButton {
        LEFT("Mouse_Left"),
        RIGHT("Mouse_Right"),
        MIDDLE("Mouse_Middle"),
        BACK("Mouse_Back"),
        FORWARD("Mouse_Forward"),
        WHEEL_UP("Wheel_Up"),
        WHEEL_DOWN("Wheel_Down");

        private final String key;

        MouseButton(String key) {
            this.key = key;
        }
    }

    enum Left implements Gesture {
        /** The focus has gone, so no release will come for what is held. */
        FOR_ANOTHER_WINDOW,
        FOR_GOOD
    }
}
