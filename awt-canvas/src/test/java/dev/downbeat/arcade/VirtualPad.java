package dev.downbeat.arcade;

import java.util.concurrent.locks.LockSupport;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** A gamepad that SDL takes for a real one. */
final class VirtualPad {
    private static final long MILLI = 1_000_000;

    private final int id;
    private final long joystick;

    /** Waits for the launcher to start SDL, and then to open this pad. */
    VirtualPad() {
        while (SDLInit.SDL_WasInit(SDLInit.SDL_INIT_GAMEPAD) == 0) {
            LockSupport.parkNanos(10 * MILLI);
        }
        try (SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc()) {
            description
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) 6)
                    .nbuttons((short) 15);
            // LWJGL's own method refuses the null fields that SDL allows.
            id = JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
        while (SDLGamepad.SDL_GetGamepadFromID(id) == 0) {
            LockSupport.parkNanos(10 * MILLI);
        }
        joystick = SDLJoystick.SDL_GetJoystickFromID(id);
    }

    /** Sets a button, by SDL's name for it, and waits until SDL has seen that. */
    void button(String name, boolean down) {
        int button = SDLGamepad.SDL_GetGamepadButtonFromString(name);
        SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, down);
        while (SDLJoystick.SDL_GetJoystickButton(joystick, button) != down) {
            LockSupport.parkNanos(MILLI);
        }
    }

    void axis(String name, short value) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, SDLGamepad.SDL_GetGamepadAxisFromString(name), value);
    }

    void unplug() {
        SDLJoystick.SDL_DetachVirtualJoystick(id);
    }
}
