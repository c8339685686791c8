package dev.downbeat.web.page;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.Gesture.MouseButton;
import dev.downbeat.canvas.internal.paint.Viewport;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;

/** Tells the page's events as gestures. */
final class PageGestures {
    private static final Seq<MouseButton> BUTTONS =
            List.of(MouseButton.LEFT, MouseButton.MIDDLE, MouseButton.RIGHT, MouseButton.BACK, MouseButton.FORWARD);

    /** A wheel turns by more pixels than this for each notch, and a touchpad by a few at a time. */
    private static final double NOTCH = 50;

    private final Supplier<Vec> field;
    private final FluxSink<Gesture> sink;

    private double turned;

    private record Finger(int id) {}

    interface Pointer extends MouseEvent {
        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();
    }

    private PageGestures(Supplier<Vec> field, FluxSink<Gesture> sink) {
        this.field = field;
        this.sink = sink;
    }

    static Flux<Gesture> of(Supplier<Vec> field) {
        return Flux.create(sink -> new PageGestures(field, sink).listen());
    }

    static Vec screen() {
        return Vec.of(
                Math.max(1, Window.current().getInnerWidth()),
                Math.max(1, Window.current().getInnerHeight()));
    }

    private void listen() {
        Window window = Window.current();
        HTMLDocument document = HTMLDocument.current();
        HTMLCanvasElement canvas = Page.get().getCanvas();
        sink.next(new Gesture.Resized(screen()));
        on(window, "resize", event -> sink.next(new Gesture.Resized(screen())));
        on(window, "blur", this::left);
        on(document, "visibilitychange", this::left);
        on(document.getElementById("pause"), "click", this::left);
        window.addEventListener("pagehide", event -> {
            sink.next(Gesture.Left.FOR_GOOD);
            Timers.runUntilStopped();
        });
        on(window, "keydown", event -> keyDown((KeyboardEvent) event));
        on(window, "keyup", event -> sink.next(new Gesture.LetGo(((KeyboardEvent) event).getCode())));
        on(canvas, "contextmenu", Event::preventDefault);
        // The mouse is heard apart, since a second button is no pointer event.
        on(window, "mousemove", event -> moved((MouseEvent) event, MouseButton.LEFT));
        on(
                canvas,
                "mousedown",
                event -> buttonOf(event).forEach(button -> pressed((MouseEvent) event, button, button)));
        on(
                window,
                "mouseup",
                event -> buttonOf(event).forEach(button -> {
                    event.preventDefault();
                    sink.next(new Gesture.LetGo(button));
                }));
        on(canvas, "wheel", event -> turn((WheelEvent) event));
        onFinger(canvas, "pointerdown", (event, finger) -> pressed(event, MouseButton.LEFT, finger));
        onFinger(canvas, "pointermove", this::moved);
        onFinger(canvas, "pointerup", (event, finger) -> sink.next(new Gesture.LetGo(finger)));
        onFinger(canvas, "pointercancel", (event, finger) -> sink.next(new Gesture.LetGo(finger)));
    }

    /** The browser must not make a mouse's click of it as well. */
    private void onFinger(EventTarget target, String type, BiConsumer<Pointer, Finger> listener) {
        on(target, type, event -> {
            Pointer pointer = (Pointer) event;
            if (!pointer.getPointerType().equals("mouse")) {
                event.preventDefault();
                listener.accept(pointer, new Finger(pointer.getPointerId()));
            }
        });
    }

    private void on(EventTarget target, String type, Consumer<Event> listener) {
        target.addEventListener(type, event -> {
            if (!sink.isCancelled()) {
                Timers.hear(((JSNumber) event.getTimeStamp()).doubleValue(), () -> listener.accept(event));
            }
        });
    }

    private void left(Event event) {
        sink.next(Gesture.Left.FOR_ANOTHER_WINDOW);
    }

    /** Shortcuts are left to the browser, and so are its keys for reloading and for its tools. */
    private void keyDown(KeyboardEvent event) {
        Seq<String> modifiers = List.of(
                        Option.when(event.isCtrlKey(), "Control"),
                        Option.when(event.isAltKey(), "Alt"),
                        Option.when(event.isMetaKey(), "Meta"))
                .flatMap(name -> name);
        if (modifiers.isEmpty() && !List.of("F5", "F12").contains(event.getCode())) {
            event.preventDefault();
        }
        sink.next(new Gesture.KeyDown(
                event.getCode(), KeyNames.of(event.getKey(), event.getCode()), modifiers, event.isRepeat()));
        if (event.isCtrlKey() ? event.isAltKey() : !event.isMetaKey()) {
            KeyNames.typedBy(event.getKey()).chars().forEach(letter -> sink.next(new Gesture.Typed((char) letter)));
        }
    }

    private void turn(WheelEvent event) {
        event.preventDefault();
        turned += event.getDeltaY() * (event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
        if (Math.abs(turned) >= NOTCH) {
            MouseButton notch = turned < 0 ? MouseButton.WHEEL_UP : MouseButton.WHEEL_DOWN;
            turned = 0;
            pressed(event, notch, notch);
            sink.next(new Gesture.LetGo(notch));
        }
    }

    private void pressed(MouseEvent event, MouseButton button, Object holder) {
        moved(event, holder);
        sink.next(new Gesture.Clicked(button, pixelOf(event), false, holder));
    }

    private void moved(MouseEvent event, Object holder) {
        sink.next(new Gesture.Moved(placeOf(pixelOf(event)), pixelOf(event), holder));
    }

    private Vec placeOf(Vec pixel) {
        return Viewport.fit(field.get(), (int) screen().x(), (int) screen().y()).toField(pixel.x(), pixel.y());
    }

    private static Vec pixelOf(MouseEvent event) {
        return Vec.of(event.getClientX(), event.getClientY());
    }

    private static Option<MouseButton> buttonOf(Event event) {
        return BUTTONS.drop(((MouseEvent) event).getButton()).headOption();
    }
}
