package dev.downbeat.canvas.internal.input;

import dev.downbeat.world.input.Control;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;

/** Turns keys into controls, and consumes only the events that it uses. */
public final class Keyboard extends KeyAdapter {
    /** The two Shift keys share a code, and either may be let go first. */
    private record HeldKey(int code, int location) {
        HeldKey(KeyEvent event) {
            this(event.getKeyCode(), event.getKeyLocation());
        }
    }

    private final Map<Integer, Seq<Control>> bindings = new HashMap<>();
    private final InputHub hub;

    /** Listens for the keys of some controls. */
    public Keyboard(Seq<Control> controls, InputHub hub) {
        this.hub = hub;
        for (Control control : controls) {
            for (int code : control.keys().map(Keys::code).distinct()) {
                bindings.merge(code, Array.of(control), Seq::appendAll);
            }
        }
    }

    /** Tells whether a control has the key with a code. */
    public boolean binds(int code) {
        return bindings.containsKey(code);
    }

    @Override
    public void keyPressed(KeyEvent event) {
        Seq<Control> controls = bindings.get(event.getKeyCode());
        if (controls != null && hub.isEnabled() && !isShortcut(event)) {
            hub.hold(new HeldKey(event), controls);
            event.consume();
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        if (hub.letGo(new HeldKey(event))) {
            event.consume();
        }
    }

    /** Ctrl+S is for the menu bar, unless Ctrl is one of the game's own keys. */
    private boolean isShortcut(KeyEvent event) {
        return (event.isControlDown() && !binds(KeyEvent.VK_CONTROL))
                || (event.isAltDown() && !binds(KeyEvent.VK_ALT))
                || (event.isMetaDown() && !binds(KeyEvent.VK_META));
    }
}
