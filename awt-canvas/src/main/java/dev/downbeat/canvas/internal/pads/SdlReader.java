package dev.downbeat.canvas.internal.pads;

import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.world.input.PadButton;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLTimer;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;
import org.lwjgl.system.windows.WinBase;

/** Reads SDL's gamepad events. It alone names SDL's classes, so nothing else needs them. */
final class SdlReader {
    private static final int MOST_PADS = 4;
    private static final long POLL_NANOS = 1_000_000;
    private static final long IDLE_POLL_NANOS = 200_000_000;

    private static final Map<Integer, PadButton> BUTTONS = LinkedHashMap.of(
                    SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, PadButton.A,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, PadButton.B,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, PadButton.X,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, PadButton.Y,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, PadButton.LB,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, PadButton.RB,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK, PadButton.L3,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK, PadButton.R3,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_BACK, PadButton.BACK,
                    SDLGamepad.SDL_GAMEPAD_BUTTON_START, PadButton.START)
            .put(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, PadButton.DPAD_LEFT)
            .put(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT, PadButton.DPAD_RIGHT)
            .put(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, PadButton.DPAD_UP)
            .put(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN, PadButton.DPAD_DOWN);

    private static final Seq<Pad.Axis> AXES = Array.of(Pad.Axis.values());

    private final Consumer<PadEvent> events;
    private Map<Integer, Opened> opened = LinkedHashMap.empty();

    private record Opened(long handle, Pad pad) {}

    SdlReader(Consumer<PadEvent> events) {
        this.events = events;
    }

    /**
     * Starts, reads and stops SDL on the calling thread, which with no video is all that SDL means by its main thread. On
     * macOS it looks for pads on that thread's own run loop, and on the system's main one, which AWT keeps running.
     */
    void readUntil(BooleanSupplier done) {
        // From Java 25 on, LWJGL's usual way to reach memory prints warnings. It has another there, which does not.
        if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        // Otherwise a Bluetooth PlayStation pad is left in a mode that other programs cannot read, until it is turned
        // off.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
        // The window is AWT's, so to SDL the game is always in the background. Ctrl-C is the JVM's to handle.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        keepXInputLoaded();
        if (!SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
        try (SDL_Event event = SDL_Event.calloc()) {
            while (!done.getAsBoolean()) {
                while (SDLEvents.SDL_PollEvent(event)) {
                    take(event);
                }
                opened.values().forEach(each -> each.pad.settle());
                LockSupport.parkNanos(opened.isEmpty() ? IDLE_POLL_NANOS : POLL_NANOS);
            }
        } finally {
            opened.values().forEach(each -> SDLGamepad.SDL_CloseGamepad(each.handle));
            SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
        }
    }

    /** SDL frees XInput when it stops. Wine's may still be running a thread of its own then, which crashes the game. */
    private static void keepXInputLoaded() {
        if (Platform.get() == Platform.WINDOWS) {
            WinBase.LoadLibrary(null, "xinput1_4.dll");
        }
    }

    private void take(SDL_Event event) {
        Duration age = Duration.ofNanos(
                Math.max(0, SDLTimer.SDL_GetTicksNS() - event.common().timestamp()));
        switch (event.type()) {
            case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> open(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> close(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
                opened.get(event.gbutton().which())
                        .forEach(each -> BUTTONS.get((int) event.gbutton().button())
                                .forEach(button ->
                                        each.pad.button(button, event.gbutton().down(), age)));
            case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION ->
                opened.get(event.gaxis().which())
                        .filter(each -> event.gaxis().axis() < AXES.size())
                        .forEach(each -> each.pad.axis(
                                AXES.get(event.gaxis().axis()), event.gaxis().value() / (double) Short.MAX_VALUE, age));
            default -> {}
        }
    }

    private void open(int id) {
        Option<Integer> free = List.rangeClosed(1, MOST_PADS)
                .find(number -> !opened.values().exists(each -> each.pad.number() == number));
        long handle = free.isEmpty() || opened.containsKey(id) ? 0 : SDLGamepad.SDL_OpenGamepad(id);
        if (handle != 0) {
            SDLGamepad.SDL_SetGamepadPlayerIndex(handle, free.get() - 1);
            opened = opened.put(id, new Opened(handle, new Pad(free.get(), events)));
        }
    }

    private void close(int id) {
        opened.get(id).forEach(each -> {
            SDLGamepad.SDL_CloseGamepad(each.handle);
            each.pad.lose();
        });
        opened = opened.remove(id);
    }
}
