package dev.downbeat.canvas.internal.input;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/**
 * Where keyboard and pointer meet. A control is down while anything holds it. A second key strikes it again, as a
 * drummer's other hand does, with a release and a press at once; a key that repeats does not.
 */
public final class InputHub {
    private final List<FluxSink<Input>> sinks = new CopyOnWriteArrayList<>();
    private final Map<Object, Seq<Control>> holders = new LinkedHashMap<>();
    private Vec tilt = Vec.ZERO;
    private @Nullable Input size;
    private boolean enabled = true;

    /** Returns the size and the controls that are down, and then each input as it happens. */
    public Flux<Input> inputs() {
        return Flux.create(this::join);
    }

    /** Tells whether keys and pointer are heard. */
    public synchronized boolean isEnabled() {
        return enabled;
    }

    /** Turns keys and pointer on or off. Turning them off releases every control. */
    public synchronized void setEnabled(boolean enabled) {
        if (!enabled) {
            releaseAll();
        }
        this.enabled = enabled;
    }

    /** Has a holder, which is a key or the pointer's button, take hold of some controls. */
    synchronized void hold(Object holder, Seq<Control> controls) {
        if (enabled && !holders.containsKey(holder)) {
            controls.filter(down()::contains).forEach(control -> send(Input.release(control)));
            holders.put(holder, controls);
            controls.forEach(control -> send(Input.press(control)));
        }
    }

    /** Returns whether the holder was holding. */
    synchronized boolean letGo(Object holder) {
        Seq<Control> held = holders.remove(holder);
        if (held != null) {
            held.removeAll(down()).forEach(control -> send(Input.release(control)));
        }
        return held != null;
    }

    synchronized boolean isHolding(Object holder) {
        return holders.containsKey(holder);
    }

    /** Releases every control, and centres the stick. */
    public synchronized void releaseAll() {
        List.copyOf(holders.keySet()).forEach(this::letGo);
        tilt(Vec.ZERO);
    }

    synchronized void tilt(Vec tilt) {
        if (enabled && !tilt.equals(this.tilt)) {
            this.tilt = tilt;
            send(Input.stick(tilt));
        }
    }

    synchronized void point(Vec place) {
        if (enabled) {
            send(Input.pointer(place));
        }
    }

    /** Reports the canvas's size, if it is a new one. */
    public synchronized void resize(int width, int height) {
        if (width > 0 && height > 0 && !Input.resize(width, height).equals(size)) {
            size = Input.resize(width, height);
            send(size);
        }
    }

    private synchronized void join(FluxSink<Input> sink) {
        sinks.add(sink);
        sink.onDispose(() -> sinks.remove(sink));
        if (size != null) {
            sink.next(size);
        }
        down().forEach(control -> sink.next(Input.press(control)));
    }

    private Seq<Control> down() {
        return Array.ofAll(holders.values()).flatMap(controls -> controls).distinct();
    }

    private void send(Input input) {
        sinks.forEach(sink -> sink.next(input));
    }
}
